"""Tests on a word's spelling. They run once for each distinct word, eight to a byte."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import repeat
from operator import itemgetter
from unicodedata import is_normalized

import numpy as np
from numpy.typing import NDArray

from ..labels import compose, fold
from ..language.model import Spelling
from ..tokens import Ints

Bytes = NDArray[np.uint8]
# A tester's answer: a class for each word, and planes whose `[n // 8, class]` has bit `n % 8`
# set if that class passes test `n`.
Verdicts = tuple[Ints, Bytes]

FEW_WORDS = 200
REMEMBERED_WORDS = 100_000


class Table:
    """Tests that name strings. Any number of them costs one look-up a word for each length."""

    def __init__(self, tests: list[Spelling]) -> None:
        kind = tests[0].kind
        passes: defaultdict[str, int] = defaultdict(int)
        for number, test in enumerate(tests):
            for value in test.values:
                passes[value] |= 1 << number
        self.cuts: list[slice] = []
        if kind in ("starts", "ends"):
            sizes = sorted(set(map(len, passes)))
            self.cuts = [slice(size) if kind == "starts" else slice(-size, None) for size in sizes]
            # A word takes the class of its longest affix, which answers for those within it.
            for affix in passes:
                for cut in self.cuts:
                    passes[affix] |= passes.get(affix[cut], 0)
        numbers = {mask: n for n, mask in enumerate(dict.fromkeys([0, *passes.values()]))}
        self.classes = {value: numbers[mask] for value, mask in passes.items()}
        width = (len(tests) + 7) // 8
        rows = b"".join(mask.to_bytes(width, "little") for mask in numbers)
        self.planes = np.frombuffer(rows, np.uint8).reshape(-1, width).T.copy()

    def __call__(self, words: list[str]) -> Verdicts:
        if not self.cuts:
            return self._look_up(words), self.planes
        classes = np.zeros(len(words), np.intp)
        for cut in self.cuts:
            found = self._look_up(map(itemgetter(cut), words))
            np.copyto(classes, found, where=found > 0)
        return classes, self.planes

    def _look_up(self, strings: Iterable[str]) -> Ints:
        return np.fromiter(map(self.classes.get, strings, repeat(0)), np.intp)


class Regexes:
    """Regular expressions, run by polars, whose matching time is linear."""

    def __init__(self, tests: list[Spelling]) -> None:
        self.expressions = ["|".join(f"(?:{value})" for value in test.values) for test in tests]
        self.known: dict[str, Bytes] = {}

    def __call__(self, words: list[str]) -> Verdicts:
        if not 0 < len(words) <= FEW_WORDS:
            return np.arange(len(words)), self._run(words)
        # A call to polars costs more than tagging a sentence does, so small batches remember.
        if len(self.known) > REMEMBERED_WORDS:
            self.known = {}
        known = self.known
        if new := [word for word in words if word not in known]:
            known.update(zip(new, self._run(new).T, strict=True))
        return np.arange(len(words)), np.array([known[word] for word in words]).T

    def _run(self, words: list[str]) -> Bytes:
        import polars as pl

        tests = {str(n): pl.first().str.contains(e) for n, e in enumerate(self.expressions)}
        passed = pl.Series(words, dtype=pl.String).to_frame().select(**tests)
        planes = np.zeros(((len(tests) + 7) // 8, len(words)), np.uint8)
        for number, column in enumerate(passed):
            planes[number // 8] |= column.to_numpy().view(np.uint8) << number % 8
        return planes


class Lexicon:
    """Every spelling test of a rule set, numbered within its kind."""

    def __init__(self, tests: Iterable[Spelling]) -> None:
        kinds: defaultdict[str, list[Spelling]] = defaultdict(list)
        self.numbers: dict[Spelling, int] = {}
        for test in dict.fromkeys(tests):
            self.numbers[test] = len(kinds[test.kind])
            kinds[test.kind].append(test)
        self.testers = {
            kind: Regexes(same) if kind == "regex" else Table(same) for kind, same in kinds.items()
        }


class Vocabulary:
    """How some distinct words fare in a lexicon's tests, each kind worked out on first use."""

    def __init__(self, lexicon: Lexicon, words: list[str]) -> None:
        self.lexicon, self.words = lexicon, words
        self._verdicts: dict[str, tuple[Bytes, int]] = {}

    def verdicts(self, kind: str) -> tuple[Bytes, int]:
        """A byte for each group of eight tests and each word; and the tests that any word passes.

        The extra, last word stands for the empty slots, and passes nothing.
        """
        if kind not in self._verdicts:
            words = self._composed if kind in ("exactly", "regex") else self._folded
            classes, planes = self.lexicon.testers[kind](words)
            by_word = np.zeros((len(planes), len(words) + 1), np.uint8)
            by_word[:, :-1] = planes.take(classes, axis=1)
            passed = int.from_bytes(np.bitwise_or.reduce(by_word, axis=1).data, "little")
            self._verdicts[kind] = by_word, passed
        return self._verdicts[kind]

    @cached_property
    def _composed(self) -> list[str]:
        return self.words if is_normalized("NFC", self._joined) else list(map(compose, self.words))

    @cached_property
    def _folded(self) -> list[str]:
        # One call on all the words is several times faster than a call for each.
        folded = fold(self._joined).split("\n")
        return folded if len(folded) == len(self.words) else list(map(fold, self.words))

    @cached_property
    def _joined(self) -> str:
        return "\n".join(self.words)
