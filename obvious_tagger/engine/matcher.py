"""Finds every match of a pattern in a batch at once, with a bit vector for each state."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import reduce
from operator import lshift, or_, rshift

from ..language.model import Node, Spelling, Test, walk
from .automaton import Automaton, Side, required
from .state import FIRST, LAST, Check, Fact, State

Shift = Callable[[int, int], int]
STEPS_PER_STRIDE = 8


class Reader:
    """Runs an automaton in one direction, far enough to know what reaches the `goals`."""

    def __init__(
        self, side: Side, loops: list[range], goals: Iterable[int], shift: Shift, edge: Fact
    ) -> None:
        self.side, self.shift, self.edge = side, shift, edge
        needed: set[int] = set()
        waiting = list(goals)
        while waiting:
            if (state := waiting.pop()) not in side.anywhere:
                waiting += set(side.sources[state]) - needed
                needed.update(side.sources[state])
        self.needed = sorted(needed, reverse=shift is rshift)
        # Each loop is closed once the last of its states has been entered from outside.
        self.loop_after: dict[int, list[int]] = {}
        for loop in loops:
            if states := [state for state in self.needed if state in loop]:
                self.loop_after[states[-1]] = states

    def read(self, batch: State, passes: list[int], held: list[int]) -> list[int]:
        """Add to `held` the words that each state holds in some match of the pattern so far."""
        for state in self.needed:
            held[state] |= self.reaching(state, batch, held) & passes[state]
            if loop := self.loop_after.get(state):
                if len(loop) > 1:
                    self._close(loop, passes, held)
                elif held[state]:
                    held[state] = self._scan(held[state], passes[state])
        return held

    def reaching(self, state: int, batch: State, held: list[int]) -> int:
        """The slots at which the pattern, read so far, comes to this state."""
        side = self.side
        if state in side.anywhere:
            return batch.words
        before = 0
        for source in side.sources[state]:
            before = before | held[source] if before else held[source]
        words = self.shift(before, 1)
        return words | batch.facts[self.edge] if state in side.at_edge else words

    def _scan(self, words: int, run: int) -> int:
        """The commonest loop, of one test: some words, and the rest of their runs."""
        if self.shift is lshift:
            # Adding a bit to a run carries to its end. With the first word at the right:
            #   run 0111_1100 + entered 0001_0000 = 1000_1100, which differs in 1111_0000.
            entered = (words << 1) & run
            return words | ((((run + entered) ^ run) | entered) & run)
        stride = 1
        while (more := words | ((words >> stride) & run)) != words:
            words, run, stride = more, run & (run >> stride), stride * 2
        return words

    def _close(self, loop: list[int], passes: list[int], held: list[int]) -> None:
        """Go round a loop as far as the words allow.

        `moves[to][source]` holds the words that `to` gets from `source`, `stride` words earlier.
        The stride doubles every few steps, so even a very long run takes few of them.
        """
        shift, stride = self.shift, 1
        earlier = {to: [s for s in self.side.sources[to] if s in loop] for to in loop}
        moves = {to: dict.fromkeys(earlier[to], passes[to]) for to in loop}
        while True:
            fresh = {state: held[state] for state in loop if held[state]}
            for _ in range(STEPS_PER_STRIDE):
                moved = {state: shift(words, stride) for state, words in fresh.items()}
                fresh = {}
                for to, sources in moves.items():
                    words = 0
                    for source in moved.keys() & sources.keys():
                        words |= moved[source] & sources[source]
                    if words := words ^ (words & held[to]):
                        held[to] |= words
                        fresh[to] = words
                if not fresh:
                    return
            doubled: dict[int, dict[int, int]] = {to: {} for to in loop}
            for to, sources in moves.items():
                for middle, second in sources.items():
                    for source, first in moves[middle].items():
                        if words := shift(first, stride) & second:
                            doubled[to][source] = doubled[to].get(source, 0) | words
            moves, stride = doubled, stride * 2


class Matcher:
    """A compiled pattern. It marks a word that it reaches from the left and can finish after."""

    def __init__(self, root: Node, compile_test: Callable[[Test, bool], Check]) -> None:
        self.automaton = automaton = Automaton(root)
        self.marked, steps = automaton.marked, automaton.steps
        self.checks = [compile_test(step.test, n in self.marked) for n, step in enumerate(steps)]
        self.left = Reader(automaton.forward, automaton.loops, self.marked, lshift, FIRST)
        self.right = Reader(automaton.backward, automaton.loops, self.marked, rshift, LAST)
        # Most rules fail on a short input, and soonest at a word that they must find by name.
        musts = required(root)
        used = sorted({*self.marked, *self.left.needed, *self.right.needed})
        self._musts = [n for n in used if steps[n] in musts]
        self._musts.sort(key=lambda n: not any(isinstance(p, Spelling) for p in walk(steps[n])))
        self._others = [n for n in used if n not in self._musts]

    def within(self, words: int) -> "Matcher":
        """The same pattern, able to mark only these words."""

        def limited(check: Check) -> Check:
            return lambda batch: check(batch) & words

        other = copy(self)
        other.checks = [limited(c) if n in self.marked else c for n, c in enumerate(self.checks)]
        return other

    def marks(self, batch: State) -> int:
        """The words inside <...> in any match."""
        passes = [0] * len(self.checks)
        for state in self._musts:
            if not (words := self.checks[state](batch)):
                return 0
            passes[state] = words
        for state in self._others:
            passes[state] = self.checks[state](batch)
        held = self.left.read(batch, passes, [0] * len(passes))
        return self.join(batch, held, self.finishing(batch, passes))

    def passes(self, batch: State) -> list[int]:
        """The words that pass each state's test."""
        return [check(batch) for check in self.checks]

    def finishing(self, batch: State, passes: list[int]) -> list[int]:
        """For each marked state, the words it can hold with the rest of the pattern after them."""
        held = self.right.read(batch, passes, [0] * len(passes))
        return [self.right.reaching(state, batch, held) & passes[state] for state in self.marked]

    def join(self, batch: State, held: list[int], finishing: list[int]) -> int:
        """The marked words, given what the left reader `held`."""
        marks = self._marks_by_state(batch, held, finishing)
        for state, spared in self.spared(marks).items():
            marks[state] ^= marks[state] & spared
        return reduce(or_, marks.values())

    def _marks_by_state(self, batch: State, held: list[int], ends: list[int]) -> dict[int, int]:
        pairs = zip(self.marked, ends, strict=True)
        return {n: words and self.left.reaching(n, batch, held) & words for n, words in pairs}

    def spared(self, marks: dict[int, int]) -> dict[int, int]:
        """The words that each state may not mark because of a case's `unless`."""
        spared: dict[int, int] = {}
        for ours, theirs in self.automaton.exceptions:
            spared |= dict.fromkeys([*ours, *theirs], reduce(or_, (marks[n] for n in theirs)))
        return spared

    def unspared(self, batch: State) -> list[int]:
        """`passes`, without the words that a case's `unless` keeps out of its brackets."""
        passes = self.passes(batch)
        if self.automaton.exceptions:
            held = self.left.read(batch, passes, [0] * len(passes))
            marks = self._marks_by_state(batch, held, self.finishing(batch, passes))
            for state, spared in self.spared(marks).items():
                passes[state] ^= passes[state] & spared
        return passes
