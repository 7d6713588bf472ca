"""The parts of a corpus that intervals and tests take to be independent of each other."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self, TypedDict

import numpy as np

from obvious_tagger.tokens import Flags, Ints

from ..corpus import Corpus

# Few and long, so that a stretch holds whole documents though nothing marks them.
STRETCHES = 8
LEAST_UNITS = 3
LEAST_WORDS = 100
_ALL = slice(None)
Kind = Literal["documents", "stretches", "pairs", "sentences"]


class Sampling(TypedDict):
    """What the units were. A `count` of 0 means that there was too little text."""

    unit: Kind
    count: int


@dataclass(frozen=True, eq=False)
class Units:
    """`ids` has the unit of each word, or of whatever else is counted, from 0 up to `count`."""

    kind: Kind
    ids: Ints
    count: int

    @classmethod
    def given(cls, kind: Kind, ids: Ints) -> Self:
        """Units that are already numbered. Numbers that no word has are skipped."""
        used = np.bincount(ids) > 0
        count = int(used.sum())
        return cls(
            kind, (used.cumsum(dtype=np.int32) - 1)[ids], 0 if count < LEAST_UNITS else count
        )

    @classmethod
    def stretches(cls, size: int, start: int = 0, stop: int | None = None) -> Self:
        """Cut `size` words into equal stretches, and keep the words from `start` up to `stop`."""
        sizes = np.diff((np.arange(STRETCHES + 1) * size // STRETCHES).clip(start, stop))
        ids = np.arange(STRETCHES, dtype=np.uint8).repeat(sizes)
        return cls("stretches", ids, 0 if size < LEAST_WORDS else STRETCHES)

    @staticmethod
    def of(corpus: Corpus, scored: Flags) -> "Units":
        return Division([(corpus, scored)]).units(corpus, scored)

    def table(self, cells: Ints, size: int, at: Ints | slice = _ALL) -> Ints:
        """How many words each unit has in each of `size` cells. With no units, there is one row.

        `cells` has a number for each word, or for those `at` some positions.
        """
        keys = np.multiply(self.ids[at], size if self.count else 0, dtype=np.int32)
        keys += cells
        table = np.zeros(size * max(self.count, 1), np.int64)
        np.add.at(table, keys, 1)
        return table.reshape(-1, size)

    def take(self, positions: Ints) -> Self:
        """The same units for a few of the words, each of which stands for its sentence."""
        return self.given(self.kind, self.ids[positions]) if self.count else self

    def sampling(self) -> Sampling:
        return Sampling(unit=self.kind, count=self.count)


class Division:
    """How a corpus divides into units, from each of its pieces with its scored words.

    Errors go together within a document. One that is most of the text is cut up instead.
    """

    def __init__(self, pieces: Iterable[tuple[Corpus, Flags]]) -> None:
        self._size, sizes = 0, Counter[str]()
        for corpus, scored in pieces:
            self._size += int(np.count_nonzero(scored))
            if documents := corpus.documents:
                own = documents.take(scored).counts().tolist()
                sizes.update(dict(zip(documents.values, own, strict=True)))
        are_units = self._size >= LEAST_WORDS and 2 * max(sizes.values(), default=0) < self._size
        self._numbers = {name: n for n, name in enumerate(+sizes)} if are_units else {}

    def units(self, piece: Corpus, scored: Flags, before: int = 0) -> Units:
        """The units of one piece. `before` is how many scored words the earlier pieces have."""
        if not (self._numbers and piece.documents):
            return Units.stretches(self._size, before, before + int(np.count_nonzero(scored)))
        numbers = [self._numbers.get(name, 0) for name in piece.documents.values]
        ids = np.array(numbers, np.min_scalar_type(len(self._numbers)))[piece.documents.ids[scored]]
        return Units("documents", ids, len(self._numbers))


def explanation(sampling: Sampling) -> str:
    """What a report says of its units."""
    unit, count = sampling["unit"], sampling["count"]
    if not count:
        least = f"{LEAST_WORDS} words" if unit == "stretches" else f"{LEAST_UNITS} {unit}"
        return f"There is too little text for an interval or a test, which need {least}."
    if unit == "stretches":
        return f"Intervals and tests rest on {count} stretches of the text, for want of documents."
    return f"Intervals and tests rest on the {count:,} {unit}."
