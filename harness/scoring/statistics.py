"""Every interval and test. They leave out one unit at a time, and use Student's t."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, log, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple, Self

import numpy as np

from obvious_tagger.tokens import Flags, Ints

from .distributions import SIGNIFICANCE, sign_tails, t_critical, t_tails
from .figures import SHARE, Array, Bounds, ratio
from .units import LEAST_UNITS, Units

NORMAL_CRITICAL = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)
# If so many words of a kind were expected, a text would lack them only once in 40 times.
UNSEEN_WORDS = -log(SIGNIFICANCE / 2)
Interval = list[float]


class Jackknife:
    """How sure a figure is that comes from counting words into cells, as `Units.table` does.

    Work the figure out for each row of `counts`, and give those values to `interval`. The rows are
    the whole count, that without each unit, that without one word of each cell, and that with one
    more.
    """

    def __init__(self, table: Ints) -> None:
        self._units = count = len(table) if len(table) >= LEAST_UNITS else 0
        self._whole = whole = table.sum(axis=0)
        fewer, more = whole - np.diag(whole > 0), whole + np.eye(len(whole), dtype=int)
        self.counts = np.vstack([whole, whole - table[:count], fewer, more])

    def interval(self, values: Array, bounds: Bounds = SHARE) -> Interval | None:
        """None if there is too little text, or if the figure is undefined without some part."""
        if not self._units or np.isnan(values).any():
            return None
        # Units may agree by chance, so it is never narrower than if all words were independent.
        fewer, more = values[1 + self._units :].reshape(2, -1)
        spread = self._whole @ (fewer - np.average(fewer, weights=self._whole)) ** 2
        half = max(margin(self.shifts(values)), NORMAL_CRITICAL * sqrt(spread))
        if values[0] in bounds:  # no word went the other way, but a few could have
            half = UNSEEN_WORDS * float(np.abs(more - values[0]).max())
        return around(float(values[0]), half, bounds)

    def shifts(self, values: Array) -> Array:
        return _shifts(values[1 : 1 + self._units])


def _shifts(without: Array) -> Array:
    """How far each unit moves a figure, from the figure without each."""
    return np.asarray((without.mean() - without) * (len(without) - 1) / len(without))


def margin(shifts: Array) -> float:
    """Half the width of a 95% interval, from how far each unit moves the figure."""
    return t_critical(len(shifts) - 1) * sqrt(_variance(shifts))


def _variance(shifts: Array) -> float:
    return float((shifts**2).sum() * len(shifts) / (len(shifts) - 1))


def share_interval(units: Units, flags: Flags) -> Interval | None:
    """The interval of the share of flags that are true."""
    return table_interval(units.table(flags.view(np.uint8), 2)) if units.count else None


def table_interval(table: Ints) -> Interval | None:
    """The same, from how many are false and how many true in each unit."""
    jackknife = Jackknife(table)
    return jackknife.interval(ratio(jackknife.counts[:, 1], jackknife.counts.sum(1)))


@dataclass(frozen=True, eq=False)
class Differences:
    """How two taggers differ on a corpus. Those of its pieces add up.

    A word's lead is the share of the first's seeds that get it right, less that of the second's.
    """

    sizes: Ints  # the words of each unit
    leads: Array  # the sum of their leads
    wins: float  # the sum of the leads above zero
    losses: float  # the same for those below, without its sign
    squares: float  # the sum of the squares of the leads
    first: Ints  # the words that each seed gets right
    second: Ints

    @classmethod
    def of(cls, units: Units, first: Flags, second: Flags) -> Self:
        """The flags say which words are right, with a row for each seed."""
        differ = np.flatnonzero((first != second[0]).any(0) | (second != first[0]).any(0))
        leads = first[:, differ].mean(0) - second[:, differ].mean(0)
        sizes = units.table(np.zeros(len(units.ids), np.uint8), 1)[:, 0]
        by_unit = np.bincount(units.ids[differ] * bool(units.count), leads, len(sizes))
        sums = leads[leads > 0].sum(), -leads[leads < 0].sum(), leads @ leads
        return cls(sizes, by_unit, *sums, *(np.count_nonzero(side, 1) for side in (first, second)))

    def __add__(self, other: Self) -> Self:
        return type(self)(**{key: value + getattr(other, key) for key, value in vars(self).items()})

    def accuracies(self) -> tuple[Array, Array]:
        """Those of each seed of the first, and of the second."""
        return self.first / self.sizes.sum(), self.second / self.sizes.sum()


class _Doubt(NamedTuple):
    """The variance that one source gives a figure, and the degrees of freedom that it rests on."""

    variance: float
    freedom: int


def mean_difference(corpora: Sequence[Differences]) -> float:
    """The first's accuracy less the second's, as a mean over corpora and seeds."""
    sides = zip(*(corpus.accuracies() for corpus in corpora), strict=True)
    first, second = (fmean(seeds.mean() for seeds in side) for side in sides)
    return first - second


def paired_p_value(units: Units, first: Flags, second: Flags) -> float | None:
    """A two-sided test that the same share of both is true. None if there is too little text."""
    return mean_p_value([Differences.of(units, np.atleast_2d(first), np.atleast_2d(second))])


def mean_p_value(corpora: Sequence[Differences]) -> float | None:
    """The same test of the mean over corpora and seeds. It allows for both text and seeds."""
    if any(len(corpus.sizes) < LEAST_UNITS for corpus in corpora):
        return None
    doubts, wins, losses, squares = list[_Doubt](), 0.0, 0.0, 0.0
    for corpus in corpora:
        words = int(corpus.sizes.sum())
        weight = 1 / (words * len(corpora))  # of a word in the mean difference
        rest = (corpus.leads.sum() - corpus.leads) * weight
        without = rest * words / (words - corpus.sizes)
        doubts.append(_Doubt(_variance(_shifts(without)), len(without) - 1))
        wins, losses = wins + corpus.wins * weight, losses + corpus.losses * weight
        squares += corpus.squares * weight**2
    if not squares:
        return 1.0
    for side in zip(*(corpus.accuracies() for corpus in corpora), strict=True):
        if len(by_seed := np.mean(side, axis=0)) > 1:
            doubts.append(_Doubt(by_seed.var(ddof=1) / len(by_seed), len(by_seed) - 1))
    # As with an interval, it is never surer than if all words were independent.
    scale = (wins + losses) / squares  # makes them counts of words, if all words weigh the same
    by_word = sign_tails(round(wins * scale, 6), round(losses * scale, 6))
    return float(max(_welch(wins - losses, doubts), by_word))


def _welch(gap: float, doubts: list[_Doubt]) -> float:
    """Welch's t test, with Satterthwaite's degrees of freedom for a sum of variances."""
    if not (variance := sum(doubt.variance for doubt in doubts)):
        return 0
    freedom = 1 / sum((doubt.variance / variance) ** 2 / doubt.freedom for doubt in doubts)
    return t_tails(gap / sqrt(variance), freedom)


def mean_interval(
    values: Sequence[float],
    intervals: Sequence[Interval | None],
    by_seed: Sequence[Sequence[float]],
    bounds: Bounds,
) -> Interval | None:
    """The interval of a mean over corpora, from each one's own and its figure for each seed."""
    known = [interval for interval in intervals if interval is not None]
    if len(known) < len(values):
        return None
    squares = sum(reach(*pair) ** 2 for pair in zip(values, known, strict=True))
    # The texts are independent, but a good seed is likely to be good on all of them.
    of_text = max(0, squares - sum(seed_margin(seeds) ** 2 for seeds in by_seed))
    of_seeds = seed_margin(np.mean(by_seed, axis=0).tolist())
    return around(fmean(values), hypot(sqrt(of_text) / len(values), of_seeds), bounds)


def seed_margin(values: Sequence[float]) -> float:
    """Half the width of the 95% interval of a mean over seeds, on the same text."""
    count = len(values)
    return t_critical(count - 1) * stdev(values) / sqrt(count) if count > 1 else 0


def around(value: float, half: float, bounds: Bounds) -> Interval:
    return [max(value - half, bounds[0]), min(value + half, bounds[1])]


def reach(value: float, interval: Interval) -> float:
    """Half the width that an interval had before any bound cut it."""
    return max(value - interval[0], interval[1] - value)


def is_significant(p_value: float | None) -> bool:
    return p_value is not None and p_value < SIGNIFICANCE


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Holm's correction for making several tests at once. They are all None or all numbers."""
    if None in p_values:
        return list(p_values)
    values = np.array(p_values, float)
    order = values.argsort()
    scaled = values[order] * np.arange(len(order), 0, -1)
    return [*np.maximum.accumulate(scaled).clip(max=1)[order.argsort()].tolist()]
