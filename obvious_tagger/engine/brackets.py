"""Rules that bracket spans: leftmost first, then longest, and never crossing an earlier one."""

from functools import partial
from itertools import accumulate

import numpy as np

from ..language.model import Rule
from ..memo import Lazy
from ..tokens import Brackets, Flags, Ints
from .automaton import Automaton
from .bits import Layout
from .code import Code, joined, listed
from .compiler import Compiler
from .state import Batch, Firing, State
from .survey import mark_brackets


class Bracket:
    """A stage that runs one bracketing rule.

    Its generated function returns three things. For each marked state, the words that are
    *viable* there: the rest of the pattern can follow them. All the words that some match marks.
    And for each marked state, the words on which a span can open. `_scan` then picks the spans.
    """

    def __init__(self, compiler: Compiler, rule: Rule) -> None:
        self.rule, self.facts = rule, compiler.facts
        self.automaton = automaton = Automaton(rule.match.root)
        code, passes, marked = Code("allowed"), compiler.passes(automaton), automaton.marked
        exceptions = automaton.exceptions.copy()
        if rule.unless:
            exceptions.append((range(len(passes)), rule.unless.root))
        for states, unless in exceptions:
            spared = compiler.union(code, [partial(compiler.marks, code, unless)])
            for state in set(marked).intersection(states):
                passes[state] = f"({passes[state]} & (words ^ {spared}))"
        for state in marked:
            passes[state] = code.let(f"({passes[state]} & allowed)")
        right = compiler.scanner(code, automaton, passes, forward=False)
        right.scan(marked)
        viable = [code.let(right.entering(state, passes[state])) for state in marked]
        code.only_if(joined("|", viable))
        left = compiler.scanner(code, automaton, passes, forward=True)
        left.scan(marked)
        held = list(map(left.entering, marked, viable))
        left.held = {state: words for state, words in left.held.items() if state not in marked}
        opening = list(map(left.entering, marked, viable))
        code.write(f"return {listed(viable)}, {joined('|', held)}, {listed(opening)}")
        self.function = compiler.namespace.function(code.source)

    def run(self, state: State, batch: Batch | None) -> None:
        assert batch is not None
        name, layout = self.rule.targets[0], batch.layout
        found = self.function(state.roles, state.facts, batch.allowed(self.rule, state.words))
        if not (found and found[1]):
            batch.brackets.append(Brackets(name, *np.zeros((2, 0), np.intp)))
            return
        starts, ends = self._spans(layout, *found)
        for earlier in batch.brackets:
            nests = ~_crosses(starts, ends, earlier)
            starts, ends = starts[nests], ends[nests]
        batch.brackets.append(made := Brackets(name, starts, ends))
        # A copy, so that a trace keeps the facts that this rule saw.
        before, state.facts = state.copy(), state.facts.copy()
        inside = mark_brackets(self.facts, layout, made, state.facts)
        if batch.observe and inside:
            batch.observe(Firing(self.rule, batch, inside, before, before, state.copy()))

    def _spans(
        self, layout: Layout, viable: list[int], inside: int, opening: list[int]
    ) -> tuple[Ints, Ints]:
        positions, follows = np.flatnonzero(layout.flags(inside)), inside << 1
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
        marked, sources = self.automaton.marked, self.automaton.forward.sources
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
