"""Which of a rule's cases hold on a word. The engine runs them as one, so each is tried again."""

from typing import NamedTuple

from ..engine.program import Program
from ..engine.state import State
from ..language.model import Case, Rule
from .attempts import Match, Matcher, Miss, attempt


class Outcome(NamedTuple):
    """How a case's `match` fared on a word, and the match of its `unless` if that spared it."""

    case: Case
    matcher: Matcher
    found: Match | Miss
    spared: Match | None


class Cases:
    def __init__(self, program: Program, rule: Rule) -> None:
        self.compiled = [
            (case, Matcher(program, case.match), case.unless and Matcher(program, case.unless))
            for case in rule.cases
        ]

    def outcomes(self, slot: int, left: State, right: State, size: int = 0) -> list[Outcome]:
        """Each case tried on a word, or with `size` on the bracket of so many words from there."""
        outcomes = []
        for case, match, unless in self.compiled:
            slots = range(slot, slot + max(size, 1))
            tries = (attempt(unless, n, left, right) for n in slots if unless)
            spared = next((found for found in tries if isinstance(found, Match)), None)
            outcomes.append(Outcome(case, match, attempt(match, slot, left, right, size), spared))
        return outcomes

    def holding(self, slot: int, left: State, right: State, size: int = 0) -> dict[Case, Match]:
        outcomes = self.outcomes(slot, left, right, size)
        return {o.case: o.found for o in outcomes if isinstance(o.found, Match) and not o.spared}
