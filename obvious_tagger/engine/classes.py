"""Strings in classes, by the facts that hold of them. There are far fewer classes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import count

import numpy as np

from ..tokens import Flags, Ints

Numbers = tuple[int, ...]


class Classes:
    """`ids` has a class for each string, and `members` the classes that each fact holds of.

    Class 0 is of no string, so that it can stand for the gap between two sentences.
    """

    def __init__(self, keys: Ints, facts_of: Callable[[int], Iterable[int]]) -> None:
        """Strings with the same key have the same facts."""
        used = np.zeros(keys.max(initial=0) + 1, bool)
        used[keys] = True
        self.count = int(used.sum()) + 1
        self.ids: Ints = np.cumsum(used, dtype=np.min_scalar_type(self.count))[keys]
        self.members: defaultdict[int, list[int]] = defaultdict(list)
        for number, key in enumerate(np.flatnonzero(used).tolist(), 1):
            for fact in facts_of(key):
                self.members[fact].append(number)

    @classmethod
    def of(cls, facts: Iterable[Numbers]) -> "Classes":
        """From the facts of each string."""
        keys: defaultdict[Numbers, int] = defaultdict(count().__next__)
        ids = np.fromiter(map(keys.__getitem__, facts), np.intp)
        return cls(ids, list(keys).__getitem__)


def partition(sets: Sequence[Flags], size: int) -> tuple[Ints, list[list[int]]]:
    """Number some items by which of the sets hold them, and list the sets of each number."""
    ids: Ints = np.zeros(size, np.int64)
    members: list[list[int]] = [[]]
    used = [number for number, flags in enumerate(sets) if flags.any()]
    for start in range(0, len(used), 32):
        group = used[start : start + 32]
        keys = ids << 32
        for bit, number in enumerate(group):
            keys |= sets[number].astype(np.int64) << bit
        distinct, ids = np.unique(keys, return_inverse=True)
        members = [
            members[key >> 32] + [n for bit, n in enumerate(group) if (key >> bit) & 1]
            for key in distinct.tolist()
        ]
    return ids, members
