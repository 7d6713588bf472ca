"""The options and the last step of every command that reports."""

import json
import shlex
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from itertools import chain
from pathlib import Path
from typing import Any

import click

from ..outputs import check_writable, named_files, spare
from ..report.presentable import Presentable, Report
from ..report.terminal import wrap
from .app import emit, tell


def reports(command: Callable[..., Presentable]) -> Callable[..., None]:
    """Show and save the result that a command returns, and exit with its report's status.

    The command gets only the arguments and options that have a value.
    """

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
        given = {key: value for key, value in given.items() if value not in (None, ())}
        paths = (
            _checked(html, plot, export, add_to, given) if html or plot or export or add_to else []
        )
        result = command(**given)
        report = result.report()
        try:
            _show(result, report, as_json, details)
        finally:  # a closed pipe must not cost the files
            if paths or add_to:
                _write(report, paths, add_to, details, not no_sentences)
        if report.exit_status:
            raise click.exceptions.Exit(report.exit_status)

    return run


def _files(flag: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(flag, multiple=True, metavar="FILE", help=help)


def _checked(
    pages: Sequence[str],
    images: Sequence[str],
    tables: Sequence[str],
    run: str | None,
    given: dict[str, object],
) -> list[str]:
    """The files to write. Any that cannot be is refused now, before the work starts."""
    from ..report import saving
    from ..runs.added import check_run

    if run:
        check_run(run)
    for paths, allowed in (pages, saving.PAGES), (images, saving.IMAGES), (tables, saving.TABLES):
        for path in paths:
            saving.check_extension(path, allowed)
            # The command itself makes the folder that it saves a run in.
            folder = Path(path).resolve().parent
            if folder.exists() or folder != Path(str(given.get("out"))).resolve():
                check_writable(path)
    values = chain.from_iterable(v if isinstance(v, tuple) else [v] for v in given.values())
    spare(filter(Path.is_file, chain(*map(named_files, values))), *pages, *tables, *images)
    return [*pages, *tables, *images]


def _write(
    report: Report, paths: list[str], run: str | None, details: bool, sentences: bool
) -> None:
    from ..report.privacy import shareable
    from ..runs.added import add

    report = replace(report, command="\n".join(filter(None, [report.command, typed_command()])))
    spare(report.inputs, *paths)
    if run:
        add(shareable(report, sentences), run)
        tell(f"Added to {run}.")
    for path in paths:
        report.save(path, details, sentences)
        tell(f"Wrote {path}.")


def _show(result: Presentable, report: Report, as_json: bool, details: bool) -> None:
    if as_json:
        emit(json.dumps(result.to_dict(), indent=2, ensure_ascii=False, allow_nan=False) + "\n")
    else:
        emit(report.to_text(details) + "\n")
    for note in report.notes:
        tell(wrap(note))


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
