"""What every result offers: text, JSON, a data frame, files and a notebook display.

A renderer is imported only when it is asked for, so that a plain run stays quick.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from os import PathLike
from typing import TYPE_CHECKING, Any, cast

from ..outputs import spare
from .blocks import Content
from .terminal import render, wrap

if TYPE_CHECKING:
    import polars as pl

# The version of our JSON, and so of saved runs.
FORMAT = 1


class Presentable(ABC):
    """A result. A rendering has every table with `details`; without `sentences`, no quotes."""

    @abstractmethod
    def report(self) -> Report:
        """The tables and charts that every rendering starts from."""

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {"format": FORMAT, **plain(self._json())}

    def _json(self) -> Mapping[str, object]:
        """By default, the fields of a dataclass, but for those that its repr would leave out."""
        return {f.name: getattr(self, f.name) for f in fields(cast(Any, self)) if f.repr}

    def to_text(self, details: bool = False) -> str:
        return render(self.report(), details)

    def to_markdown(self, details: bool = False) -> str:
        from .markup import markdown

        return markdown(self.report(), details)

    def to_latex(self, details: bool = False) -> str:
        from .markup import latex

        return latex(self.report(), details)

    def to_frame(self, details: bool = False) -> pl.DataFrame:
        """The main figures, unrounded, with rates as fractions."""
        from .frames import frame

        return frame(self.report(), details)

    def save(
        self, path: str | PathLike[str], details: bool = False, sentences: bool = True
    ) -> None:
        """Write an .html, .svg, .png, .md, .tex, .csv or .parquet file."""
        from .saving import save

        spare((report := self.report()).inputs, path)
        save(report, path, details, sentences)

    def __repr__(self) -> str:
        report = self.report()
        return "\n".join([report.to_text(), *map(wrap, report.notes)])

    def _repr_html_(self) -> str:
        from .page import notebook_display

        return notebook_display(self.report())


@dataclass(frozen=True, repr=False)
class Report(Content, Presentable):
    """Blocks that print and save as any result does. `data` is its JSON, if it is the result.

    A command that gives it exits with `exit_status`.

    >>> print(Report("Counts", [Table("", [Heading("Words", "count")], [[4200]])]))
    Words
    -----
    4,200
    """

    data: Mapping[str, object] = field(default_factory=dict)
    exit_status: int = 0

    def report(self) -> Report:
        return self

    def followed_by(self, other: Report, **data: object) -> Report:
        """This report with another's tables and notes, and more keys in its JSON."""
        return replace(
            self,
            blocks=[*self.blocks, *other.blocks],
            explanations=[*self.explanations, *other.explanations],
            notes=[*self.notes, *other.notes],
            data={**self.data, **data},
            exit_status=self.exit_status or other.exit_status,
        )

    def _json(self) -> Mapping[str, object]:
        return self.data


def plain(value: Any) -> Any:
    """A copy in JSON's own types."""
    if is_dataclass(value):
        value = {f.name: getattr(value, f.name) for f in fields(value) if f.repr}
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value
