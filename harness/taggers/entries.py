"""The taggers that a user lists, before any of them starts."""

from collections.abc import Iterator, Mapping, Set
from os import PathLike, fspath
from typing import NamedTuple

from obvious_tagger.errors import ObviousError

from .lists import in_memory
from .placeholders import PLACEHOLDER
from .registry import Located, as_rules
from .rules import Rules


class Entry(NamedTuple):
    """One row of a run: the name that the user gave it, and a spec for each of its seeds."""

    name: str | None
    seeds: list[object]


def entries(taggers: object) -> list[Entry]:
    """From one tagger, a list of them, or a dict from names to a tagger or a list of seeds.

    Rule files are loaded at once, since they may name a tagset that the gold is in.
    """
    if isinstance(taggers, Mapping):
        return [_entry(str(name), _listed(specs)) for name, specs in taggers.items()]
    found = []
    for spec in _listed(taggers):
        if isinstance(spec, Located):
            found.append(_entry(spec.name, [spec, *spec.other_seeds]))
        else:
            found.append(spec if isinstance(spec, Entry) else _entry(None, [spec]))
    return found


def need_annotations(listed: list[Entry]) -> bool:
    """Whether any are, or may turn out to be, rules that test lemmas or features."""
    specs = [spec for entry in listed for spec in entry.seeds]
    later = (fspath(spec) for spec in specs if isinstance(spec, str | PathLike))
    now = (spec.rules.layers for spec in specs if isinstance(spec, Rules))
    return any(now) or any(spec.lower().endswith((".yaml", ".yml")) for spec in later)


def _listed(taggers: object) -> list[object]:
    taggers = list(taggers) if isinstance(taggers, Set | Iterator) else taggers
    if given := in_memory(taggers):
        return [given]
    return list(taggers) if isinstance(taggers, list | tuple) else [taggers]


def _entry(name: str | None, specs: list[object]) -> Entry:
    if not specs:
        raise ObviousError(f"'{name}' names no tagger", "Give it one, or one for each seed.")
    return Entry(
        name, [s if _has_placeholders(s) else as_rules(s) or in_memory(s) or s for s in specs]
    )


def _has_placeholders(spec: object) -> bool:
    return isinstance(spec, str | PathLike) and bool(PLACEHOLDER.search(fspath(spec)))
