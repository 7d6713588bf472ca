"""Groups strings that have the same facts into classes, which are far fewer than the strings."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from ..memo import numbering
from ..tokens import Flags, Ints

Numbers = tuple[int, ...]


class Classes(NamedTuple):
    """`size` classes of strings. `ids` has each string's class, and `members` each fact's classes.

    No string is in class 0, so that it can stand for the gap between two sentences.
    """

    ids: Ints
    size: int
    members: Mapping[int, Ints]

    @classmethod
    def by_key(cls, keys: Ints, facts_of: Callable[[int], Collection[int]]) -> "Classes":
        """Strings with the same key have the same facts."""
        used = np.zeros(keys.max(initial=0) + 1, bool)
        used[keys] = True
        each = list(map(facts_of, np.flatnonzero(used).tolist()))
        facts = np.fromiter(chain.from_iterable(each), np.intp)
        order = facts.astype(np.min_scalar_type(facts.max(initial=0))).argsort(kind="stable")
        owners = np.repeat(np.arange(1, len(each) + 1), list(map(len, each)))[order]
        ends = enumerate(pairwise([0, *np.bincount(facts).cumsum().tolist()]))
        members = {fact: owners[start:end] for fact, (start, end) in ends if start < end}
        ids = np.cumsum(used, dtype=np.min_scalar_type(len(each) + 1))[keys]
        return cls(ids, len(each) + 1, members)

    @classmethod
    def of(cls, facts: Iterable[Numbers]) -> "Classes":
        """From the facts of each string."""
        keys = numbering()
        ids = np.fromiter(map(keys.__getitem__, facts), np.intp)
        return cls.by_key(ids, list(keys).__getitem__)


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
