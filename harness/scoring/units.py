"""The parts of a corpus that intervals and tests take to be independent of each other."""

from dataclasses import dataclass
from typing import Literal, Self, TypedDict

import numpy as np

from obvious_tagger.tokens import Flags, Ints

from ..corpus import Corpus

# Few and long, so that a stretch holds whole documents though nothing marks them.
STRETCHES = 8
LEAST_UNITS = 3
LEAST_WORDS = 100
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
        """Numbers that no word has are skipped."""
        used = np.bincount(ids) > 0
        count = int(used.sum())
        return cls(
            kind, (used.cumsum(dtype=np.int32) - 1)[ids], 0 if count < LEAST_UNITS else count
        )

    @classmethod
    def stretches(cls, size: int) -> Self:
        sizes = np.diff(np.arange(STRETCHES + 1) * size // STRETCHES)
        ids = np.arange(STRETCHES, dtype=np.int32).repeat(sizes)
        return cls("stretches", ids, 0 if size < LEAST_WORDS else STRETCHES)

    @classmethod
    def of(cls, corpus: Corpus, counted: Flags) -> Self:
        """Errors go together within a document. One that is most of the text is cut up instead."""
        size = int(np.count_nonzero(counted))
        if corpus.documents is not None and size >= LEAST_WORDS:
            documents = corpus.documents.take(counted)
            if 2 * documents.counts().max() < size:
                return cls.given("documents", documents.ids)
        return cls.stretches(size)

    def take(self, positions: Ints) -> Self:
        """The same units for a few of the words, each of which stands for its sentence."""
        return self.given(self.kind, self.ids[positions]) if self.count else self

    def sampling(self) -> Sampling:
        return Sampling(unit=self.kind, count=self.count)


def explanation(sampling: Sampling) -> str:
    """What a report says of its units."""
    unit, count = sampling["unit"], sampling["count"]
    if not count:
        least = f"{LEAST_WORDS} words" if unit == "stretches" else f"{LEAST_UNITS} {unit}"
        return f"There is too little text for an interval or a test, which need {least}."
    if unit == "stretches":
        return f"Intervals and tests rest on {count} stretches of the text, for want of documents."
    return f"Intervals and tests rest on the {count:,} {unit}."
