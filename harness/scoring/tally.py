"""All that a score needs to know of the words. The tallies of a corpus's pieces add up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Column, Ints

from ..options import UPOS
from .counts import count, outcome_pairs
from .figures import Array
from .frequencies import Frequencies
from .gold import Gold
from .outcomes import CLEAN, outcomes
from .prediction import Prediction, on_gold_words

GroupKey = Literal["length", "genre", "document", "known"]
# The ways to break a score down. Each column names every word's group.
Groups = Mapping[GroupKey, Column]


@dataclass(frozen=True, eq=False)
class Tally:
    """Counts of the scored words, unless a field says otherwise. A unit is one of `Units`."""

    cells: Ints  # by unit, and by the tagger's outcome and the baseline's
    sentences: Ints  # by unit, and by whether all of a sentence's words are clean
    labels: Frequencies  # by gold label and predicted label
    uses: Frequencies  # by spelling
    errors: Frequencies  # those that are not clean, by spelling, gold label and predicted label
    groups: dict[GroupKey, Frequencies]  # by group, with a table of both outcomes for each
    # In another tagset: the words, the clean ones, and the most that a bridge could leave clean.
    own_tagsets: dict[str, Array]
    aligned: int
    predicted: int  # the tagger's words, but for those whose gold word is not scored
    labelled: int  # scored or not
    words: int  # scored or not
    seconds: float

    @classmethod
    def of(
        cls,
        gold: Gold,
        prediction: Prediction,
        baseline: Prediction | None,
        groups: Groups,
    ) -> Self:
        missed, paired = prediction.outcomes != CLEAN, prediction.partner >= 0
        columns = gold.corpus.tokens.words, gold.tags, prediction.tags
        words, labels, predicted = (column.take(gold.scored) for column in columns)
        first_words = gold.sentence_sizes.cumsum() - gold.sentence_sizes
        perfect = np.logical_and.reduceat(~missed, first_words)
        aligned = int(np.count_nonzero(paired & gold.scored))
        unscored = int(np.count_nonzero(paired)) - aligned
        tables = {key: count(gold, prediction, baseline, by).table for key, by in groups.items()}
        return cls(
            cells=gold.units.table(outcome_pairs(prediction, baseline), 16),
            sentences=gold.units.table(perfect, 2, first_words),
            labels=Frequencies.of(labels, predicted),
            uses=Frequencies.of(words),
            errors=Frequencies.of(*(column.take(missed) for column in (words, labels, predicted))),
            groups={
                key: Frequencies((Column(np.arange(len(table)), groups[key].values),), table)
                for key, table in tables.items()
            },
            own_tagsets=_own_tagsets(gold, prediction) if gold.layer == UPOS else {},
            aligned=aligned,
            predicted=len(prediction.output) - prediction.repeated - unscored,
            seconds=prediction.seconds or 0,
            **gold.labels(),
        )

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        numbers = ("cells", "sentences", "aligned", "predicted", "labelled", "words", "seconds")
        totals: dict[str, Any] = {key: sum(getattr(p, key) for p in parts) for key in numbers}
        own: dict[str, Array] = {}
        for part in parts:
            own |= {name: own.get(name, 0) + found for name, found in part.own_tagsets.items()}
        return cls(
            **totals,
            labels=Frequencies.join(part.labels for part in parts),
            uses=Frequencies.join(part.uses for part in parts),
            errors=Frequencies.join(part.errors for part in parts),
            groups={
                key: Frequencies.join(part.groups[key] for part in parts) for key in parts[0].groups
            },
            own_tagsets=own,
        )


def _own_tagsets(gold: Gold, prediction: Prediction) -> dict[str, Array]:
    """The counts in a second tagset that tagger and corpus share. NaN is one that cannot be had."""
    tagsets, output, target = gold.tagsets, prediction.output, gold.tagset.name
    golds = {name: at for at, name in tagsets.recognise(gold.corpus).items() if name != target}
    # UPOS is a tagger's own tagset only if it has no other.
    layers = sorted(tagsets.recognise(output).items(), key=lambda found: found[1] == "upos")
    found = {}
    for layer, name in layers:
        if name not in golds:
            continue
        try:
            wanted = tagsets.spell(gold.corpus, golds[name], name)
            given = on_gold_words(tagsets.spell(output, layer, name, 1), prediction.partner)
        except ObviousError:
            found[name] = np.full(3, np.nan)  # a layer that only resembles the tagset
            continue
        counted = gold.scored & wanted.where(bool)
        own = outcomes(wanted.take(counted), given.take(counted), tagsets.tagset(name).tags)
        most = np.nan
        if prediction.source == name != gold.bridged.source:
            perfect = tagsets.cross(gold.corpus, golds[name], name, target).tags
            most = int(np.count_nonzero(gold.outcomes(perfect)[counted[gold.scored]] == CLEAN))
        found[name] = np.array([len(own), np.count_nonzero(own == CLEAN), most])
        if len(own):
            break
    return found
