"""Finds where sentences start, for every format that has a row for each word."""

from collections.abc import Iterable, Iterator

import polars as pl

from .source import MAX_SENTENCE_BYTES, Source
from .vocabulary import NOT_TAGS, vocabulary

LONG_SENTENCE = 200
_GROUPS = ("sentence", "documents", "genres")
# The row of a multiword token or of an empty node: 1-2 or 1.1, but not a spreadsheet's 1.0.
_NOT_A_WORD = r"^\d+(?:-\d+|\.[1-9]\d*)$"


def sentences(source: Source, frames: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """Frames of rows, which may end anywhere, as frames of whole sentences.

    Each has `line`, the columns that `choose` names, and `part`: a number that changes wherever
    the file itself starts a sentence, as by an empty row.
    """
    pending, size = list[pl.DataFrame](), 0
    for words in _with_starts(frames):
        if (cut := words["first"].arg_true().max()) is not None:
            assert isinstance(cut, int)
            yield pl.concat([*pending, words[:cut]])
            pending, size, words = [], 0, words[cut:]
        pending.append(words)
        size += int(words.estimated_size())
        if size > MAX_SENTENCE_BYTES:
            raise source.too_long(pending[0]["line"][0])
    empty = {"line": pl.UInt32, "word": pl.String, "first": pl.Boolean}
    yield pl.concat(pending) if pending else pl.DataFrame(schema=empty)


def _with_starts(frames: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    before, starts = list[pl.DataFrame](), pl.lit(False)
    for rows in frames:
        if "id" in rows and (ranges := rows["id"].str.contains(_NOT_A_WORD)).sum() < len(rows):
            rows = rows.filter(~ranges.fill_null(False))
        if rows.is_empty():
            continue
        # A sheet may name a sentence, a document or a genre on its first row only.
        groups = [pl.col(key).replace("", None).forward_fill() for key in _GROUPS if key in rows]
        rows = pl.concat([*before, rows]).with_columns(groups)
        if not before:
            starts = _starts(rows)
        words = rows.with_columns(first=starts).drop("part", "id", "sentence", strict=False)
        yield words[len(before) :]
        before = [rows[-1:]]


def _starts(rows: pl.DataFrame) -> pl.Expr:
    """Where sentences start. Beside a column of sentences, empty rows mean nothing."""
    keys = [
        key for key in ("sentence" if "sentence" in rows else "part", "documents") if key in rows
    ]
    signs = [pl.int_range(pl.len()) == 0, *(pl.col(k).ne_missing(pl.col(k).shift()) for k in keys)]
    if "id" in rows:
        number = pl.col("id").cast(pl.Float64, strict=False)
        restarts = number.diff() < 0 if "sentence" in rows else number.diff() <= 0
        signs.append(restarts.fill_null(False))
    starts = pl.any_horizontal(signs)
    if tags := [key for key in rows.columns if key not in ("line", "part", *NOT_TAGS)]:
        ends = pl.any_horizontal(pl.col(tags).is_in(vocabulary()["sentence-end"]))
        after_end = ends.shift().fill_null(False)
        # A file that marks its sentences knows better, as where a quotation mark follows the stop.
        if rows.select((after_end & starts).sum() * 2 <= after_end.sum()).item():
            starts |= after_end
    if len(rows) > LONG_SENTENCE and rows.select(starts.sum()).item() == 1:
        # A sheet may have no empty rows at all. Its stops are then the best that we have.
        starts |= pl.col("word").is_in(vocabulary()["stops"]).shift().fill_null(False)
    return starts
