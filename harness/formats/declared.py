"""Tables whose columns are given by a standard, or by the file's own first lines."""

import re
from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from ..files.format import Format
from ..files.frames import WORD, layer_names
from ..files.source import Source
from .columns import read_table
from .recognition.evidence import mostly
from .recognition.fields import identify
from .recognition.table_layout import MAX_TITLE_ROWS, Layout, fields_of, split_rows

_COMMENT = "^#|^```"
# The ninth and tenth fields are heads, where CoNLL-U with more columns has DEPS and MISC.
_ROW_2009 = r"\d+\t(?:[^\t]+\t){7}(?:\d+\t[\d_]+|_\t\d+|_\t_\t_\t_\t[_Y])(?:\t[^\t]*)*"
_ROW_2012 = r"\S+\s+\d+\s+\d+\s+\S+\s+\S+\s+(?:[^\s*]*\*\S*|-)(?:\s+\S+){5,}\s*"


def declared(source: Source, separator: str, names: list[str], skipped: str = _COMMENT) -> Layout:
    rows = split_rows(source.sample, separator, skipped)
    fields = identify(fields_of(names, list(rows.values())), gaps=1)
    return Layout(separator, 1, fields, declared=True, skipped=skipped)


def _rows_match(pattern: str, sample: list[str]) -> bool:
    rows = [line for line in sample if line.strip() and not line.startswith("#")]
    return mostly(map(re.compile(pattern).fullmatch, rows))


def read_2009(source: Source) -> Iterator[pl.DataFrame]:
    """POS is the gold, and PPOS a tagger's, if the file has filled both."""
    names = "ID FORM LEMMA PLEMMA POS PPOS FEAT PFEAT HEAD PHEAD DEPREL PDEPREL"
    layout = declared(source, "\t", names.split())
    sides = {"POS": "gold", "PPOS": "prediction"}
    fields = [
        replace(field, side=sides[field.name]) if field.name in sides and any(field.cells) else
        field if field.at < 2 else replace(field, kind="other")
        for field in layout.fields
    ]  # fmt: skip
    return read_table(source, replace(layout, fields=fields))


def read_2012(source: Source) -> Iterator[pl.DataFrame]:
    return read_table(source, declared(source, " ", ["document", "part", "id", "word", "pos"]))


def read_webanno(source: Source) -> Iterator[pl.DataFrame]:
    """Each layer's line lists its features, and each feature is a column."""
    names = ["number", "offsets", "word"]
    for line in source.sample:
        if line.startswith(("#T_SP=", "#T_CH=", "#T_RL=")):
            layer, *features = line.rstrip().split("|")
            short = layer.rpartition(".")[2]
            names += [name if name not in ("", "value") else short for name in features or [""]]
    # A row such as 1-2.1 is for part of a word.
    layout = declared(source, "\t", names, rf"{_COMMENT}|^\d+-\d+\.\d")
    first = next((at for at, line in enumerate(source.sample, 1) if line.startswith("#FORMAT")), 1)
    for words in read_table(source, replace(layout, first_line=first)):
        # A star is a missing value, and [7] tells spans apart.
        tags = pl.col(layer_names(words)).str.replace_all(r"\[\d+\]", "").replace("*", "")
        yield words.with_columns(_unescaped(WORD), _unescaped(tags))


def _unescaped(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(r"\\([\\\[\]|_;*]|->)", "$1")


def _is_webanno(sample: list[str]) -> bool:
    return any(line.startswith("#FORMAT=WebAnno TSV 3") for line in sample[:MAX_TITLE_ROWS])


CONLL_2009 = Format("conll2009", "CoNLL-2009", 24, lambda s: _rows_match(_ROW_2009, s), read_2009)
CONLL_2012 = Format("conll2012", "CoNLL-2012", 24, lambda s: _rows_match(_ROW_2012, s), read_2012)
WEBANNO = Format("webanno", "WebAnno TSV 3", 12, _is_webanno, read_webanno)
