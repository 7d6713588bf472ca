"""What a format is, and the pieces that readers and writers share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import cast

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.tagsets import tagsets
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from ..support.plugins import instances

PASSAGE_BYTES = 2 << 20
MAX_SENTENCE_BYTES = 200_000_000
MAX_WORD_CHARACTERS = 10_000
SAMPLE_CHARACTERS = 20_000
BLANK_LINE = r"\n[ \t]*\n"


class Source:
    """A text that is being read. `sample` holds its first lines, to recognise it by."""

    def __init__(self, name: str, blocks: Iterator[str]) -> None:
        self.name = name
        head = next(blocks, "")
        self._blocks = chain([head], blocks)
        self.sample = head[:SAMPLE_CHARACTERS].split("\n")
        if len(head) > SAMPLE_CHARACTERS and len(self.sample) > 1:
            self.sample.pop()
        if "\0" in head[:SAMPLE_CHARACTERS]:
            advice = "Save it as UTF-8 text. For UTF-16 with no mark, use --encoding utf-16le."
            raise self.error(head.count("\n", 0, head.index("\0")) + 1, "not a text file", advice)

    def error(self, line: int, cause: str, advice: str = "") -> ObviousError:
        return ObviousError(cause, advice, Place(self.name, line))

    def refuse(self, rows: pl.DataFrame, bad: pl.Expr, cause: str, advice: str) -> None:
        """Stop at the first bad row. `cause` may quote the row's fields, as in `{word}`."""
        if (index := rows.select(bad.arg_true().first()).item()) is not None:
            row = {key: str(value)[:60] for key, value in rows.row(index, named=True).items()}
            raise self.error(int(row["line"]), cause.format(**row), advice)

    def passages(
        self, sentence_end: str = BLANK_LINE, scale: int = 1
    ) -> Iterator[tuple[int, bytes]]:
        """The text as UTF-8 in large pieces, cut after a match of a regex, with their first lines.

        A format with many bytes to a word asks for pieces that are `scale` times as large.
        """
        last_end = re.compile(f"(?s:.*)(?:{sentence_end})".encode())
        line, pending, size = 1, list[bytes](), 0
        for text in self._blocks:
            block = text.encode()
            size += len(block)
            if size > scale * PASSAGE_BYTES and (cut := last_end.match(block)):
                yield line, (passage := b"".join([*pending, block[: cut.end()]]))
                line += passage.count(b"\n")
                pending, block = [], block[cut.end() :]
                size = len(block)
            elif size > MAX_SENTENCE_BYTES:
                cause = f"no sentence ends in the next {MAX_SENTENCE_BYTES // 10**6} MB"
                raise self.error(line, cause, "Check the format, or add sentence breaks.")
            pending.append(block)
        yield line, b"".join(pending)

    def lines(self, sentence_end: str = BLANK_LINE) -> Iterator[pl.DataFrame]:
        """The same pieces as frames of `line` and `text`."""
        return (numbered_lines(first, passage) for first, passage in self.passages(sentence_end))


def numbered_lines(first: int, passage: bytes) -> pl.DataFrame:
    texts = pl.Series([passage.removesuffix(b"\n")]).cast(pl.String).str.split("\n")[0]
    return pl.DataFrame({"text": texts}).with_row_index("line", first)


@dataclass(frozen=True)
class Format:
    """Formats are asked whether they `recognise` a sample in order of `rank`, lowest first.

    `read` yields frames of whole sentences, a row for each word, with `line`, `word`, `first`
    (true if a sentence starts there) and any of `corpus.DETAILS`. Other columns are layers of
    tags, where null, "" or "_" is no tag. `write` gets a corpus with a layer named `tag`.

    A folder's small files are read as one text, if each is recognised as the first one's format.
    `continues` is a stricter test of that, on the first file's sample and another's.
    """

    name: str
    about: str
    rank: int = 50
    recognise: Callable[[list[str]], bool] = lambda sample: False
    read: Callable[[Source], Iterator[pl.DataFrame]] | None = None
    write: Callable[[Corpus], str] | None = None
    continues: Callable[[list[str], list[str]], bool] | None = None


@cache
def formats() -> dict[str, Format]:
    found = sorted(instances(__package__, Format), key=lambda format: format.rank)
    return {format.name: format for format in found}


def reader(name: str) -> Callable[[Source], Iterator[pl.DataFrame]]:
    readers = {key: format.read for key, format in formats().items() if format.read}
    if name.lower() not in readers:
        raise ObviousError(f"cannot read the format '{name}'", suggest(name, readers, "formats"))
    return readers[name.lower()]


def writer(name: str) -> Callable[[Corpus], str]:
    writers = {key: format.write for key, format in formats().items() if format.write}
    if name.lower() not in writers:
        raise ObviousError(f"cannot write the format '{name}'", suggest(name, writers, "formats"))
    return writers[name.lower()]


def is_known_tag(text: str) -> bool:
    return " " not in text and any(t.spell(text) for t in tagsets().values() if t.tags)


def mostly(flags: Iterable[object], share: float = 0.5) -> bool:
    truths = list(map(bool, flags))
    return sum(truths) > share * len(truths)


def check_words(source: Source, frame: pl.DataFrame) -> None:
    length = pl.col("word").str.len_chars().fill_null(0)
    if frame.select((~length.is_between(1, MAX_WORD_CHARACTERS)).any()).item():
        source.refuse(frame, length == 0, "a word is missing", "Add it, or delete the row.")
        cause = f"a word of more than {MAX_WORD_CHARACTERS:,} characters"
        source.refuse(frame, length > MAX_WORD_CHARACTERS, cause, "Check the file's format.")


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


def as_frame(corpus: Corpus) -> pl.DataFrame:
    """For writers: `word`, the layers, each word's `number` in its sentence, and `last`."""
    starts = corpus.tokens.starts
    lengths = np.diff(starts)
    numbers = np.arange(1, len(corpus) + 1) - np.repeat(starts[:-1], lengths)
    columns = {"word": corpus.tokens.words, **corpus.layers}
    return pl.DataFrame({name: series(column) for name, column in columns.items()}).with_columns(
        number=pl.Series(numbers), last=pl.Series(numbers == np.repeat(lengths, lengths))
    )


def render(frame: pl.DataFrame, text: pl.Expr, between: str, after_sentence: str) -> str:
    """The text of each word of `as_frame`, joined."""
    ending = pl.when("last").then(pl.lit(after_sentence)).otherwise(pl.lit(between))
    return str(frame.select((text + ending).str.join("")).item())


def or_blank(tag: pl.Expr) -> pl.Expr:
    return tag.replace("", "_")
