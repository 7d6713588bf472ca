"""Bootstrap intervals and paired tests. The sentence is the unit, since its words go together."""

from collections.abc import Sequence

import numpy as np

from obvious_tagger.tokens import Ints

from .figures import Array

RESAMPLES = 1000
# More sentences than this are first dealt at random into this many groups, and those are
# resampled. A sum's variance is the same either way, and the cost stops growing.
MAX_UNITS = 2500
SIGN_FLIPS = 9999
SIGNIFICANCE = 0.05


def resample(counts: Array, seed: int) -> Array:
    """From counts with a row for each sentence, their totals in each bootstrap resample."""
    random = np.random.default_rng(seed)
    cells = counts.reshape(len(counts), -1)
    units = cells[:, used := cells.any(axis=0)]
    if len(units) > MAX_UNITS:
        cuts = np.linspace(0, len(units), MAX_UNITS, endpoint=False).astype(int)
        units = np.add.reduceat(units[random.permutation(len(units))], cuts)
    size, values, totals = len(units), units.astype(float), np.zeros((RESAMPLES, cells.shape[1]))
    totals[:, used] = [
        np.bincount(random.integers(size, size=size), minlength=size).astype(float) @ values
        for _ in range(RESAMPLES)
    ]
    return totals.reshape(RESAMPLES, *counts.shape[1:])


def interval(samples: Array) -> list[float] | None:
    """The 95% percentile interval of a figure's resampled values, or None if it is undefined."""
    ordered = np.sort(samples[~np.isnan(samples)])
    if not len(ordered):
        return None
    return [*map(float, np.interp([0.025, 0.975], np.linspace(0, 1, len(ordered)), ordered))]


def paired_p_value(differences: Ints, seed: int) -> float:
    """A two-sided permutation test on each sentence's difference in clean words."""
    random = np.random.default_rng(seed)
    totals = np.zeros(SIGN_FLIPS, np.int64)
    # Flipping the signs of n equal differences is one binomial draw.
    for size, count in zip(*np.unique(np.abs(differences), return_counts=True), strict=True):
        if size:
            totals += size * (2 * random.binomial(count, 0.5, SIGN_FLIPS) - count)
    return (int(np.count_nonzero(np.abs(totals) >= abs(differences.sum()))) + 1) / (SIGN_FLIPS + 1)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction for making several tests at once."""
    order = np.argsort(p_values)
    scaled = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    corrected: list[float] = np.maximum.accumulate(scaled).clip(max=1)[np.argsort(order)].tolist()
    return corrected
