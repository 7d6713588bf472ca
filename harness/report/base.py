"""A report: what a command found, in a form that every rendering starts from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["text", "count", "percent", "interval", "multiple", "number", "precise", "p"]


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
    """Rows hold raw values. A `detail` table reaches the terminal only with --details."""

    title: str
    headings: Sequence[Heading]
    rows: Sequence[Sequence[Any]]
    notes: Sequence[str] = ()
    detail: bool = False

    def shown_rows(self) -> list[list[str]]:
        return [[h.show(v) for h, v in zip(self.headings, row, strict=True)] for row in self.rows]


@dataclass(frozen=True)
class Chart:
    """`spec` is Vega-Lite with its data inline: the one definition for the page and for images."""

    title: str
    spec: dict[str, Any]
    about: str = ""


@dataclass(frozen=True)
class Report:
    """`data` is the JSON. `explanations` say what the figures mean; `notes` are asides about this
    run, which go to standard error. If it `failed`, the command exits with status 1."""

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
