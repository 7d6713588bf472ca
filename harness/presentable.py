"""What a result or a report offers in Python: text, a data frame, files and a notebook display.

Scoring comes before reporting, so the renderings are imported only when one is asked for.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import polars as pl

    from .report.base import Report


class Presentable(ABC):
    """With `details`, a rendering has every table. Without `sentences`, it quotes no corpus."""

    @abstractmethod
    def report(self) -> Report:
        """The tables and charts that every rendering starts from."""

    def to_text(self, details: bool = False) -> str:
        from .report.terminal import render

        return render(self.report(), details)

    def to_markdown(self, details: bool = False) -> str:
        from .report.markup import markdown

        return markdown(self.report(), details)

    def to_latex(self, details: bool = False) -> str:
        from .report.markup import latex

        return latex(self.report(), details)

    def to_frame(self, details: bool = False) -> pl.DataFrame:
        """The main figures, unrounded, with rates as fractions."""
        from .report.frames import frame

        return frame(self.report(), details)

    def save(
        self, path: str | PathLike[str], details: bool = False, sentences: bool = True
    ) -> None:
        """Write an .html, .svg, .png, .md, .tex, .csv or .parquet file."""
        from .report.saving import save

        save(self.report(), path, details, sentences)

    def __repr__(self) -> str:
        from .report.terminal import wrap

        report = self.report()
        return "\n".join([report.to_text(), *map(wrap, report.notes)])

    def _repr_html_(self) -> str:
        from .report.page import notebook_display

        return notebook_display(self.report())
