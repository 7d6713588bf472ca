"""The shapes that a learned rule may have, from `rules/data/learning.yaml`."""

import re
from functools import cache
from typing import Any, NamedTuple

from obvious_tagger.files import shipped_yaml

TAG = "tag"
# No template looks further than this from the word that it changes.
REACH = 3


class Slot(NamedTuple):
    """A feature of the word at any one of these offsets, which run away from the changed word."""

    feature: str
    offsets: tuple[int, ...]


Template = tuple[Slot, ...]


class Stage(NamedTuple):
    """Its rules need `strictness` times the least gain. `guards` has each guard's templates."""

    strictness: int
    guards: dict[str, list[Template]]


class Transformation(NamedTuple):
    """Change the state `source` to `target`, where the word passes a guard of the lexicon and
    each slot holds one of its values."""

    stage: str
    guard: str
    source: int
    target: int
    template: Template = ()
    values: tuple[tuple[int, ...], ...] = ()


@cache
def _described() -> Any:
    return shipped_yaml("data/learning.yaml")


def shapes() -> dict[str, str]:
    """Features that a word has or lacks, with their regular expressions."""
    return dict(_described()["shapes"])


def stages() -> dict[str, Stage]:
    sets, found = _described()["templates"], {}
    for name, stage in _described()["stages"].items():
        guards = {
            guard: [tuple(map(_slot, line.split())) for name in names for line in sets[name]]
            for guard, names in stage["guards"].items()
        }
        found[name] = Stage(int(stage["strictness"]), guards)
    return found


def _slot(text: str) -> Slot:
    offsets = tuple(map(int, re.findall(r"[-+]\d", text)))
    return Slot(re.split(r"[-+]", text)[0], offsets or (0,))
