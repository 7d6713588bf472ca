"""Every figure, from one table: words counted by a tagger's outcome and by the baseline's."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, TypedDict, TypeVar

import numpy as np
from numpy.typing import NDArray

from obvious_tagger.errors import ObviousError

from .outcomes import CLEAN, EXTRA, UNTAGGED, WRONG

Array = NDArray[Any]
T = TypeVar("T")
Rate = Literal["accuracy", "missing_role", "wrong_extra"]
# The least and the most that a figure can be.
Bounds = tuple[float, float]
SHARE, MULTIPLE, REBALANCED = (0.0, 1.0), (0.0, np.inf), (-np.inf, 1.0)
REBALANCED_RATES = REBALANCED, MULTIPLE, MULTIPLE
RATES: tuple[Rate, ...] = ("accuracy", "missing_role", "wrong_extra")


class Rates(TypedDict, Generic[T]):
    accuracy: T
    missing_role: T
    wrong_extra: T


class Figures(Rates[T]):
    """The rates, and the figures that need a baseline. `docs/scores.md` defines them."""

    hard_accuracy: T | None
    zero_level: Rates[T] | None
    rebalanced: Rates[T | None] | None


def rate(rates: Rates[T] | None, name: Rate = "accuracy") -> T | None:
    return None if rates is None else rates[name]


def rebalance(accuracy: float, zero_level: float) -> float | None:
    """The share of the work above the zero level that a tagger does. Both are fractions.

    >>> rebalance(0.875, 0.75)
    0.5
    """
    for figure in accuracy, zero_level:
        if not 0 <= figure <= 1:
            raise ObviousError(f"{figure} is not a fraction", "Write 97% as 0.97.")
    return number(_rebalanced(np.array(accuracy), np.array(zero_level)))


def figures(
    tables: Array, has_baseline: bool, finish: Callable[[Array, Bounds], Any]
) -> Figures[Any]:
    """The figures of a stack of tables, where NaN is undefined, each put through `finish`."""

    def finished(found: list[Array], bounds: Sequence[Bounds] = (SHARE,) * 3) -> Rates[Any]:
        accuracy, missing, wrong = map(finish, found, bounds)
        return Rates(accuracy=accuracy, missing_role=missing, wrong_extra=wrong)

    own = _rates(tables.sum(axis=-1))
    if not has_baseline:
        return {**finished(own), "hard_accuracy": None, "zero_level": None, "rebalanced": None}
    zero, hard = _rates(tables.sum(axis=-2)), tables[..., CLEAN + 1 :].sum(axis=-1)
    rebalanced = [_rebalanced(own[0], zero[0]), *map(ratio, own[1:], zero[1:])]
    return {
        **finished(own),
        "hard_accuracy": finish(ratio(hard[..., CLEAN], hard.sum(axis=-1)), SHARE),
        "zero_level": finished(zero),
        "rebalanced": finished(rebalanced, REBALANCED_RATES),
    }


def _rates(counts: Array) -> list[Array]:
    clean, extra, wrong, untagged = (counts[..., n] for n in (CLEAN, EXTRA, WRONG, UNTAGGED))
    return [ratio(part, counts.sum(axis=-1)) for part in (clean, wrong + untagged, extra + wrong)]


def _rebalanced(accuracy: Array, zero_level: Array) -> Array:
    return ratio(accuracy - zero_level, 1 - zero_level)


def ratio(part: Array, whole: Array) -> Array:
    return np.asarray(part / np.where(whole == 0, np.nan, whole))


def number(value: Array) -> float | None:
    return None if np.isnan(value) else float(value)
