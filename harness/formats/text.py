"""Raw text, cut into sentences and words by syntok."""

import re
from collections.abc import Iterator

import polars as pl

from .base import Format, Source

_SCHEMA = {"line": pl.UInt32, "word": pl.String, "first": pl.Boolean, "joined": pl.String}


def tokenise(text: str, first_line: int = 1, a_sentence_a_line: bool = False) -> pl.DataFrame:
    from syntok.segmenter import segment
    from syntok.tokenizer import Tokenizer

    tokenizer = Tokenizer(emit_hyphen_or_underscore_sep=True, replace_not_contraction=False)
    rows = []
    line, counted = first_line, 0
    for paragraph in re.finditer(r"[^\n]+" if a_sentence_a_line else r"(?:[^\n]*\S.*\n?)+", text):
        line += text.count("\n", counted, counted := paragraph.start())
        tokens = [token for token in tokenizer.tokenize(paragraph[0]) if token.value]
        for sentence in [tokens] if a_sentence_a_line else segment(iter(tokens)):
            for number, token in enumerate(sentence):
                end = paragraph.start() + token.offset + len(token.value)
                joined = "yes" if text[end : end + 1].strip() else ""
                rows.append((line, token.value, number == 0, joined))
    return pl.DataFrame(rows, _SCHEMA, orient="row")


def read(source: Source) -> Iterator[pl.DataFrame]:
    return (tokenise(text, line) for line, text in source.passages())


def read_lines(source: Source) -> Iterator[pl.DataFrame]:
    return (tokenise(text, line, a_sentence_a_line=True) for line, text in source.passages("\n"))


TEXT = Format("text", "raw text; a blank line ends a paragraph", read=read)
LINES = Format("lines", "raw text, a sentence a line", read=read_lines)
