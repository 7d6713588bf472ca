"""Rules that bracket spans: leftmost first, then longest, and never crossing an earlier one."""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from ..language.model import Rule
from ..memo import Lazy
from ..tokens import Brackets, Flags, Ints
from .bits import Layout
from .matcher import Matcher
from .state import BRACKET_FACTS, Batch, State
from .steps import Firing, Observer


@dataclass(frozen=True, eq=False)
class Bracket:
    rule: Rule
    match: Matcher
    unless: Matcher | None

    def run(self, batch: Batch, state: State, observe: Observer | None) -> State:
        starts, ends = self._spans(batch.layout, state)
        for earlier in batch.brackets:
            nests = ~_crosses(starts, ends, earlier)
            starts, ends = starts[nests], ends[nests]
        name = self.rule.targets[0]
        batch.brackets.append(Brackets(name, starts, ends))
        if observe and len(starts):
            layout = batch.layout
            marked = (layout.vector_at(ends - 1) << 1) - layout.vector_at(starts)
            observe(Firing(self.rule, self.match, batch, marked, state, state, state))
        # The old state keeps the facts that this rule saw, for a trace to look at.
        after = batch.state(state.roles)
        after.facts.update(state.facts)
        for kind in BRACKET_FACTS:
            after.facts.pop((kind, name), None)
        return after

    def _spans(self, layout: Layout, state: State) -> tuple[Ints, Ints]:
        match, marked = self.match, self.match.marked
        passes = match.unspared(state)
        if self.unless:
            allowed = state.words ^ self.unless.marks(state)
            for number in marked:
                passes[number] &= allowed
        held = match.left.read(state, passes, [0] * len(passes))
        viable = match.finishing(state, passes)
        inside = layout.flags(match.join(state, held, viable))
        context = [0 if number in marked else words for number, words in enumerate(held)]
        opening = [
            match.left.reaching(number, state, context) & words
            for number, words in zip(marked, viable, strict=True)
        ]
        positions = np.flatnonzero(inside)
        follows = layout.vector(inside) << 1
        continuing = [words & follows for words in viable]
        classes, members = layout.classes(continuing + opening, layout.slots[positions])
        opens, covered = self._scan(classes, members)
        positions, opens = positions[covered], opens[covered]
        return positions[opens], positions[np.roll(opens, -1)] + 1

    def _scan(self, classes: Ints, members: list[list[int]]) -> tuple[Flags, Flags]:
        """Which markable words open a span, and which are in one.

        Every state that is viable on a word leads on to a match, so a span that can go on should.
        A word's class says in which states it can continue a span, and in which it can open one.
        """
        marked, sources = self.match.marked, self.match.automaton.forward.sources
        situations: list[tuple[frozenset[int], bool]] = []

        def number_of(situation: tuple[frozenset[int], bool]) -> int:
            situations.append(situation)
            return len(situations) - 1

        def advance(move: tuple[int, int]) -> int:
            held, member = situations[move[0]][0], members[move[1]]
            continuing = [marked[n] for n in member if n < len(marked)]
            if states := frozenset(s for s in continuing if held.intersection(sources[s])):
                return numbers[states, False]
            states = frozenset(marked[n - len(marked)] for n in member if n >= len(marked))
            return numbers[states, bool(states)]

        numbers, moves = Lazy(number_of), Lazy(advance)
        outside = numbers[frozenset(), False]
        walk = accumulate(classes.tolist(), lambda *move: moves[move], initial=outside)
        visited = np.fromiter(walk, np.intp)[1:]
        opens = np.array([opened for _, opened in situations])
        covered = np.array([bool(states) for states, _ in situations])
        return opens[visited], covered[visited]


def _crosses(starts: Ints, ends: Ints, other: Brackets) -> Flags:
    """Whether each span has one end strictly inside a span of `other` and the other beyond it."""
    # A leading empty span lets every search find something.
    opens, closes = np.append(-1, other.starts), np.append(-1, other.ends)
    at_start = np.searchsorted(opens, starts) - 1
    at_end = np.searchsorted(opens, ends) - 1
    leaves = (starts < closes[at_start]) & (closes[at_start] < ends)
    enters = (starts < opens[at_end]) & (ends < closes[at_end])
    crosses: Flags = leaves | enters
    return crosses
