"""Between a corpus and the frames that readers make and writers print."""

from typing import Any, cast

import numpy as np
import polars as pl

from obvious_tagger.tokens import Column, Tokens

from ..corpus import ARRAYS, STRINGS, Corpus
from .source import MAX_WORD_CHARACTERS, Source, check_words
from .vocabulary import vocabulary

WORD, TAG, TEXT = pl.col("word"), pl.col("tag"), pl.col("text")


def rises(name: str) -> pl.Expr:
    """True on the first row, and wherever a column's number is higher than on the row before."""
    return pl.col(name).diff().fill_null(1) > 0


def as_corpus(source: Source, frame: pl.DataFrame) -> Corpus:
    """A reader's frame, with its strings interned."""
    arrays, strings = _columns(frame)
    # To test each distinct word is much quicker than to test them all.
    words = strings["word"].values
    if not all(map(str.strip, words)) or max(map(len, words), default=0) > MAX_WORD_CHARACTERS:
        arrays, strings = _columns(frame := real_words(source, frame))
    starts = np.append(frame["first"].arg_true().to_numpy().astype(np.int64), len(frame))
    tokens = Tokens(strings.pop("word"), starts)
    for key in strings.keys() - {"surface", "lemmas", "cohorts"}:
        strings[key] = strings[key].map(_unless_blank)
    strings = {key: column for key, column in strings.items() if any(column.values)}
    columns: dict[str, Any] = {key: strings.pop(key) for key in STRINGS if key in strings} | arrays
    columns["files"] = Column.repeat(source.name, len(frame))
    columns["lines"] = frame["line"].to_numpy().copy()
    # A column with nothing in it was not read.
    empty = set(layer_names(frame)) - strings.keys()
    places = {key: place for key, place in source.columns.items() if key not in empty}
    return Corpus(source.name, tokens, strings, columns=places, **columns)


def _columns(frame: pl.DataFrame) -> tuple[dict[str, Any], dict[str, Column]]:
    arrays = {key: frame[key].to_numpy().copy() for key in ("heads", "joined") if key in frame}
    return arrays, intern(frame.drop("line", "first", *arrays))


def real_words(source: Source, frame: pl.DataFrame) -> pl.DataFrame:
    """A reader's frame without white-space tokens. A missing or enormous word is an error."""
    size = WORD.str.strip_chars().str.len_bytes().fill_null(0)
    if frame.select(size.is_between(1, MAX_WORD_CHARACTERS).all()).item():
        return frame
    tags = [pl.col(key).fill_null("") for key in layer_names(frame)] or [pl.lit("")]
    called_space = pl.any_horizontal(tag.is_in(vocabulary()["white-space"]) for tag in tags)
    labelled = pl.any_horizontal(~tag.is_in(["", "_"]) for tag in tags)
    # A no-break space that has been given a word's tag is a word.
    is_space = WORD.str.contains(r"^[ \t\r\n]+$") | (WORD.str.contains(r"^\s+$") & ~labelled)
    spaces = frame.select((size == 0) & (called_space | is_space.fill_null(False))).to_series()
    frame = frame.with_columns(sentence=pl.col("first").cum_sum())
    if "heads" in frame:
        heads, before = pl.col("heads"), pl.col("space").cum_sum().cast(pl.Int32)
        lost = before.gather(heads.clip(1, pl.len().cast(pl.Int32)) - 1).over("sentence")
        renumbered = pl.when(heads > 0).then(heads - lost).otherwise(heads)
        frame = frame.with_columns(space=spaces).with_columns(heads=renumbered).drop("space")
    frame = frame.filter(~spaces).with_columns(first=rises("sentence")).drop("sentence")
    check_words(source, frame)
    return frame


def layer_names(frame: pl.DataFrame) -> list[str]:
    return [key for key in frame.columns if key not in ("line", "word", "first", *STRINGS, *ARRAYS)]


def _unless_blank(text: str) -> str:
    return "" if text.strip() == "_" else text.strip()


def intern(frame: pl.DataFrame) -> dict[str, Column]:
    """Each column, with null as the empty string. An Enum is interned already."""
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
    """A column of distinct values as a reader yields it, with no string for each word."""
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
