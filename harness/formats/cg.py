"""The constraint grammar stream: a `"<word>"` line, then a line for each reading.

This covers CG-3, Apertium's `cg-proc`, and ENGCG as Entwisle and Powers print it.
"""

import re
from collections.abc import Iterator
from itertools import chain

import polars as pl

from obvious_tagger.cohorts import HEAD, NOT_TAGS, READING

from ..corpus import Corpus
from ..files.format import Format, alike
from ..files.frames import TAG, TEXT, WORD, as_frame, render, rises
from ..files.source import Source
from . import cg_verbatim
from .cg_verbatim import BREAK, HOW_TO_WRITE, NO_WORD, PASSAGE_END, UNCLOSED
from .recognition.evidence import mostly, tagsets_with
from .text import split_words

# Beside a UPOS tag: a function, a feature, or a note in angle brackets.
_NOT_UPOS = r"(?:^|\s)(?:@\S+|\S+=\S+|<\S+>)"
_IS_READING, _FEATURES = pl.col("is_reading"), pl.col("features")
# A word with several readings has the lemma of the first.
_ANNOTATIONS = {
    "lemmas": pl.col("lemma").first(),
    "cohorts": ("\t" + pl.col("written") + "\n").str.join(""),
}


def recognise(sample: list[str]) -> bool:
    return any(re.match(HEAD, line) for line in sample[:300])


def read(source: Source) -> Iterator[pl.DataFrame]:
    if source.wanted.cohorts:
        yield from cg_verbatim.read(source)
        return
    text = "\n".join(source.sample)
    engcg = bool(re.search(r'<\*> |"<\\?\$\W>"', text))
    in_print = engcg and bool(re.search(r'"<\\?\$\W>"|\n\n\s*"[^<]|\S "<\S+>"', text))
    # Elsewhere a line outside a cohort is text, but Apertium leaves words there.
    has_marks = bool(re.search(r"(?m)^\]|\[$", text))
    upos = not engcg and _has_upos(source.sample)
    for lines in source.lines(PASSAGE_END):
        rows = _rows(source, _one_a_line(lines) if in_print else lines, has_marks)
        if source.wanted.annotated:
            rows = rows.with_columns(
                lemma=TEXT.str.extract(READING, 2), written=TEXT.str.strip_chars()
            )
        if upos:
            rows = rows.with_columns(_FEATURES.str.replace_all(_NOT_UPOS, "").str.strip_chars())
        yield _engcg_words(cohort_words(rows)) if engcg else cohort_words(rows)


def _has_upos(sample: list[str]) -> bool:
    readings = [found[3] or "" for line in sample[:600] if (found := re.match(READING, line))]
    tags = (re.sub(f"{NOT_TAGS}|{_NOT_UPOS}", "", reading).strip() for reading in readings)
    return mostly((tag.isupper() and "upos" in tagsets_with(tag) for tag in tags if tag), 0.9)


def _one_a_line(lines: pl.DataFrame) -> pl.DataFrame:
    """In print, ENGCG's lines run together, and blank ones mean nothing."""
    apart = TEXT.str.strip_chars().str.replace_all(r'(\S) +("[^" ]+"(?: |$))', "$1\n$2")
    return lines.with_columns(apart.str.split("\n")).explode("text").filter(TEXT != "")


def _rows(source: Source, lines: pl.DataFrame, has_marks: bool) -> pl.DataFrame:
    """A row for each word and each reading, numbered by `cohort`."""
    indent = TEXT.str.len_bytes() - TEXT.str.strip_chars_start().str.len_bytes()
    is_reading = WORD.is_null() & TEXT.str.contains(READING) & TEXT.str.contains(r"\w")
    word = WORD.fill_null(marks_in(TEXT)) if has_marks else WORD
    features = TEXT.str.extract(READING, 3).str.replace_all(NOT_TAGS, "").str.strip_chars()
    paragraph = TEXT.str.contains(BREAK).shift(fill_value=False).cum_sum()
    rows = (
        lines.filter(~TEXT.str.contains(r'^;\s*"'))  # readings that a trace shows as removed
        .with_columns(word=TEXT.str.extract(HEAD), indent=indent)
        .with_columns(is_reading=is_reading, features=features, paragraph=paragraph)
        .with_columns(word)
        .with_columns(cohort=WORD.is_not_null().cum_sum())
    )
    broken = TEXT.str.contains(r'^"<|^\s+"\w') & WORD.is_null() & ~_IS_READING
    source.refuse(rows, broken, UNCLOSED, HOW_TO_WRITE)
    source.refuse(rows, _IS_READING & (pl.col("cohort") == 0), NO_WORD, HOW_TO_WRITE)
    return rows


def marks_in(text: pl.Expr) -> pl.Expr:
    """The marks in some text that Apertium did not analyse, a line for each, or else null.

    Its dictionaries lack marks such as " and %, which are words of the text all the same.
    """
    bare = text.str.replace_all(r"\\(.)|[\[\]]", "$1").str.strip_chars()
    return pl.when(bare.str.contains(r"^[^\p{L}\p{N}]+$")).then(bare.str.replace_all(r"\s+", "\n"))


def cohort_words(rows: pl.DataFrame) -> pl.DataFrame:
    """A contraction's sub-readings, each indented under the next, go to the words it is made of."""
    is_main = pl.col("indent") <= pl.col("indent").first().over("cohort")
    parts = (
        rows.filter(_IS_READING & (_FEATURES != ""))
        .with_columns(reading=is_main.cum_sum())
        .with_columns(part=pl.int_range(pl.len()).reverse().over("reading"))
        .with_columns(last=pl.len().over("reading") - 1)
    )
    sizes = parts.group_by("cohort").agg(size=pl.col("part").max() + 1)
    cohorts = rows.filter(WORD.is_not_null()).join(sizes, "cohort", "left", maintain_order="left")
    several = cohorts.filter(pl.col("size") > 1)["word"].unique()
    split = ["\n".join(chain(*map(split_words, word.split()))) for word in several]
    pieces = WORD.replace(several, pl.Series(split, dtype=pl.String)).str.split("\n")
    divides = (pl.col("size") > 1) & (pieces.list.len() == pl.col("size"))
    word = pl.when(divides).then(pieces).otherwise(WORD.str.split("\n"))
    words = cohorts.select("line", "cohort", "paragraph", divides=divides, word=word)
    words = words.with_columns(part=pl.int_ranges(WORD.list.len())).explode("word", "part")
    # A word that cannot be divided keeps its main readings.
    whole = ~pl.col("cohort").is_in(words.filter("divides")["cohort"].implode())
    features = _FEATURES.str.replace_all("|", "¦", literal=True)
    annotations = _ANNOTATIONS if "lemma" in rows else {}
    tags = (
        parts.filter(~whole | (pl.col("part") == pl.col("last")))
        .group_by("cohort", part=pl.when(whole).then(0).otherwise("part"))
        .agg(tag=features.unique(maintain_order=True), **annotations)
        .with_columns(TAG.list.join("|"))
    )
    words = words.join(tags, ["cohort", "part"], "left", maintain_order="left")
    if annotations:
        words = words.with_columns(cohorts=as_cohort(pl.col("cohorts")))
    return words.select("line", "word", "tag", *annotations, first=rises("paragraph"))


def as_cohort(readings: pl.Expr) -> pl.Expr:
    """A word's line, and below it the lines of its readings."""
    return '"<' + WORD + '>"\n' + readings.fill_null("")


def _engcg_words(words: pl.DataFrame) -> pl.DataFrame:
    """ENGCG writes `*a` for A, `=` for a space, `_` where it split a word, `$` before a mark."""
    words = words.filter(~WORD.str.contains(r"^\\?\$<\w+>$"))
    mark = WORD.str.extract(r"^\\?\$(\W+)$")
    stop = mark.fill_null(pl.when(TAG.is_null()).then(WORD)).is_in([".", "?", "!"]).fill_null(False)
    starred = words["word"].filter(words["word"].str.contains(r"\w=\w|\*\w|^_\S|\S_$")).unique()
    plain = [
        re.sub(r"\*(\w)", lambda found: found[1].upper(), word).replace("=", " ").strip("_") or word
        for word in starred
    ]
    return words.with_columns(
        word=mark.fill_null(WORD.replace(starred, pl.Series(plain, dtype=pl.String))),
        tag=TAG.fill_null(pl.when(mark.is_not_null()).then(pl.lit("PUNCT"))),
        first=pl.col("first") | stop.shift(fill_value=True),
    )


def write(corpus: Corpus) -> str:
    if corpus.cohorts:
        texts = corpus.cohorts.to_list()
        # Cohorts that came in this format have the blank lines that stood after them.
        for end in corpus.tokens.starts[1:].tolist() if corpus.format != "cg" else ():
            texts[end - 1] += "\n"
        return "".join(texts)
    lead = '\n\t"' + WORD.str.to_lowercase() + '" '
    readings = pl.when(TAG != "").then(lead + TAG.str.split("|").list.join(pl.col("lead")))
    cohort = pl.concat_str('"<' + WORD + '>"', readings, ignore_nulls=True)
    return render(as_frame(corpus).with_columns(lead=lead), cohort, "\n", "\n\n")


CG = Format("cg", "the constraint grammar stream", 20, recognise, read, write, alike(recognise))
