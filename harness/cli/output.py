"""The options and the last step of every command that reports."""

import json
import shlex
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from ..report import terminal
from ..report.base import Report
from .app import emit, tell
from .destinations import Destinations


def reports(command: Callable[..., Report]) -> Callable[..., None]:
    """Show and save the report that a command returns, and exit with its status if it failed."""

    @click.option("--json", "as_json", is_flag=True, help="Print JSON, with rates as fractions.")
    @click.option("--details", is_flag=True, help="Print or export every table and chart.")
    @_files("--html", "Write a page that opens offline.")
    @_files("--plot", "Draw the charts: .svg or .png.")
    @_files("--export", "Write the tables: .md, .tex, .csv or .parquet. May be repeated.")
    @click.option("--no-sentences", is_flag=True, help="Quote no corpus sentence in those files.")
    @click.option("--add-to", metavar="DIR", help="Add this to a saved run, for 'obvious report'.")
    @wraps(command)
    def run(
        as_json: bool,
        details: bool,
        html: tuple[str, ...],
        plot: tuple[str, ...],
        export: tuple[str, ...],
        no_sentences: bool,
        add_to: str | None,
        **given: Any,
    ) -> None:
        if html or plot or export or add_to:
            files = Destinations(html, plot, export, add_to, given)
            with files.watching():
                report = command(**given)
            try:
                _show(report, as_json, details)
            finally:  # a closed pipe must not cost the files
                made_by = "\n".join(filter(None, [report.command, typed_command()]))
                files.write(replace(report, command=made_by), details, not no_sentences)
        else:
            _show(report := command(**given), as_json, details)
        if report.failed:
            raise click.exceptions.Exit(report.exit_status)

    return run


def _files(flag: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(flag, multiple=True, metavar="FILE", help=help)


def _show(report: Report, as_json: bool, details: bool) -> None:
    if as_json:
        emit(json.dumps(report.data, indent=2, ensure_ascii=False, allow_nan=False) + "\n")
    else:
        emit(terminal.render(report, details) + "\n")
    for note in report.notes:
        tell(terminal.wrap(note))


def typed_command() -> str:
    """The running command, with the arguments and options that the user gave."""
    context = click.get_current_context()
    words = ["obvious", *context.command_path.split()[1:]]
    for parameter in context.command.params:
        name = parameter.name or ""
        if context.get_parameter_source(name) != click.core.ParameterSource.COMMANDLINE:
            continue
        given = context.params[name]
        for value in given if isinstance(given, tuple) else [given]:
            if not isinstance(parameter, click.Option):
                words.append(str(value))
            elif parameter.is_flag:
                words.append(((not value and parameter.secondary_opts) or parameter.opts)[0])
            else:
                words += [parameter.opts[0], str(value)]
    return shlex.join(words)
