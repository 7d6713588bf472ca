"""From what a user names to a tagger."""

from functools import cache
from os import PathLike, fspath
from pathlib import Path

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.language.draft import built_in_rule_sets
from obvious_tagger.tagger import RuleTagger

from ..plugins import instances
from ..settings import Settings
from .base import Adapter, Tagger
from .predictions import Predictions
from .rules import Rules


@cache
def adapters() -> dict[str, Adapter]:
    return {adapter.prefix: adapter for adapter in instances(__package__, Adapter)}


def make_tagger(spec: object, settings: Settings) -> Tagger:
    """A tagger from a spec, a path, or a Python object that tags."""
    if isinstance(spec, Tagger):
        return spec
    if isinstance(spec, RuleTagger):
        return Rules(spec)
    if isinstance(spec, str | PathLike):
        return _named(fspath(spec), settings)
    for adapter in adapters().values():
        if tagger := adapter.adopt(spec):
            return tagger
    advice = "Give a spec, a function, a spaCy pipeline or an object with NLTK's tag method."
    raise ObviousError(f"a {type(spec).__name__} is not a tagger", advice)


def _named(spec: str, settings: Settings) -> Tagger:
    if spec in built_in_rule_sets():
        return Rules(load(spec))
    if spec.lower().endswith((".yaml", ".yml")) and Path(spec).is_file():
        tagger = Rules(load(spec))
        tagger.name = spec
        return tagger
    prefix, _, argument = spec.partition(":")
    if adapter := adapters().get(prefix.lower()):
        if adapter.argument and not argument and not adapter.argument.startswith("["):
            advice = f"Write {adapter.prefix}:{adapter.argument}."
            raise ObviousError(f"the tagger '{spec}' is incomplete", advice)
        return adapter.create(argument, settings)
    if Path(spec).exists():
        return Predictions(spec, settings)
    advice = suggest(prefix, [*built_in_rule_sets(), *adapters()], "taggers")
    raise ObviousError(f"there is no tagger or file '{spec}'", advice)
