"""Long `or`s of tests on spelling alone. Each is one fact, worked out once for a word.

Learned rules guess a word's roles from hundreds of starts and ends in this way.
"""

from collections import Counter
from functools import reduce
from operator import and_, or_

import numpy as np

from ..folding import Folding
from ..language.model import And, Not, Or, Spelling, Test, walk
from ..memo import Lazy
from .bits import Layout, slots_in
from .classes import Classes, Numbers
from .code import Namespace
from .facts import Compound
from .spelling import Spellings, Tests

WHOLE_WORDS = ("word", "exactly")


class _Writer:
    """Writes the function that lists a word's facts, from a flag for each simple test.

    It takes the flags of the tests on the `whole` word, and of those on its `parts`. Given no
    flags for the parts, it raises an error if it comes to need one, which `_settle` relies on.
    """

    def __init__(self, compounds: dict[Compound, int]) -> None:
        self.numbers: dict[Spelling, int] = {}
        self._uses, self._pieces = Counter[int](), dict[int, str]()
        # Pieces that are used more than once are worked out first.
        self._on_whole, self._on_parts = list[str](), list[str]()
        for compound in compounds:
            self._count(compound.test)
        tests = [f"if {self._write(c.test)}: found.append({n})" for c, n in compounds.items()]
        lines = ["def run(whole, parts):", "found = []", *self._on_whole]
        lines += [f"if parts: {'; '.join(self._on_parts) or 'pass'}", *tests, "return found"]
        self.function = Namespace().function("\n    ".join(lines))

    def _count(self, test: Test) -> None:
        self._uses[id(test)] += 1
        if self._uses[id(test)] == 1 and isinstance(test, And | Or | Not):
            for inner in test.tests:
                self._count(inner)

    def _write(self, test: Test) -> str:
        if isinstance(test, Spelling):
            number = self.numbers.setdefault(test, len(self.numbers))
            return f"{'whole' if test.kind in WHOLE_WORDS else 'parts'}[{number}]"
        if self._uses[id(test)] == 1:
            return self._joined(test)
        if id(test) not in self._pieces:
            text = self._joined(test)
            name = self._pieces[id(test)] = f"v{len(self._pieces)}"
            (self._on_whole if _needs_no_parts(test) else self._on_parts).append(f"{name} = {text}")
        return self._pieces[id(test)]

    def _joined(self, test: Test) -> str:
        if isinstance(test, Not):
            return f"not {self._write(test.test)}"
        assert isinstance(test, And | Or)
        joint = " and " if isinstance(test, And) else " or "
        return f"({joint.join(map(self._write, test.tests))})"


def _needs_no_parts(test: Test) -> bool:
    return all(part.kind in WHOLE_WORDS for part in walk(test) if isinstance(part, Spelling))


class Compounds:
    """Finds which compound facts hold of words.

    It also answers the `simple` tests on whole words, so that a word is looked up only once.
    `taken` lists those.
    """

    def __init__(self, compounds: dict[Compound, int], simple: Tests, fold: Folding) -> None:
        self.compounds, writer = compounds, _Writer(compounds)
        self.taken = {t: n for t, n in simple.items() if t.kind in WHOLE_WORDS}
        self._numbers, self._passed = writer.numbers, writer.function
        # For each number of a test that is a fact by itself, that fact.
        self._facts = {
            self._numbers.setdefault(test, len(self._numbers)): n for test, n in self.taken.items()
        }
        self._blank = [False] * len(self._numbers)
        whole = {test: n for test, n in self._numbers.items() if test.kind in WHOLE_WORDS}
        parts = {test: n for test, n in self._numbers.items() if test not in whole}
        self._whole, self._parts = Spellings(whole, fold), Spellings(parts, fold)
        self._settled = Lazy(self._settle)

    def one(self, word: str) -> Numbers:
        lists = self._whole.one(word)
        found, is_settled = self._settled[lists]
        if is_settled:
            return found
        flags = self._flags(lists + self._parts.one(word))
        return (*found, *self._passed(flags, flags))

    def _flags(self, passed: Numbers) -> list[bool]:
        flags = self._blank.copy()
        for number in passed:
            flags[number] = True
        return flags

    def _settle(self, lists: Numbers) -> tuple[Numbers, bool]:
        """The facts of all words that are in just these lists, and whether they have no more."""
        found = tuple(self._facts[number] for number in lists if number in self._facts)
        try:
            return (*found, *self._passed(self._flags(lists), ())), True
        except (IndexError, UnboundLocalError):
            return found, False

    def many(self, words: list[str]) -> list[Classes]:
        """All at once, with a bit for each of the distinct words."""
        layout, passing = Layout(np.array([0, len(words)])), [0] * len(self._numbers)
        whole, taken = self._whole.many(words), self._facts.items()
        layout.mark(np.arange(len(words)), whole + self._parts.many(words), passing)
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

        members = {n: slots_in(vector(c.test)) + 1 for c, n in self.compounds.items()}
        own = [
            kind._replace(members={f: kind.members[n] for n, f in taken if n in kind.members})
            for kind in whole
        ]
        return [*own, Classes(np.arange(1, len(words) + 1), len(words) + 1, members)]
