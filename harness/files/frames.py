"""Turns the polars frames that readers make into a corpus, and a corpus into one for writers."""

from typing import Any, cast

import numpy as np
import polars as pl

from obvious_tagger.tokens import Column, Flags, Tokens

from ..corpus import ARRAYS, STRINGS, Corpus
from ..corpus.traces import without_traces
from .source import Source
from .vocabulary import vocabulary

WORD, TAG, TEXT = pl.col("word"), pl.col("tag"), pl.col("text")


def rises(name: str) -> pl.Expr:
    """True on the first row, and wherever a column's number is higher than on the row before."""
    return pl.col(name).diff().fill_null(1) > 0


def as_corpus(source: Source, frame: pl.DataFrame) -> Corpus:
    """A reader's frame as a corpus, without white-space tokens and traces."""
    arrays = {key: frame[key].to_numpy().copy() for key in ("heads", "joined") if key in frame}
    strings = intern(frame.drop("line", "first", *arrays))
    starts = np.append(frame["first"].arg_true().to_numpy().astype(np.int64), len(frame))
    tokens = Tokens(strings.pop("word"), starts)
    for key in strings.keys() - {"surface", "lemmas", "cohorts"}:
        strings[key] = strings[key].map(_unless_blank)
    strings = {key: column for key, column in strings.items() if any(column.values)}
    columns: dict[str, Any] = {key: strings.pop(key) for key in STRINGS if key in strings} | arrays
    columns["files"] = Column.repeat(source.name, len(frame))
    columns["lines"] = lines = frame["line"].to_numpy().copy()
    # A column with nothing in it was not read.
    empty = set(layer_names(frame)) - strings.keys()
    places = {key: place for key, place in source.columns.items() if key not in empty}
    corpus = Corpus(source.name, tokens, strings, columns=places, **columns)
    if not all(map(str.strip, tokens.words.values)):
        spaces = _are_spaces(corpus)
        corpus, lines = corpus.without(spaces), lines[~spaces]
    source.check_words(corpus.tokens.words, lines)
    return without_traces(corpus)


def _are_spaces(corpus: Corpus) -> Flags:
    """The white-space tokens. A no-break space that has been given a word's tag is a word."""
    words = corpus.tokens.words
    is_plain = words.where(lambda word: word.isspace() and word.isascii())
    is_untagged = words.where(str.isspace) & ~corpus.tagged(bool)
    called_space = corpus.tagged(vocabulary()["white-space"].__contains__)
    return is_plain | is_untagged | (called_space & ~words.where(lambda word: bool(word.strip())))


def layer_names(frame: pl.DataFrame) -> list[str]:
    return [key for key in frame.columns if key not in ("line", "word", "first", *STRINGS, *ARRAYS)]


def _unless_blank(text: str) -> str:
    return "" if text.strip() == "_" else text.strip()


def intern(frame: pl.DataFrame) -> dict[str, Column]:
    """Each column of a frame as a `Column`, with null as the empty string."""
    texts = [name for name, kind in frame.schema.items() if not isinstance(kind, pl.Enum)]
    distinct = frame.select(pl.col(texts).unique(maintain_order=True).drop_nulls().implode())
    frame = frame.cast({name: pl.Enum(distinct[name][0]) for name in texts})
    columns = {}
    for column in frame:
        values, ids = cast(pl.Enum, column.dtype).categories.to_list(), column.to_physical()
        if ids.has_nulls():
            values += [] if "" in values else [""]
            ids = ids.fill_null(values.index(""))
        # A copy, so that polars can give back all the memory that it read the passage into.
        kept = ids.to_numpy().astype(np.int32) if ids.dtype == pl.UInt32 else ids.to_numpy().copy()
        columns[column.name] = Column(kept, values)
    return columns


def series(column: Column) -> pl.Series:
    return pl.Series(column.values, dtype=pl.String).gather(column.ids)


def interned(column: Column) -> pl.Series:
    """The same as `series`, but with no string for each word. The values must be distinct."""
    return pl.Series(column.values, dtype=pl.Enum(column.values)).gather(column.ids)


def as_frame(corpus: Corpus) -> pl.DataFrame:
    """For writers: `word`, the layers, each word's `number` in its sentence, and `last`."""
    starts, lengths = corpus.tokens.starts, corpus.tokens.lengths
    numbers = np.arange(1, len(corpus) + 1) - np.repeat(starts[:-1], lengths)
    last = numbers == np.repeat(lengths, lengths)
    columns = {"word": corpus.tokens.words, **corpus.layers}
    frame = pl.DataFrame({name: series(column) for name, column in columns.items()})
    return frame.with_columns(number=pl.Series(numbers), last=pl.Series(last))


def render(frame: pl.DataFrame, text: pl.Expr, between: str, after_sentence: str) -> str:
    """The text of each word of `as_frame`, joined."""
    ending = pl.when("last").then(pl.lit(after_sentence)).otherwise(pl.lit(between))
    return str(frame.select((text + ending).str.join("")).item())


def or_blank(tag: pl.Expr) -> pl.Expr:
    return tag.replace("", "_")
