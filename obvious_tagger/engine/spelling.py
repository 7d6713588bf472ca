"""Tests on a word's spelling. They run once for each distinct word, eight to a byte."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, partial
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..folding import Folding
from ..language.inflection import Inflected
from ..language.model import Spelling
from ..regexes import matching
from ..tokens import Ints

Bytes = NDArray[np.uint8]

FEW_WORDS = 200
MANY_WORDS = 100_000
REMEMBERED_WORDS = 100_000
CHARACTER_BITS = 21


class Vocabulary(NamedTuple):
    """Distinct words, tested. `passes[n // 8, word]` has bit `n % 8` set if it passes test `n`.

    An extra, last word passes nothing. `passed` has bit `n` set if any word passes test `n`.
    """

    passes: Bytes
    passed: int


class _Strings:
    """Tests of one kind that name strings. However many there are, a word is looked up once."""

    def __init__(self, tests: list[Spelling]) -> None:
        self.tests, self.kind = tests, tests[0].kind
        masks: defaultdict[str, int] = defaultdict(int, {"": 0})
        for number, test in enumerate(tests):
            for value in test.values:
                masks[value[::-1] if self.kind == "ends" else value] |= 1 << number
        if self.kind in ("starts", "ends"):
            self._steps, rows = _tree(masks)
        else:
            self._rows, rows = dict(zip(masks, range(len(masks)), strict=True)), [*masks.values()]
        width = (len(tests) + 7) // 8
        table = b"".join(mask.to_bytes(width, "little") for mask in rows)
        self._passes = np.frombuffer(table, np.uint8).reshape(-1, width).T.copy()

    def run(self, words: list[str]) -> Bytes:
        if self.kind in ("starts", "ends"):
            rows = self._longest_affix(words)
        else:
            rows = np.fromiter(map(self._rows.get, words, repeat(0)), np.intp, len(words))
        passes = self._passes.take(rows, axis=1)
        inflect = cache(partial(self._inflect, words))
        for n, test in enumerate(self.tests):
            for made in test.inflected:
                passes[n // 8] |= inflect(made) << (n % 8)
        return passes

    def _inflect(self, words: list[str], made: Inflected) -> Bytes:
        def passes(word: str) -> bool:
            sizes = range(1, min(len(word), made.longest) + 1)
            if self.kind in ("starts", "ends"):
                return any(
                    (word[:n] if self.kind == "starts" else word[-n:]) in made for n in sizes
                )
            return word in made

        return np.fromiter(map(passes, words), np.uint8, len(words))

    def _longest_affix(self, words: list[str]) -> Ints:
        """All the words walk down the tree together, a character at a time."""
        text = np.frombuffer("".join(words).encode("utf-32-le", "surrogatepass"), np.uint32)
        left = np.fromiter(map(len, words), np.intp, len(words))
        way = -1 if self.kind == "ends" else 1
        at = left.cumsum() - (1 if self.kind == "ends" else left)
        nodes, walking, depth = np.zeros(len(words), np.int64), np.flatnonzero(left), 0
        while len(walking):
            wanted = (nodes[walking] << CHARACTER_BITS) | text[at[walking] + way * depth]
            found = self._steps.searchsorted(wanted)
            goes_on = self._steps[found] == wanted
            walking, depth = walking[goes_on], depth + 1
            nodes[walking] = found[goes_on] + 1
            walking = walking[left[walking] > depth]
        return nodes


def _tree(masks: dict[str, int]) -> tuple[Ints, list[int]]:
    """Affixes as a tree of characters: its steps in order, and the tests passed at each node.

    A step is a node and the next character, as one number. Step `n` leads to node `n + 1`.
    """
    steps, passed = list[int](), [0]
    nodes, depth = dict.fromkeys(filter(None, masks), 0), 0
    while nodes:
        keys = {affix: (n << CHARACTER_BITS) | ord(affix[depth]) for affix, n in nodes.items()}
        numbers = {key: n for n, key in enumerate(sorted({*keys.values()}), len(passed))}
        steps += numbers
        passed += [passed[key >> CHARACTER_BITS] for key in numbers]
        depth += 1
        for affix, key in keys.items():
            passed[numbers[key]] |= masks[affix] if len(affix) == depth else 0
        nodes = {affix: numbers[key] for affix, key in keys.items() if len(affix) > depth}
    return np.array([*steps, np.iinfo(np.int64).max]), passed


class _Regexes(NamedTuple):
    tests: list[Spelling]
    kind: str = "regex"

    def run(self, words: list[str]) -> Bytes:
        owners = [(n, value) for n, test in enumerate(self.tests) for value in test.values]
        passes = np.zeros(((len(self.tests) + 7) // 8, len(words)), np.uint8)
        for (n, _), found in zip(owners, matching((e for _, e in owners), words), strict=True):
            passes[n // 8] |= found.view(np.uint8) << (n % 8)
        return passes


class Lexicon:
    """Every spelling test of a rule set, each with a number."""

    def __init__(self, tests: Iterable[Spelling], fold: Folding) -> None:
        self._fold = fold
        kinds: defaultdict[str, list[Spelling]] = defaultdict(list)
        for test in dict.fromkeys(tests):
            kinds[test.kind].append(test)
        self._groups = [(_Regexes if k == "regex" else _Strings)(same) for k, same in kinds.items()]
        self.numbers: dict[Spelling, int] = {}
        self._width = 0
        for same in kinds.values():
            self.numbers |= {test: n for n, test in enumerate(same, 8 * self._width)}
            self._width += (len(same) + 7) // 8
        self._known: dict[str, bytes] = {}

    def read(self, words: list[str]) -> Vocabulary:
        """Put some distinct words through all the tests."""
        if len(words) <= FEW_WORDS:
            passes = self._recall(words)
        else:
            parts = [
                self._test(words[n : n + MANY_WORDS]) for n in range(0, len(words), MANY_WORDS)
            ]
            passes = np.hstack([*parts, np.zeros((self._width, 1), np.uint8)])
        passed = np.bitwise_or.reduce(passes, axis=1).tobytes()
        return Vocabulary(passes, int.from_bytes(passed, "little"))

    def _recall(self, words: list[str]) -> Bytes:
        """Testing any words costs more than tagging a sentence does, so small batches remember."""
        if len(self._known) > REMEMBERED_WORDS:
            self._known = {}
        known = self._known
        if new := [word for word in words if word not in known]:
            known.update(zip(new, map(bytes, self._test(new).T), strict=True))
        rows = b"".join([*map(known.__getitem__, words), bytes(self._width)])
        return np.frombuffer(rows, np.uint8).reshape(len(words) + 1, self._width).T

    def _test(self, words: list[str]) -> Bytes:
        composed, folded = words.copy(), list(map(str.lower, words))
        simple = np.fromiter(map(str.isascii, words), bool, len(words)) & (not self._fold.dotless_i)
        for n in np.flatnonzero(~simple).tolist():
            composed[n], folded[n] = self._fold.exact(words[n]), self._fold(words[n])
        parts = [
            g.run(composed if g.kind in ("exactly", "regex") else folded) for g in self._groups
        ]
        return np.vstack([np.zeros((0, len(words)), np.uint8), *parts])
