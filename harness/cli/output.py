"""The options and the last step of every command that reports."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ..report import terminal
from ..report.base import Report
from .app import emit, tell


def reports(command: Callable[..., Report]) -> Callable[..., None]:
    """Show the report that a command returns, and exit with status 1 if it failed."""

    @click.option("--json", "as_json", is_flag=True, help="Print JSON, with rates as fractions.")
    @click.option("--details", is_flag=True, help="Print every table.")
    @wraps(command)
    def run(as_json: bool, details: bool, **given: Any) -> None:
        report = command(**given)
        if as_json:
            emit(json.dumps(report.data, indent=2, ensure_ascii=False, allow_nan=False) + "\n")
        else:
            emit(terminal.render(report, details) + "\n")
        for note in report.notes:
            tell(terminal.wrap(note))
        if report.failed:
            raise click.exceptions.Exit(1)

    return run
