"""The data that a stage runs on, and the record of a rule that has fired."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from ..language.actions import Roles
from ..language.model import Rule
from ..memo import Lazy
from ..tokens import Brackets, Tokens
from .bits import Layout
from .facts import WORDS
from .roles import differing


@dataclass(slots=True)
class State:
    """A vector for each role and for each fact. Rules change the list of roles in place."""

    roles: Roles
    facts: list[int]

    @property
    def words(self) -> int:
        return self.facts[WORDS]

    def copy(self) -> State:
        return State(self.roles.copy(), self.facts)

    def window(self, start: int, end: int, without_first: bool = False) -> State:
        """Slots `start` up to `end`, moved down to slot 0."""
        mask, whole = (1 << (end - start)) - (2 if without_first else 1), self.facts
        # A block reads few of the facts, and only by their numbers.
        facts: Lazy[int, int] = Lazy(lambda fact: (whole[fact] >> start) & mask)
        return State([(words >> start) & mask for words in self.roles], cast(list[int], facts))


@dataclass(eq=False)
class Batch:
    """One run over some tokens. `reading` is the number of the input reading that is being run.

    `observe` is told of each firing. A rule that is in `limits` may mark only those words.
    """

    tokens: Tokens
    layout: Layout
    brackets: list[Brackets]
    reading: int
    observe: Observer | None = None
    limits: Mapping[Rule, int] = field(default_factory=dict)

    @property
    def is_watched(self) -> bool:
        return bool(self.observe or self.limits)

    def allowed(self, rule: Rule, marked: int) -> int:
        return marked & self.limits[rule] if rule in self.limits else marked


class Firing(NamedTuple):
    """One run of one rule that marked some words.

    The rule saw `before`, except that to the left of a marked word it saw `left`, which differs
    in a sweep. In `after`, only the marked words' changes are this rule's. A bracketing rule
    marks the words of the spans that it made, which are the batch's last layer of brackets.
    """

    rule: Rule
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


Observer = Callable[[Firing], None]
