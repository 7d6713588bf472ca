"""Bit vectors over a batch, held as Python integers.

One `&`, `|` or shift of an integer handles a whole batch at memory speed, and costs next to
nothing on a single sentence. Each word has a slot, and an empty slot follows each sentence, so
that a shift to the next word never crosses a sentence end.
"""

from collections.abc import Iterator
from functools import cached_property, reduce
from operator import and_, or_, xor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..labels import label_of
from ..tokens import Column, Flags, Ints
from .classes import Classes, partition

# A fact that holds of no more classes than this is cheap to join from their vectors.
FEW_CLASSES = 30


def pack(flags: NDArray[Any]) -> int:
    """The vector of the slots whose flags are not 0."""
    return int.from_bytes(np.packbits(flags, bitorder="little").data, "little")


def unpack(vector: int, size: int) -> NDArray[np.uint8]:
    """A 0 or 1 for each slot."""
    data = np.frombuffer(vector.to_bytes((size + 7) // 8, "little"), np.uint8)
    return np.unpackbits(data, count=size, bitorder="little")


def slots_in(vector: int) -> Ints:
    """The numbers of the bits that are set, from the lowest."""
    return np.flatnonzero(unpack(vector, vector.bit_length()).view(bool))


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
        return unpack(vector, self.size)

    def flags(self, vector: int) -> Flags:
        return self.unpack(vector).view(bool)[self.is_word]

    def positions(self, vector: int) -> Ints:
        """The numbers of a vector's words."""
        return np.searchsorted(self.slots, slots_in(vector))

    def classes(self, vectors: list[int], slots: Ints) -> tuple[Ints, list[list[int]]]:
        """Number these slots by which of the vectors hold them; also list each class's vectors."""
        nothing = np.zeros(0, bool)
        sets = [self.unpack(vector).view(bool)[slots] if vector else nothing for vector in vectors]
        return partition(sets, len(slots))

    def mark(self, numbers: Ints, kinds: list[Classes], facts: list[int]) -> None:
        """Add each word to the vectors of its facts. `numbers` says which string each word is."""
        # The slot after a sentence gets -1, and so the class 0 that is appended below.
        strings = self.spread(numbers, -1)
        for classes in kinds:
            if not classes.members:
                continue
            ids = np.append(classes.ids, classes.ids.dtype.type(0)).take(strings)
            for fact, words in self._vectors(ids, classes):
                facts[fact] = facts[fact] | words if facts[fact] else words

    def _vectors(self, ids: Ints, classes: Classes) -> Iterator[tuple[int, int]]:
        """Each fact with its vector, from the class of each slot."""
        narrow = {fact: own for fact, own in classes.members.items() if len(own) <= FEW_CLASSES}
        digits = classes.size.bit_length()
        if len(narrow) > digits + (1 << digits // 2) // 8:  # enough to repay the preparation
            yield from self._by_digits(ids, digits, narrow)
        else:
            narrow = {}
        if wide := [fact for fact in classes.members if fact not in narrow]:
            yield from _by_table(ids.astype(np.intp), classes, wide)

    def _by_digits(
        self, ids: Ints, size: int, members: dict[int, Ints]
    ) -> Iterator[tuple[int, int]]:
        """The vectors of facts that hold of few classes, from ids of `size` binary digits.

        To make a vector from an array costs as much as fifty `&`s. So we make one for each digit,
        and from those a vector for each value of an id's upper half and of its lower half.
        """
        digits = [pack((ids & (1 << digit)).astype(bool)) for digit in range(size)]
        half = min(size, max(5, size // 2))
        lower, upper = self._decoded(digits[:half]), self._decoded(digits[half:])
        for fact, classes in members.items():
            lows: dict[int, int] = {}
            for number in classes.tolist():
                high, low = divmod(number, len(lower))
                lows[high] = lows[high] | lower[low] if high in lows else lower[low]
            yield fact, reduce(or_, map(and_, lows.values(), map(upper.__getitem__, lows)), 0)

    def _decoded(self, digits: list[int]) -> list[int]:
        """For each number that the digits can spell, the words where they do."""
        vectors = [self.words]
        for digit in digits:
            ones = [words & digit for words in vectors]
            vectors = [*map(xor, vectors, ones), *ones]
        return vectors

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
            slots = slots_in(several)
            classes, members = self.classes([vector & several for vector in vectors], slots)
            ids = ids.astype(np.int32)
            ids[slots] = classes + len(values)
            values += [label_of(names[number] for number in member) for member in members]
        return Column(ids[self.is_word], values)


def _by_table(ids: Ints, classes: Classes, facts: list[int]) -> Iterator[tuple[int, int]]:
    """The vectors of any facts. One look-up serves eight, with a bit of a byte for each."""
    for start in range(0, len(facts), 8):
        table = np.zeros(classes.size, np.uint8)
        for bit, fact in enumerate(facts[start : start + 8]):
            table[classes.members[fact]] |= 1 << bit
        found = table.take(ids)
        for bit, fact in enumerate(facts[start : start + 8]):
            yield fact, pack(found & (1 << bit))
