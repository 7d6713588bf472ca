"""WebAnno TSV 3, which INCEpTION exports."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from ..files.format import Format
from ..files.frames import WORD, layer_names
from ..files.source import Source
from .columns import read_table
from .recognition.table_layout import DECLARED_COMMENT, MAX_TITLE_ROWS, declared


def read(source: Source) -> Iterator[pl.DataFrame]:
    """The first lines list each layer's features, and each feature is a column."""
    names = ["number", "offsets", "word"]
    for line in source.sample:
        if line.startswith(("#T_SP=", "#T_CH=", "#T_RL=")):
            layer, *features = line.rstrip().split("|")
            short = layer.rpartition(".")[2]
            names += [name if name not in ("", "value") else short for name in features or [""]]
    # A row such as 1-2.1 is for part of a word.
    layout = declared(source, "\t", names, rf"{DECLARED_COMMENT}|^\d+-\d+\.\d")
    first = next((at for at, line in enumerate(source.sample, 1) if line.startswith("#FORMAT")), 1)
    for words in read_table(source, replace(layout, first_line=first)):
        # A star is a missing value, and [7] tells spans apart.
        tags = pl.col(layer_names(words)).str.replace_all(r"\[\d+\]", "").replace("*", "")
        yield words.with_columns(_unescaped(WORD), _unescaped(tags))


def _unescaped(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(r"\\([\\\[\]|_;*]|->)", "$1")


def recognise(sample: list[str]) -> bool:
    return any(line.startswith("#FORMAT=WebAnno TSV 3") for line in sample[:MAX_TITLE_ROWS])


WEBANNO = Format("webanno", "WebAnno TSV 3", 12, recognise, read)
