"""Options that several commands share. Those of `Settings` reach a command as `**given`."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import click

from ..settings import GROUPINGS, Settings

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def chosen(given: dict[str, Any]) -> dict[str, Any]:
    """The options that the user gave."""
    return {key: value for key, value in given.items() if value not in (None, ())}


def settings_of(given: dict[str, Any]) -> Settings:
    return Settings(**chosen(given))


def together(*options: Decorator) -> Decorator:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


def _name(flag: str, help: str) -> Decorator:
    return click.option(flag, metavar="NAME", help=help)


taggers_option: Decorator = click.option(
    "-t", "--tagger", "taggers", multiple=True, metavar="TAGGER",
    help="A tagger; see 'obvious taggers'. May be repeated.",
)  # fmt: skip
corpora_option: Decorator = click.option(
    "-c", "--corpus", "corpora", multiple=True, metavar="CORPUS",
    help="A file, a folder or a catalogue name. May be repeated.",
)  # fmt: skip
encoding_option = _name("--encoding", "The files' encoding, if not UTF-8 or marked UTF-16.")

timeout_option: Decorator = click.option(
    "--timeout", type=click.FloatRange(0, 1e9, min_open=True), metavar="SECONDS",
    help=f"How long to wait for an external tagger. The default is {Settings.timeout}.",
)  # fmt: skip
baseline_option: Decorator = click.option(
    "--baseline", metavar="TAGGER",
    help="What sets the zero level: obvious (the default), any tagger, or none.",
)  # fmt: skip
by_option: Decorator = click.option(
    "--by", multiple=True, type=click.Choice(GROUPINGS, case_sensitive=False),
    help="Show the figures for each.",
)  # fmt: skip

tagging_options = together(
    click.option("--raw/--no-raw", default=None, help="Give taggers raw text, not the gold words."),
    timeout_option,
)

gold_options = together(
    _name("--tagset", "Score in upos (the default), core, another tagset, or native."),
    click.option("--punct/--no-punct", default=None, help="Count punctuation (the default)."),
    click.option("--language", metavar="CODE", help="The corpus's language, such as en."),
    click.option(
        "--bridge", "bridges", multiple=True, metavar="FILE", help="Rules from your own tagset."
    ),
    encoding_option,
    _name("--gold-format", "The corpus's format, if it is not recognised."),
    _name("--gold-tagset", "The corpus's tagset, if it is not recognised."),
    click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Seeds random draws."),
)

scoring_options = together(
    baseline_option,
    by_option,
    click.option("--train", metavar="CORPUS", help="Compare the words it has with the others."),
    gold_options,
    _name("--prediction-format", "The predictions' format, if it is not recognised."),
    _name("--prediction-tagset", "The predictions' tagset, if it is not recognised."),
)
