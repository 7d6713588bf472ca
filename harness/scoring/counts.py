"""The one table of counts behind every figure."""

from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from obvious_tagger.tokens import Column, Ints

from .figures import Array, Figures, figures, number
from .gold import Gold
from .outcomes import CLEAN
from .prediction import Prediction


class Outcomes(TypedDict):
    clean: int
    extra: int
    wrong: int
    untagged: int


@dataclass(frozen=True, eq=False)
class Counts:
    """Scored words, indexed by their group, the tagger's outcome and the baseline's."""

    table: Array
    has_baseline: bool

    @property
    def words(self) -> int:
        return int(self.table.sum())

    @property
    def clean(self) -> Ints:
        """The tagger's clean words in each group."""
        return np.asarray(self.table[:, CLEAN].sum(axis=1))

    def outcomes(self) -> Outcomes:
        clean, extra, wrong, untagged = self.table.sum(axis=(0, 2)).tolist()
        return Outcomes(clean=clean, extra=extra, wrong=wrong, untagged=untagged)

    def figures(self) -> Figures[float]:
        return figures(self.table.sum(axis=0), self.has_baseline, lambda value, _: number(value))

    def group(self, index: int) -> "Counts":
        return Counts(self.table[index : index + 1], self.has_baseline)


def count(
    gold: Gold, prediction: Prediction, baseline: Prediction | None = None, by: Column | None = None
) -> Counts:
    """Count the outcomes in each sentence, or `by` a column that names each word's group."""
    groups = gold.sentences if by is None else by.ids[gold.scored]
    size = gold.sentence_count if by is None else len(by.values)
    cells = np.multiply(groups, 16, dtype=np.int32)
    cells += outcome_pairs(prediction, baseline)
    table = np.zeros(16 * size, np.int32)
    np.add.at(table, cells, np.int32(1))
    return Counts(table.reshape(size, 4, 4), baseline is not None)


def outcome_pairs(prediction: Prediction, baseline: Prediction | None) -> Ints:
    """Each scored word's cell in a table of the tagger's outcomes by the baseline's."""
    return prediction.outcomes * 4 + (baseline or prediction).outcomes
