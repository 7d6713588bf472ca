"""Words with their tags and whatever else their file said: gold data, or a tagger's output."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from obvious_tagger.collector import release_free_memory
from obvious_tagger.errors import Place
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from .shelf import Shelf

# In the `surface` column: this word belongs to the same written token as the one before.
CONTINUES = "\n"
# In `heads`: the file gives no head, or something that is not a number.
NO_HEAD, BAD_HEAD = -1, -2
# The fields that hold something for each word: strings, and arrays with their value for "none".
STRINGS = (
    "lemmas", "features", "cohorts", "relations", "documents", "genres", "files", "surface"
)  # fmt: skip
ARRAYS = {"heads": np.int32(NO_HEAD), "joined": np.False_, "lines": np.uint32(0)}
# Work that needs many bytes for each word is done on about this many words at a time.
PIECE_WORDS = 1 << 18
SAMPLE_WORDS = 250_000


@dataclass(frozen=True, eq=False)
class Corpus:
    """Sentences of words, with what their file says of each. What it does not say is None.

    >>> corpus = Corpus.of_pairs("pets", [[("Dogs", "NOUN"), ("bark", "VERB")], [("Go", "VERB")]])
    >>> len(corpus), corpus.select(slice(1, 2)).layers["tag"].to_list()
    (3, ['VERB'])
    """

    name: str
    tokens: Tokens
    layers: dict[str, Column] = field(default_factory=dict)  # tags as written, such as `upos`
    tagsets: dict[str, str] = field(default_factory=dict)  # of the layers, where it is stated
    lemmas: Column | None = None
    features: Column | None = None
    cohorts: Column | None = None  # an analyser's readings, as in `obvious_tagger.cohorts`
    heads: Ints | None = None  # the head word's number in the sentence, from 1; 0 for the root
    relations: Column | None = None
    documents: Column | None = None
    genres: Column | None = None
    surface: Column | None = None  # a multiword token as written: on its first word, then CONTINUES
    joined: Flags | None = None  # no space follows the word
    files: Column | None = None
    lines: Ints | None = None
    language: str | None = None
    credit: str = ""
    licence: str = ""
    note: str = ""  # what a reader of its figures should know
    inputs: tuple[Path, ...] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)  # options that it has for itself
    format: str = ""  # of the file that it was read from
    columns: dict[str, str] = field(default_factory=dict)  # where `word` and each layer stood
    # A very large corpus is kept on disk, here. The fields above then hold only a sample of it.
    shelf: Shelf[Corpus] | None = None

    def __len__(self) -> int:
        return len(self.tokens)

    @classmethod
    def of_pairs(cls, name: str, sentences: Iterable[Iterable[tuple[str, str | None]]]) -> Corpus:
        """From NLTK's tagged sentences."""
        pairs = [list(sentence) for sentence in sentences]
        tokens = Tokens.of([[word for word, _ in sentence] for sentence in pairs])
        tags = Column.of(tag or "" for sentence in pairs for _, tag in sentence)
        return cls(name, tokens, {"tag": tags})

    @classmethod
    def join(cls, parts: Sequence[Corpus], name: str | None = None) -> Corpus:
        """The parts end to end."""
        name = " + ".join(part.name for part in parts) if name is None else name
        if len(parts) == 1:
            return replace(parts[0], name=name)
        columns: dict[str, Any] = {}
        for key in dict.fromkeys(key for part in parts for key in part.annotations()):
            given = [(part, getattr(part, key)) for part in parts]
            if key in ARRAYS:
                arrays = [np.full(len(p), ARRAYS[key]) if a is None else a for p, a in given]
                columns[key] = np.concatenate(arrays)
            else:
                columns[key] = Column.join(part.or_blank(column) for part, column in given)
        layers = {
            key: Column.join(part.or_blank(part.layers.get(key)) for part in parts)
            for key in dict.fromkeys(key for part in parts for key in part.layers)
        }
        starts = np.concatenate([[0], *(part.tokens.lengths for part in parts)]).cumsum()
        return cls(
            name,
            Tokens(Column.join(part.tokens.words for part in parts), starts),
            layers,
            {layer: tagset for part in parts for layer, tagset in part.tagsets.items()},
            language=parts[0].language if len({p.language for p in parts}) == 1 else None,
            inputs=tuple(path for part in parts for path in part.inputs),
            format=_each(part.format for part in parts),
            columns={
                key: _each(part.columns.get(key, "") for part in parts)
                for key in dict.fromkeys(key for part in parts for key in part.columns)
            },
            **columns,
        )

    def select(self, sentences: slice | Ints) -> Corpus:
        """Some of its sentences, by their numbers."""
        tokens, words = self.tokens.select(np.arange(self.tokens.sentence_count)[sentences])
        columns = {key: column.take(words) for key, column in self.annotations().items()}
        layers = {key: tags.take(words) for key, tags in self.layers.items()}
        return replace(self, tokens=tokens, layers=layers, **columns)

    def between(self, first: int, last: int) -> Corpus:
        """Sentences `first` up to `last`. Their layers still list every tag of the whole."""
        tokens = self.tokens.between(first, last)
        words = slice(self.tokens.starts[first], self.tokens.starts[last])
        columns: dict[str, Any] = {
            key: column[words] if key in ARRAYS else column.take(words).compact()
            for key, column in self.annotations().items()
        }
        layers = {key: tags.take(words) for key, tags in self.layers.items()}
        tokens = replace(tokens, words=tokens.words.compact())
        return replace(self, tokens=tokens, layers=layers, shelf=None, **columns)

    def without(self, dropped: Flags) -> Corpus:
        """The corpus without some of its words. The others' heads are numbered again."""
        kept, tokens = np.flatnonzero(~dropped), self.tokens
        position = np.append(0, (~dropped).cumsum())  # where each word is afterwards
        columns = {key: column.take(kept) for key, column in self.annotations().items()}
        if self.heads is not None:
            starts = tokens.starts[:-1].repeat(tokens.lengths)
            heads = position[(starts + self.heads).clip(0, len(self))] - position[starts]
            columns["heads"] = np.where(self.heads > 0, heads, self.heads)[kept].astype(np.int32)
        tokens = Tokens(tokens.words.take(kept).compact(), np.unique(position[tokens.starts]))
        layers = {key: tags.take(kept).compact() for key, tags in self.layers.items()}
        return replace(self, tokens=tokens, layers=layers, **columns)

    def tagged(self, test: Callable[[str], bool]) -> Flags:
        """The words whose label passes a test in any layer."""
        passes = (tags.where(test) for tags in self.layers.values())
        return reduce(np.logical_or, passes, np.zeros(len(self), bool))

    @property
    def total(self) -> int:
        """How many words it has, counting those on its shelf."""
        return self.shelf.starts[-1] if self.shelf else len(self)

    def around(self, start: int, stop: int) -> tuple[int, Corpus]:
        """The sentences that hold words `start` up to `stop`, and their first word's position."""
        if self.shelf:
            starts = self.shelf.starts
            numbers = range(bisect_right(starts, start) - 1, bisect_left(starts, stop))
            found = [self.shelf[n].around(start - starts[n], stop - starts[n]) for n in numbers]
            # With none of the sample's words, but all its columns and tags.
            joined = Corpus.join([self.between(0, 0), *(part for _, part in found)])
            keys = ("tokens", "layers", "shelf", *STRINGS, *ARRAYS)
            piece = replace(self, **{key: getattr(joined, key) for key in keys})
            return (starts[numbers[0]] + found[0][0] if found else start), piece
        if start <= 0 and stop >= len(self):
            return 0, self
        first = int(self.tokens.starts.searchsorted(max(start, 0), "right")) - 1
        last = max(first, int(self.tokens.starts.searchsorted(min(stop, len(self)))))
        return int(self.tokens.starts[first]), self.between(first, last)

    def pieces(self) -> Iterator[tuple[slice, Corpus]]:
        """The whole corpus in pieces of whole sentences, each with the positions of its words."""
        count, done = max(1, ceil(self.total / PIECE_WORDS)), 0
        for stop in (number * self.total // count for number in range(1, count + 1)):
            if done < stop or not self.total:
                _, piece = self.around(done, stop)
                yield slice(done, done + len(piece)), piece
                done += len(piece)

    @classmethod
    def gather(cls, parts: Iterable[Corpus], name: str, shelve: bool = False) -> Corpus:
        """The parts end to end, as by `join`.

        With `shelve`, very many words stay on disk. The result is then an even sample of them,
        whose `shelf` has them all.
        """
        shelf = Shelf[Corpus](shelve)
        for part in parts:
            shelf.append(part)
        if not shelf.is_on_disk:
            whole = cls.join(list(shelf), name)
            del shelf
            if len(whole) > PIECE_WORDS:
                release_free_memory()
            return whole
        every = slice(None, None, shelf.starts[-1] // SAMPLE_WORDS + 1)
        samples = (part.select(every) for part in shelf)
        joined = cls.join([part.between(0, part.tokens.sentence_count) for part in samples], name)
        return replace(joined, shelf=shelf)

    def annotations(self) -> dict[str, Any]:
        """The fields of `STRINGS` and `ARRAYS` that are not None."""
        return {k: v for k in (*STRINGS, *ARRAYS) if (v := getattr(self, k)) is not None}

    def or_blank(self, column: Column | None) -> Column:
        return Column.repeat("", len(self)) if column is None else column

    def groups(self, key: str) -> Column | None:
        """Each word's `genre` or `document`, if the corpus marks them."""
        column = self.genres if key == "genre" else self.documents
        return column and column.map(lambda name: name or "(none)")

    def place(self, position: int) -> Place:
        """Where a word was read from."""
        if self.lines is None or not len(self):
            return Place(self.name)
        position = min(position, len(self) - 1)
        file = self.files and self.files.at(position)
        return Place(file or self.name, int(self.lines[position]))

    def without_answers(self) -> Corpus:
        """What a tagger may see."""
        return Corpus(
            self.name, self.tokens, surface=self.surface, joined=self.joined, language=self.language
        )

    @property
    def spaced(self) -> Flags:
        """Whether a space follows each word."""
        return np.ones(len(self), bool) if self.joined is None else ~self.joined

    def with_tags(self, layers: dict[str, Column], tagsets: dict[str, str] | None = None) -> Corpus:
        """A tagger's output for these very words."""
        return replace(self, layers=layers, tagsets=tagsets or {}, format="", columns={})

    def in_tagset(self, name: str | None) -> Corpus:
        """The corpus with its tagset stated, if one is named."""
        return replace(self, tagsets=dict.fromkeys(self.layers, name.lower())) if name else self

    def written(self) -> tuple[Column, Flags]:
        """Each word's share of the text, and whether it is part of a multiword token.

        A multiword token's first word has all of it, and the others have nothing.
        """
        words, surface = self.tokens.words, self.or_blank(self.surface)
        multiword = surface.where(bool)
        ids = np.where(multiword, surface.ids.astype(np.int32) + len(words.values), words.ids)
        forms = ["" if form == CONTINUES else form for form in surface.values]
        return Column(ids, words.values + forms), multiword

    def texts(self) -> list[str]:
        """Each sentence as raw text."""
        return [text for _, piece in self.pieces() for text in piece._texts()]

    def _texts(self) -> list[str]:
        written, _ = self.written()
        spaced = self.spaced & written.where(bool)
        forms = written.values + [f"{form} " for form in written.values]
        pieces = Column(written.ids + spaced * len(written.values), forms).to_list()
        return ["".join(sentence).rstrip() for sentence in self.tokens.by_sentence(pieces)]


def _each(names: Iterable[str]) -> str:
    """What the parts of a corpus say, with each name once: `conllu + inline`."""
    return " + ".join(dict.fromkeys(one for name in names for one in name.split(" + ") if one))
