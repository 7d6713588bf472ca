"""Tags that a program already holds: lists of tags, tagged sentences or a corpus."""

from collections.abc import Collection, Iterable, Mapping, Set
from contextlib import suppress
from functools import reduce
from itertools import chain
from numbers import Real
from operator import iadd
from typing import Any, NamedTuple, TypeGuard

import numpy as np

from obvious_tagger.errors import ObviousError, Place, TaggerError
from obvious_tagger.tokens import Column, Ints, Tokens

from ..corpus import Corpus
from .answers import as_labels
from .predictions import Predictions
from .protocol import Tagger
from .registry import is_spec
from .tags_alone import TagsAlone, starts_of

NAME = "predicted"


class Listed(NamedTuple):
    """Something for each word, end to end, and the length of each sentence."""

    items: Any
    lengths: Ints

    @classmethod
    def of(cls, given: Any, name: str) -> "Listed":
        """From sentences, or from one flat list, which stands for one sentence."""
        if hasattr(given, "detach"):  # a tensor of PyTorch's
            given = given.detach().cpu()
            given = given.float() if given.is_floating_point() else given
        if not isinstance(given, list | tuple) and hasattr(given, "__array__"):
            given = np.asarray(given)
            if given.dtype.kind in "iuf" and given.ndim > 0:
                is_flat = given.ndim == 1 or (given.ndim == 2 and _are_class_scores(given))
                given = given[None] if is_flat else given
                return cls(given.reshape(-1, *given.shape[2:]), np.full(len(given), given.shape[1]))
        if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
            advice = "Give a list with a list for each sentence. For files, use evaluate."
            raise ObviousError(f"a {type(given).__name__} is not a list", advice, Place(name))
        rows = given.tolist() if isinstance(given, np.ndarray) else list(given)
        if not (rows and _is_sentence(rows[0])) or _are_class_scores(rows):
            return cls(rows, np.array([len(rows)]))
        for number, row in enumerate(rows, 1):
            if type(row) is not list:
                if not isinstance(row, Collection) or isinstance(row, str):
                    advice = "Give a list for every sentence, or one flat list."
                    raise ObviousError(f"sentence {number:,} is not a list", advice, Place(name))
                rows[number - 1] = row.tolist() if hasattr(row, "tolist") else list(row)
        return cls(reduce(iadd, rows, list[Any]()), np.fromiter(map(len, rows), int))

    @property
    def are_pairs(self) -> bool:
        first = self.items[0] if len(self.items) else None
        # JSON has only lists, so a pair that has been through it is one.
        return _is_pair(tuple(first) if isinstance(first, list) else first)

    def tags(self, name: str) -> Column:
        try:
            return as_labels(
                [item[1] for item in self.items] if self.are_pairs else list(self.items)
            )
        except (TaggerError, TypeError, IndexError):
            advice = "Give each word a string, None, a set of strings, or a (word, tag) pair."
            advice += " For class numbers, use score with labels."
            raise ObviousError("these are not all tags", advice, Place(name)) from None

    def words(self) -> Column:
        """Alone, or from their pairs."""
        return Column.of([item[0] for item in self.items] if self.are_pairs else list(self.items))

    def tokens(self, name: str) -> Tokens:
        return checked_tokens(self.words(), self.lengths, name)

    def numbers(self, name: str) -> Ints | None:
        """Its class numbers, if it has those. Of a score for each class, the highest counts."""
        first = self.items[0] if len(self.items) else None
        if self.are_pairs or not isinstance(first, Real | np.ndarray | list):
            return None
        if isinstance(first, list) and not (first and isinstance(first[0], Real)):
            return None
        with suppress(ValueError, TypeError):
            found = np.asarray(self.items)
            if found.dtype.kind in "iuf" and found.ndim == 2:
                return np.asarray(found.argmax(axis=1))
            if found.dtype.kind in "iub" or (found.dtype.kind == "f" and not (found % 1).any()):
                return found.astype(np.int64)
        advice = "Give each word a whole number, or each a row with a score for each class."
        raise ObviousError("these are not all class numbers", advice, Place(name))


def checked_tokens(words: Column, lengths: Ints, name: str) -> Tokens:
    if not all(isinstance(word, str) and word.strip() for word in words.values):
        raise ObviousError("these are not all words", "Give each as a string.", Place(name))
    return Tokens(words, starts_of(lengths))


def in_memory(thing: object) -> Tagger | None:
    """The predictions that a thing holds, if it is not a tagger or a list of taggers."""
    if isinstance(thing, Corpus):
        return Predictions(thing.name, thing)
    if not _is_sentence(thing) or not _holds_tags(thing):
        return None
    if (given := Listed.of(thing, NAME)).are_pairs:
        return Predictions(NAME, Corpus(NAME, given.tokens(NAME), {"tag": given.tags(NAME)}))
    return TagsAlone(NAME, given.tags(NAME), given.lengths)


def _holds_tags(rows: Any) -> bool:
    if not isinstance(rows, list | tuple):
        return True  # an array
    first = next((row for row in rows if not _is_sentence(row) or len(row)), None)
    if _is_sentence(first):
        # Beside a tagger, or one level deeper, a list is all of one tagger's predictions.
        return all(map(_is_sentence, rows)) and not _is_sentence(next(iter(first)))
    if isinstance(first, str):  # tags recur, and mistyped names of taggers do not
        return len({*map(str, rows)}) < len(rows) and not is_spec(first)
    return _is_pair(first)


def _is_sentence(item: object) -> TypeGuard[Collection[Any]]:
    """Whether it is a list, a tuple or an array, and not one word with its tag."""
    if isinstance(item, list | tuple):
        return type(item) in (list, tuple) and not _is_pair(item)
    return hasattr(item, "__array__") and getattr(item, "ndim", 1) > 0


def _are_class_scores(rows: Any) -> bool:
    """Rows of fractions are each word's score for each class, and not sentences."""
    if not isinstance(next(chain(*rows[:1]), None), float | np.floating):
        return False
    items = chain.from_iterable(filter(_is_sentence, rows))
    return any(isinstance(item, float | np.floating) and item % 1 > 0 for item in items)


def _is_pair(item: object) -> bool:
    return type(item) is tuple and len(item) == 2 and isinstance(item[0], str)
