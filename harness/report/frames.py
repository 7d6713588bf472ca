"""A report's figures, unrounded: as a data frame, CSV or Parquet."""

import csv as csv_module
import io
import re
from collections.abc import Iterator
from numbers import Real
from typing import Any

import polars as pl

from ..public import check_process
from .blocks import Content, Heading, Table

# Kinds of cell that hold two figures, and how the names of their columns end.
_PAIRS = {"interval": ("_low", "_high"), "standing": ("", "_rebalanced")}
# A spreadsheet would run a cell that starts like this.
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def frame(report: Content, details: bool = False) -> pl.DataFrame:
    """The main tables or, with `details`, all. Where there are several, `table` tells which."""
    check_process()
    tables = report.tables() if details else report.main_tables()
    frames = [(table.title, _frame(table)) for table in tables if table.headings]
    if len(frames) < 2:
        return frames[0][1] if frames else pl.DataFrame()
    titled = (f.select(pl.lit(_texts([title])[0]).alias("table"), pl.all()) for title, f in frames)
    return pl.concat(titled, how="diagonal_relaxed")


def parquet(report: Content, details: bool = False) -> bytes:
    file = io.BytesIO()
    frame(report, details).write_parquet(file, metadata={"signature": report.signature})
    return file.getvalue()


def csv(report: Content, details: bool = False) -> str:
    figures, file = frame(report, details), io.StringIO()
    rows = [figures.columns, *figures.rows()]
    csv_module.writer(file).writerows([map(_inert, row) for row in rows])
    # Without a byte order mark, Excel misreads anything but ASCII.
    return file.getvalue() if file.getvalue().isascii() else f"\ufeff{file.getvalue()}"


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _frame(table: Table) -> pl.DataFrame:
    columns: dict[str, pl.Series] = {}
    for number, heading in enumerate(table.headings):
        stem = re.sub(r"\W+", "_", heading.name.lower()).strip("_") or "name"
        for suffix, column in _columns(heading, [row[number] for row in table.rows]):
            taken = stem + suffix in (*columns, "table")
            columns[f"{stem}_{number + 1}{suffix}" if taken else stem + suffix] = column
    return pl.DataFrame(columns)


def _columns(heading: Heading, cells: list[Any]) -> Iterator[tuple[str, pl.Series]]:
    """A column of figures stays numeric, so any words in it get a column of their own."""
    words = [cell if isinstance(cell, str) else None for cell in cells]
    figures = [None if isinstance(cell, str) else cell for cell in cells]
    if heading.kind in ("text", "right text"):
        yield "", _texts([cell if cell is None else heading.show(cell) for cell in cells])
        return
    if heading.kind in _PAIRS:
        for end, suffix in enumerate(_PAIRS[heading.kind]):
            yield suffix, _numbers([None if pair is None else pair[end] for pair in figures])
    else:
        numbers = _numbers(figures)
        whole = heading.kind == "count" and (numbers % 1 == 0).all()
        yield "", numbers.cast(pl.Int64) if whole else numbers
    if any(words):
        yield "_text", _texts(words)


def _texts(cells: list[str | None]) -> pl.Series:
    # A file's name need not be valid Unicode.
    return pl.Series([c and c.encode(errors="replace").decode() for c in cells], dtype=pl.String)


def _numbers(figures: list[Real | None]) -> pl.Series:
    return pl.Series([None if n is None else float(n) for n in figures], dtype=pl.Float64)
