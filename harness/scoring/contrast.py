"""Two predictions of the same gold, word by word. `compare`, `rules diff` and the gate use it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from obvious_tagger.tokens import Column, Flags, Ints

from .gold import Gold
from .prediction import Prediction
from .statistics import Differences, is_significant, mean_difference, mean_p_value


class Contrast:
    """The positions of the words that `only_first` gets right, and `only_second`.

    `relabelled` are the other words whose tags differ. Of several seeds, the words are those of
    the first, while `difference` and `p_value` are of all.
    """

    def __init__(self, gold: Gold, first: Prediction, second: Prediction) -> None:
        self.gold, self.first, self.second = gold, first, second
        scored, ours, theirs = np.flatnonzero(gold.scored), first.is_clean, second.is_clean
        self.only_first, self.only_second = scored[ours & ~theirs], scored[theirs & ~ours]
        self.both, self.neither = int((ours & theirs).sum()), int((~ours & ~theirs).sum())

    @property
    def relabelled(self) -> Ints:
        scored, first, second = np.flatnonzero(self.gold.scored), self.first, self.second
        is_level = np.equal(first.is_clean, second.is_clean)
        return np.compress(differ(first.tags, second.tags)[scored] & is_level, scored)

    @cached_property
    def _differences(self) -> Differences:
        return Differences.of(self.gold.units, self.first.clean_by_seed, self.second.clean_by_seed)

    @property
    def difference(self) -> float:
        """The first's accuracy less the second's."""
        return mean_difference([self._differences])

    @property
    def p_value(self) -> float | None:
        return mean_p_value([self._differences])


def differ(first: Column, second: Column) -> Flags:
    """Which words have another string in each column."""
    return np.asarray(np.not_equal(*Column.join([first, second]).ids.reshape(2, -1)))


def alike(columns: Sequence[Column], positions: Ints) -> list[Ints]:
    """Some positions, in groups that agree in every column. The largest come first."""
    if not len(positions):
        return []
    keys = np.stack([column.take(positions).compact().map(str).ids for column in columns])
    order = np.lexsort(keys)
    cuts = np.flatnonzero(np.diff(keys[:, order]).any(axis=0)) + 1
    return sorted(np.split(positions[order], cuts), key=lambda group: (-len(group), group[0]))


def in_words(difference: float, p_value: float | None) -> str:
    """A difference in accuracy, and whether it is more than chance."""
    points = f"{100 * difference:+.2f} points"
    if p_value is None:
        return points
    chance = "is more than chance" if is_significant(p_value) else "could be chance"
    return f"{points}, which {chance} ({p_in_words(p_value)})"


def p_in_words(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
