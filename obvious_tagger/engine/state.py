"""A batch as the rules see it, and tests on one word compiled to functions of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import itemgetter, or_
from typing import NamedTuple

import numpy as np

from ..labels import fold, readings
from ..language.actions import Roles
from ..language.model import And, Given, Has, Not, Or, Position, Spelling, Test, Was
from ..memo import Lazy
from ..tokens import Brackets, Column, Tokens
from .bits import Layout, pack
from .spelling import Bytes, Lexicon, Vocabulary

# What is true of words whatever their roles: ("spelling", 3) is the lexicon's test 3,
# ("first", "") a position, ("inside", "subject") a bracket, and ("was", features) an input tag.
Fact = tuple[str, int | str | frozenset[str]]
FIRST: Fact = ("first", "")
LAST: Fact = ("last", "")
BRACKET_FACTS = ("inside", "opens", "closes")


class State(NamedTuple):
    """Bit vectors: all the words, the words with each role, and the words of each fact."""

    words: int
    roles: Roles
    facts: Lazy[Fact, int]

    def with_roles(self, roles: Roles) -> State:
        return State(self.words, roles, self.facts)

    def window(self, start: int, end: int, without_first: bool = False) -> State:
        """Slots `start` up to `end`, moved down to slot 0."""
        mask = (1 << (end - start)) - (2 if without_first else 1)
        roles = [(words >> start) & mask for words in self.roles]
        facts: Lazy[Fact, int] = Lazy(lambda fact: (self.facts[fact] >> start) & mask)
        return State((self.words >> start) & mask, roles, facts)


class Batch:
    """Works out the facts about some tokens. `reading` is the one input reading being bridged."""

    def __init__(self, tokens: Tokens, vocabulary: Vocabulary, reading: Column | None) -> None:
        self.tokens, self.vocabulary, self.reading = tokens, vocabulary, reading
        self.layout = Layout(tokens.starts)
        self.brackets: list[Brackets] = list(tokens.brackets)
        self._types = self.layout.spread(tokens.words.ids, vocabulary.passes.shape[1] - 1)
        self._bytes: dict[int, Bytes] = {}
        self._features: dict[str, dict[str, list[int]]] = {}

    def state(self, roles: Roles) -> State:
        return State(self.layout.words, roles, Lazy(self._fact))

    def _fact(self, fact: Fact) -> int:
        kind, detail = fact
        if isinstance(detail, int):
            return self._spelling(detail)
        if isinstance(detail, frozenset):
            return self._input(kind, detail)
        if kind in BRACKET_FACTS:
            return self._bracket(kind, detail)
        words = self.layout.words
        return words & ~(words << 1 if fact == FIRST else words >> 1)

    def _spelling(self, number: int) -> int:
        if not (self.vocabulary.passed >> number) & 1:
            return 0
        group, bit = divmod(number, 8)
        if group not in self._bytes:
            self._bytes[group] = self.vocabulary.passes[group].take(self._types)
        return pack(self._bytes[group] & (1 << bit))

    def _input(self, kind: str, features: frozenset[str]) -> int:
        tags = self.reading if kind == "was" and self.reading is not None else self.tokens.labels
        if kind not in ("was", "may be"):
            if kind not in self.tokens.layers:
                return 0
            tags = self.tokens.layers[kind]
        if kind not in self._features:
            index = self._features[kind] = {}
            for number, label in enumerate(tags.values):
                for feature in _parts(kind, fold(label)):
                    index.setdefault(feature, []).append(number)
        numbers = [n for feature in features for n in self._features[kind].get(feature, ())]
        if not numbers:
            return 0
        passes = np.zeros(len(tags.values), bool)
        passes[numbers] = True
        return self.layout.vector(passes.take(tags.ids))

    def _bracket(self, kind: str, name: str) -> int:
        vector = 0
        for layer in self.brackets:
            if layer.name == name:
                opens = self.layout.vector_at(layer.starts)
                closes = self.layout.vector_at(layer.ends - 1)
                # The borrow of the subtraction fills each span.
                vector |= {"opens": opens, "closes": closes, "inside": (closes << 1) - opens}[kind]
        return vector


def _parts(kind: str, text: str) -> set[str]:
    """What a test may name to pass a word with this lemma, these features or this tag."""
    if kind == "lemma":
        return {text}
    parts = {part for reading in readings(text) for part in (reading, *reading.split())}
    if kind == "feats":
        # `PronType=Int,Rel` has `PronType`, `PronType=Int` and `PronType=Rel`.
        for name, _, values in [part.partition("=") for part in parts]:
            parts.update([name], (f"{name}={value}" for value in values.split(",")))
    return parts


Check = Callable[[State], int]


def compile_test(roles: dict[str, int], lexicon: Lexicon, test: Test, marked: bool) -> Check:
    """The function that finds the words which pass a test."""

    def check(test: Test) -> Check:
        match test:
            case Has(named):
                return _has([roles[role] for role in named])
            case Spelling():
                return _fact(("spelling", lexicon.numbers[test]))
            case Was(features):
                # A marked word is bridged one reading at a time; a neighbour shows all of its own.
                return _fact(("was" if marked else "may be", features))
            case Given(layer, values):
                return _fact((layer, values))
            case Position("any"):
                return itemgetter(0)
            case Position(kind, bracket):
                return _fact((kind, bracket))
            case Not(inner):
                passes = check(inner)
                return lambda state: state.words ^ passes(state)
            case And(tests):
                # Few words pass a spelling test, so it is the likeliest to end the search.
                ordered = sorted(tests, key=lambda test: not isinstance(test, Spelling))
                return _all([check(inner) for inner in ordered])
            case Or(tests):
                return _any([check(inner) for inner in tests])

    return check(test)


def _fact(fact: Fact) -> Check:
    return lambda state: state.facts[fact]


def _has(numbers: list[int]) -> Check:
    if len(numbers) == 1:
        number = numbers[0]
        return lambda state: state.roles[number]
    return lambda state: reduce(or_, filter(None, map(state.roles.__getitem__, numbers)), 0)


def _all(checks: list[Check]) -> Check:
    first, *others = checks

    def check(state: State) -> int:
        words = first(state)
        for other in others:
            if not words:
                break
            words &= other(state)
        return words

    return check


def _any(checks: list[Check]) -> Check:
    first, *others = checks

    def check(state: State) -> int:
        words = first(state)
        for other in others:
            words |= other(state)
        return words

    return check
