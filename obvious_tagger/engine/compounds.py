"""Long `or`s of tests on spelling alone. Each is one fact, worked out once for a word.

Learned rules guess a word's roles from hundreds of starts and ends in this way.
"""

from collections import Counter
from collections.abc import Callable
from functools import reduce
from operator import and_, or_
from typing import Any

import numpy as np

from ..folding import Folding
from ..language.model import And, Not, Or, Spelling, Test, walk
from ..memo import Lazy
from ..tokens import Column
from .bits import Layout
from .classes import Classes, Numbers
from .code import Namespace
from .facts import Compound
from .spelling import Spellings

WHOLE_WORDS = ("word", "exactly")


class _Untested:
    """Stands for the tests on parts of a word, to learn whether any of them is needed."""

    def __contains__(self, number: int) -> bool:
        raise LookupError


class _Writer:
    """Writes two functions of the numbers of the simple tests that one word passes.

    The first works out the pieces that are used more than once, and adds their numbers to `parts`.
    The second lists the facts that hold.
    """

    def __init__(self, compounds: dict[Compound, int]) -> None:
        self.numbers: dict[Spelling, int] = {}
        self._uses, self._pieces = Counter[int](), dict[int, int]()
        self._lines, self._added = list[str](), set[int]()
        for compound in compounds:
            self._count(compound.test)
        tests = [
            f"if {self._write(c.test, False)}: found.append({n})" for c, n in compounds.items()
        ]
        adding = [f"if v{piece}: parts.add({~piece})" for piece in self._added]
        self.prepare = _function(*self._lines, *adding, "return parts")
        self.passed = _function("found = []", *tests, "return found")

    def _count(self, test: Test) -> None:
        self._uses[id(test)] += 1
        if self._uses[id(test)] == 1 and isinstance(test, And | Or | Not):
            for inner in (test.test,) if isinstance(test, Not) else test.tests:
                self._count(inner)

    def _write(self, test: Test, in_first: bool) -> str:
        if isinstance(test, Spelling):
            number = self.numbers.setdefault(test, len(self.numbers))
            return f"{number} in {'whole' if test.kind in WHOLE_WORDS else 'parts'}"
        if id(test) not in self._pieces:
            if self._uses[id(test)] == 1 or _needs_no_parts(test):
                return self._joined(test, in_first)
            text = self._joined(test, True)
            self._pieces[id(test)] = len(self._lines)
            self._lines.append(f"v{len(self._lines)} = {text}")
        if in_first:
            return f"v{self._pieces[id(test)]}"
        self._added.add(piece := self._pieces[id(test)])
        return f"{~piece} in parts"

    def _joined(self, test: Test, in_first: bool) -> str:
        if isinstance(test, Not):
            return f"not {self._write(test.test, in_first)}"
        assert isinstance(test, And | Or)
        joint = " and " if isinstance(test, And) else " or "
        return f"({joint.join(self._write(inner, in_first) for inner in test.tests)})"


def _needs_no_parts(test: Test) -> bool:
    return all(part.kind in WHOLE_WORDS for part in walk(test) if isinstance(part, Spelling))


def _function(*lines: str) -> Callable[..., Any]:
    return Namespace().function("\n    ".join(["def run(whole, parts):", *lines]))


class Compounds:
    def __init__(self, compounds: dict[Compound, int], fold: Folding) -> None:
        self.compounds, writer = compounds, _Writer(compounds)
        self._numbers, self._prepare, self._passed = writer.numbers, writer.prepare, writer.passed
        whole = {test: n for test, n in self._numbers.items() if test.kind in WHOLE_WORDS}
        parts = {test: n for test, n in self._numbers.items() if test not in whole}
        self._whole, self._parts = Spellings(whole, fold), Spellings(parts, fold)
        self._settled = Lazy(self._settle)

    def one(self, word: str) -> Numbers:
        lists = self._whole.one(word)
        if (found := self._settled[lists]) is None:
            whole = set(lists)
            return tuple(self._passed(whole, self._prepare(whole, set(self._parts.one(word)))))
        return found

    def _settle(self, lists: Numbers) -> Numbers | None:
        """The facts of all words that are in just these lists, if nothing else matters to them."""
        try:
            return tuple(self._passed(set(lists), _Untested()))
        except LookupError:
            return None

    def many(self, words: list[str]) -> Classes:
        """All at once, with a bit for each of the distinct words."""
        layout, passing = Layout(np.array([0, len(words)])), [0] * len(self._numbers)
        kinds = self._whole.many(words) + self._parts.many(words)
        layout.mark(Column(np.arange(len(words)), words), kinds, passing)
        known: dict[int, int] = {}

        def vector(test: Test) -> int:
            if id(test) not in known:
                match test:
                    case Spelling():
                        known[id(test)] = passing[self._numbers[test]]
                    case Not(inner):
                        known[id(test)] = layout.words ^ vector(inner)
                    case And(tests) | Or(tests):
                        join = and_ if isinstance(test, And) else or_
                        known[id(test)] = reduce(join, map(vector, tests))
            return known[id(test)]

        members = {
            n: np.flatnonzero(layout.unpack(vector(c.test) << 1).view(bool))
            for c, n in self.compounds.items()
        }
        return Classes(np.arange(1, len(words) + 1), len(words) + 1, members)
