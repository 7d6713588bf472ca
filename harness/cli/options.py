"""Options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..options import AUTO, OPTIONS, GoldKeywords, Option

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

GOLD = tuple(GoldKeywords.__annotations__)
PREDICTIONS = ("prediction_format", "prediction_tagset", "prediction_columns")
SCORING = ("baseline", "by", "train", *GOLD, *PREDICTIONS)
TAGGING = ("raw", "timeout")
LENIENCY = ("allow_overlap", "unknown_tags")


def options(*names: str) -> Decorator:
    """The options of these names, as `OPTIONS` describes them."""

    def decorate(command: Command) -> Command:
        for name in reversed(names):
            command = _option(name, OPTIONS[name])(command)
        return command

    return decorate


def _option(name: str, option: Option) -> Decorator:
    flag = "--bridge" if name == "bridges" else f"--{name.replace('_', '-')}"
    help = option.help
    if option.default == AUTO:
        help += " The default is obvious where that suits the corpus, and else derived."
    elif option.default and option.default is not True:
        help += f" The default is {option.default}."
    if isinstance(option.default, bool):
        return click.option(f"{flag}/--no-{flag[2:]}", default=None, help=help)

    def parsed(text: str) -> object:
        try:
            return option.parse(text)
        except ObviousError as error:
            raise ValueError(f"{error.cause}. {error.advice}") from None

    many = option.default == ()
    return click.option(flag, name, type=parsed, multiple=many, metavar=option.metavar, help=help)


def taggers_option(*default: str) -> Decorator:
    help = "A tagger; see 'obvious taggers'. May be repeated."
    return click.option(
        "-t", "--tagger", "taggers", multiple=True, default=default, metavar="TAGGER", help=help
    )


corpora_option: Decorator = click.option(
    "-c", "--corpus", "corpora", multiple=True, metavar="CORPUS",
    help="A file, a folder or a catalogue name. May be repeated.",
)  # fmt: skip
