"""A report: what a command found, in a form that every rendering starts from."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Self

from ..presentable import Presentable

if TYPE_CHECKING:
    from ..corpus import Corpus

Kind = Literal[
    "text", "count", "percent", "precise percent", "interval", "multiple", "number", "precise", "p"
]


@dataclass(frozen=True)
class Heading:
    """`kind` says how the column's values are shown. A percentage is stored as a fraction."""

    name: str
    kind: Kind = "text"

    def show(self, value: Any) -> str:
        if value is None:
            return "-"
        if isinstance(value, str):
            return value
        match self.kind:
            case "count":
                return f"{value:,.0f}"
            case "percent":
                return f"{value:.2%}"
            case "precise percent":
                return f"{value:.3%}"
            case "interval":
                return f"{100 * value[0]:.1f} to {100 * value[1]:.1f}"
            case "multiple":
                return f"{value:.2f}x"
            case "number":
                return f"{value:.2f}"
            case "precise":
                return f"{value:.4f}"
            case "p":
                return "<0.001" if value < 0.001 else f"{value:.3f}"
        return str(value)


@dataclass(frozen=True)
class Table:
    """Rows hold raw values. A `detail` table reaches the terminal only with --details.

    A table that `quotes` a corpus's sentences is left out of files by --no-sentences. One with
    a `corpus` holds that corpus's main figures.
    """

    title: str
    headings: Sequence[Heading]
    rows: Sequence[Sequence[Any]]
    notes: Sequence[str] = ()
    detail: bool = False
    quotes: bool = False
    corpus: str = ""

    def shown_rows(self) -> list[list[str]]:
        return [[h.show(v) for h, v in zip(self.headings, row, strict=True)] for row in self.rows]


@dataclass(frozen=True)
class Chart:
    """`spec` is Vega-Lite with its data inline: the one definition for the page and for images.

    A `detail` chart is always on the page, but in an image only with --details.
    """

    title: str
    spec: dict[str, Any]
    about: str = ""
    detail: bool = False


@dataclass(frozen=True)
class Section:
    """A part of the page. A string is a paragraph; a `detail` table waits to be opened."""

    title: str
    parts: Sequence[str | Table | Chart]


@dataclass(frozen=True, repr=False)
class Report(Presentable):
    """`data` is the JSON. `explanations` say what the figures mean; `notes` are asides about this
    run, which go to standard error. If it `failed`, the command exits with `exit_status`.
    The page credits the `corpora`, and gives the `command` that made the report. It
    ends with any `studies`: other commands' reports that were added to a saved run."""

    title: str
    data: dict[str, Any]
    tables: Sequence[Table]
    explanations: Sequence[str] = ()
    notes: Sequence[str] = ()
    signature: str = ""
    failed: bool = False
    charts: Sequence[Chart] = ()
    # The object that the figures came from, for renderings that show more than tables.
    origin: object = field(default=None, repr=False, compare=False)
    corpora: Sequence[Corpus] = field(default=(), compare=False)
    command: str = ""

    sentences: bool = True
    exit_status: int = 1
    studies: Sequence[Report] = ()

    def report(self) -> Self:
        return self

    def shown_tables(self, details: bool) -> list[Table]:
        return [table for table in self.tables if details or not table.detail]

    def main_tables(self) -> list[Table]:
        """What a data frame holds: the first table, and any others with the same columns."""
        filled = [table for table in self.shown_tables(False) if table.headings]
        return [table for table in filled if list(table.headings) == list(filled[0].headings)]

    def sections(self) -> list[Section]:
        """The top of the page. Any table that is not here is in its appendix."""
        tables = self.shown_tables(False)
        first: list[Table | Chart] = [*tables[:1], *self.charts]
        if not (tables and tables[0].rows):  # the tables are a running text
            return [Section("", [*first, *tables[1:]])]
        return [s for s in (Section("", first), Section("", tables[1:])) if s.parts]

    def all_charts(self) -> list[Chart]:
        return [part for s in self.sections() for part in s.parts if isinstance(part, Chart)]

    def credited(self) -> list[Corpus]:
        scored = (found.reference.corpus for found in getattr(self.origin, "evidence", ()))
        return [*scored, *self.corpora, *(c for study in self.studies for c in study.corpora)]

    def without_sentences(self) -> Self:
        """Why a tagger failed goes too, since its message may quote what it was given."""

        def cut(notes: Sequence[str]) -> list[str]:
            return [re.sub(r"(?s)( failed\b[^:]*): .*", r"\1.", note) for note in notes]

        tables = [replace(t, notes=cut(t.notes)) for t in self.tables if not t.quotes]
        studies = [study.without_sentences() for study in self.studies]
        return replace(self, tables=tables, notes=cut(self.notes), studies=studies, sentences=False)
