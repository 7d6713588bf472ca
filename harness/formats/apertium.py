"""Apertium's own stream: `^word/lemma<n><sg>/lemma<vblex><inf>$`."""

import re
from collections.abc import Iterator

import polars as pl

from ..files.format import Format
from ..files.frames import TEXT, WORD, rises
from ..files.source import Source
from .cg import as_cohort, cohort_words, marks_in

_UNIT = r"\^(?:\\.|[^$^\\])+\$"
_READINGS = pl.col("readings")


def recognise(sample: list[str]) -> bool:
    return any(re.search(r"\^[^$^/<]+/[^$^<]+<[^<>\s]+>[^$^]*\$", line) for line in sample[:30])


def read(source: Source) -> Iterator[pl.DataFrame]:
    for lines in source.lines(r"\n|<sent>\$"):
        annotated = source.wanted.annotated or source.wanted.cohorts
        rows = _as_cohorts(_units(source, lines), annotated)
        yield _whole(rows) if source.wanted.cohorts else cohort_words(rows)


def _whole(rows: pl.DataFrame) -> pl.DataFrame:
    """Each word with all its readings and sub-readings, as a constraint grammar prints them."""
    line = pl.lit("\t").repeat_by("indent").list.join("") + pl.col("written") + "\n"
    lines = rows.filter("is_reading").with_columns(cohorts=line)
    cohorts = lines.group_by("cohort").agg(pl.col("cohorts").str.join(""))
    words = rows.filter(~pl.col("is_reading")).join(
        cohorts, "cohort", "left", maintain_order="left"
    )
    return words.select(
        "line", "word", cohorts=as_cohort(pl.col("cohorts")), first=rises("paragraph")
    )


def _units(source: Source, lines: pl.DataFrame) -> pl.DataFrame:
    """A row for each unit, and for any marks between the units. The rest is formatting."""
    pieces = TEXT.str.extract_all(rf"{_UNIT}|\^|(?:\\.|[^^\\\s])+")
    items = lines.filter(TEXT.str.contains(r"\^")).select("line", pieces).explode("text")
    is_unit = TEXT.str.starts_with("^")
    advice = r"Write each word as ^word/lemma<tag>$, and a caret in the text as \^."
    unclosed = (TEXT == "^") | (is_unit & TEXT.str.contains(r"[^\\]<[^>]*$"))
    source.refuse(items, unclosed, "a word's ^ or a tag's < is not closed", advice)
    parts = TEXT.str.strip_prefix("^").str.strip_suffix("$").str.extract_all(r"(?:\\.|[^/\\])+")
    # To a constraint grammar the marks are no words, so rules that act as one do not see them.
    is_kept = is_unit if source.wanted.cohorts else is_unit | marks_in(TEXT).is_not_null()
    units = items.filter(is_kept).with_columns(readings=pl.when(is_unit).then(parts))
    is_bare = (_READINGS.list.len() < 2) & TEXT.str.contains(r"\w>")
    advice = "Keep the words as they were written: run apertium-tagger with -p."
    source.refuse(units, is_bare, "'{text}' has a lemma but no word", advice)
    after_stop = pl.when(is_unit).then(TEXT.str.ends_with("<sent>$")).forward_fill().shift()
    starts = rises("line") | (is_unit & after_stop.fill_null(False))
    written = _READINGS.list.first().fill_null("").str.replace_all(r"\\(.)", "$1")
    word = pl.when(is_unit).then(written).otherwise(marks_in(TEXT))
    return units.select("line", _READINGS.list.slice(1), word=word, paragraph=starts.cum_sum())


def _as_cohorts(units: pl.DataFrame, annotated: bool) -> pl.DataFrame:
    """The same as a constraint grammar prints it, with the last part of `a<n>+b<vblex>` first."""
    units = units.with_row_index("cohort")
    parts = _READINGS.str.replace_all(">+", ">\n", literal=True).str.split("\n").list.reverse()
    tags = _READINGS.str.replace_all(r"\\[\\<>]", "").str.extract_all("<[^<>]+>").list.join(" ")
    readings = (
        units.explode("readings")
        .drop_nulls("readings")
        .with_columns(parts)
        .with_columns(indent=pl.int_ranges(1, _READINGS.list.len() + 1))
        .explode("readings", "indent")
        .with_columns(features=tags.str.replace_all(r"[<>\\]", ""), is_reading=True)
        .drop("word")
    )
    if annotated:
        # The end of `take<vblex># out` belongs to its lemma.
        lemma = _READINGS.str.replace_all(r"\\(.)|<[^<>]+>", "$1")
        written = ('"' + lemma + '" ' + pl.col("features")).str.strip_chars()
        readings = readings.with_columns(lemma=lemma, written=written)
    words = units.select("cohort", "line", WORD, "paragraph", is_reading=False)
    return pl.concat([words, readings], how="diagonal")


APERTIUM = Format("apertium", "Apertium's stream", 21, recognise, read)
