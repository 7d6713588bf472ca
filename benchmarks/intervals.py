"""How often a 95% interval holds the truth, on documents drawn from GUM dev."""

import numpy as np
from common import DATA

from obvious_tagger.harness import evaluate
from obvious_tagger.harness.scoring.counts import outcome_pairs
from obvious_tagger.harness.scoring.figures import figures
from obvious_tagger.harness.scoring.statistics import Jackknife, share_interval
from obvious_tagger.harness.scoring.units import Units

TAGGERS = ["nltk", "spacy:en_core_web_sm", "english"]
DRAWS = 1000


def flat(tree):
    return [leaf for v in tree.values() for leaf in (flat(v) if isinstance(v, dict) else [v])]


def coverage(scored, prediction, other, size):
    """For each kind of unit, the share of draws that hold each figure. Whole sentences are last."""
    sentences, documents = scored.gold.sentences, scored.gold.units
    cells = outcome_pairs(prediction, scored.baseline)
    gaps = prediction.is_clean.astype(int) - other.is_clean
    first = np.diff(sentences, prepend=-1) > 0
    perfect = np.bincount(sentences, ~prediction.is_clean) == 0
    whole = np.bincount(cells, minlength=16).reshape(4, 4)
    truths = [*flat(figures(whole, True, lambda value, _: value)), gaps.mean(), perfect.mean()]
    parts = [np.flatnonzero(documents.ids == n) for n in range(documents.count)]
    pick, held = np.random.default_rng(0), {"documents": [], "stretches": []}
    for _ in range(DRAWS):
        drawn = [parts[n] for n in pick.integers(len(parts), size=size)]
        words = np.concatenate(drawn)
        starts = np.flatnonzero(first[words])
        marked = Units.given("documents", np.arange(size).repeat(list(map(len, drawn))))
        for units in marked, Units.stretches(len(words)):
            rates = Jackknife(units.table(cells[words], 16))
            gap = Jackknife(units.table(gaps[words] + 1, 3))
            found = flat(figures(rates.counts.reshape(-1, 4, 4), True, rates.interval))
            found.append(gap.interval(gap.counts @ [-1, 0, 1] / gap.counts.sum(1), (-1, 1)))
            found.append(share_interval(units.take(starts), perfect[sentences[words[starts]]]))
            ends = zip(found, truths, strict=True)
            held[units.kind].append([low <= truth <= high for (low, high), truth in ends])
    return {kind: np.mean(flags, axis=0) for kind, flags in held.items()}


if __name__ == "__main__":
    [gum] = evaluate(TAGGERS, DATA / "ud" / "en_gum-ud-dev.conllu").corpora
    made = list(gum.predictions.values())
    for number, name in enumerate(TAGGERS):
        for size in (8, 30):
            for kind, (*rates, whole) in coverage(
                gum, made[number], made[number - 1], size
            ).items():
                shares = f"words {min(rates):.1%} to {max(rates):.1%}, sentences {whole:.1%}"
                print(f"{name}, {size} drawn, {kind}: {shares}")
