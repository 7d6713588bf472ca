"""What TextBlob and Pattern print: `word/TAG/chunk/pnp`, a sentence a line."""

import re
from collections.abc import Iterator

import polars as pl

from ..files.format import Format, alike
from ..files.frames import WORD
from ..files.source import Source
from .inline import items
from .recognition.evidence import mostly

# A slash in a word is escaped, so the first one ends it.
_ITEM = r"^(?P<word>[^/]+)/(?P<tag>[^/]+)/(?:O|[BI]-[A-Z]+)(?:/[^/]*)*$"


def recognise(sample: list[str]) -> bool:
    return mostly(re.match(_ITEM, item) for line in sample[:20] for item in line.split())


def read(source: Source) -> Iterator[pl.DataFrame]:
    for frame in items(source):
        cause = "'{word}' is not word/TAG/chunk/pnp"
        source.refuse(frame, ~WORD.str.contains(_ITEM), cause, "Write a word's slash as &slash;.")
        split = frame.select("line", "first", WORD.str.extract_groups(_ITEM).struct.unnest())
        yield split.with_columns(WORD.str.replace_all("&slash;", "/", literal=True))


TEXTBLOB = Format(
    "textblob", "TextBlob's word/TAG/chunk/pnp", 25, recognise, read, continues=alike(recognise)
)
