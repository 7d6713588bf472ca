"""A repeat: rules that only take roles away, run until nothing changes.

A change may set off its neighbour in the next pass, and so on along a whole sentence. To go over
the batch for each link would take time that grows as the square. But if no pattern scans, one
pass carries a change only so far, so we run many passes in a window round the latest changes.
"""

from itertools import count

import numpy as np

from ..language.model import Block, Repetition, Step, walk
from .bits import slots_in
from .roles import differing
from .stages import PlainRules
from .state import Batch, State

PLAIN_PASSES = 20
PASSES_AHEAD = 200
# Only for repeats that cannot use windows.
MAX_PASSES = 10_000


def _reach(block: Block) -> int | None:
    """How many words away one pass can be felt, or None if a pattern has no bound."""
    patterns = filter(None, (p for rule in block.rules for p in (rule.match, rule.unless)))
    parts = [part for pattern in patterns for part in walk(pattern.root)]
    if any(isinstance(part, Repetition) and part.many for part in parts):
        return None
    return sum(isinstance(part, Step) for part in parts)


class Repeat:
    def __init__(self, block: Block, stages: list[PlainRules]) -> None:
        self.block, self.stages, self.reach = block, stages, _reach(block)

    def run(self, state: State, batch: Batch | None) -> None:
        is_watched = batch and batch.is_watched
        for passes in count(1):
            before = self._pass(state, batch)
            if state.roles == before:
                break
            if self.reach and not is_watched and passes >= PLAIN_PASSES:
                self._run_ahead(state, differing(before, state.roles), self.reach * PASSES_AHEAD)
            elif passes > MAX_PASSES:
                cause = f"this rule's repeat has not settled after {MAX_PASSES:,} passes"
                advice = "Cut the text into sentences, or use a sweep."
                raise self.block.rules[0].written.error(cause, advice)

    def _pass(self, state: State, batch: Batch | None) -> list[int]:
        """Run the rules once, and return the roles as they were."""
        before = state.roles.copy()
        for stage in self.stages:
            stage.run(state, batch)
        return before

    def _run_ahead(self, state: State, changed: int, margin: int) -> None:
        """Go `PASSES_AHEAD` passes on, which alters words only within `margin` of the changes.

        A window has a second margin, to take up the errors that creep in from its cut edges.
        """
        slots = slots_in(changed)
        whole = state.copy()
        for near in np.split(slots, np.flatnonzero(np.diff(slots) > 4 * margin) + 1):
            first, last = int(near[0]), int(near[-1]) + 1
            start = max(0, first - 2 * margin)
            window = whole.window(start, last + 2 * margin)
            ahead = window.copy()
            for _ in range(PASSES_AHEAD):
                if self._pass(ahead, None) == ahead.roles:
                    break
            trusted = (1 << (last + margin - start)) - (1 << (max(0, first - margin) - start))
            for role, (old, new) in enumerate(zip(window.roles, ahead.roles, strict=True)):
                if lost := (old ^ new) & trusted:
                    state.roles[role] ^= lost << start
