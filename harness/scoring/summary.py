"""From a prediction to its score, and tests between predictions."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import isnan

import numpy as np

from ..files.read_as import read_as
from ..tagsets.crossing import UNKNOWN, is_unknown, with_counts
from .breakdowns import break_down, macro_f1
from .counts import Counts
from .figures import figures
from .frequencies import Frequencies
from .gold import Labels
from .outcomes import UNTAGGED, tag_sets
from .prediction import Prediction
from .score import Alignment, Comparison, OwnTagset, Score
from .scored import ScoredCorpus
from .seeds import over_seeds
from .signature import Signature
from .statistics import (
    Jackknife,
    holm,
    is_significant,
    mean_difference,
    mean_p_value,
    table_interval,
)
from .tally import Groups, Tally
from .units import LEAST_WORDS

# With fewer words than this, lopsided output may be right.
ENOUGH_TO_JUDGE = 20


def summarise(name: str, scored: ScoredCorpus, groups: Groups, signature: Signature) -> Score:
    """The score of the tagger with this name. `groups` are the ways to break it down."""
    seeds = zip(scored.predictions[name].seeds, scored.tallies(name, groups), strict=True)
    return over_seeds([_score(name, seed, tally, scored, signature) for seed, tally in seeds])


def _score(
    name: str, prediction: Prediction, tally: Tally, scored: ScoredCorpus, signature: Signature
) -> Score:
    """Every figure comes from the `tally`. The other arguments only say what was scored."""
    gold = scored.gold
    counts = Counts(tally.cells.reshape(-1, 4, 4), scored.baseline is not None)
    found, words = counts.figures(), counts.words
    untagged = int(counts.table[..., UNTAGGED].sum()) / words
    imperfect, perfect = tally.sentences.sum(axis=0).tolist()
    jackknife, predicted = Jackknife(tally.cells), tally.labels.keys[1]
    sizes = np.fromiter(map(len, tag_sets(predicted, gold.tagset.tags)), int)
    breakdowns = break_down(gold, tally, counts.has_baseline)
    return Score(
        corpus=scored.name,
        tagger=name,
        tagset=gold.tagset.name,
        words=words,
        sentences=imperfect + perfect,
        counts=counts.outcomes(),
        accuracy=found["accuracy"],
        missing_role=found["missing_role"],
        wrong_extra=found["wrong_extra"],
        hard_accuracy=found["hard_accuracy"],
        tags_per_word=int(sizes[predicted.ids] @ tally.labels.counts) / words,
        sentence_accuracy=perfect / (imperfect + perfect),
        zero_level={**zero, "untagged": untagged} if (zero := found["zero_level"]) else None,
        rebalanced=found["rebalanced"],
        intervals={
            **figures(jackknife.counts.reshape(-1, 4, 4), counts.has_baseline, jackknife.interval),
            "sentence_accuracy": table_interval(tally.sentences[tally.sentences.any(axis=1)]),
        },
        alignment=_alignment(tally, words, counts.outcomes()["clean"]),
        own_tagset=_own_tagset(tally, found["accuracy"]),
        breakdowns=breakdowns,
        baseline=scored.baseline_name,
        version=prediction.version,
        words_per_second=tally.words / tally.seconds if tally.seconds else None,
        warnings=[*_degenerate(tally.labels), *_unknown(tally.labels), *prediction.warnings],
        signature=str(signature),
        sampling=gold.units.sampling(),
        labels=Labels(labelled=tally.labelled, words=tally.words),
        read_as={
            "gold": read_as(gold.corpus, gold.bridged.source),
            "prediction": read_as(prediction.output, prediction.source),
        },
        layer=gold.layer,
        macro_f1=macro_f1(breakdowns),
    )


def _alignment(tally: Tally, words: int, clean: int) -> Alignment:
    aligned, predicted = tally.aligned, tally.predicted
    return {
        "aligned": aligned,
        "unaligned": words - aligned,
        "predicted": predicted,
        "word_f1": 2 * aligned / (words + predicted),
        "tag_f1": 2 * clean / (words + predicted),
        "aligned_accuracy": clean / aligned if aligned else None,
    }


def _own_tagset(tally: Tally, accuracy: float) -> OwnTagset | None:
    """Accuracy in a second tagset that tagger and corpus share, and the best a bridge allows."""
    for name, found in tally.own_tagsets.items():
        words, clean, most = found.tolist()
        # A tagger that fills in one column of the gold's file passes the other one through.
        is_copied = clean == words >= LEAST_WORDS and accuracy < 1 and isnan(most)
        if words > 0 and not is_copied:
            ceiling = None if isnan(most) else most / words
            return {"tagset": name, "accuracy": clean / words, "bridge_ceiling": ceiling}
    return None


def _degenerate(labels: Frequencies) -> list[str]:
    words, [(label, most)] = int(labels.counts.sum()), labels.by(1).most_common(1)
    share, gold_share = most / words, max(labels.by(0).values()) / words
    if words < ENOUGH_TO_JUDGE or share < 0.9 or gold_share > 0.8:
        return []
    given = f"are tagged {label}" if label else "have no tag"
    return [f"degenerate output: {share:.0%} of the words {given}"]


def _unknown(labels: Frequencies) -> list[str]:
    tags = labels.keys[1]
    if not any(map(is_unknown, tags.values)):
        return []
    counts = labels.by(1)
    unknown = Counter({t.removesuffix(UNKNOWN): counts[t] for t in tags.values if is_unknown(t)})
    return [f"unknown tags count as wrong: {with_counts(+unknown)}"] if +unknown else []


def paired_tests(tasks: Sequence[ScoredCorpus], name: str) -> list[Comparison]:
    """Test each pair of taggers on one task, or on the mean of several, with Holm's correction."""
    taggers = [
        tagger for tagger in tasks[0].predictions if all(tagger in t.predictions for t in tasks)
    ]
    pairs = list(combinations(taggers, 2))
    found = [[task.differences(*pair) for task in tasks] for pair in pairs]
    p_values, layer = list(map(mean_p_value, found)), tasks[0].gold.layer
    return [
        Comparison(name, *pair, mean_difference(each), p, held, is_significant(held), layer)
        for pair, each, p, held in zip(pairs, found, p_values, holm(p_values), strict=True)
    ]
