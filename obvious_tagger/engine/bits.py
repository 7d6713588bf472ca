"""Bit vectors over a batch, held as Python integers.

One `&`, `|` or shift of an integer handles a whole batch at memory speed, and costs next to
nothing on a single sentence. Each word has a slot, and an empty slot follows each sentence, so
that a shift to the next word never crosses a sentence end.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..labels import label_of
from ..tokens import Column, Flags, Ints


def pack(flags: NDArray[Any]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").data, "little")


class Layout:
    """The slots of a batch: converts between bit vectors and arrays with an item for each word."""

    def __init__(self, starts: Ints) -> None:
        self.size = int(starts[-1]) + len(starts) - 1
        self.is_word = np.ones(self.size, bool)
        self.is_word[starts[1:] + np.arange(len(starts) - 1)] = False
        self.words = pack(self.is_word)

    @cached_property
    def slots(self) -> Ints:
        """The slot of each word."""
        return np.flatnonzero(self.is_word)

    def spread(self, values: Ints | Flags, filler: int = 0) -> Ints:
        """A value for each slot, from a value for each word."""
        spread = np.full(self.size, filler, np.intp)
        spread[self.is_word] = values
        return spread

    def vector(self, flags: Flags) -> int:
        return pack(self.spread(flags))

    def vector_at(self, positions: Ints) -> int:
        flags = np.zeros(self.size, bool)
        flags[self.slots[positions]] = True
        return pack(flags)

    def unpack(self, vector: int) -> NDArray[np.uint8]:
        """A 0 or 1 for each slot."""
        data = np.frombuffer(vector.to_bytes((self.size + 7) // 8, "little"), np.uint8)
        return np.unpackbits(data, count=self.size, bitorder="little")

    def flags(self, vector: int) -> Flags:
        return self.unpack(vector).view(bool)[self.is_word]

    def positions(self, vector: int) -> Ints:
        """The numbers of a vector's words."""
        return np.searchsorted(self.slots, np.flatnonzero(self.unpack(vector).view(bool)))

    def classes(self, vectors: list[int], slots: Ints) -> tuple[Ints, list[list[int]]]:
        """Number these slots by which of the vectors hold them; also list each class's vectors."""
        ids: Ints = np.zeros(len(slots), np.int64)
        members: list[list[int]] = [[]]
        used = [number for number, vector in enumerate(vectors) if vector]
        for start in range(0, len(used), 32):
            group = used[start : start + 32]
            keys = ids << 32
            for bit, number in enumerate(group):
                keys |= self.unpack(vectors[number])[slots].astype(np.int64) << bit
            distinct, ids = np.unique(keys, return_inverse=True)
            members = [
                members[key >> 32] + [n for bit, n in enumerate(group) if (key >> bit) & 1]
                for key in distinct.tolist()
            ]
        return ids, members

    def labels(self, vectors: list[int], names: list[str]) -> Column:
        """Each word's label, from a vector for each name."""
        seen = several = 0
        for vector in filter(None, vectors):
            several |= seen & vector
            seen |= vector
        # Most words have one name, and its number can be read off a few vectors, digit by digit.
        ids: Ints = np.zeros(self.size, np.uint8 if len(names) < 256 else np.int32)
        for digit in reversed(range(len(names).bit_length())):
            digits = 0
            for number, vector in enumerate(vectors, 1):
                if (number >> digit) & 1:
                    digits |= vector
            ids += ids
            ids += self.unpack(digits)
        values = ["", *names]
        if several:
            slots = np.flatnonzero(self.unpack(several).view(bool))
            classes, members = self.classes([vector & several for vector in vectors], slots)
            ids = ids.astype(np.int32)
            ids[slots] = classes + len(values)
            values += [label_of(names[number] for number in member) for member in members]
        return Column(ids[self.is_word], values)
