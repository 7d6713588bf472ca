"""From what a user names to a tagger."""

from dataclasses import dataclass, field, replace
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place, TaggerError, suggest
from obvious_tagger.language.locating import built_in_rule_sets
from obvious_tagger.tagger import RuleTagger

from ..plugins import instances
from .adapter import Adapter, Context
from .function import Function
from .protocol import Tagger, guarded
from .rules import Rules, built_in

ENTRY_POINTS = "obvious_tagger.adapters"


@dataclass(frozen=True)
class Located:
    """A spec whose paths start from a folder, as those in a config do."""

    spec: str
    folder: str
    name: str | None = field(default=None, compare=False)
    place: Place | None = field(default=None, compare=False)
    other_seeds: tuple["Located", ...] = field(default=(), compare=False)

    def __fspath__(self) -> str:
        return self.spec


@cache
def adapters() -> dict[str, Adapter]:
    """Our own kinds of tagger, by their prefixes."""
    return {adapter.prefix: adapter for adapter in instances(f"{__package__}.adapters", Adapter)}


def plug_ins() -> dict[str, Any]:
    """The entry points of other packages' adapters. None may take the prefix of one of ours."""
    from importlib.metadata import entry_points

    found = {point.name.lower(): point for point in entry_points(group=ENTRY_POINTS)}
    return {prefix: found[prefix] for prefix in sorted(found.keys() - adapters())}


def adapter_for(prefix: str) -> Adapter | None:
    """Another package is imported only when its prefix is asked for."""
    if prefix in adapters() or not (point := plug_ins().get(prefix)):
        return adapters().get(prefix)
    with guarded():
        if not isinstance(adapter := point.load(), Adapter):
            raise TaggerError(f"{point.value} is not an Adapter", "Tell that package's makers.")
    return replace(adapter, prefix=prefix)


def as_rules(spec: object) -> Rules | None:
    """The rule set that a spec stands for, if it stands for one."""
    if isinstance(spec, Rules | RuleTagger):
        return spec if isinstance(spec, Rules) else Rules(spec)
    if not isinstance(spec, str | PathLike):
        return None
    if (name := fspath(spec)) in built_in_rule_sets():
        return built_in(name)
    if not name.lower().endswith((".yaml", ".yml")) or (":" in name and _is_prefixed(name)):
        return None
    return Rules(load(Path(folder_of(spec), Path(name).expanduser())), name)


def folder_of(spec: object) -> str:
    return spec.folder if isinstance(spec, Located) else "."


def is_spec(text: str) -> bool:
    """Whether some text names a tagger or a file."""
    return text in built_in_rule_sets() or _is_prefixed(text) or Path(text).is_file()


def _is_prefixed(spec: str) -> bool:
    return (prefix := spec.partition(":")[0].strip().lower()) in adapters() or prefix in plug_ins()


def make_tagger(spec: object, context: Context) -> Tagger:
    """A tagger from a spec, a path, or a Python object that tags."""
    if not isinstance(spec, str | PathLike):
        return adopted(spec).annotating() if context.annotated else adopted(spec)
    try:
        return as_rules(spec) or _named(fspath(spec), replace(context, folder=folder_of(spec)))
    except ObviousError as error:
        if isinstance(spec, Located) and not isinstance(error, TaggerError):
            error.place = error.place or spec.place
        raise


def adopted(thing: object) -> Tagger:
    """A tagger from a Python object."""
    if tagger := thing if isinstance(thing, Tagger) else as_rules(thing):
        return tagger
    for adapter in adapters().values():
        if tagger := adapter.adopt(thing):
            return tagger
    if callable(thing) or hasattr(thing, "tag") or hasattr(thing, "tag_sents"):
        return Function(thing)
    advice = "Give a spec, a function, a spaCy pipeline or an object with NLTK's tag method."
    raise ObviousError(f"a {type(thing).__name__} is not a tagger", advice)


def _named(spec: str, context: Context) -> Tagger:
    prefix, _, argument = map(str.strip, spec.partition(":"))
    if prefix.lower().endswith(".py"):
        advice = f"To run a function in it, write py:{prefix}:{argument or 'FUNCTION'}"
        raise ObviousError(f"'{prefix}' is Python code, not a file of predictions", advice)
    if prefix.lower() not in adapters() and context.path(spec).exists():
        prefix, argument = "file", spec
    if not (adapter := adapter_for(prefix.lower())):
        advice = suggest(prefix, [*built_in_rule_sets(), *adapters(), *plug_ins()], "taggers")
        raise ObviousError(f"there is no tagger or file '{spec}'", advice)
    if bool(adapter.argument) != bool(argument) and not adapter.argument.startswith("["):
        fault = "takes no argument" if argument else "is incomplete"
        raise ObviousError(f"the tagger '{prefix}' {fault}", f"Write {adapter.form}.")
    with guarded():
        if not adapter.available():
            raise TaggerError("it is not installed", f"Install it with: {adapter.install}")
        made = adapter.create(argument, context)
    if not isinstance(made, Tagger):
        made = adopted(made)
        made.name = spec
    return made.annotating() if context.annotated else made
