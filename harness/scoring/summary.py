"""From a prediction to its score, and tests between predictions."""

from itertools import combinations

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Column

from .breakdowns import GroupKey, break_down
from .counts import count
from .figures import figures
from .gold import Gold
from .outcomes import CLEAN, UNTAGGED, outcomes, tag_sets
from .prediction import Prediction, ScoredCorpus, on_gold_words
from .score import Alignment, Comparison, OwnTagset, Score
from .signature import Signature
from .statistics import SIGNIFICANCE, holm, interval, paired_p_value, resample

# With fewer words than this, lopsided output may be right.
ENOUGH_TO_JUDGE = 20


def summarise(
    name: str,
    scored: ScoredCorpus,
    groups: dict[GroupKey, Column],
    baseline: str | None,
    signature: Signature,
    seed: int,
) -> Score:
    """The score of the tagger with this name. `groups` are the ways to break it down."""
    gold, prediction = scored.gold, scored.predictions[name]
    counts = count(gold, prediction, scored.baseline)
    found, words = counts.figures(), counts.words
    untagged = int(counts.table[..., UNTAGGED].sum()) / words
    perfect = np.logical_not(counts.table[:, CLEAN + 1 :].any(axis=(1, 2)))
    totals = resample(np.column_stack([counts.table.reshape(-1, 16), perfect]), seed)
    predicted = prediction.tags.take(gold.scored)
    sizes = np.fromiter(map(len, tag_sets(predicted, gold.tagset.tags)), int)
    return Score(
        corpus=scored.name,
        tagger=name,
        tagset=gold.tagset.name,
        words=words,
        sentences=gold.sentence_count,
        counts=counts.outcomes(),
        accuracy=found["accuracy"],
        missing_role=found["missing_role"],
        wrong_extra=found["wrong_extra"],
        hard_accuracy=found["hard_accuracy"],
        tags_per_word=int(sizes @ predicted.counts()) / words,
        sentence_accuracy=float(perfect.mean()),
        zero_level={**zero, "untagged": untagged} if (zero := found["zero_level"]) else None,
        rebalanced=found["rebalanced"],
        intervals={
            **figures(totals[:, :16].reshape(-1, 4, 4), counts.has_baseline, interval),
            "sentence_accuracy": interval(totals[:, 16] / len(perfect)),
        },
        alignment=_alignment(gold, prediction, counts.outcomes()["clean"]),
        own_tagset=_own_tagset(gold, prediction),
        breakdowns=break_down(gold, prediction, scored.baseline, groups),
        baseline=baseline if scored.baseline else None,
        version=prediction.version,
        words_per_second=len(gold.corpus) / prediction.seconds if prediction.seconds else None,
        warnings=_degenerate(gold, predicted),
        signature=str(signature),
    )


def _alignment(gold: Gold, prediction: Prediction, clean: int) -> Alignment:
    words, paired = len(prediction.outcomes), prediction.partner >= 0
    aligned = int(np.count_nonzero(paired & gold.scored))
    # A predicted word whose gold word is not scored is not counted either.
    predicted = len(prediction.output) - int(np.count_nonzero(paired & ~gold.scored))
    return {
        "aligned": aligned,
        "unaligned": words - aligned,
        "predicted": predicted,
        "word_f1": 2 * aligned / (words + predicted),
        "tag_f1": 2 * clean / (words + predicted),
        "aligned_accuracy": clean / aligned if aligned else None,
    }


def _own_tagset(gold: Gold, prediction: Prediction) -> OwnTagset | None:
    """Accuracy in a second tagset that tagger and corpus share, and the best a bridge allows."""
    tagsets, output, target = gold.tagsets, prediction.output, gold.tagset.name
    golds = {name: at for at, name in tagsets.recognise(gold.corpus).items() if name != target}
    # UPOS is a tagger's own tagset only if it has no other.
    layers = sorted(tagsets.recognise(output).items(), key=lambda found: found[1] == "upos")
    for layer, name in layers:
        if name not in golds:
            continue
        try:
            wanted = tagsets.spell(gold.corpus, golds[name], name)
            given = on_gold_words(tagsets.spell(output, layer, name), prediction.partner)
        except ObviousError:
            continue  # a layer that only resembles the tagset
        counted = gold.scored & wanted.where(bool)
        if not counted.any():
            continue
        own = outcomes(wanted.take(counted), given.take(counted), tagsets.tagset(name).tags)
        ceiling = None
        if prediction.source == name != gold.bridged.source:
            perfect = tagsets.cross(gold.corpus, golds[name], name, target).tags
            ceiling = float(np.mean(gold.outcomes(perfect)[counted[gold.scored]] == CLEAN))
        return {"tagset": name, "accuracy": float(np.mean(own == CLEAN)), "bridge_ceiling": ceiling}
    return None


def _degenerate(gold: Gold, predicted: Column) -> list[str]:
    counts = predicted.counts()
    share, label = counts.max() / len(predicted), predicted.values[counts.argmax()]
    gold_share = gold.tags.take(gold.scored).counts().max() / len(predicted)
    if len(predicted) < ENOUGH_TO_JUDGE or share < 0.9 or gold_share > 0.8:
        return []
    given = f"are tagged {label}" if label else "have no tag"
    return [f"degenerate output: {share:.0%} of the words {given}"]


def compare(scored: ScoredCorpus, seed: int) -> list[Comparison]:
    """Test each pair of taggers on a corpus, correcting for the number of pairs."""
    clean = {name: count(scored.gold, found).clean for name, found in scored.predictions.items()}
    gaps = {(a, b): clean[a] - clean[b] for a, b in combinations(clean, 2)}
    p_values = [paired_p_value(gap, seed) for gap in gaps.values()]
    words = len(scored.gold.sentences)
    return [
        Comparison(scored.name, a, b, int(gap.sum()) / words, p, held, held < SIGNIFICANCE)
        for ((a, b), gap), p, held in zip(gaps.items(), p_values, holm(p_values), strict=True)
    ]
