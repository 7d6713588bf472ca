"""Raw text, cut into words and sentences as its reader's `tokens` say."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from obvious_tagger.language.tokenising import language_conventions
from obvious_tagger.tokeniser.cutting import STRETCH, tokeniser
from obvious_tagger.tokeniser.scripts import first_unspaced
from obvious_tagger.tokens import Column

from ..corpus import CONTINUES
from ..files.format import Format
from ..files.frames import intern, interned, rises
from ..files.source import Source

_GIVE_WORDS = (
    "Cut it into words with a tool for its language. Then give the words between spaces, a "
    "sentence a line (--tokenised, or the format 'words'), or as CoNLL-U, and leave out --raw."
)


def split_words(stretch: str) -> list[str]:
    """The tokens of some English that has no spaces."""
    return tokeniser(language_conventions(None)).tokens_of(stretch)


def _tokenise(source: Source, lines: pl.DataFrame, a_sentence_a_line: bool) -> pl.DataFrame:
    found = lines.select("line", word=pl.col("text").str.extract_all(STRETCH))
    first = rises("line") if a_sentence_a_line else pl.col("line").diff().fill_null(2) > 1
    rows = found.explode("word").drop_nulls().with_columns(first=first)
    if rows.is_empty():
        return rows
    stretches, line = intern(rows.select("word"))["word"], rows["line"].to_numpy()
    if (at := first_unspaced(stretches, np.diff(line, prepend=0) > 0)) is not None:
        cause = "this text is in a script with no spaces, so we cannot find its words"
        raise source.error(int(line[at]), cause, _GIVE_WORDS)
    source.check_words(stretches, line)
    cutter = tokeniser(source.wanted.tokens or language_conventions(None))
    cut = cutter.cut(stretches, rows["first"].to_numpy(), not a_sentence_a_line)
    ids = np.where(cut.continued, len(cut.written.values), cut.written.ids.astype(np.int32))
    surface = Column(ids, [*cut.written.values, CONTINUES]).compact()
    columns = {"word": interned(cut.words.compact()), "surface": interned(surface)}
    return pl.DataFrame(
        {"line": line[cut.stretch], "first": cut.first, "joined": cut.joined} | columns
    )


def read(source: Source) -> Iterator[pl.DataFrame]:
    return (_tokenise(source, lines, False) for lines in source.lines())


def read_lines(source: Source) -> Iterator[pl.DataFrame]:
    return (_tokenise(source, lines, True) for lines in source.lines("\n"))


TEXT = Format("text", "raw text; a blank line ends a paragraph", read=read)
LINES = Format("lines", "raw text, a sentence a line", read=read_lines)
