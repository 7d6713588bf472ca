"""A learned rule as data: a change of tag, with conditions on the word and its neighbours.

`rules/data/learning.yaml` lists the features that a condition may test.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from obvious_tagger.files import shipped_yaml
from obvious_tagger.folding import Folding
from obvious_tagger.memo import Lazy
from obvious_tagger.tokens import Column, Ints

from ...rule_text import nameable

TAG, WORD, TAGGED_WORD, KNOWN = "tag", "word", "tagged-word", "known"
SOURCE, TARGET, NEW = "source", "target", "new"
# For the first guess: whether the lexicon lists the word, or another letter case of it, as usually
# having the target.
LISTED, RECASED = "listed", "recased"
CAPITALISED = "capitalised"
# No cue is further than this from the word that a rule changes.
REACH = 2
# Every feature has this value beyond the sentence. So does a word or affix too rare to name.
EDGE = RARE = 0
AFFIX_WORDS = 5


class Cue(NamedTuple):
    """A feature of the word that stands so many places after the changed one."""

    feature: str
    offset: int = 0


class Condition(NamedTuple):
    """Which values of a cue pass.

    Values come in families, such as all the words with one tag. Those of the `families` pass, or
    with `negated` all others. The `exceptions` are single values that go against their family.
    """

    cue: Cue
    families: tuple[int, ...] = ()
    negated: bool = False
    exceptions: tuple[int, ...] = ()


class Transformation(NamedTuple):
    """A rule: change the state `source` to `target` where all the conditions hold.

    `role`, if any, is given in place of the target. It is another role with the same tag.
    """

    stage: str
    source: int
    target: int
    conditions: tuple[Condition, ...] = ()
    role: int | None = None

    @property
    def gives(self) -> int:
        return self.role or self.target


@cache
def settings() -> Any:
    """What the learner may look at."""
    return shipped_yaml("data/learning.yaml")


def shapes() -> dict[str, str]:
    """Features that a word has or lacks, with their regular expressions."""
    return dict(settings()["shapes"])


def cues(names: list[str]) -> list[Cue]:
    """From names such as `tag-1` and `word`."""
    parts = (re.split(r"(?=[-+]\d)", name) for name in names)
    return [Cue(feature, *map(int, offset)) for feature, *offset in parts]


class Feature(NamedTuple):
    """One aspect of spelling. `ids` picks one of the `values` for each distinct word."""

    ids: Ints
    values: list[str]


Features = Mapping[str, Feature]


def features(words: Column, fold: Folding, least: int, most: int) -> Lazy[str, Feature]:
    """`word`, `ends3`, `starts2` and so on, and the shapes.

    `word` knows the `most` frequent of the words that occur at least `least` times.
    """
    folded = list(map(fold, words.values))

    def feature(name: str) -> Feature:
        if name in shapes():
            has = pl.Series(words.values, dtype=pl.String).str.contains(shapes()[name])
            return Feature(has.to_numpy().astype(np.int32), ["no", "yes"])
        if name == WORD:
            return _commonest(folded, words.counts(), least, most, fold)
        size = int(name[-1])
        part = slice(size) if name.startswith("starts") else slice(-size, None)
        affixes = [word[part] if len(word) >= size else "" for word in folded]
        return _commonest(affixes, None, AFFIX_WORDS, len(affixes), fold)

    return Lazy(feature)


def _commonest(
    strings: list[str], weights: Ints | None, least: int, most: int, fold: Folding
) -> Feature:
    column = Column.of(strings)
    counts = np.bincount(column.ids, weights)
    common = np.argsort(-counts, kind="stable")[: min(most, int((counts >= least).sum()))]
    # A pattern folds its arguments, so it cannot name a piece that folding would change.
    kept = [n for n in common.tolist() if nameable(text := column.values[n]) and fold(text) == text]
    numbers = np.full(len(column.values), RARE, np.int32)
    numbers[kept] = np.arange(len(kept)) + 1
    return Feature(numbers[column.ids], ["", *(column.values[n] for n in kept)])
