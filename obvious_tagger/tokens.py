"""Sentences of words and their tags, stored as columns of numbers. Every stage passes these on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain, pairwise
from operator import iadd, itemgetter
from struct import Struct
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .memo import numbering

Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Column:
    """A string for each word, stored as an index into the distinct strings.

    In a column of tags each string is a label (see `labels`); the empty string is no tag.
    """

    ids: Ints
    values: list[str]

    @classmethod
    def of(cls, strings: Iterable[str]) -> Column:
        index = numbering()
        items = strings if type(strings) is list else list(strings)
        # One call looks every string up and one packs the numbers: half the cost of a `map`.
        numbers = itemgetter(*items)(index) if len(items) > 1 else [index[s] for s in items]
        ids = np.frombuffer(Struct(f"{len(items)}n").pack(*numbers), np.intp)
        return cls(ids, list(index))

    @classmethod
    def repeat(cls, value: str, size: int) -> Column:
        return cls(np.zeros(size, np.uint8), [value])

    @classmethod
    def join(cls, columns: Iterable[Column]) -> Column:
        """The columns end to end."""
        index = numbering()
        parts = [
            _narrow(np.fromiter(map(index.__getitem__, column.values), np.int32))[column.ids]
            for column in columns
        ]
        return cls(np.concatenate(parts or [np.zeros(0, np.uint8)]), list(index))

    @classmethod
    def either(cls, chosen: Flags, first: Column, second: Column) -> Column:
        """The first column's string for the chosen words, and the second's for the rest."""
        both = cls.join([first, second])
        ours, theirs = both.ids.reshape(2, -1)
        return cls(np.where(chosen, ours, theirs), both.values)

    def __len__(self) -> int:
        return len(self.ids)

    def at(self, position: int) -> str:
        return self.values[int(self.ids[position])]

    def take(self, positions: Ints | Flags | slice) -> Column:
        return Column(self.ids[positions], self.values)

    def map(self, change: Callable[[str], str]) -> Column:
        """Apply a function to each distinct string."""
        changed = Column.of(map(change, self.values))
        return Column(_narrow(changed.ids)[self.ids], changed.values)

    def beside(self, other: Column, joint: str = "") -> Column:
        """Each word's string, followed by its string in another column."""
        numbers, ours, theirs = pair_up(self, other)
        pairs = zip(ours.tolist(), theirs.tolist(), strict=True)
        return Column(numbers, [self.values[a] + joint + other.values[b] for a, b in pairs])

    def where(self, test: Callable[[str], object]) -> Flags:
        """Which words' strings pass a test."""
        return np.fromiter(map(bool, map(test, self.values)), bool, len(self.values))[self.ids]

    def counts(self) -> Ints:
        """How many words have each of `values`."""
        counts = np.zeros(len(self.values), np.int64)
        np.add.at(counts, self.ids, 1)  # bincount would first copy the ids at eight bytes each
        return counts

    def counter(self) -> Counter[str]:
        """The same counts by string, without the strings that no word has."""
        counter = Counter[str]()
        for value, times in zip(self.values, self.counts().tolist(), strict=True):
            counter[value] += times
        return +counter

    def compact(self) -> Column:
        """The same column, without the values that no word has."""
        used = np.zeros(len(self.values), bool)
        used[self.ids] = True
        values = list(map(self.values.__getitem__, np.flatnonzero(used).tolist()))
        return Column(_narrow(np.cumsum(used) - used)[self.ids], values)

    def equals(self, other: Column) -> bool:
        """Whether both have the same string for each word."""
        if self is other or len(self) != len(other):
            return self is other
        if self.values == other.values and np.array_equal(self.ids, other.ids):
            return True
        return np.array_equal(*Column.join([self, other]).ids.reshape(2, -1))

    def to_list(self) -> list[str]:
        strings: list[str] = np.array(self.values, dtype=object)[self.ids].tolist()
        return strings


def pair_up(first: Column, second: Column) -> tuple[Ints, Ints, Ints]:
    """A number for each word's pair of values, and each such pair's first and second value."""
    return pair_ids(first.ids, len(first.values), second.ids, len(second.values))


def pair_ids(first: Ints, height: int, second: Ints, width: int) -> tuple[Ints, Ints, Ints]:
    """`pair_up` for bare numbers. The first are below `height`, and the second below `width`."""
    size = height * width
    keys: Ints = first.astype(np.int32 if size < 1 << 31 else np.int64)
    keys *= width
    keys += second
    numbers: Ints
    if size > 8 * len(keys):
        pairs, numbers = np.unique(keys, return_inverse=True)
    else:
        seen = np.zeros(size, bool)
        seen[keys] = True
        pairs = np.flatnonzero(seen)
        table = np.empty(size, np.int32)
        table[pairs] = np.arange(len(pairs))
        numbers = table[keys]
    return numbers, pairs // width, pairs % width


def combinations(*columns: Column) -> tuple[Ints, list[Column]]:
    """Number each word's combination of values in two or more columns.

    Also returns the same columns with a row for each combination, in the order of those numbers.
    """
    first, *others = columns
    numbers, rows = first.ids, list[Ints]([np.arange(len(first.values))])
    for column in others:
        numbers, earlier, own = pair_ids(numbers, len(rows[0]), column.ids, len(column.values))
        rows = [*(ids[earlier] for ids in rows), own]
    return numbers, [Column(ids, column.values) for ids, column in zip(rows, columns, strict=True)]


def spans(starts: Ints, lengths: Ints) -> Ints:
    """Every position in some ranges: starts 0 and 7 with lengths 2 and 1 give 0, 1, 7."""
    return np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())


def _narrow(ids: Ints) -> Ints:
    """The numbers in the smallest type that holds them. Most tags need only one byte."""
    most = ids.max(initial=0)
    return ids.astype(np.uint8 if most < 1 << 8 else np.uint16 if most < 1 << 16 else np.int32)


@dataclass(frozen=True, eq=False)
class Brackets:
    """Spans of one name, in order and without overlap. `ends` are exclusive."""

    name: str
    starts: Ints
    ends: Ints

    def between(self, start: int, end: int) -> Brackets:
        """The spans that open among these words, counted from the first of them."""
        chosen = slice(*np.searchsorted(self.starts, [start, end]))
        return Brackets(self.name, self.starts[chosen] - start, self.ends[chosen] - start)


@dataclass(frozen=True, eq=False)
class Tokens:
    """Sentences of words, with any tags and brackets.

    Sentence `n` is the words from `starts[n]` up to `starts[n + 1]`. Where two layers of
    brackets have an equal span, the earlier layer is the outer one. `layers` are what else the
    input says of each word: its `lemma`, its `feats` as in `Case=Nom|Number=Plur`, its `gold` tag.

    >>> Tokens.of([["Dogs", "bark"], ["Go"]]).starts.tolist()
    [0, 2, 3]
    """

    words: Column
    starts: Ints
    tags: Column | None = None
    brackets: tuple[Brackets, ...] = ()
    layers: Mapping[str, Column] = field(default_factory=dict)

    @classmethod
    def of(
        cls, sentences: Sequence[Sequence[str]], tags: Iterable[Iterable[str]] | None = None
    ) -> Tokens:
        starts = np.fromiter(chain([0], map(len, sentences)), np.int64).cumsum()
        labels = None if tags is None else Column.of(chain.from_iterable(tags))
        return cls(Column.of(reduce(iadd, sentences, list[str]())), starts, labels)

    def __len__(self) -> int:
        return len(self.words)

    @property
    def sentence_count(self) -> int:
        return len(self.starts) - 1

    @property
    def labels(self) -> Column:
        """The tags, or an empty label for each word where there are none."""
        return Column.repeat("", len(self)) if self.tags is None else self.tags

    @property
    def lengths(self) -> Ints:
        """How many words each sentence has."""
        return np.diff(self.starts)

    def sentence_of(self, positions: Ints) -> Ints:
        return np.searchsorted(self.starts, positions, side="right") - 1

    def around(self, position: int, reach: int) -> tuple[list[str], int]:
        """A word with up to `reach` neighbours each side in its sentence, and its place there."""
        after = int(self.starts.searchsorted(position, side="right"))
        start = max(int(self.starts[after - 1]), position - reach)
        end = min(int(self.starts[after]), position + reach + 1)
        return [self.words.values[n] for n in self.words.ids[start:end].tolist()], position - start

    def by_sentence(self, items: list[T]) -> list[list[T]]:
        """Cut a list with an item for each word into sentences."""
        return [items[start:end] for start, end in pairwise(self.starts.tolist())]

    def sentences(self) -> list[list[str]]:
        return self.by_sentence(self.words.to_list())

    def between(self, first: int, last: int) -> Tokens:
        """Sentences `first` up to `last`, sharing this batch's vocabulary."""
        start, end = int(self.starts[first]), int(self.starts[last])
        return Tokens(
            self.words.take(slice(start, end)),
            self.starts[first : last + 1] - start,
            None if self.tags is None else self.tags.take(slice(start, end)),
            tuple(layer.between(start, end) for layer in self.brackets),
            {name: layer.take(slice(start, end)) for name, layer in self.layers.items()},
        )

    def select(self, sentences: Ints) -> tuple[Tokens, Ints]:
        """Some sentences, without their brackets, and the positions that their words had."""
        lengths = self.starts[sentences + 1] - self.starts[sentences]
        positions = spans(self.starts[sentences], lengths)
        tags = None if self.tags is None else self.tags.take(positions)
        layers = {name: layer.take(positions) for name, layer in self.layers.items()}
        starts = np.append(0, lengths.cumsum())
        return Tokens(self.words.take(positions), starts, tags, (), layers), positions

    def batches(self, size: int) -> Iterator[Tokens]:
        """Pieces of about `size` words, cut at sentence ends. There is always at least one."""
        if len(self) <= size:
            yield self
            return
        cuts = np.searchsorted(self.starts, np.arange(0, len(self), size))
        for first, last in pairwise(sorted({*cuts.tolist(), self.sentence_count})):
            yield self.between(first, last)
