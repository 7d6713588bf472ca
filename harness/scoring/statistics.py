"""Every interval and test. They leave out one unit at a time, and use Student's t."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist

import numpy as np

from obvious_tagger.tokens import Flags, Ints

from .distributions import SIGNIFICANCE, sign_tails, t_critical, t_tails
from .figures import SHARE, Array, Bounds, ratio
from .units import Units

NORMAL_CRITICAL = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)
Interval = list[float]


class Jackknife:
    """How sure a figure is that comes from counting words into `size` cells.

    Work the figure out for each row of `counts`, and give those values to `interval`. The rows are
    the whole count, that without each unit, and that without one word of each cell.
    """

    def __init__(self, units: Units, cells: Ints, size: int) -> None:
        self._units = count = units.count
        keys = units.ids * size + cells if count else cells
        table = np.bincount(keys, minlength=size * max(count, 1)).reshape(-1, size)
        self._whole = whole = table.sum(axis=0)
        self.counts = np.vstack([whole, whole - table[:count], whole - np.diag(whole > 0)])

    def interval(self, values: Array, bounds: Bounds = SHARE) -> Interval | None:
        """None if there is too little text, or if the figure is undefined without some part."""
        if not self._units or np.isnan(values).any():
            return None
        # Units may agree by chance, so it is never narrower than if all words were independent.
        by_word = values[1 + self._units :]
        spread = self._whole @ (by_word - np.average(by_word, weights=self._whole)) ** 2
        half = max(margin(self.shifts(values)), NORMAL_CRITICAL * sqrt(spread))
        return [max(float(values[0]) - half, bounds[0]), min(float(values[0]) + half, bounds[1])]

    def shifts(self, values: Array) -> Array:
        """How far each unit moves the figure."""
        without = values[1 : 1 + self._units]
        return np.asarray((without.mean() - without) * (self._units - 1) / self._units)


def margin(shifts: Array) -> float:
    """Half the width of a 95% interval, from how far each unit moves the figure."""
    return t_critical(len(shifts) - 1) * _standard_error(shifts)


def _standard_error(shifts: Array) -> float:
    return sqrt((shifts**2).sum() * len(shifts) / (len(shifts) - 1))


def share_interval(units: Units, flags: Flags) -> Interval | None:
    """The interval of the share of flags that are true."""
    if not units.count:
        return None
    jackknife = Jackknife(units, flags.view(np.uint8), 2)
    return jackknife.interval(ratio(jackknife.counts[:, 1], jackknife.counts.sum(1)))


def paired_p_value(units: Units, first: Flags, second: Flags) -> float | None:
    """A two-sided test that the same share of both is true. None if there is too little text."""
    if not units.count:
        return None
    jackknife = Jackknife(units, 1 + first.view(np.uint8) - second.view(np.uint8), 3)
    losses, _, wins = jackknife.counts.T
    gaps = (wins - losses) / jackknife.counts.sum(axis=1)
    error = _standard_error(jackknife.shifts(gaps))
    by_unit = t_tails(float(gaps[0]) / error if error else inf, units.count - 1)
    # As with an interval, it is never surer than if all words were independent.
    return max(by_unit, sign_tails(int(wins[0]), int(losses[0])))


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


def correlation_interval(rho: float, size: int) -> Interval:
    """For Spearman's rho over `size` texts: Fisher's transform, with Bonett and Wright's error."""
    # A perfect order of a few texts is no certainty: take it as half a swap short of perfect.
    limit = 1 - 6 / (size**3 - size)
    half = NORMAL_CRITICAL * sqrt((1 + rho**2 / 2) / (size - 3))
    low, high = np.tanh(np.arctanh(np.clip(rho, -limit, limit)) + np.array([-half, half]))
    return [min(float(low), rho), max(float(high), rho)]
