"""A sweep: rules that run word by word from the left, computed for all words at once.

A word's fate depends on the results to its left, and on the words from itself rightwards as
they were before the sweep. So we guess the results, decide every word from the guess, and go
round again until the guess holds. That takes as many rounds as the longest chain of decisions.
Where a chain is very long we halve the batch and settle each half in turn, which keeps the
work in proportion to its length.
"""

from collections.abc import Sequence

from ..language.actions import Roles
from ..language.model import Except, Node, alternatives
from .automaton import Automaton
from .code import Code, joined, listed
from .compiler import Compiler
from .stages import Change
from .state import Batch, Firing, State

ROUNDS = 40


class Sweep:
    """A stage that runs a sweep, by two generated functions.

    `finish` runs once. It finds the words that pass a marked test and have the rest of its pattern
    to their right. `decide` runs in each round, and keeps those whose left fits the guess.
    """

    def __init__(self, compiler: Compiler, changes: Sequence[Change]) -> None:
        self.changes, writer = changes, _Writer(compiler)
        self._owners, marks = list[int](), []
        for number, (rule, _) in enumerate(changes):
            marks.append(writer.marks(rule.match.root, rule.unless.root if rule.unless else None))
            self._owners += [number] * (len(writer.finishing) - len(self._owners))
        writer.right.write(f"return {listed(writer.finishing)}")
        writer.left.write(f"return {listed(marks)}, {listed(writer.held)}")
        self.finish = compiler.namespace.function(writer.right.source)
        self.decide = compiler.namespace.function(writer.left.source)
        self._nothing_carried = [0] * len(writer.held)

    def run(self, state: State, batch: Batch | None) -> None:
        finishing = self.finish(state.roles, state.facts)
        if batch and batch.limits:
            rules = (self.changes[number].rule for number in self._owners)
            finishing = list(map(batch.allowed, rules, finishing))
        before = state.copy()
        if not any(finishing):
            return
        winners, _ = self._settle(before, finishing, self._nothing_carried)
        self._apply(state.roles, winners)
        if batch and batch.observe:
            after = state.copy()
            for change, marked in zip(self.changes, winners, strict=True):
                if marked:
                    batch.observe(Firing(change.rule, batch, marked, before, after, after))

    def _apply(self, roles: Roles, winners: list[int]) -> None:
        for number, marked in enumerate(winners):
            if marked:
                self.changes[number].effect(roles, marked)

    def _settle(
        self, before: State, finishing: list[int], carried: list[int]
    ) -> tuple[list[int], list[int]]:
        """The words that each rule wins, and what the states to their left hold.

        `carried` is what those hold at slot 0, if that is the settled end of an earlier half.
        """
        guess, guessed = before.roles, [0] * len(self.changes)
        for _ in range(ROUNDS):
            winners, held = self.decide(guess, before.facts, finishing, carried)
            taken = 0
            for number, marked in enumerate(winners):
                if marked:
                    winners[number] = marked ^ (marked & taken)
                    taken |= marked
            if winners == guessed:
                return winners, held
            guess, guessed = before.roles.copy(), winners
            self._apply(guess, winners)
        return self._settle_halves(before, finishing, carried)

    def _settle_halves(
        self, before: State, finishing: list[int], carried: list[int]
    ) -> tuple[list[int], list[int]]:
        size = before.words.bit_length()
        middle = (size - 1) // 2
        masked = [words & ((2 << middle) - 1) for words in finishing]
        first, held = self._settle(before.window(0, middle + 1), masked, carried)
        # The halves share the middle slot, which is no word to the second.
        rest = before.window(middle, size, without_first=True)
        moved = [(words >> (middle + 1)) << 1 for words in finishing]
        second, later = self._settle(rest, moved, [words >> middle for words in held])

        def both(left: list[int], right: list[int]) -> list[int]:
            return [a | (b << middle) for a, b in zip(left, right, strict=True)]

        return both(first, second), both(held, later)


class _Writer:
    """Writes `finish` as the code on the `right`, and `decide` as that on the `left`."""

    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.right, self.left = Code(), Code("finishing", "carried")
        self.finishing: list[str] = []
        self.held: list[str] = []

    def marks(self, root: Node, unless: Node | None = None) -> str:
        parts = [
            self.marks(part.body, part.spared) if isinstance(part, Except) else self._plain(part)
            for part in alternatives(root)
        ]
        marked = self.left.let(joined("|", parts))
        if unless is None:
            return marked
        return self.left.let(f"({marked} ^ ({marked} & {self.marks(unless)}))")

    def _plain(self, root: Node) -> str:
        automaton, compiler = Automaton(root), self.compiler
        passes, marked = compiler.passes(automaton), automaton.marked
        right = compiler.scanner(self.right, automaton, passes, forward=False)
        left = compiler.scanner(self.left, automaton, passes, forward=True)
        needed = left.needed(marked)
        right.scan(marked)
        left.scan(
            marked, {state: f"carried[{n}]" for n, state in enumerate(needed, len(self.held))}
        )
        self.held += [left.held[state] for state in needed]
        parts = []
        for state in marked:
            parts.append(left.entering(state, f"finishing[{len(self.finishing)}]"))
            self.finishing.append(right.entering(state, passes[state]))
        return joined("|", parts)
