"""Tries a pattern on one word: how far the match reaches, or where it fails."""

from itertools import product
from typing import NamedTuple

from ..engine.automaton import Automaton, Side
from ..engine.code import listed
from ..engine.facts import FIRST, LAST
from ..engine.program import Program
from ..engine.state import State
from ..language.model import Pattern


class Matcher:
    """One of a program's patterns, with its states."""

    def __init__(self, program: Program, pattern: Pattern) -> None:
        self.automaton = Automaton(pattern.root)
        self.marked, compiler = self.automaton.marked, program.compiler
        self._function = compiler.namespace.returning(listed(compiler.passes(self.automaton)))

    def passes(self, state: State) -> list[int]:
        """The words that pass each state's test."""
        return list(self._function(state.roles, state.facts))


class Match(NamedTuple):
    """The slots of the shortest match round a word. `end` is exclusive."""

    start: int
    end: int


class Miss(NamedTuple):
    """Where the attempt that got furthest ended, and the states that it wanted there.

    If there are none, it wanted the edge of the sentence. The slot may be just outside it.
    """

    slot: int
    states: list[int]
    progress: int


def attempt(matcher: Matcher, slot: int, left: State, right: State, size: int = 0) -> Match | Miss:
    """Try a pattern with its mark on one slot. Words before that are seen as in `left`.

    With a `size`, the mark must cover just so many words from there.
    """
    automaton = matcher.automaton
    passing = {-1: matcher.passes(left), 1: matcher.passes(right)}
    if size:
        span = (1 << (slot + size)) - (1 << slot)
        for passes, state in product(passing.values(), range(len(automaton.steps))):
            passes[state] &= span if state in matcher.marked else ~span
    misses = [Miss(slot, matcher.marked, 0)]
    for state in matcher.marked:
        if not (passing[1][state] >> slot) & 1:
            continue
        start = _extend(automaton.forward, state, slot, -1, passing[-1], left.facts[FIRST])
        end = _extend(automaton.backward, state, slot, 1, passing[1], right.facts[LAST], size)
        if isinstance(start, Miss):
            misses.append(start)
        elif isinstance(end, Miss):
            misses.append(end._replace(progress=end.progress + slot - start))
        else:
            return Match(start, end + 1)
    return max(misses, key=lambda miss: miss.progress)


def _extend(
    side: Side, state: int, at: int, way: int, passing: list[int], edge: int, least: int = 0
) -> int | Miss:
    """Walk outwards from a marked word, over at `least` so many, to where the pattern may end."""
    states, slot = {state}, at
    while abs(slot - at) + 1 < least or not (
        states & side.anywhere or (states & side.at_edge and (edge >> slot) & 1)
    ):
        slot += way
        wanted = sorted({source for held in states for source in side.sources[held]})
        states = {n for n in wanted if slot >= 0 and (passing[n] >> slot) & 1}
        if not states:
            return Miss(slot, wanted, abs(slot - at))
    return slot
