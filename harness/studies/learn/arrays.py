"""Rows of different lengths, held in arrays."""

import numpy as np

from obvious_tagger.tokens import Ints, spans


def ranks(keys: Ints) -> Ints:
    """For each key, how many equal keys come before it."""
    order, counts = np.argsort(keys, kind="stable"), np.bincount(keys)
    ranked = np.empty(len(keys), np.intp)
    ranked[order] = spans(np.zeros_like(counts), counts)
    return ranked


class Rows:
    """Some items for each of `size` rows, from pairs of a row and an item, sorted by row."""

    def __init__(self, rows: Ints, items: Ints, size: int) -> None:
        self.rows, self.items, self.size = rows, items, size
        self._lengths = np.bincount(rows, minlength=size)
        self._starts = np.cumsum(self._lengths) - self._lengths

    def expand(self, rows: Ints) -> tuple[Ints, Ints]:
        """Every item of these rows, after the index in `rows` that it came from."""
        lengths = self._lengths[rows]
        owners = np.repeat(np.arange(len(rows)), lengths)
        return owners, self.items[spans(self._starts[rows], lengths)]

    def holding(self, item: int) -> Ints:
        return np.compress(self.items == item, self.rows)
