"""obvious rules"""

import json
import shlex
from collections.abc import Callable
from functools import wraps
from time import strftime
from typing import TYPE_CHECKING, Any

import click

from obvious_tagger.errors import ObviousError

from ..report.presentable import Presentable
from .app import app, emit, tell
from .options import GOLD, corpora_option, options
from .output import reports

if TYPE_CHECKING:
    from ..workbench.watch import Watcher


@app.group()
def rules() -> None:
    """Start, check, measure, compare and learn rule files."""


def watches(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a `watcher` to load rules with, and with --watch rerun it on each save."""

    @click.option("--watch", is_flag=True, help="Run again whenever a rule file is saved.")
    @wraps(command)
    def run(watch: bool, **given: Any) -> None:
        from ..workbench.watch import Watcher

        watcher = Watcher()
        while watch:
            try:
                command(watcher=watcher, **given)
            except ObviousError as error:
                tell(str(error))
            tell("Watching for a save. Press Ctrl-C to stop.")
            watcher.wait()
            tell(f"\n--- Saved at {strftime('%X')} ---\n")
        command(watcher=watcher, **given)

    return run


@rules.command()
@click.argument("file")
@click.option("--from", "parent", metavar="RULES", help="Build on this rule set or rule file.")
def new(file: str, parent: str | None) -> None:
    """Write a short, commented rule file to start from. No file is ever overwritten.

    \b
    Examples:
      obvious rules new my.yaml
      obvious rules new my.yaml --from obvious
    """
    from ..workbench.start import new_rules

    new_rules(file, parent)
    tell(f"Wrote {file}. Edit it, then run: obvious rules check {shlex.quote(file)}")


@rules.command()
def schema() -> None:
    """Print the JSON Schema with which an editor completes and validates rule files.

    \b
    Example:
      obvious rules schema > rules.schema.json
    """
    from obvious_tagger.language.schema import json_schema

    emit(json.dumps(json_schema(), indent=2) + "\n")


@rules.command()
@click.argument("file")
@reports
def check(file: str) -> Presentable:
    """Report every problem in a rule file, and run its examples.

    The exit status is 2 if the file does not load, 1 if an example fails, and otherwise 0.

    \b
    Example:
      obvious rules check my.yaml
    """
    from ..workbench.check import check

    found = check(file)
    for message in found.messages():
        tell(message + "\n")
    return found


@rules.command()
@click.argument("file", metavar="RULES")
@corpora_option
@options(*GOLD)
@watches
@reports
def stats(file: str, watcher: "Watcher", **given: Any) -> Presentable:
    """How often each rule fires, how often it is right, and the score without it.

    \b
    Example:
      obvious rules stats my.yaml -c dev.conllu
    """
    from ..workbench.stats import stats

    return stats(watcher.load(file), **given)


@rules.command()
@click.argument("old")
@click.argument("new")
@corpora_option
@options(*GOLD)
@watches
@reports
def diff(old: str, new: str, watcher: "Watcher", **given: Any) -> Presentable:
    """The words that NEW fixes and breaks, and whether that is more than chance.

    \b
    Example:
      obvious rules diff obvious my.yaml -c dev.conllu --watch
    """
    from ..workbench.diff import diff

    return diff(watcher.load(old), watcher.load(new), **given)
