"""Tests on a word's spelling. However many there are, a word is looked up once for each kind.

Each kind can test `one` word, which a lone sentence needs, or `many` together.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import compress, repeat
from typing import Protocol

import numpy as np

from .. import regexes
from ..folding import Folding
from ..language.inflection import Inflected
from ..language.model import Spelling
from ..memo import Lazy
from ..tokens import Ints
from .classes import Classes, Numbers, partition

MANY_WORDS = 100_000
CHARACTER_BITS = 21
Tests = dict[Spelling, int]


class _Kind(Protocol):
    def one(self, word: str) -> Numbers: ...

    def many(self, words: list[str]) -> Classes: ...


class _Words:
    """Whole words. Each test splits the classes so far into the words it lists and the rest."""

    def __init__(self, tests: Tests) -> None:
        self.keys: dict[str, int] = {}
        # For each class: the class that it was split from, and by which fact.
        self._splits = [(0, 0)]
        for test, fact in tests.items():
            split = Lazy(partial(self._split, fact))
            old = map(self.keys.get, test.values, repeat(0))
            self.keys.update(zip(test.values, map(split.__getitem__, old), strict=True))
        self.facts = Lazy(self._facts)

    def _split(self, fact: int, key: int) -> int:
        self._splits.append((key, fact))
        return len(self._splits) - 1

    def _facts(self, key: int) -> Numbers:
        facts = []
        while key:
            key, fact = self._splits[key]
            facts.append(fact)
        return tuple(facts)

    def one(self, word: str) -> Numbers:
        return self.facts[self.keys.get(word, 0)]

    def many(self, words: list[str]) -> Classes:
        keys = np.fromiter(map(self.keys.get, words, repeat(0)), np.intp, len(words))
        return Classes.by_key(keys, self.facts.__getitem__)


class _Affixes:
    """Starts or ends, as a tree of characters. A word has the facts of the last node it reaches.

    A step is a node and the next character, as one number. Step `n` leads to node `n + 1`.
    """

    def __init__(self, tests: Tests) -> None:
        self.way = -1 if next(iter(tests)).kind == "ends" else 1
        listed = _Words(tests)
        self.steps: dict[int, int] = {}
        self.facts: list[Numbers] = [()]
        nodes, depth = dict.fromkeys(filter(None, listed.keys), 0), 0
        while nodes:
            at = depth if self.way == 1 else -1 - depth
            keys = {affix: (n << CHARACTER_BITS) | ord(affix[at]) for affix, n in nodes.items()}
            for key in sorted({*keys.values()}):
                self.steps[key] = len(self.facts)
                self.facts.append(self.facts[key >> CHARACTER_BITS])
            depth += 1
            for affix, key in keys.items():
                if len(affix) == depth:
                    node = self.steps[key]
                    self.facts[node] = tuple({*self.facts[node], *listed.one(affix)})
            nodes = {affix: self.steps[key] for affix, key in keys.items() if len(affix) > depth}
        self._sorted = np.array([*self.steps, np.iinfo(np.int64).max])

    def one(self, word: str) -> Numbers:
        node, steps = 0, self.steps
        for character in word[:: self.way]:
            if (step := (node << CHARACTER_BITS) | ord(character)) not in steps:
                break
            node = steps[step]
        return self.facts[node]

    def many(self, words: list[str]) -> Classes:
        parts = [self._walk(words[n : n + MANY_WORDS]) for n in range(0, len(words), MANY_WORDS)]
        return Classes.by_key(np.concatenate(parts), self.facts.__getitem__)

    def _walk(self, words: list[str]) -> Ints:
        """All the words walk down the tree together, a character at a time."""
        text = np.frombuffer("".join(words).encode("utf-32-le", "surrogatepass"), np.uint32)
        left = np.fromiter(map(len, words), np.intp, len(words))
        at = left.cumsum() - (1 if self.way == -1 else left)
        nodes, walking, depth = np.zeros(len(words), np.int64), np.flatnonzero(left), 0
        while len(walking):
            wanted = (nodes[walking] << CHARACTER_BITS) | text[at[walking] + self.way * depth]
            found = self._sorted.searchsorted(wanted)
            goes_on = self._sorted[found] == wanted
            walking, depth = walking[goes_on], depth + 1
            nodes[walking] = found[goes_on] + 1
            walking = walking[left[walking] > depth]
        return nodes


class _Regexes:
    """Most expressions match only odd words, so one that joins them all is asked first."""

    def __init__(self, tests: Tests) -> None:
        self.facts: defaultdict[str, Numbers] = defaultdict(tuple)
        for test, fact in tests.items():
            for expression in test.values:
                self.facts[expression] += (fact,)
        self.prefilter, self.filtered = regexes.prefilter(self.facts)
        self.others = [expression for expression in self.facts if expression not in self.filtered]
        self._passes_prefilter = regexes.test(self.prefilter) if self.filtered else None
        self._others, self._filtered = (
            [(regexes.test(expression), self.facts[expression]) for expression in expressions]
            for expressions in (self.others, self.filtered)
        )

    def one(self, word: str) -> Numbers:
        found: Numbers = ()
        is_odd = self._passes_prefilter and self._passes_prefilter(word)
        for test, facts in self._others + self._filtered if is_odd else self._others:
            if test(word):
                found += facts
        return found

    def many(self, words: list[str]) -> Classes:
        found = regexes.matching(
            [*self.others, self.prefilter] if self.filtered else self.others, words
        )
        if self.filtered:
            is_odd = found.pop()
            for flags in regexes.matching(self.filtered, list(compress(words, is_odd.tolist()))):
                found.append(np.zeros(len(words), bool))
                found[-1][is_odd] = flags
        facts = [self.facts[expression] for expression in (*self.others, *self.filtered)]
        keys, members = partition(found, len(words))
        return Classes.by_key(keys, lambda key: {fact for n in members[key] for fact in facts[n]})


class _Unlisted:
    """Inflected words that are too many to list, so that each word is taken apart instead."""

    def __init__(self, tests: Tests) -> None:
        self.facts: defaultdict[tuple[str, Inflected], Numbers] = defaultdict(tuple)
        for test, fact in tests.items():
            for made in test.inflected:
                self.facts[test.kind, made] += (fact,)

    def one(self, word: str) -> Numbers:
        found: Numbers = ()
        for (kind, made), facts in self.facts.items():
            sizes = range(1, min(len(word), made.longest) + 1)
            if kind in ("starts", "ends"):
                if any((word[:n] if kind == "starts" else word[-n:]) in made for n in sizes):
                    found += facts
            elif word in made:
                found += facts
        return found

    def many(self, words: list[str]) -> Classes:
        return Classes.of(map(self.one, words))


KINDS: dict[str, Callable[[Tests], _Kind]] = {
    "word": _Words,
    "exactly": _Words,
    "starts": _Affixes,
    "ends": _Affixes,
    "regex": _Regexes,
}


class Spellings:
    """Tests of any kinds, each with the number of its fact."""

    def __init__(self, tests: Tests, fold: Folding) -> None:
        self.fold = fold
        kinds: defaultdict[str, Tests] = defaultdict(dict)
        for test, fact in tests.items():
            kinds[test.kind][test] = fact
        # Those that see a word folded, and those that heed its letter case.
        self._folded: list[_Kind] = []
        self._exact: list[_Kind] = []
        for kind, same in kinds.items():
            testers = self._exact if kind in ("exactly", "regex") else self._folded
            testers.append(KINDS[kind](same))
            if any(test.inflected for test in same):
                testers.append(_Unlisted(same))

    def one(self, word: str) -> Numbers:
        if str.isascii(word) and not self.fold.dotless_i:
            exact, folded = word, word.lower()
        else:
            exact, folded = self.fold.exact(word), self.fold(word)
        facts: Numbers = ()
        for kind in self._folded:
            facts += kind.one(folded)
        for kind in self._exact:
            facts += kind.one(exact)
        return facts

    def many(self, words: list[str]) -> list[Classes]:
        if not (self._folded or self._exact):
            return []
        exact, folded = words.copy(), list(map(str.lower, words))
        simple = np.fromiter(map(str.isascii, words), bool, len(words)) & (not self.fold.dotless_i)
        for n in np.flatnonzero(~simple).tolist():
            exact[n], folded[n] = self.fold.exact(words[n]), self.fold(words[n])
        return [k.many(folded) for k in self._folded] + [k.many(exact) for k in self._exact]
