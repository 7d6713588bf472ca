"""A stage is a part of a program. The plainest kind runs some rules one after another."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

from ..language.actions import SHRINKING, Roles
from ..language.model import Rule
from .code import Code
from .compiler import Compiler, condition
from .roles import Effect
from .state import Batch, Firing, State
from .terms import AMBIGUOUS


class Stage(Protocol):
    """Some compiled rules. `batch` is None for a single sentence that is not traced."""

    def run(self, state: State, batch: Batch | None) -> None: ...


class Change(NamedTuple):
    rule: Rule
    effect: Effect


class PlainRules:
    """Rules that stand in no sweep and make no brackets, as one generated function.

    It calls `do[n]` with the words that rule `n` marks. A trace passes its own `do`.
    """

    def __init__(self, compiler: Compiler, changes: Sequence[Change]) -> None:
        self.changes, self.effects = changes, [change.effect for change in changes]
        code = Code("do")
        for number, (rule, _) in enumerate(changes):
            code.start_afresh(f"rule {number}")
            # To take roles away changes only a word that has one of those named, and another.
            shrinks = rule.action in SHRINKING and not rule.readings
            needs = [AMBIGUOUS, compiler.terms.has(rule.targets)] if shrinks else []
            unless = rule.unless.root if rule.unless else None
            marked = compiler.unspared(
                code, rule.match.root, unless, None, [*map(condition, needs)]
            )
            code.write(f"do[{number}](r, {marked})")
        self.source = code.source
        self.function = compiler.namespace.function(self.source)

    def run(self, state: State, batch: Batch | None) -> None:
        effects: Sequence[Effect] = self.effects
        if batch and batch.is_watched:
            effects = [partial(_watched, change, state, batch) for change in self.changes]
        self.function(state.roles, state.facts, effects)


def _watched(change: Change, state: State, batch: Batch, roles: Roles, marked: int) -> None:
    if marked := batch.allowed(change.rule, marked):
        before = state.copy()
        change.effect(roles, marked)
        if batch.observe:
            batch.observe(Firing(change.rule, batch, marked, before, before, state.copy()))
