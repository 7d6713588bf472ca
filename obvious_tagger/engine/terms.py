"""Tests on one word, as Python expressions: `noun and not ends(s)` is `r[4] & (words ^ f[7])`."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from ..language.model import And, Given, Has, Not, Or, Phrase, Position, Spelling, Test, Was
from .code import Code, Namespace, joined
from .facts import Fact, Facts, Input
from .roles import FIRST_ROLE, SEVERAL, TAGGED

# A longer expression becomes a function, which all its uses share.
LONGEST_TERM = 250
ROLE_SHARE = 0.1


class Term(NamedTuple):
    """An expression, with guesses at the `share` of words that pass and its `cost` in operations.

    The guesses only decide what is tested first.
    """

    code: str
    share: float
    cost: float


WORDS = Term("words", 1, 0)
AMBIGUOUS = Term(f"r[{SEVERAL}]", 0.15, 0)


class Terms:
    """Turns tests into terms, and numbers the `facts` that they read."""

    def __init__(self, roles: Iterable[str], facts: Facts, namespace: Namespace) -> None:
        self.numbers = {role: number for number, role in enumerate(roles, FIRST_ROLE)}
        self.facts, self.namespace = facts, namespace
        # By identity, since to hash a test is to walk it. Each is kept, so no id is reused.
        self._made: dict[tuple[int, bool], tuple[Test, list[Term], Term]] = {}
        self._names: dict[object, str] = {}

    def whole(self, test: Test, marked: bool) -> Term:
        """The words that pass a test. `marked` says whether it stands inside <...>."""
        return (self._made.get((id(test), marked)) or self._make(test, marked))[2]

    def parts(self, test: Test, marked: bool) -> list[Term]:
        """The terms that a word must all pass."""
        return (self._made.get((id(test), marked)) or self._make(test, marked))[1]

    def _make(self, test: Test, marked: bool) -> tuple[Test, list[Term], Term]:
        if not isinstance(test, And):
            parts = [whole := self._term(test, marked)]
        elif only := self._only(test):
            parts, whole = only, only[-1]
        else:
            parts = [part for inner in test.tests for part in self.parts(inner, marked)]
            whole = self._all([self.whole(inner, marked) for inner in test.tests])
        made = self._made[id(test), marked] = test, parts, whole
        return made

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
                code, share, cost = self.whole(inner, marked)
                return self._short(Term(f"(words ^ {code})", 1 - share, cost + 1))
            case Or(tests):
                return self._any([self.whole(inner, marked) for inner in tests])
            case Position("any"):
                return WORDS
            case Was(features):
                # A marked word is bridged one reading at a time; a neighbour shows all of its own.
                return self._fact(Input("was" if marked else "may be", features), 0.05)
            case Given(layer, values):
                return self._fact(Input(layer, values), 0.05)
            case Position():
                return self._fact(test, 0.05)
        raise TypeError(f"{type(test).__name__} has no term")

    def has(self, roles: Iterable[str]) -> Term:
        numbers = sorted(map(self.numbers.__getitem__, roles))
        if len(numbers) == len(self.numbers):
            return Term(f"r[{TAGGED}]", 0.8, 0)
        return self._any([Term(f"r[{number}]", ROLE_SHARE, 0) for number in numbers])

    def _only(self, test: And) -> list[Term] | None:
        """`only(...)` comes as "has these, and none of the rest", but needs no look at the rest."""
        match test.tests:
            case Has(roles), Not(Has(rest)) if rest and self.numbers.keys() - roles == rest:
                has = self.has(roles)
                if len(roles) == 1:
                    code, cost = f"({has.code} & (words ^ r[{SEVERAL}]))", 2
                else:
                    if rest not in self._names:
                        numbers = sorted(map(self.numbers.__getitem__, rest))
                        self._names[rest] = self.namespace.name(numbers, "others")
                    code, cost = f"lacking(r, {has.code}, {self._names[rest]})", 12
                return [has, Term(code, has.share * 0.7, has.cost + cost)]
        return None

    def _fact(self, fact: Fact, share: float) -> Term:
        return Term(f"f[{self.facts.number(fact)}]", share, 0)

    def _all(self, terms: list[Term]) -> Term:
        return self._joined("&", terms, prod(term.share for term in terms))

    def _any(self, terms: list[Term]) -> Term:
        return self._joined("|", terms, 1 - prod(1 - term.share for term in terms))

    def _joined(self, operator: str, terms: list[Term], share: float) -> Term:
        cost = sum(term.cost + 1 for term in terms) - 1
        return self._short(Term(joined(operator, [term.code for term in terms]), share, cost))

    def _short(self, term: Term) -> Term:
        if len(term.code) <= LONGEST_TERM:
            return term
        if term.code not in self._names:
            code = Code()
            code.write(f"return {term.code}")
            function = self.namespace.function(code.source)
            self._names[term.code] = self.namespace.name(function, "test")
        return term._replace(code=f"{self._names[term.code]}(r, f)")
