"""A sweep: rules that run word by word from the left, computed for all words at once.

A word's fate depends on the results to its left, and on the words from itself rightwards as
they were before the sweep. So we guess the results, decide every word from the guess, and go
round again until the guess holds. That takes as many rounds as the longest chain of decisions.
Where a chain is very long we halve the batch and settle each half in turn, which keeps the
work in proportion to its length.
"""

from .matcher import Matcher
from .state import Batch, State
from .steps import Change, Firing, Observer

ROUNDS = 40
Vectors = dict[Matcher, list[int]]


class Sweep:
    def __init__(self, changes: list[Change]) -> None:
        self.changes = changes
        self.matchers = [m for change in changes for m in (change.match, change.unless) if m]

    def run(self, batch: Batch, state: State, observe: Observer | None) -> State:
        finishing = {m: m.finishing(state, m.passes(state)) for m in self.matchers}
        carried = {m: [0] * len(m.checks) for m in self.matchers}
        winners, _ = self._settle(state, finishing, carried, batch.layout.size)
        roles = state.roles
        for change, marked in zip(self.changes, winners, strict=True):
            roles = change.action(roles, marked, change.named) if marked else roles
        after = state.with_roles(roles)
        for change, marked in zip(self.changes, winners, strict=True):
            if observe and marked:
                observe(Firing(change.rule, change.match, batch, marked, state, after, after))
        return after

    def _settle(
        self, before: State, finishing: Vectors, carried: Vectors, size: int
    ) -> tuple[list[int], Vectors]:
        """The words that each rule wins, and what the left readers hold.

        `carried` is what they hold at slot 0, if that is the settled end of an earlier half.
        """
        flips = [_flips(change, before, finishing[change.match]) for change in self.changes]
        guess = before
        for _ in range(ROUNDS):
            held = {m: _read_left(m, guess, carried[m]) for m in self.matchers}
            winners, undecided = [], before.words
            roles = before.roles.copy()
            for change, flipped in zip(self.changes, flips, strict=True):
                marked = change.match.join(guess, held[change.match], finishing[change.match])
                if marked and (unless := change.unless):
                    marked ^= marked & unless.join(guess, held[unless], finishing[unless])
                marked &= undecided
                undecided ^= marked
                winners.append(marked)
                for role, words in flipped:
                    roles[role] ^= words & marked
            if roles == guess.roles:
                return winners, held
            guess = before.with_roles(roles)
        return self._settle_halves(before, finishing, carried, size)

    def _settle_halves(
        self, before: State, finishing: Vectors, carried: Vectors, size: int
    ) -> tuple[list[int], Vectors]:
        middle = size // 2
        mask = (2 << middle) - 1
        masked = {m: [words & mask for words in finishing[m]] for m in finishing}
        first, held = self._settle(before.window(0, middle + 1), masked, carried, middle + 1)
        # The halves share the middle slot, which is no word to the second.
        rest = before.window(middle, size, without_first=True)
        moved = {m: [(words >> (middle + 1)) << 1 for words in finishing[m]] for m in finishing}
        carried = {m: [words >> middle for words in held[m]] for m in held}
        second, later = self._settle(rest, moved, carried, size - middle)

        def joined(left: list[int], right: list[int]) -> list[int]:
            return [a | (b << middle) for a, b in zip(left, right, strict=True)]

        return joined(first, second), {m: joined(held[m], later[m]) for m in held}


def _flips(change: Change, before: State, finishing: list[int]) -> list[tuple[int, int]]:
    """For each role that the rule could give or take, the words where it would."""
    candidates = 0
    for words in finishing:
        candidates |= words
    after = change.action(before.roles, candidates, change.named)
    pairs = enumerate(zip(before.roles, after, strict=True))
    return [(role, old ^ new) for role, (old, new) in pairs if old != new]


def _read_left(matcher: Matcher, guess: State, carried: list[int]) -> list[int]:
    passes = [0] * len(carried)
    for state in matcher.left.needed:
        passes[state] = matcher.checks[state](guess)
    return matcher.left.read(guess, passes, carried.copy())
