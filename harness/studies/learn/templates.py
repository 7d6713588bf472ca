"""The shapes of a learned rule, from `rules/data/learning.yaml`, and what it sees of a word."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from obvious_tagger.files import shipped_yaml
from obvious_tagger.labels import fold
from obvious_tagger.memo import Lazy
from obvious_tagger.tokens import Column, Ints

from ...rule_text import nameable, quoted

TAG = "tag"
# No template looks further than this from the word that it changes.
REACH = 3
# Every feature has these two values first. No rule may ask for NOTHING.
NOTHING, EDGE = 0, 1
FIRST_VALUE = 2
# A rule about a word or an affix that is rarer than this would fit the corpus, not the language.
OCCURRENCES, AFFIX_WORDS = 10, 5
CAPITALISED = "capitalised"


class Slot(NamedTuple):
    """A feature of the word at any one of these offsets, which run away from the changed word."""

    feature: str
    offsets: tuple[int, ...]


Template = tuple[Slot, ...]


class Stage(NamedTuple):
    """One stage's templates, by guard. Its rules need `strictness` times the least gain."""

    strictness: int
    guards: dict[str, list[Template]]


class Transformation(NamedTuple):
    """A rule: change the state `source` to `target`, where the word passes a guard of the lexicon
    and each slot holds one of its values. `role`, if any, is given in place of the target: it is
    another of the base's roles for the same tag."""

    stage: str
    guard: str
    source: int
    target: int
    template: Template = ()
    values: tuple[tuple[int, ...], ...] = ()
    role: int = NOTHING

    @property
    def gives(self) -> int:
        return self.role or self.target


@cache
def _described() -> Any:
    return shipped_yaml("data/learning.yaml")


def shapes() -> dict[str, str]:
    """Features that a word has or lacks, with their regular expressions."""
    return dict(_described()["shapes"])


def stages() -> dict[str, Stage]:
    found = {}
    for name, stage in _described()["stages"].items():
        guards = {guard: _templates(names) for guard, names in stage["guards"].items()}
        found[name] = Stage(int(stage["strictness"]), guards)
    return found


def suggested() -> list[Template]:
    """The templates of rules that are suggested one at a time."""
    return _templates(_described()["suggested"])


def _templates(sets: list[str]) -> list[Template]:
    lines = dict.fromkeys(line for name in sets for line in _described()["templates"][name])
    return [tuple(map(_slot, line.split())) for line in lines]


def _slot(text: str) -> Slot:
    offsets = tuple(map(int, re.findall(r"[-+]\d", text)))
    return Slot(re.split(r"[-+]", text)[0], offsets or (0,))


class Feature(NamedTuple):
    """One aspect of spelling. For each distinct word, `ids` picks a value to give to `call`."""

    ids: Ints
    values: list[str]
    call: str = ""

    def test(self, values: tuple[int, ...]) -> str:
        named = [self.values[value] for value in values]
        return f"{self.call}({', '.join(map(quoted, sorted(named)))})" if self.call else named[0]


Features = Mapping[str, Feature]


def features(words: Column, least: int = OCCURRENCES) -> Lazy[str, Feature]:
    """`word`, `ends3`, `starts2` and so on, and the shapes. The words must be composed."""
    folded = list(map(fold, words.values))

    def feature(name: str) -> Feature:
        if name == "word":
            return _strings(name, folded, words.counts(), least)
        if name in shapes():
            return _shape(name, words.values)
        call, size = name[:-1], int(name[-1])
        part = slice(size) if call == "starts" else slice(-size, None)
        affixes = [word[part] if len(word) >= size else "" for word in folded]
        return _strings(call, affixes, None, max(least, AFFIX_WORDS))

    return Lazy(feature)


def _strings(call: str, strings: list[str], weights: Ints | None, least: int) -> Feature:
    column = Column.of(strings)
    common = np.flatnonzero(np.bincount(column.ids, weights) >= least).tolist()
    # A pattern folds its arguments, so it cannot name a piece that folding would change.
    kept = [n for n in common if nameable(text := column.values[n]) and fold(text) == text]
    numbers = np.full(len(column.values), NOTHING, np.int32)
    numbers[kept] = np.arange(len(kept)) + FIRST_VALUE
    return Feature(numbers[column.ids], [""] * FIRST_VALUE + [column.values[n] for n in kept], call)


def _shape(name: str, words: list[str]) -> Feature:
    expression = shapes()[name]
    has = pl.Series(words, dtype=pl.String).str.contains(expression).to_numpy()
    test = name if name == CAPITALISED else f'regex("{expression}")'
    return Feature(has.astype(np.int32) + FIRST_VALUE, [""] * FIRST_VALUE + [f"not {test}", test])
