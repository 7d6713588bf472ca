"""Decomposed sentences, a piece of the input at a time: as records, JSON or bracketed text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypedDict, cast

import numpy as np
import polars as pl

from obvious_tagger.language.tokenising import conventions_for
from obvious_tagger.tokens import Ints, Tokens

from ...corpus import CONTINUES, Corpus
from ...files.frames import series
from ...files.reading import recognise, stream
from ...files.source import Wanted, open_source
from ...opening import Corpora, is_file, open_corpus
from ...options import FileOptions
from ...report.blocks import Heading, Table
from ...report.presentable import FORMAT, Presentable, Report
from ...scoreboard.board import credits_of
from .decomposer import NONE, Decomposer, Decomposition

SINGLE_WORDS = ("head", "verb")
NAMED_PARTS = (*SINGLE_WORDS, "object", "complement")


class Sentence(TypedDict):
    """A sentence's parts. Spans count from 0 and exclude their end. An empty part is None."""

    words: list[str]
    pre_subject: list[int] | None
    subject: list[int] | None
    predicate: list[int] | None
    head: int | None
    verb: int | None
    object: list[int] | None
    complement: list[int] | None
    imperative: bool


@dataclass(frozen=True, repr=False)
class Sentences(Presentable):
    """Decomposed sentences. Iterate for a record of each."""

    pieces: list[Decomposition]
    inputs: Sequence[Path]

    def __iter__(self) -> Iterator[Sentence]:
        for piece in self.pieces:
            yield from cast(Iterator[Sentence], _records(piece).iter_rows(named=True))

    def _json(self) -> Mapping[str, object]:
        return {"sentences": list(self)}

    def report(self) -> Report:
        texts = as_text(self.pieces, brief=True)
        rows = [[line] for text in texts for line in text[:-1].split("\n")]
        table = Table("", [Heading("Sentence, with its { subject }")], rows, quotes=True)
        credits = credits_of(piece.corpus for piece in self.pieces)
        return Report("Sentences", [table], credits=credits, inputs=self.inputs)


def decompositions(
    text: Corpora, decomposer: Decomposer, reading: FileOptions
) -> Iterator[Decomposition]:
    pieces: Iterable[Corpora] = [text]
    rules = decomposer.parser.rules
    if is_file(text):
        tokens = conventions_for(rules, reading.language)
        wanted = Wanted(columns=reading.gold_columns, tokens=tokens)
        source = open_source(str(text), reading.encoding, wanted)
        pieces = stream(source, reading.gold_format or recognise(source, "text"))
    for piece in pieces:
        if len(corpus := open_corpus(piece, reading, "text", rules=rules)):
            decomposer.check_language(corpus)
            yield decomposer.run(corpus)
            # A later stretch of figures or names is no reason to stop halfway.
            reading = replace(reading, language=decomposer.parser.language)


def _records(piece: Decomposition) -> pl.DataFrame:
    columns = {}
    for name, spans in piece.parts.items():
        values = pl.Series(spans[:, 0]) if name in SINGLE_WORDS else pl.Series(spans).arr.to_list()
        columns[name] = pl.when(pl.Series(spans[:, 0] != NONE)).then(values)
    words = _by_sentence(series(piece.tokens.words), piece.tokens)
    return words.to_frame("words").with_columns(**columns, imperative=pl.Series(piece.imperative))


def as_json(pieces: Iterable[Decomposition]) -> Iterator[str]:
    """One JSON document, with a sentence on each line."""
    opening = lead = f'{{"format": {FORMAT}, "sentences": [\n'
    for piece in pieces:
        yield lead + _records(piece).write_ndjson().rstrip("\n").replace("\n", ",\n")
        lead = ",\n"
    yield (opening if lead == opening else "\n") + "]}\n"


def as_text(pieces: Iterable[Decomposition], brief: bool = False) -> Iterator[str]:
    """Each sentence with braces round its subject and, unless `brief`, a line of its parts."""
    for piece in pieces:
        cut, parts = partial(_quote, _spaced_sentences(piece.corpus)), piece.parts
        ends = piece.tokens.lengths
        whole = cut(np.column_stack([np.zeros_like(ends), ends]))
        sections = pl.concat_str(
            cut(parts["pre_subject"]), pl.lit("{"), cut(parts["subject"]), pl.lit("}"),
            cut(parts["predicate"]), separator=" ", ignore_nulls=True,
        )  # fmt: skip
        split = pl.Series((parts["subject"][:, 0] != NONE) | piece.imperative)
        line = pl.when(split).then(sections).otherwise(whole)
        if not brief:
            named = [pl.lit(f"{name}: ") + cut(parts[name]) for name in NAMED_PARTS]
            listed = pl.concat_str(named, separator=" | ", ignore_nulls=True)
            line += pl.when(listed != "").then("\n    " + listed).otherwise(pl.lit(""))
        yield pl.select((line + "\n").str.join("")).item()


def _spaced_sentences(corpus: Corpus) -> pl.Series:
    """Each sentence as a list of words with the spaces that followed them, and braces escaped."""
    words, surface = series(corpus.tokens.words), corpus.or_blank(corpus.surface)
    # The words of a multiword token are joined if they are spelt as in it (did + n't, but not
    # de + le for du). Whether a space follows the token is recorded on its first word.
    continues = surface.where(CONTINUES.__eq__)
    firsts = np.maximum.accumulate(np.where(continues, 0, np.arange(len(corpus))))
    within = pl.lit(series(surface.take(firsts))).str.contains(pl.lit(words), literal=True)
    pieces = pl.select(within).to_series().to_numpy()
    joined = ~corpus.spaced[firsts]
    spaced = ~np.where(np.roll(continues, -1), np.roll(pieces, -1), joined)
    words = words.str.replace_all(r"[{}]", r"\$0")
    return _by_sentence(words + pl.Series(["", " "]).gather(spaced.view(np.uint8)), corpus.tokens)


def _quote(sentences: pl.Series, spans: Ints) -> pl.Expr:
    starts, ends = (pl.lit(pl.Series(edge)) for edge in spans.T)
    text = pl.lit(sentences).list.slice(starts, ends - starts).list.join("")
    return pl.when(starts != NONE).then(text.str.strip_chars_end(" "))


def _by_sentence(items: pl.Series, tokens: Tokens) -> pl.Series:
    sentence = np.repeat(np.arange(tokens.sentence_count), tokens.lengths)
    frame = pl.DataFrame({"sentence": sentence, "items": items}).set_sorted("sentence")
    return frame.group_by("sentence", maintain_order=True).agg("items")["items"]
