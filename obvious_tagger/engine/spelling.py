"""Tests on a word's spelling. They run once for each distinct word, eight to a byte."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ..labels import compose, fold
from ..language.model import Spelling

Bytes = NDArray[np.uint8]

FEW_WORDS = 200
MANY_WORDS = 100_000
REMEMBERED_WORDS = 100_000


class Tester(NamedTuple):
    """`classes` gives each word a number; `planes[n // 8, class]` has bit `n % 8` set if the
    words of that class pass the tester's test `n`."""

    tests: list[Spelling]
    classes: pl.Expr
    planes: Bytes


class Vocabulary(NamedTuple):
    """`planes[n // 8, word]` has bit `n % 8` set if that word passes the lexicon's test `n`.

    An extra, last word passes nothing. `passed` has bit `n` set if any word passes test `n`.
    """

    planes: Bytes
    passed: int


def _table(tests: list[Spelling]) -> Tester:
    """Tests of one kind that name strings. However many, they cost one look-up for each length."""
    kind = tests[0].kind
    passes: defaultdict[str, int] = defaultdict(int)
    for number, test in enumerate(tests):
        for value in test.values:
            passes[value] |= 1 << number
    keys = [word := pl.col("composed" if kind == "exactly" else "folded")]
    if passes and kind in ("starts", "ends"):
        sizes = sorted(set(map(len, passes)), reverse=True)
        keys = [word.str.head(size) if kind == "starts" else word.str.tail(size) for size in sizes]
        # A word takes the class of its longest affix, which answers for those within it.
        for affix in passes:
            for size in sizes:
                passes[affix] |= passes.get(affix[:size] if kind == "starts" else affix[-size:], 0)
    strings = pl.Enum(list(passes))
    found = [key.cast(strings, strict=False).to_physical().cast(pl.UInt32) for key in keys]
    width = (len(tests) + 7) // 8
    rows = b"".join(mask.to_bytes(width, "little") for mask in [*passes.values(), 0])
    planes = np.frombuffer(rows, np.uint8).reshape(-1, width).T.copy()
    return Tester(tests, pl.coalesce(found).fill_null(len(passes)), planes)


def _regexes(tests: list[Spelling]) -> Tester:
    """Up to eight regular expressions. Polars matches them in linear time."""
    word = pl.col("composed")
    bits = [
        pl.any_horizontal(map(word.str.contains, test.values)).cast(pl.UInt8) * (1 << number)
        for number, test in enumerate(tests)
    ]
    return Tester(tests, pl.sum_horizontal(bits), np.arange(256, dtype=np.uint8)[np.newaxis])


class Lexicon:
    """Every spelling test of a rule set, each with a number."""

    def __init__(self, tests: Iterable[Spelling]) -> None:
        kinds: defaultdict[str, list[Spelling]] = defaultdict(list)
        for test in dict.fromkeys(tests):
            kinds[test.kind].append(test)
        regexes = kinds.pop("regex", [])
        self._testers = [_table(same) for same in kinds.values()]
        self._testers += [_regexes(regexes[n : n + 8]) for n in range(0, len(regexes), 8)]
        self.numbers: dict[Spelling, int] = {}
        self._width = 0
        for tester in self._testers:
            self.numbers |= {test: n for n, test in enumerate(tester.tests, 8 * self._width)}
            self._width += len(tester.planes)
        self._classes = [tester.classes.alias(str(n)) for n, tester in enumerate(self._testers)]
        self._known: dict[str, bytes] = {}

    def read(self, words: list[str]) -> Vocabulary:
        """Put some distinct words through all the tests."""
        if len(words) <= FEW_WORDS:
            planes = self._recall(words)
        else:
            parts = [
                self._test(words[n : n + MANY_WORDS]) for n in range(0, len(words), MANY_WORDS)
            ]
            planes = np.hstack([*parts, np.zeros((self._width, 1), np.uint8)])
        passed = np.bitwise_or.reduce(planes, axis=1).tobytes()
        return Vocabulary(planes, int.from_bytes(passed, "little"))

    def _recall(self, words: list[str]) -> Bytes:
        """A call to polars costs more than tagging a sentence does, so small batches remember."""
        if len(self._known) > REMEMBERED_WORDS:
            self._known = {}
        known = self._known
        if new := [word for word in words if word not in known]:
            known.update(zip(new, map(bytes, self._test(new).T), strict=True))
        rows = b"".join([*map(known.__getitem__, words), bytes(self._width)])
        return np.frombuffer(rows, np.uint8).reshape(len(words) + 1, self._width).T

    def _test(self, words: list[str]) -> Bytes:
        written = pl.Series(words, dtype=pl.String)
        # Only Python folds all of Unicode, and only polars is quick about ASCII.
        unusual = (written.str.len_bytes() > written.str.len_chars()).arg_true()

        def spelt(usual: pl.Series, change: Callable[[str], str]) -> pl.Series:
            if unusual.is_empty():
                return usual
            return usual.scatter(unusual, [change(words[index]) for index in unusual.to_list()])

        folded = spelt(written.str.to_lowercase(), fold)
        frame = pl.DataFrame({"folded": folded, "composed": spelt(written, compose)})
        planes = np.zeros((self._width, len(words)), np.uint8)
        row = 0
        for tester, classes in zip(self._testers, frame.select(self._classes), strict=True):
            found = tester.planes.take(classes.to_numpy(), axis=1)
            planes[row : (row := row + len(found))] = found
        return planes
