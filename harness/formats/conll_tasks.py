"""The tables of the CoNLL shared tasks of 2009 and 2012."""

import re
from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from ..files.format import Format
from ..files.source import Source
from .columns import read_table
from .recognition.evidence import mostly
from .recognition.table_layout import declared

# The ninth and tenth fields are heads, where CoNLL-U with more columns has DEPS and MISC.
_ROW_2009 = r"\d+\t(?:[^\t]+\t){7}(?:\d+\t[\d_]+|_\t\d+|_\t_\t_\t_\t[_Y])(?:\t[^\t]*)*"
_ROW_2012 = r"\S+\s+\d+\s+\d+\s+\S+\s+\S+\s+(?:[^\s*]*\*\S*|-)(?:\s+\S+){5,}\s*"


def _rows_match(pattern: str, sample: list[str]) -> bool:
    rows = [line for line in sample if line.strip() and not line.startswith("#")]
    return mostly(map(re.compile(pattern).fullmatch, rows))


def read_2009(source: Source) -> Iterator[pl.DataFrame]:
    """POS is the gold, and PPOS a tagger's, if the file has filled both."""
    names = "ID FORM LEMMA PLEMMA POS PPOS FEAT PFEAT HEAD PHEAD DEPREL PDEPREL"
    layout = declared(source, "\t", names.split())
    sides = {"POS": "gold", "PPOS": "prediction"}
    fields = layout.fields[:2]
    for field in layout.fields[2:]:
        if field.name in sides and any(field.cells):
            fields.append(replace(field, side=sides[field.name]))
        else:
            fields.append(replace(field, kind="other"))
    return read_table(source, replace(layout, fields=fields))


def read_2012(source: Source) -> Iterator[pl.DataFrame]:
    return read_table(source, declared(source, " ", ["document", "part", "id", "word", "pos"]))


CONLL_2009 = Format("conll2009", "CoNLL-2009", 24, lambda s: _rows_match(_ROW_2009, s), read_2009)
CONLL_2012 = Format("conll2012", "CoNLL-2012", 24, lambda s: _rows_match(_ROW_2012, s), read_2012)
