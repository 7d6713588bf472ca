"""The `obvious` command, and the decorator that adds a command to it."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from typing import Annotated, Any

import typer

from obvious_tagger import __version__

from ..report.terminal import harmless

Command = Callable[..., None]


def group(help: str) -> typer.Typer:
    return typer.Typer(
        help=help,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


app = group(
    """How good is a part-of-speech tagger really? Score it against what trivial rules get right.

    \b
    Examples:
      obvious bench                               a demonstration on the built-in sample
      obvious baseline gold.conllu                a corpus's zero level
      obvious score gold.conllu predicted.conllu  a tagger's output against that level
    """
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"obvious {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def command(name: str, parent: typer.Typer = app) -> Callable[[Command], Command]:
    """Register a command. A parameter whose type is a dataclass stands for all its fields, so
    that commands can share a set of options."""

    def register(function: Command) -> Command:
        parameters = inspect.signature(function).parameters.values()
        shared: dict[str, Any] = {
            p.name: p.annotation for p in parameters if is_dataclass(p.annotation)
        }
        fields = {key: inspect.signature(kind).parameters for key, kind in shared.items()}

        @wraps(function)
        def run(**given: Any) -> None:
            sets = {key: shared[key](**{f: given.pop(f) for f in fields[key]}) for key in shared}
            function(**given, **sets)

        flat = [
            f for p in parameters for f in (fields[p.name].values() if p.name in shared else [p])
        ]
        run.__annotations__ = {p.name: p.annotation for p in flat}
        signature = inspect.Signature([p.replace(kind=p.KEYWORD_ONLY) for p in flat])
        run.__dict__["__signature__"] = signature
        parent.command(name)(run)
        return function

    return register


def tell(message: str) -> None:
    """Say something on standard error."""
    print(harmless(message), file=sys.stderr)


def emit(text: str) -> None:
    """Write data to standard output: as UTF-8, and harmless if that is a terminal."""
    sys.stdout.buffer.write(
        (harmless(text) if sys.stdout.isatty() else text).encode(errors="replace")
    )
    sys.stdout.buffer.flush()
