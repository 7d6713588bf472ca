"""Raw text, cut into words and sentences by syntok.

syntok is slow, so it sees each distinct stretch between spaces once, and each distinct pair of
stretches that a sentence might end between. Polars does the rest.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import polars as pl

from .format import Format
from .frames import WORD, rises
from .source import Source, check_words

_MAY_END = r"""[.!?…。！？][\p{Pe}\p{Pf}\p{Pi}"']*$"""
# syntok would cut these up.
_WHOLE = re.compile(
    r"((?:https?://|www\.)[^\s<>\"]*[\w/]"
    r"|(?<![\w.+-])[\w.+-]+@\w[\w.-]*\w"
    r"|(?<![\w.])(?:[^\W\d]\.){2,}(?=[,;:)])"  # e.g.,
    r"|\b[^\W_]+(?:_[^\W_]+)+"  # an_identifier
    r"|[?!]{2,}|-{2,}|\.{2,})"
)
_REMEMBERED = 1 << 18


def tokeniser_version() -> str:
    """Part of the version of a tagger that we cut raw text for. Raise it when the cuts change."""
    from importlib.metadata import version

    return f"tokeniser1.syntok{version('syntok')}"


@cache
def _tokenizer() -> Any:
    from syntok.tokenizer import Tokenizer

    return Tokenizer(emit_hyphen_or_underscore_sep=True, replace_not_contraction=False)


@lru_cache(_REMEMBERED)
def split_words(stretch: str) -> tuple[str, ...]:
    """The words of some text that has no spaces."""
    words: list[str] = []
    for number, piece in enumerate(_WHOLE.split(stretch)):
        words += [piece] if number % 2 else [t.value for t in _tokenizer().tokenize(piece)]
    return tuple(filter(None, words)) if "".join(words) == stretch else (stretch,)


@lru_cache(_REMEMBERED)
def _sentence_ends_between(pair: str) -> bool:
    from syntok.segmenter import segment

    # Without words around it, the pair would look like the number of a list item.
    text = f"it was {pair} it"
    second = text.rindex(" ", 0, -3) + 1
    return any(tokens[0].offset == second for tokens in segment(_tokenizer().tokenize(text)))


def _is_abbreviation(pair: str) -> bool:
    """Before a small letter, any word's full stop ends no sentence; so we try it before a name."""
    word, following = pair.split(" ")
    in_doubt = following[0].islower() and word[:-1].isalpha()
    return not (in_doubt and _sentence_ends_between(f"{word} Name"))


def _tokenise(source: Source, lines: pl.DataFrame, a_sentence_a_line: bool) -> pl.DataFrame:
    found = lines.select("line", word=pl.col("text").str.extract_all(r"[^\s\u200b]+"))
    first = rises("line") if a_sentence_a_line else pl.col("line").diff().fill_null(2) > 1
    stretches = found.explode("word").drop_nulls().with_columns(first=first)
    check_words(source, stretches)
    # syntok takes an opening quote for the close of the sentence before.
    following = WORD.shift(-1).str.replace(r"""^["'\p{Pi}]+(\w)""", "$1")
    goes_on = ~pl.col("first").shift(-1, fill_value=True)
    pair = pl.when(goes_on & WORD.str.contains(_MAY_END)).then(WORD + " " + following)
    stretches = stretches.with_columns(pair=pair)
    pairs = stretches["pair"].drop_nulls().unique()
    ending = pairs.filter(pl.Series(map(_sentence_ends_between, pairs), dtype=pl.Boolean))
    ends = pl.col("pair").is_in(ending.implode()).fill_null(False)
    # A full stop that ends no sentence may belong to an abbreviation.
    stops = pairs.filter(pairs.str.contains(r"^[\p{L}.]*\p{L}\. ") & ~pairs.is_in(ending.implode()))
    abbreviated = pl.col("pair").is_in(list(filter(_is_abbreviation, stops))).fill_null(False)
    distinct = stretches["word"].unique()
    distinct = distinct.filter(~distinct.str.contains(r"^\p{L}\p{Ll}*$"))
    parts = pl.Series([" ".join(split_words(stretch)) for stretch in distinct], dtype=pl.String)
    split = pl.when(abbreviated).then(WORD).otherwise(WORD.replace(distinct, parts))
    opens = pl.col("first") if a_sentence_a_line else pl.col("first") | ends.shift(fill_value=False)
    words = stretches.select("line", word=split.str.split(" "), first=opens)
    words = words.with_row_index("stretch").explode("word")
    joined = pl.col("stretch").eq_missing(pl.col("stretch").shift(-1))
    return words.select("line", "word", first=pl.col("first") & rises("stretch"), joined=joined)


def read(source: Source) -> Iterator[pl.DataFrame]:
    return (_tokenise(source, lines, False) for lines in source.lines())


def read_lines(source: Source) -> Iterator[pl.DataFrame]:
    return (_tokenise(source, lines, True) for lines in source.lines("\n"))


TEXT = Format("text", "raw text; a blank line ends a paragraph", read=read)
LINES = Format("lines", "raw text, a sentence a line", read=read_lines)
