"""How often each combination of strings occurs. Those of a corpus's pieces can be added up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from obvious_tagger.tokens import Column, Ints, combinations

# A join goes through every distinct string, so tables wait until there are this many.
JOINED_AT_ONCE = 16
BLOCK_WORDS = 1 << 20


@dataclass(frozen=True, eq=False)
class Frequencies:
    """A row of `counts` for each distinct combination of strings in the `keys`."""

    keys: tuple[Column, ...]
    counts: Ints

    @classmethod
    def of(cls, *keys: Column, weights: Ints | None = None) -> Self:
        """Count the words, or add up their `weights`. With one key, unused values get a row too."""
        if weights is None and len(keys[0]) > BLOCK_WORDS:
            blocks = (slice(n, n + BLOCK_WORDS) for n in range(0, len(keys[0]), BLOCK_WORDS))
            return cls.join(cls.of(*(key.take(block) for key in keys)) for block in blocks)
        numbers, rows = combinations(*keys)
        counts = np.zeros((len(rows[0]), *(() if weights is None else weights.shape[1:])), np.int64)
        np.add.at(counts, numbers, 1 if weights is None else weights)
        return cls(tuple(rows), counts)

    @classmethod
    def join(cls, parts: Iterable[Self]) -> Self:
        waiting: list[Self] = []
        for part in parts:
            waiting.append(part)
            if len(waiting) == JOINED_AT_ONCE:
                waiting = [cls._joined(waiting)]
        return cls._joined(waiting)

    @classmethod
    def _joined(cls, parts: Sequence[Self]) -> Self:
        if len(parts) == 1:
            return parts[0]
        keys = map(Column.join, zip(*(part.keys for part in parts), strict=True))
        return cls.of(*keys, weights=np.concatenate([part.counts for part in parts]))

    def by(self, key: int) -> Counter[str]:
        """The totals by the strings of just one of the keys."""
        totals = Counter[str]()
        for name, count in zip(self.keys[key].to_list(), self.counts.tolist(), strict=True):
            totals[name] += count
        return totals
