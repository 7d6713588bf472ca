"""Rules as the engine runs them: one at a time, or repeated until nothing changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..language.actions import Action
from ..language.model import Rule
from .matcher import Matcher
from .state import Batch, State


class Firing(NamedTuple):
    """One run of one rule that marked some words.

    The rule saw `before`, except that to the left of a marked word it saw `left`, which differs
    in a sweep. In `after`, only the marked words' changes are this rule's.
    """

    step: "Change"
    batch: Batch
    marked: int
    before: State
    left: State
    after: State


Observer = Callable[[Firing], None]


@dataclass(frozen=True, eq=False)
class Change:
    """A rule that acts on roles."""

    rule: Rule
    match: Matcher
    unless: Matcher | None
    action: Action
    named: frozenset[int]

    def run(self, batch: Batch, state: State, observe: Observer | None) -> State:
        marked = self.match.marks(state)
        if marked and self.unless:
            marked ^= marked & self.unless.marks(state)
        if not marked:
            return state
        after = state.with_roles(self.action(state.roles, marked, self.named))
        if observe:
            observe(Firing(self, batch, marked, state, state, after))
        return after


@dataclass(frozen=True, eq=False)
class Repeat:
    changes: list[Change]

    def run(self, batch: Batch, state: State, observe: Observer | None) -> State:
        while True:
            roles = state.roles
            for change in self.changes:
                state = change.run(batch, state, observe)
            if state.roles == roles:
                return state
