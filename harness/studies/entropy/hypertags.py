"""Brackets written into a stream of tags as hypertags, where they stand or at random."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from obvious_tagger.tokens import Brackets, Flags, Ints


@dataclass(frozen=True, eq=False)
class Bracketing:
    """Spans that never cross, in the order in which they open. `kinds` are indices of `names`."""

    names: list[str]
    kinds: Ints
    starts: Ints
    ends: Ints

    @classmethod
    def of(cls, layers: Sequence[Brackets], kept: Flags) -> Bracketing:
        """The spans of some layers, counted among the `kept` words. An empty one is dropped."""
        names = list(dict.fromkeys(layer.name for layer in layers))
        rows = [np.zeros((3, 0), np.int32)]
        for layer in layers:
            kinds = np.full(len(layer.starts), names.index(layer.name))
            rows.append(np.stack([kinds, layer.starts, layer.ends], dtype=np.int32))
        spans = np.hstack(rows)
        spans[1:] = np.insert(kept.cumsum(dtype=np.int32), 0, 0)[spans[1:]]
        return cls._ordered(names, *spans[:, spans[1] < spans[2]])

    @classmethod
    def _ordered(cls, names: list[str], kinds: Ints, starts: Ints, ends: Ints) -> Bracketing:
        # The sort is stable, so of two equal spans the earlier stays outside.
        order = np.argsort(starts * np.int64(ends.max(initial=0) + 1) - ends, kind="stable")
        return cls(names, kinds[order], starts[order], ends[order])

    def __len__(self) -> int:
        return len(self.starts)

    def digest(self) -> str:
        spans = np.stack([self.kinds, self.starts, self.ends]).astype("<i8")
        return hashlib.sha256(spans.data).hexdigest()[:12]

    def _closed_before(self) -> Ints:
        """For each bracket, how many have closed by the time it opens."""
        return np.searchsorted(np.sort(self.ends), self.starts, side="right")

    def write(self, tags: Ints) -> tuple[Ints, Ints]:
        """The tags with a pair of hypertags round each span, and where each tag now stands."""
        ranks = np.arange(len(self), dtype=np.int32)
        opens = self.starts + ranks + self._closed_before()
        held = np.searchsorted(self.starts, self.ends) - ranks - 1  # the brackets inside each
        closes = opens + (self.ends - self.starts) + 2 * held + 1
        symbols = np.full(len(tags) + 2 * len(self), -1, np.int32)
        symbols[opens] = int(tags.max(initial=0)) + 1 + 2 * self.kinds
        symbols[closes] = symbols[opens] + 1
        places = np.arange(len(symbols), dtype=np.int32)[symbols < 0]
        symbols[places] = tags
        return symbols, places

    def shuffled(self, sentences: Ints, random: np.random.Generator) -> Bracketing:
        """The same brackets, each at a random place in the sentence or bracket that holds it."""
        depths = np.arange(len(self)) - self._closed_before()
        sizes, moved = self.ends - self.starts, self.starts.copy()
        # A depth at a time: where each holder started, where it starts now, and its length.
        old, new, room = sentences[:-1], sentences[:-1], np.diff(sentences)
        for depth in range(depths.max(initial=-1) + 1):
            level = np.flatnonzero(depths == depth)
            holders = np.searchsorted(old, self.starts[level], side="right") - 1
            moved[level] = new[holders] + _deal(sizes[level], holders, room, random)
            old, new, room = self.starts[level], moved[level], sizes[level]
        return self._ordered(self.names, self.kinds, moved, moved + sizes)

    def variety(self, tags: Ints) -> dict[str, float]:
        """For each kind that occurs, the entropy of the strings of tags that it brackets."""
        written, found = tags.tobytes(), {}
        for kind, name in enumerate(self.names):
            edges = np.stack([self.starts, self.ends])[:, self.kinds == kind]
            edges = edges * np.int64(tags.itemsize)
            if strings := Counter(map(written.__getitem__, map(slice, *edges.tolist()))):
                shares = np.array(list(strings.values())) / edges.shape[1]
                found[name] = float((shares * np.log2(1 / shares)).sum())
        return found

    def single_words(self) -> list[str]:
        """The kinds that never bracket more than one word."""
        longer = np.bincount(self.kinds[self.ends - self.starts > 1], minlength=len(self.names))
        return [name for name, count in zip(self.names, longer, strict=True) if not count]


def _deal(sizes: Ints, holders: Ints, room: Ints, random: np.random.Generator) -> Ints:
    """Shuffle each holder's brackets with its other words. Gives each bracket's offset in it."""
    loose = room - np.bincount(holders, sizes, len(room)).astype(np.int64)
    # Sort by holder, and within it by 24 random bits. The arrays are large, so work in place.
    keys = np.append(holders, np.repeat(np.arange(len(room), dtype=np.int32), loose))
    keys <<= 24
    keys |= random.integers(1 << 24, size=len(keys), dtype=np.int32)
    order = np.argsort(keys)
    del keys
    offsets = np.ones(len(order), np.int32)
    offsets[: len(sizes)] = sizes
    lengths = offsets[order]
    offsets[order] = lengths.cumsum(dtype=np.int32) - lengths
    landed: Ints = offsets[: len(sizes)] - (room.cumsum() - room)[holders]
    return landed
