"""Grows the conditions of one rule, so that it covers the words that gain and spares the rest.

Each step rewrites the condition on one cue: the one whose best set of values adds most. At first
a loss counts for little, so the broad conditions come first. Then its weight rises to the full.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from obvious_tagger.tokens import Flags, Ints

from .conditions import SOURCE, TARGET, Condition, Cue, Transformation
from .regression import Floats
from .working_text import WorkingText

Sums = NDArray[np.float64]
MOST_STEPS = 20
# A loss weighs at least this much times the ratio of gains to losses, and more at each step.
FIRST_WEIGHT, RISE = 1.5, 1.6
# A cue has no condition, or one that lists what passes, or one that lists what fails.
FREE, LISTING, EXCLUDING = range(3)


class Costs(NamedTuple):
    """What a rule must gain to pay for a condition, for a tag in one, and for a word or affix.

    On new text, a rule that is nearly always right is worth more than one that nets the same. So a
    loss is multiplied by `loss`.
    """

    condition: float
    family: float
    member: float
    loss: float


class Grower:
    """Grows rules that test these cues. All their values are numbered in one series."""

    def __init__(self, text: WorkingText, cues: Sequence[Cue], costs: Costs) -> None:
        self.text, self.cues, self.costs = text, cues, costs
        families, members = np.array([text.sizes(cue) for cue in cues]).T
        self._starts = np.append(0, np.cumsum(families * members))
        self._family_starts = np.append(0, np.cumsum(families))
        sizes = members.repeat(families)
        self._family = np.arange(len(sizes)).repeat(sizes)
        # A family's first value stands for all that are too rare to name.
        self._is_first = np.zeros(self._starts[-1], bool)
        self._is_first[np.cumsum(sizes) - sizes] = True
        self._family_costs = np.where(families > 2, costs.family, 0).repeat(families)
        self._graded = [n for n, cue in enumerate(cues) if cue.feature in (SOURCE, TARGET)]

    def grow(
        self, seed: Transformation, cells: Ints, gains: Floats
    ) -> tuple[float, Transformation]:
        """The seed with more conditions, and its worth on these cells after their costs."""
        rows = np.empty((len(self.cues), len(cells)), np.intp)
        for n, cue in enumerate(self.cues):
            np.add(self.text.values(cue, cells, seed), self._starts[n], out=rows[n])
        # From here on, only the values that occur have numbers.
        occurs = self._is_first.copy()
        occurs[rows] = True
        values = np.flatnonzero(occurs)
        numbers = np.empty(len(occurs), np.intp)
        numbers[values] = np.arange(len(values))
        growth = _Growth(self, values, numbers.take(rows))
        worth = growth.run(gains.astype(np.float64))
        conditions = {condition.cue: condition for condition in seed.conditions}
        for condition in growth.conditions():
            if (old := conditions.get(condition.cue)) and not old.exceptions:
                shared = sorted({*old.families} & {*condition.families})
                conditions[condition.cue] = old._replace(families=tuple(shared))
            elif not old:
                conditions[condition.cue] = condition
        return worth, seed._replace(conditions=tuple(conditions.values()))


class _Growth:
    """One rule as it grows. `rows` has, for each cue, the value at each cell."""

    def __init__(self, grower: Grower, values: Ints, rows: Ints) -> None:
        self.grower, self.values, self.rows = grower, values, rows
        self.starts, self.family = values.searchsorted(grower._starts), grower._family[values]
        is_first = grower._is_first[values]
        self.firsts = np.flatnonzero(is_first)
        self.member_costs = np.where(is_first, np.inf, grower.costs.member)
        self.passes, self.paid = np.ones(len(values), bool), np.zeros(len(rows))
        self.failures = np.zeros(rows.shape[1], np.int8)
        self.forms: dict[int, int] = {}

    def run(self, gains: Sums) -> float:
        full, weight, changed = self.grower.costs.loss, 0.0, True
        up, down = gains.clip(0), -gains.clip(None, 0)
        for _ in range(MOST_STEPS):
            covered = np.flatnonzero(self.failures == 0)
            gain, loss = up.take(covered).sum(), down.take(covered).sum()
            if gain <= 0 or (weight == full and not changed):
                break
            weight = min(full, max(weight * RISE, FIRST_WEIGHT * gain / (loss + 1e-9)))
            changed = self._step(self._sums(up - weight * down, covered), gain - weight * loss)
        return float((up - full * down)[self.failures == 0].sum() - self.paid.sum())

    def _sums(self, worths: Sums, covered: Ints) -> Sums:
        """For each value, the worth of the cells that have it and pass all the other conditions."""
        near = np.flatnonzero(self.failures == 1)
        failed = self.rows[list(self.forms)].take(near, axis=1) if len(near) else self.rows[:0, :0]
        cues, places = np.nonzero(~self.passes.take(failed))
        rows = self.rows.take(covered, axis=1) if len(covered) < len(worths) else self.rows
        sums = np.zeros(len(self.values))
        sums += np.bincount(rows.ravel(), np.tile(worths.take(covered), len(rows)), len(sums))
        np.add.at(sums, failed[cues, places], worths.take(near.take(places)))
        return sums

    def _step(self, sums: Sums, worth: float) -> bool:
        """Make the best change to one condition, if any helps."""
        grower, costs = self.grower, self.member_costs
        price, groups = grower._family_costs, grower._family_starts[:-1]
        # What each family is worth if it passes and if it fails, with the exceptions that pay.
        inside = np.add.reduceat(np.maximum(sums, -costs), self.firsts)
        outside = np.add.reduceat(np.maximum(sums - costs, 0), self.firsts)
        worths = np.array([
            np.add.reduceat(sums, self.starts[:-1]) + grower.costs.condition,
            np.add.reduceat(np.maximum(inside - price, outside), groups),
            np.add.reduceat(np.maximum(inside, outside - price), groups),
        ]) - grower.costs.condition  # fmt: skip
        # A condition on a grade sets a lower limit, or an upper one.
        below = {n: sums[self.starts[n] : self.starts[n + 1]].cumsum() for n in grower._graded}
        for n, totals in below.items():
            worths[1:, n] = totals[-1] - totals.min(), totals.max()
            worths[1:, n] -= grower.costs.condition
        form, n = divmod(int((worths + self.paid).argmax()), len(self.rows))
        if worths[form, n] + self.paid[n] < worth + 1e-3:
            return False
        own = slice(self.starts[n], self.starts[n + 1])
        passed = self.passes.take(self.rows[n])
        if form == FREE:
            self.passes[own] = True
        elif n in below:
            grades = np.arange(len(below[n]))
            limited = grades > below[n].argmin() if form == LISTING else grades <= below[n].argmax()
            self.passes[own] = limited
        else:
            chosen = inside - price > outside if form == LISTING else inside >= outside - price
            is_in = chosen[self.family[own]]
            self.passes[own] = np.where(is_in, sums[own] >= -costs[own], sums[own] > costs[own])
        self.forms[n] = form
        self.paid[n] = sums[own][self.passes[own]].sum() - worths[form, n]
        self.failures += passed.view(np.int8) - self.passes.take(self.rows[n]).view(np.int8)
        return True

    def conditions(self) -> list[Condition]:
        grower, found = self.grower, []
        whole: Flags = self.passes[self.firsts]
        for n, form in self.forms.items():
            own = slice(self.starts[n], self.starts[n + 1])
            if self.passes[own].all():
                continue
            families = whole[grower._family_starts[n] : grower._family_starts[n + 1]]
            odd = self.values[own][self.passes[own] != whole[self.family[own]]] - grower._starts[n]
            is_open = len(families) > 2 and n not in grower._graded
            negated = form == EXCLUDING if is_open else len(families) == 1 and bool(families[0])
            listed = np.flatnonzero(families != negated).tolist()
            found.append(Condition(grower.cues[n], tuple(listed), negated, tuple(odd.tolist())))
        return found
