"""Every figure, from one table: words counted by a tagger's outcome and by the baseline's."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from obvious_tagger.tokens import Ints

from .outcomes import CLEAN, EXTRA, UNTAGGED, WRONG

Array = NDArray[Any]
RATES = ("accuracy", "missing_role", "wrong_extra")


def rebalance(accuracy: float, zero_level: float) -> float | None:
    """The share of the work above the zero level that a tagger does. Both are fractions."""
    return None if zero_level == 1 else (accuracy - zero_level) / (1 - zero_level)


def tally(tagger: Ints, baseline: Ints, groups: Ints, size: int) -> Array:
    """Counts of words, indexed by group, the tagger's outcome and the baseline's."""
    cells = np.multiply(groups, 16, dtype=np.int32)
    cells += tagger * 4 + baseline
    counts = np.zeros(16 * size, np.int32)
    np.add.at(counts, cells, np.int32(1))
    return counts.reshape(size, 4, 4)


def figures(table: Array, with_baseline: bool) -> dict[str, Array]:
    """Figures by their dotted JSON names, for any stack of tables. NaN is undefined."""
    found = _rates(table.sum(axis=-1))
    if not with_baseline:
        return found
    zero = _rates(table.sum(axis=-2))
    hard = table[..., CLEAN + 1 :].sum(axis=-1)
    found["hard_accuracy"] = _ratio(hard[..., CLEAN], hard.sum(axis=-1))
    for name in RATES:
        found[f"zero_level.{name}"] = zero[name]
        gained = name == "accuracy"
        found[f"rebalanced.{name}"] = (
            _ratio(found[name] - zero[name], 1 - zero[name])
            if gained
            else _ratio(found[name], zero[name])
        )
    return found


def _rates(counts: Array) -> dict[str, Array]:
    words = counts.sum(axis=-1)
    return {
        "accuracy": _ratio(counts[..., CLEAN], words),
        "missing_role": _ratio(counts[..., WRONG] + counts[..., UNTAGGED], words),
        "wrong_extra": _ratio(counts[..., EXTRA] + counts[..., WRONG], words),
    }


def _ratio(part: Array, whole: Array) -> Array:
    return np.asarray(part / np.where(whole == 0, np.nan, whole))


def nested(flat: dict[str, Any]) -> dict[str, Any]:
    """Dotted names as JSON has them, with null for the figures that need a baseline."""
    tree: dict[str, Any] = {"hard_accuracy": None, "zero_level": None, "rebalanced": None}
    for name, value in flat.items():
        value = None if np.isnan(value).any() else np.asarray(value).tolist()
        parent, _, key = name.rpartition(".")
        if parent:
            tree[parent] = (tree[parent] or {}) | {key: value}
        else:
            tree[key] = value
    return tree
