"""What a report holds: a title and typed blocks. Every rendering starts from these."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol, Self

Kind = Literal[
    "text", "right text", "count", "percent", "precise percent", "interval", "multiple", "number",
    "precise", "p", "standing",
]  # fmt: skip
Cell = tuple[str, Kind, Any]  # its heading, its kind and its value
Cells = Sequence[Cell]
_FORMS: dict[Kind, str] = {
    "count": "{:,.0f}",
    "percent": "{:.2%}",
    "precise percent": "{:.3%}",
    "multiple": "{:.2f}x",
    "number": "{:.2f}",
    "precise": "{:.4f}",
    "p": "{:.3f}",
}


@dataclass(frozen=True)
class Failed:
    """A note or a cell on a tagger that failed. Its `cause` may quote the corpus."""

    tagger: str
    cause: str = ""

    def __str__(self) -> str:
        return f"{self.tagger} failed: {self.cause}" if self.cause else f"{self.tagger} failed."


Mark = Literal["best", "close", ""]
_SIGNS = {"best": "*", "close": "†", "": " "}


class Standing(NamedTuple):
    """A score in the table across corpora. `close` is not significantly worse than `best`."""

    accuracy: float
    rebalanced: float | None = None
    deviation: float | None = None
    mark: Mark = ""

    def __str__(self) -> str:
        spread = "" if self.deviation is None else f"±{100 * self.deviation:.2f}"
        share = "" if self.rebalanced is None else f"({100 * self.rebalanced:z.1f})".rjust(6)
        return f"{100 * self.accuracy:.2f}{spread}{_SIGNS[self.mark]} {share}".removesuffix(" ")


@dataclass(frozen=True)
class Heading:
    """A column's name, and the `kind` of its values. A percentage is stored as a fraction."""

    name: str
    kind: Kind = "text"

    def show(self, value: Any) -> str:
        if value is None:
            return "-"
        if isinstance(value, str):
            return value
        if isinstance(value, Failed):
            return value.cause or "failed"
        if self.kind == "interval":
            return f"{100 * value[0]:.1f} to {100 * value[1]:.1f}"
        if self.kind == "p" and value < 0.001:
            return "<0.001"
        return _FORMS.get(self.kind, "{!s}").format(value)


def columns(kind: Kind, *names: str) -> list[Heading]:
    return [Heading(name, kind) for name in names]


@dataclass(frozen=True)
class Table:
    """Rows of raw values. A `detail` table reaches the terminal only with --details.

    A table that `quotes` a corpus's sentences is left out of files by --no-sentences. On the page,
    the cell at a row and column leads to its address in `links`.
    """

    title: str
    headings: Sequence[Heading] = ()
    rows: Sequence[Sequence[Any]] = ()
    notes: Sequence[str | Failed] = ()
    detail: bool = field(default=False, compare=False)
    quotes: bool = False
    links: Mapping[tuple[int, int], str] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, title: str, rows: Iterable[Cells], *rest: Any, **named: Any) -> Self:
        """A table from rows of (heading, kind, value), so that each column is written once."""
        listed = list(rows)
        headings = [Heading(name, kind) for name, kind, _ in listed[0]] if listed else []
        return cls(title, headings, [[cell[2] for cell in row] for row in listed], *rest, **named)

    def shown_rows(
        self, bold: Callable[[str], str] | None = None, escape: Callable[[str], str] = str
    ) -> list[list[str]]:
        """Its cells as text. The best are `bold` where the medium has that, and else starred."""

        def shown(heading: Heading, value: Any) -> str:
            if bold and isinstance(value, Standing) and value.mark == "best":
                return bold(escape(" ".join(str(value._replace(mark="")).split())))
            return escape(heading.show(value))

        return [list(starmap(shown, zip(self.headings, row, strict=True))) for row in self.rows]

    def shown_notes(self, has_bold: bool = False) -> list[str]:
        """Its notes as text, after the key to any marks."""
        ranked = [n for n, heading in enumerate(self.headings) if heading.kind == "standing"]
        marks = {getattr(row[n], "mark", "") for n in ranked for row in self.rows}
        key = f"{'Bold' if has_bold else '*'}: the best of its column."
        key += " †: not significantly worse." if "close" in marks else ""
        return [*([key] if "best" in marks else []), *map(str, self.notes)]


@dataclass(frozen=True)
class Records:
    """A table for data frames, CSV and Parquet. Without one, they hold the first table shown."""

    table: Table


@dataclass(frozen=True)
class Chart:
    """A chart for the page and for images. `spec` is Vega-Lite, with its data inline.

    A `detail` chart is always on the page, but in an image only with --details.
    """

    title: str
    spec: dict[str, Any]
    about: str = ""
    detail: bool = False


@dataclass(frozen=True)
class Opening:
    """What a report asks, and its answer in plain words. `source` says whose idea it is."""

    question: str
    answers: Sequence[str]
    source: str = ""


@dataclass(frozen=True)
class Links:
    """A line of links to places on the page, each by its text."""

    addresses: Mapping[str, str]


Part = str | Opening | Links | Table | Chart


@dataclass(frozen=True)
class Section:
    """A part of the page. A string is a paragraph; a `detail` table waits to be opened."""

    title: str
    parts: Sequence[Part]


class Browsable(Protocol):
    """One corpus of the page's error browser, which gives its data as JSON."""

    def __len__(self) -> int: ...
    def counts(self) -> dict[str, Any]: ...
    def examples(self, most_words: int) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Errors:
    """The page's error browser. It takes time to build, so `corpora` is called only for a page.

    On a page that is about one `pair` of taggers, it opens on their disagreements.
    """

    corpora: Callable[[], Sequence[Browsable]]
    pair: bool = False


class Credit(NamedTuple):
    corpus: str
    credit: str
    licence: str


@dataclass(frozen=True, repr=False)
class Content:
    """A report's title and blocks. A `Content` among them is an added study, for the page only.

    `explanations` say what the figures mean. `notes` are asides about this run. `inputs` are the
    files that were read: none is ever written over, and their folders are never passed on.
    """

    title: str
    blocks: Sequence[Opening | Table | Chart | Section | Records | Errors | Content] = ()
    explanations: Sequence[str] = ()
    notes: Sequence[str] = ()
    signature: str = ""
    credits: Sequence[Credit] = ()
    command: str = ""
    sentences: bool = True
    inputs: Sequence[Path] = ()

    @property
    def studies(self) -> list[Content]:
        return [block for block in self.blocks if isinstance(block, Content)]

    @property
    def opening(self) -> Opening | None:
        return next((block for block in self.blocks if isinstance(block, Opening)), None)

    def tables(self, details: bool = True) -> list[Table]:
        return [b for b in self.blocks if isinstance(b, Table) and (details or not b.detail)]

    def main_tables(self) -> list[Table]:
        """What a data frame holds: the first table, and any others with the same columns."""
        filled = [block.table for block in self.blocks if isinstance(block, Records)]
        filled = filled or [table for table in self.tables(False) if table.headings]
        return [table for table in filled if list(table.headings) == list(filled[0].headings)]

    def sections(self) -> list[Section]:
        """The parts of the page. Any table that is in none of them goes in its appendix.

        A report with no sections of its own has its main table and charts first, then the rest.
        """
        opening = [self.opening] if self.opening else []
        if own := [block for block in self.blocks if isinstance(block, Section)]:
            return [Section("", opening), *own] if opening else own
        main = self.tables(details=False)[:1]
        charts = [block for block in self.blocks if isinstance(block, Chart)]
        first: list[Part] = [*opening, *main, *charts]
        rest = [table for table in self.tables() if not (main and table is main[0])]
        if not (main and main[0].rows):  # the tables are a running text
            return [Section("", [*first, *rest])]
        return [s for s in (Section("", first), Section("", rest)) if s.parts]

    def charts(self) -> list[Chart]:
        return [part for s in self.sections() for part in s.parts if isinstance(part, Chart)]

    def without_hints(self) -> Self:
        """The same, for a rendering that has every table: no sentence points to --details."""

        def kept(text: str) -> str:
            return " ".join(s for s in re.split(r"(?<=\.) ", text) if "--details" not in s)

        def edit(table: Table) -> Table:
            notes = (kept(note) if isinstance(note, str) else note for note in table.notes)
            return replace(table, notes=list(filter(None, notes)))

        explanations = list(filter(None, map(kept, self.explanations)))
        return replace(self, explanations=explanations).edited(edit)

    def edited(self, edit: Callable[[Table], Table | None]) -> Self:
        """The same, with each table changed or left out, wherever it stands."""

        def changed(block: Any) -> Any:
            match block:
                case Table():
                    return edit(block)
                case Records(table):
                    return Records(edit(table) or Table(""))
                case Section(title, parts):
                    return Section(title, list(filter(None, map(changed, parts))))
            return block.edited(edit) if isinstance(block, Content) else block

        return replace(self, blocks=list(filter(None, map(changed, self.blocks))))
