"""The options and the last step of every command that reports."""

from dataclasses import dataclass
from json import dumps
from typing import Annotated

import typer

from ..report import terminal
from ..report.base import Report
from .app import emit, tell


@dataclass(frozen=True)
class Output:
    json: Annotated[bool, typer.Option("--json", help="Print JSON, with rates as fractions.")] = (
        False
    )
    details: Annotated[bool, typer.Option("--details", help="Print every table.")] = False

    def show(self, report: Report) -> None:
        """Print a report, and exit with status 1 if it failed."""
        if self.json:
            emit(dumps(report.data, indent=2, ensure_ascii=False, allow_nan=False) + "\n")
        else:
            emit(terminal.render(report, self.details) + "\n")
        for note in report.notes:
            tell(terminal.wrap(note))
        if report.failed:
            raise typer.Exit(1)
