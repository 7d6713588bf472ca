"""Tests on one word, as Python expressions: `noun and not ends(s)` is `r[4] & (words ^ f[7])`."""

from collections.abc import Iterable
from math import inf, prod
from typing import NamedTuple

from ..folding import Folding
from ..language.model import And, Given, Has, Not, Only, Or, Phrase, Position, Spelling, Test, Was
from .code import Namespace, joined
from .facts import ANY_READING, THIS_READING, Compound, Fact, Facts, Input
from .readings import Readings
from .roles import FIRST_ROLE, SEVERAL, TAGGED, only

# A longer expression becomes a function, which all its uses share.
LONGEST_TERM = 250
# So many tests on spelling are worth a fact of their own.
COMPOUND = 12
ROLE_SHARE = 0.1


class Term(NamedTuple):
    """An expression, with guesses at the `share` of words that pass and its `cost` in operations.

    The guesses only decide what is tested first.
    """

    code: str
    share: float
    cost: float


class Conjunction(NamedTuple):
    """A test as the `parts` that a word must all pass, and as a `whole`."""

    parts: list[Term]
    whole: Term


WORDS = Term("words", 1, 0)
AMBIGUOUS = Term(f"r[{SEVERAL}]", 0.3, 0)


class Terms:
    """Turns tests into terms, and numbers the `facts` that they read."""

    def __init__(
        self, roles: Iterable[str], facts: Facts, namespace: Namespace, together: Folding | None
    ) -> None:
        """`together` is how to fold lemmas, if words start with their input readings."""
        self.numbers = {role: number for number, role in enumerate(roles, FIRST_ROLE)}
        self.facts, self.namespace = facts, namespace
        start = FIRST_ROLE + len(self.numbers)
        self.readings = Readings(start, together) if together else None
        # By identity, since to hash a test is to walk it. Each is kept, so no id is reused.
        self._made: dict[tuple[int, bool], tuple[Test, Conjunction]] = {}
        self._sizes: dict[int, tuple[Test, float]] = {}
        self._names: dict[object, str] = {}

    def of(self, test: Test, marked: bool) -> Conjunction:
        """The terms of a test. `marked` says whether it stands inside <...>."""
        if known := self._made.get(key := (id(test), marked)):
            return known[1]
        if not isinstance(test, And):
            parts = [whole := self._term(test, marked)]
        elif found := self._only(test):
            parts, whole = found, found[-1]
        else:
            each = [self.of(inner, marked) for inner in test.tests]
            parts = [part for inner in each for part in inner.parts]
            whole = self._all([inner.whole for inner in each])
        self._made[key] = test, Conjunction(parts, whole)
        return self._made[key][1]

    def _term(self, test: Test, marked: bool) -> Term:
        match test:
            case Spelling(kind, values, inflected):
                size = len(values) + 1000 * len(inflected)
                share = {"word": 0.006, "exactly": 0.006, "regex": 0.05}.get(kind, 0.02)
                return self._fact(test, min(0.4, share * size**0.5))
            case Phrase():
                return self._fact(test, 0.01)
            case Has(roles):
                return self.has(roles)
            case Not(inner):
                code, share, cost = self.of(inner, marked).whole
                return self._short(Term(f"(words ^ {code})", 1 - share, cost + 1))
            case Or() if self._spellings(test) >= COMPOUND:
                known = self._made.get((id(test), not marked))
                return known[1].whole if known else self._fact(Compound(test), 0.15)
            case Or(tests):
                return self.any([self.of(inner, marked).whole for inner in tests])
            case Position("any"):
                return WORDS
            case Was() | Given("lemma" | "feats") if self.readings:
                return self._some(test)
            case Only(inner):
                some, other = self._some(inner), self._some(Not(inner))
                return Term(f"({some.code} & (words ^ {other.code}))", 0.05, 2 * some.cost)
            case Was(features):
                # A marked word is run one reading at a time; a neighbour shows all of its own.
                return self._fact(Input(THIS_READING if marked else ANY_READING, features), 0.05)
            case Given(layer, values):
                return self._fact(Input(layer, values), 0.05)
            case Position():
                return self._fact(test, 0.05)
        raise TypeError(f"{type(test).__name__} has no term")

    def _spellings(self, test: Test) -> float:
        """How many tests on spelling it joins, or minus infinity if it has any other test."""
        if isinstance(test, Spelling):
            return 1
        if not isinstance(test, And | Or | Not):
            return -inf
        if id(test) not in self._sizes:
            self._sizes[id(test)] = test, sum(map(self._spellings, test.tests))
        return self._sizes[id(test)][1]

    def has(self, roles: Iterable[str]) -> Term:
        numbers = sorted(map(self.numbers.__getitem__, roles))
        if len(numbers) == len(self.numbers):
            return Term(f"r[{TAGGED}]", 0.8, 0)
        return self.any([Term(f"r[{number}]", ROLE_SHARE, 0) for number in numbers])

    def _only(self, test: And) -> list[Term] | None:
        """`only(...)` comes as "has these, and none of the rest", but needs no look at the rest."""
        match test.tests:
            case Has(roles), Not(Has(rest)) if rest and self.numbers.keys() - roles == rest:
                has = self.has(roles)
                if len(roles) == 1:
                    code = f"({has.code} & (words ^ r[{SEVERAL}]))"
                    return [has, Term(code, has.share * 0.7, 2)]
                if rest not in self._names:
                    named, others = (
                        sorted(map(self.numbers.__getitem__, s)) for s in (roles, rest)
                    )
                    self._names[rest] = self.namespace.name(only(named, others), "only")
                code = f"{self._names[rest]}(r, words)"
                return [Term(code, has.share * 0.7, 8 + 2 * len(roles))]
        return None

    def _some(self, test: Test) -> Term:
        """The words with a surviving reading that passes a test."""
        assert self.readings
        if test not in self._names:
            self._names[test] = self.namespace.name(self.readings.some(test), "some")
        return Term(f"{self._names[test]}(r)", 0.1, 10)

    def _fact(self, fact: Fact, share: float) -> Term:
        return Term(f"f[{self.facts.number(fact)}]", share, 0)

    def _all(self, terms: list[Term]) -> Term:
        return self._joined("&", terms, prod(term.share for term in terms))

    def any(self, terms: list[Term]) -> Term:
        return self._joined("|", terms, 1 - prod(1 - term.share for term in terms))

    def _joined(self, operator: str, terms: list[Term], share: float) -> Term:
        cost = sum(term.cost + 1 for term in terms) - 1
        return self._short(Term(joined(operator, [term.code for term in terms]), share, cost))

    def _short(self, term: Term) -> Term:
        if len(term.code) <= LONGEST_TERM:
            return term
        if term.code not in self._names:
            function = self.namespace.returning(term.code)
            self._names[term.code] = self.namespace.name(function, "test")
        return term._replace(code=f"{self._names[term.code]}(r, f)")
