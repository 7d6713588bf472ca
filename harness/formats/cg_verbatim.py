"""The `cg` reader for rules that choose among readings. It keeps each cohort as it came.

Most cohorts come again and again, so only the distinct ones are taken apart.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import polars as pl

from obvious_tagger.cohorts import READING, cohort
from obvious_tagger.collector import collector_paused
from obvious_tagger.tokens import Column

from ..files.frames import intern, interned
from ..files.source import Source

# Apertium puts a line end between square brackets, and passes on the marks that it does not know.
BREAK = r"^\s*$|\[$|^<STREAMCMD:FLUSH>|^</s>"
PASSAGE_END = r'\n(?:\]|[ \t]*)\n(?="<)'
HOW_TO_WRITE = 'Write a word as "<word>", and each of its readings below it as "lemma" TAGS.'
UNCLOSED, NO_WORD = "this line's quotes are not closed", "a reading with no word"
_BREAK, _OPENED = re.compile(BREAK), re.compile(r'"<|\s+"\w')


def read(source: Source) -> Iterator[pl.DataFrame]:
    return (_words(source, *passage) for passage in source.passages(PASSAGE_END, scale=3))


@collector_paused()
def _words(source: Source, line: int, passage: bytes) -> pl.DataFrame:
    whole = pl.Series([b"\n" + passage.removesuffix(b"\n")]).cast(pl.String)
    parts = whole.str.split('\n"<')[0]
    lead = parts[0][1:] + "\n" if parts[0] else ""
    for number, text in enumerate(lead.split("\n"), line):
        if re.match(READING, text) and _OPENED.match(text):
            raise source.error(number, NO_WORD, HOW_TO_WRITE)
    distinct = intern(parts[1:].to_frame("text"))["text"]
    ids, texts = distinct.ids.astype(np.int32), [f'"<{piece}\n' for piece in distinct.values]
    sizes = np.array([text.count("\n") for text in texts], np.uint32)[ids]
    lines = line + lead.count("\n") + sizes.cumsum() - sizes
    shapes = list(map(_shape, texts))
    for number, (_, fault) in enumerate(shapes):
        if fault is not None:
            raise source.error(int(lines[np.argmax(ids == number)]) + fault, UNCLOSED, HOW_TO_WRITE)
    first = np.append(True, np.array([ends for ends, _ in shapes], bool)[ids])[:-1]
    if lead and texts:  # what stands before the first word stays with it
        texts.append(lead + texts[ids[0]])
        ids[0] = len(texts) - 1
    words = Column.of([cohort(text).word for text in texts]).take(ids)
    columns = {"word": interned(words), "cohorts": interned(Column(ids, texts))}
    return pl.DataFrame({"line": lines.astype(np.uint32), "first": first, **columns})


@lru_cache(100_000)
def _shape(text: str) -> tuple[bool, int | None]:
    """Whether a sentence ends after a cohort, and the first of its lines that is at fault."""
    found = cohort(text)
    others = [(n, line) for n, line in enumerate(found.lines[:-1]) if n and found.owners[n] < 0]
    fault = next((n for n, line in others if _OPENED.match(line)), None) if found.word else 0
    # ENGCG and its heirs write a $ before a mark.
    ends = found.word in ("$.", "$?", "$!") or any(_BREAK.search(line) for _, line in others)
    return ends, fault
