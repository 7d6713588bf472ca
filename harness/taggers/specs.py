"""From what a user names to a tagger."""

from dataclasses import dataclass, field, replace
from functools import cache
from os import PathLike, fspath

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place, TaggerError, suggest
from obvious_tagger.language.draft import built_in_rule_sets
from obvious_tagger.tagger import RuleTagger

from ..settings import Settings
from ..support.plugins import instances
from . import function
from .base import Adapter, Tagger
from .predictions import Predictions
from .rules import Rules


@dataclass(frozen=True)
class Located:
    """A spec whose paths start from a folder, as those in a config do."""

    spec: str
    folder: str
    name: str | None = field(default=None, compare=False)
    place: Place | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return self.spec


@cache
def adapters() -> dict[str, Adapter]:
    return {adapter.prefix: adapter for adapter in instances(__package__, Adapter)}


def make_tagger(spec: object, settings: Settings) -> Tagger:
    """A tagger from a spec, a path, or a Python object that tags."""
    if isinstance(spec, Tagger):
        return spec
    if rules := as_rules(spec, settings):
        return rules
    if isinstance(spec, Located):
        try:
            return _named(spec.spec, replace(settings, folder=spec.folder))
        except ObviousError as error:
            if not isinstance(error, TaggerError):
                error.place = error.place or spec.place
            raise
    if isinstance(spec, str | PathLike):
        return _named(fspath(spec), settings)
    for adopt in [*(adapter.adopt for adapter in adapters().values()), function.adopt]:
        if tagger := adopt(spec):
            return tagger
    advice = "Give a spec, a function, a spaCy pipeline or an object with NLTK's tag method."
    raise ObviousError(f"a {type(spec).__name__} is not a tagger", advice)


def as_rules(spec: object, settings: Settings) -> Rules | None:
    """The rule set that a spec stands for, if it stands for one."""
    if isinstance(spec, Rules | RuleTagger):
        return spec if isinstance(spec, Rules) else Rules(spec)
    if isinstance(spec, Located):
        return as_rules(spec.spec, replace(settings, folder=spec.folder))
    if not isinstance(spec, str | PathLike):
        return None
    if (name := fspath(spec)) in built_in_rule_sets():
        return Rules(load(name))
    if not (name.lower().endswith((".yaml", ".yml")) and _adapter(name) is None):
        return None
    tagger = Rules(load(settings.path(name)))
    tagger.name = name
    return tagger


def _adapter(spec: str) -> Adapter | None:
    return adapters().get(spec.partition(":")[0].strip().lower())


def _named(spec: str, settings: Settings) -> Tagger:
    prefix, _, argument = map(str.strip, spec.partition(":"))
    if adapter := _adapter(spec):
        if bool(adapter.argument) != bool(argument):
            fault = "takes no argument" if argument else "is incomplete"
            raise ObviousError(f"the tagger '{prefix}' {fault}", f"Write {adapter.form}.")
        if not adapter.available():
            raise TaggerError("it is not installed", f"Install it with: {adapter.install}")
        return adapter.create(argument, settings)
    if settings.path(spec).exists():
        return Predictions(spec, settings)
    advice = suggest(prefix, [*built_in_rule_sets(), *adapters()], "taggers")
    raise ObviousError(f"there is no tagger or file '{spec}'", advice)
