"""`readings: together`: each word starts with its input readings, and rules take some away.

Their vectors follow those of the roles, in a row for each word's first reading, another for its
second, and so on. A row has the words whose reading there survives, and then for each test the
words whose reading there passes it.

    first readings:   alive, was(n), lemma(be), ...
    second readings:  alive, was(n), lemma(be), ...
"""

from collections.abc import Callable
from functools import lru_cache, reduce
from operator import and_, or_

import numpy as np

from ..cohorts import cohort, narrowed
from ..folding import Folding
from ..labels import fold
from ..language.actions import Roles
from ..language.model import ANY, And, Given, Not, Or, Test, Was, walk
from ..memo import numbering
from ..tokens import Column, Ints, pair_ids
from .bits import Layout
from .classes import Classes, Numbers
from .inputs import parts_of
from .roles import Effect

REMEMBERED = 100_000


class Readings:
    """The rows, which begin at `start` in the list of roles. `columns` numbers the tests."""

    def __init__(self, start: int, folding: Folding) -> None:
        self.start, self.fold = start, folding
        self.columns: dict[Test, int] = {ANY: 0}
        self._lemmas: set[str] = set()
        self._passed = lru_cache(REMEMBERED)(self._tests_passed)
        self._kind = lru_cache(REMEMBERED)(self._columns_passed)

    def some(self, test: Test) -> Callable[[Roles], int]:
        """The function that finds the words with a surviving reading that passes a test."""
        alive, passing, columns = self.start, self._place(test), self.columns

        def find(roles: Roles) -> int:
            width = len(columns)
            return reduce(
                or_, filter(None, map(and_, roles[alive::width], roles[passing::width])), 0
            )

        return find

    def keep(self, test: Test) -> Effect:
        """Take away the readings that fail a test, unless that would leave a word with none."""
        find, offset = self.some(test), self._place(test) - self.start

        def effect(roles: Roles, marked: int) -> None:
            if marked := marked & find(roles):
                for alive in range(self.start, len(roles), len(self.columns)):
                    if words := roles[alive] & marked:
                        roles[alive] ^= words ^ (words & roles[alive + offset])

        return effect

    def _place(self, test: Test) -> int:
        self._lemmas.update(
            *(t.values for t in walk(test) if isinstance(t, Given) and t.layer == "lemma")
        )
        return self.start + self.columns.setdefault(test, len(self.columns))

    def vectors(self, layout: Layout, cohorts: Column) -> list[int]:
        """The rows for a batch."""
        cohorts, rows = cohorts.compact(), []
        # Most cohorts pass the same tests as some other.
        kinds = numbering()
        ids = np.fromiter(map(kinds.__getitem__, map(self._kind, cohorts.values)), np.intp)
        kind_of_word = ids[cohorts.ids]
        for number in range(max(map(len, kinds), default=0)):
            classes = Classes.of(each[number] if number < len(each) else () for each in kinds)
            layout.mark(kind_of_word, [classes], row := [0] * len(self.columns))
            rows += row
        return rows

    def _columns_passed(self, text: str) -> tuple[Numbers, ...]:
        """For each reading of a cohort, the columns of the tests that it passes."""
        found = []
        for lemma, tags in cohort(text).readings:
            lemma = self.fold(lemma) if self._lemmas else ""
            found.append(self._passed(lemma if lemma in self._lemmas else "", tags))
        return tuple(found)

    def _tests_passed(self, lemma: str, tags: str) -> Numbers:
        parts = parts_of("feats", fold(tags))
        return tuple(n for test, n in self.columns.items() if _passes(test, lemma, parts))

    def surviving(
        self, layout: Layout, cohorts: Column, roles: Roles, positions: Ints | None = None
    ) -> tuple[Column, Column]:
        """The cohorts with only their surviving readings, and the labels of those."""
        slots = layout.slots if positions is None else layout.slots[positions]
        cohorts = cohorts if positions is None else cohorts.take(positions)
        classes, members = layout.classes(roles[self.start :: len(self.columns)], slots)
        ids, texts, sets = pair_ids(cohorts.ids, len(cohorts.values), classes, len(members))
        alive = list(map(tuple, members))
        whole = Column(texts, cohorts.values).to_list()
        found = list(map(narrowed, whole, map(alive.__getitem__, sets.tolist())))
        labels = Column.of([label for _, label in found])
        return Column(ids, [text for text, _ in found]), labels.take(ids)


def _passes(test: Test, lemma: str, tags: set[str]) -> bool:
    match test:
        case Given("lemma", values):
            return lemma in values
        case Was(values) | Given(_, values):
            return any(tags.issuperset(value.split()) for value in values)
        case Not(inner):
            return not _passes(inner, lemma, tags)
        case And(tests):
            return all(_passes(inner, lemma, tags) for inner in tests)
        case Or(tests):
            return any(_passes(inner, lemma, tags) for inner in tests)
    return True
