"""From marked words to the figures of a result."""

from itertools import combinations
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from .breakdowns import by_group, by_tag, worst_words
from .figures import figures, nested, tally
from .outcomes import CLEAN, OUTCOMES, UNTAGGED, outcomes, tag_sets
from .reference import Marked, Reference, on_gold_words
from .result import Comparison, Evidence
from .statistics import SIGNIFICANCE, holm, interval, paired_p_value, resample

# With fewer words than this, lopsided output may be right.
ENOUGH_TO_JUDGE = 20


def summarise(
    evidence: Evidence, name: str, groups: dict[str, Column], seed: int
) -> dict[str, Any]:
    """The measured fields of a tagger's `Score`. `groups` are further ways to break it down."""
    reference, marked = evidence.reference, evidence.marked[name]
    baseline = evidence.baseline.outcomes if evidence.baseline else None
    with_baseline = baseline is not None
    by_sentence = tally(
        marked.outcomes,
        marked.outcomes if baseline is None else baseline,
        reference.sentences,
        reference.sentence_count,
    )
    table = by_sentence.sum(axis=0)
    words = int(table.sum())
    found = nested(figures(table, with_baseline))
    if with_baseline:
        found["zero_level"]["untagged"] = int(table[:, UNTAGGED].sum()) / words
    perfect = np.logical_not(by_sentence[:, CLEAN + 1 :].any(axis=(1, 2)))
    by_sentence = np.column_stack([by_sentence.reshape(-1, 16), perfect])
    totals = resample(by_sentence, seed)
    resampled = figures(totals[:, :16].reshape(-1, 4, 4), with_baseline)
    resampled["sentence_accuracy"] = totals[:, 16] / len(by_sentence)
    predicted = marked.tags.take(reference.scored)
    sizes = np.fromiter(map(len, tag_sets(predicted, reference.tagset.tags)), int)
    breakdowns = by_tag(reference, marked) | {"words": worst_words(reference, marked)}
    for key, column in groups.items():
        breakdowns[key] = by_group(column.take(reference.scored), marked.outcomes, baseline)
    return found | {
        "tagset": reference.tagset.name,
        "words": words,
        "sentences": reference.sentence_count,
        "counts": dict(zip(OUTCOMES, table.sum(axis=1).tolist(), strict=True)),
        "tags_per_word": int(sizes @ predicted.counts()) / words,
        "sentence_accuracy": float(perfect.mean()),
        "intervals": nested({key: interval(values) for key, values in resampled.items()}),
        "alignment": _alignment(reference, marked, int(table[CLEAN].sum())),
        "own_tagset": _own_tagset(reference, marked, evidence.outputs[name]),
        "breakdowns": breakdowns,
        "warnings": _degenerate(reference, predicted),
    }


def _alignment(reference: Reference, marked: Marked, clean: int) -> dict[str, Any]:
    words, paired = len(marked.outcomes), marked.partner >= 0
    aligned = int(np.count_nonzero(paired & reference.scored))
    # A predicted word whose gold word is not scored is not counted either.
    predicted = len(marked.bridged.tags) - int(np.count_nonzero(paired & ~reference.scored))
    return {
        "aligned": aligned,
        "unaligned": words - aligned,
        "predicted": predicted,
        "word_f1": 2 * aligned / (words + predicted),
        "tag_f1": 2 * clean / (words + predicted),
        "aligned_accuracy": clean / aligned if aligned else None,
    }


def _own_tagset(reference: Reference, marked: Marked, output: Corpus) -> dict[str, Any] | None:
    """Accuracy in a second tagset that tagger and corpus share, and the best a bridge allows."""
    bridges, gold, target = reference.bridges, reference.corpus, reference.tagset.name
    golds = {name: layer for layer, name in bridges.recognise(gold).items() if name != target}
    # UPOS is a tagger's own tagset only if it has no other.
    for layer, name in sorted(
        bridges.recognise(output).items(), key=lambda found: found[1] == "upos"
    ):
        if name not in golds:
            continue
        try:
            wanted = bridges.spell(gold, golds[name], name)
            given = on_gold_words(bridges.spell(output, layer, name), marked.partner)
        except ObviousError:
            continue  # a layer that only resembles the tagset
        counted = reference.scored & wanted.where(bool)
        if not counted.any():
            continue
        own = outcomes(wanted.take(counted), given.take(counted), bridges.tagset(name).tags)
        ceiling = None
        if marked.bridged.source == name != reference.bridged.source:
            perfect = bridges.cross(gold, golds[name], name, target).tags
            ceiling = float(
                np.mean(reference.outcomes(perfect)[counted[reference.scored]] == CLEAN)
            )
        return {"tagset": name, "accuracy": float(np.mean(own == CLEAN)), "bridge_ceiling": ceiling}
    return None


def _degenerate(reference: Reference, predicted: Column) -> list[str]:
    counts = predicted.counts()
    share, label = counts.max() / len(predicted), predicted.values[counts.argmax()]
    gold_share = reference.tags.take(reference.scored).counts().max() / len(predicted)
    if len(predicted) < ENOUGH_TO_JUDGE or share < 0.9 or gold_share > 0.8:
        return []
    given = f"are tagged {label}" if label else "have no tag"
    return [f"degenerate output: {share:.0%} of the words {given}"]


def compare(evidence: Evidence, seed: int) -> list[Comparison]:
    """Test each pair of taggers on a corpus, correcting for the number of pairs."""
    reference = evidence.reference
    clean = {
        name: np.bincount(
            reference.sentences[marked.outcomes == CLEAN], minlength=reference.sentence_count
        )
        for name, marked in evidence.marked.items()
    }
    differences = {(a, b): clean[a] - clean[b] for a, b in combinations(clean, 2)}
    p_values = [paired_p_value(difference, seed) for difference in differences.values()]
    words = len(reference.sentences)
    return [
        Comparison(
            reference.corpus.name, a, b, int(gap.sum()) / words, p, held, held < SIGNIFICANCE
        )
        for ((a, b), gap), p, held in zip(
            differences.items(), p_values, holm(p_values), strict=True
        )
    ]
