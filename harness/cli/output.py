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
from ..report.sharing import without_sentences
from ..report.terminal import wrap
from .app import emit, tell
from .options import Decorator


def reports(command: Callable[..., Presentable]) -> Callable[..., None]:
    """Show and save the result that a command returns, and exit with its report's status.

    The command gets only the arguments and options that have a value.
    """

    @click.option("--json", "as_json", is_flag=True, help="Print JSON, with rates as fractions.")
    @click.option("--details", is_flag=True, help="Print or export every table and chart.")
    @_files("--html", "Write a page that opens offline.")
    @_files("--plot", "Draw the charts, or else the first table as bars: .svg or .png.")
    @_files("--export", "Write the tables: .md, .tex, .csv or .parquet. May be repeated.")
    @click.option("--no-sentences", is_flag=True, help="Quote no corpus sentence in JSON or files.")
    @click.option("--add-to", metavar="DIR", help="Add this to a saved run, for 'obvious report'.")
    @wraps(command)
    def run(as_json: bool, details: bool, no_sentences: bool, **given: Any) -> None:
        files = {option: given.pop(option) for option in ("html", "plot", "export")}
        add_to = given.pop("add_to")
        given = {key: value for key, value in given.items() if value not in (None, ())}
        if add_to:
            from ..runs.store import check_run

            check_run(add_to)
        paths = _checked(given, **files) if any(files.values()) else []
        result = command(**given)
        report = result.report()
        try:
            emit((_json(result, not no_sentences) if as_json else report.to_text(details)) + "\n")
            for note in report.notes:
                tell(wrap(note))
        finally:  # a closed pipe must not cost the files
            if paths or add_to:
                _write(report, paths, add_to, details, not no_sentences)
        if report.exit_status:
            raise click.exceptions.Exit(report.exit_status)

    return run


def _files(flag: str, help: str) -> Decorator:
    return click.option(flag, multiple=True, metavar="FILE", help=help)


def _checked(
    given: dict[str, object], html: Sequence[str], plot: Sequence[str], export: Sequence[str]
) -> list[str]:
    """The files to write. Any that cannot be is refused now, before the work starts."""
    from ..report import saving

    for paths, allowed in (html, saving.PAGES), (plot, saving.IMAGES), (export, saving.TABLES):
        for path in paths:
            saving.check_extension(path, allowed)
            # The command itself makes the folder that it saves a run in.
            folder = Path(path).resolve().parent
            if folder.exists() or folder != Path(str(given.get("out"))).resolve():
                check_writable(path)
    values = chain.from_iterable(v if isinstance(v, tuple) else [v] for v in given.values())
    spare(filter(Path.is_file, chain(*map(named_files, values))), *html, *export, *plot)
    return [*html, *export, *plot]


def _write(
    report: Report, paths: list[str], run: str | None, details: bool, sentences: bool
) -> None:
    report = replace(report, command="\n".join(filter(None, [report.command, typed_command()])))
    spare(report.inputs, *paths)
    if run:
        from ..runs.added_studies import add_study
        from ..runs.store import has_sentences

        add_study(report, run, sentences and has_sentences(run))
        tell(f"Added to {run}.")
    for path in paths:
        report.save(path, details, sentences)
        tell(f"Wrote {path}.")


def _json(result: Presentable, sentences: bool) -> str:
    tree = result.to_dict() if sentences else without_sentences(result.to_dict())
    return json.dumps(tree, indent=2, ensure_ascii=False, allow_nan=False)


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
                words.append(parameter.opts[0] if value else parameter.secondary_opts[0])
            else:
                words += [parameter.opts[0], str(value)]
    return shlex.join(words)
