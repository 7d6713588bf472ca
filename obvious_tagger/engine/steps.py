"""A rule as the engine runs it, and the record of a run that an observer gets."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ..language.actions import Action, Roles
from ..language.model import Rule
from .matcher import Matcher
from .state import Batch, State


class Firing(NamedTuple):
    """One run of one rule that marked some words.

    The rule saw `before`, except that to the left of a marked word it saw `left`, which differs
    in a sweep. In `after`, only the marked words' changes are this rule's. A bracketing rule
    marks the words of the spans that it made, which are the batch's last layer of brackets.
    """

    rule: Rule
    match: Matcher
    batch: Batch
    marked: int
    before: State
    left: State
    after: State

    @property
    def changed(self) -> int:
        """The marked words that came out with other roles, or in a bracket."""
        if self.rule.action == "bracket":
            return self.marked
        return self.marked & differing(self.before.roles, self.after.roles)


def differing(before: Roles, after: Roles) -> int:
    """The words whose roles are not the same."""
    words = 0
    for old, new in zip(before, after, strict=True):
        if old is not new:
            words |= old ^ new
    return words


Observer = Callable[[Firing], None]


class Stage(Protocol):
    """A rule or a block, ready to run."""

    def run(self, batch: Batch, state: State, observe: Observer | None) -> State: ...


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
            observe(Firing(self.rule, self.match, batch, marked, state, state, after))
        return after
