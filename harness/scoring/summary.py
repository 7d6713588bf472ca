"""From a prediction to its score, and tests between predictions."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Column

from ..formats.read_as import read_as
from ..options import UPOS
from ..tagsets.crossing import UNKNOWN, is_unknown, listed, tally
from .breakdowns import GroupKey, break_down, macro_f1
from .counts import count, outcome_pairs
from .figures import figures
from .gold import Gold
from .outcomes import CLEAN, UNTAGGED, outcomes, tag_sets
from .prediction import Prediction, ScoredCorpus, on_gold_words
from .score import Alignment, Comparison, OwnTagset, Score
from .seeds import over_seeds
from .signature import Signature
from .statistics import Jackknife, Paired, holm, is_significant, mean_p_value, share_interval

# With fewer words than this, lopsided output may be right.
ENOUGH_TO_JUDGE = 20


def summarise(
    name: str,
    scored: ScoredCorpus,
    groups: dict[GroupKey, Column],
    signature: Signature,
) -> Score:
    """The score of the tagger with this name. `groups` are the ways to break it down."""
    seeds = scored.predictions[name].seeds
    return over_seeds([_score(name, seed, scored, groups, signature) for seed in seeds])


def _score(
    name: str,
    prediction: Prediction,
    scored: ScoredCorpus,
    groups: dict[GroupKey, Column],
    signature: Signature,
) -> Score:
    gold = scored.gold
    counts = count(gold, prediction, scored.baseline)
    found, words = counts.figures(), counts.words
    untagged = int(counts.table[..., UNTAGGED].sum()) / words
    perfect = np.logical_not(counts.table[:, CLEAN + 1 :].any(axis=(1, 2)))
    jackknife = Jackknife(gold.units, outcome_pairs(prediction, scored.baseline), 16)
    first_words = np.flatnonzero(np.diff(gold.sentences, prepend=-1))
    predicted = prediction.tags.take(gold.scored)
    sizes = np.fromiter(map(len, tag_sets(predicted, gold.tagset.tags)), int)
    breakdowns = break_down(gold, prediction, scored.baseline, groups)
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
            **figures(jackknife.counts.reshape(-1, 4, 4), counts.has_baseline, jackknife.interval),
            "sentence_accuracy": share_interval(gold.units.take(first_words), perfect),
        },
        alignment=_alignment(gold, prediction, counts.outcomes()["clean"]),
        own_tagset=_own_tagset(gold, prediction) if gold.layer == UPOS else None,
        breakdowns=breakdowns,
        baseline=scored.baseline_name,
        version=prediction.version,
        words_per_second=len(gold.corpus) / prediction.seconds if prediction.seconds else None,
        warnings=[*_degenerate(gold, predicted), *_unknown(predicted), *prediction.warnings],
        signature=str(signature),
        sampling=gold.units.sampling(),
        labels=gold.labels(),
        read_as={
            "gold": read_as(gold.corpus, gold.bridged.source),
            "prediction": read_as(prediction.output, prediction.source),
        },
        layer=gold.layer,
        macro_f1=macro_f1(breakdowns),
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
            given = on_gold_words(tagsets.spell(output, layer, name, 1), prediction.partner)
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


def _unknown(predicted: Column) -> list[str]:
    if not (unknown := predicted.where(is_unknown)).any():
        return []
    tags = predicted.take(unknown).map(lambda label: label.removesuffix(UNKNOWN))
    return [f"unknown tags count as wrong: {listed(tally(tags))}"]


def paired_tests(tasks: Sequence[ScoredCorpus], name: str) -> list[Comparison]:
    """Test each pair of taggers on one task, or on the mean of several, with Holm's correction."""
    taggers = [
        tagger for tagger in tasks[0].predictions if all(tagger in t.predictions for t in tasks)
    ]
    if not (pairs := list(combinations(taggers, 2))):
        return []
    clean = {tagger: [t.predictions[tagger].clean_by_seed for t in tasks] for tagger in taggers}
    accuracy = {tagger: fmean(flags.mean() for flags in clean[tagger]) for tagger in taggers}
    units, layer = [task.gold.units for task in tasks], tasks[0].gold.layer
    p_values = [mean_p_value(list(map(Paired, units, clean[a], clean[b]))) for a, b in pairs]
    return [
        Comparison(name, a, b, accuracy[a] - accuracy[b], p, held, is_significant(held), layer)
        for (a, b), p, held in zip(pairs, p_values, holm(p_values), strict=True)
    ]
