"""A repeat: rules that only take roles away, run until nothing changes.

A change may set off its neighbour in the next pass, and so on along a whole sentence. To go over
the batch for each link would take time that grows as the square. But if no pattern scans, one
pass carries a change only so far, so we run many passes in a window round the latest changes.
"""

from dataclasses import dataclass
from itertools import count

import numpy as np

from .state import Batch, State
from .steps import Change, Observer, differing

PLAIN_PASSES = 20
PASSES_AHEAD = 200
# Only for repeats that cannot use windows.
MAX_PASSES = 10_000


def reach_of(changes: list[Change]) -> int | None:
    """How many words away one pass can be felt, or None if a pattern has no bound."""
    automata = [m.automaton for change in changes for m in (change.match, change.unless) if m]
    return None if any(a.loops for a in automata) else sum(len(a.steps) for a in automata)


@dataclass(frozen=True, eq=False)
class Repeat:
    changes: list[Change]
    reach: int | None = None

    def run(self, batch: Batch, state: State, observe: Observer | None) -> State:
        for passes in count(1):
            before, state = state, self._pass(batch, state, observe)
            if state.roles == before.roles:
                break
            if self.reach and not observe and passes >= PLAIN_PASSES:
                changed = differing(before.roles, state.roles)
                state = self._run_ahead(batch, state, changed, self.reach * PASSES_AHEAD)
            elif passes > MAX_PASSES:
                cause = f"this rule's repeat has not settled after {MAX_PASSES:,} passes"
                advice = "Cut the text into sentences, or use a sweep."
                raise self.changes[0].rule.written.error(cause, advice)
        return state

    def _pass(self, batch: Batch, state: State, observe: Observer | None) -> State:
        for change in self.changes:
            state = change.run(batch, state, observe)
        return state

    def _run_ahead(self, batch: Batch, state: State, changed: int, margin: int) -> State:
        """The state `PASSES_AHEAD` passes on, which differs only within `margin` of the changes.

        A window has a second margin, to take up the errors that creep in from its cut edges.
        """
        slots = np.flatnonzero(batch.layout.unpack(changed).view(bool))
        roles = state.roles.copy()
        for near in np.split(slots, np.flatnonzero(np.diff(slots) > 4 * margin) + 1):
            first, last = int(near[0]), int(near[-1]) + 1
            start = max(0, first - 2 * margin)
            window = ahead = state.window(start, last + 2 * margin)
            for _ in range(PASSES_AHEAD):
                before, ahead = ahead, self._pass(batch, ahead, None)
                if ahead.roles == before.roles:
                    break
            trusted = (1 << (last + margin - start)) - (1 << (max(0, first - margin) - start))
            for role, (old, new) in enumerate(zip(window.roles, ahead.roles, strict=True)):
                if lost := (old ^ new) & trusted:
                    roles[role] ^= lost << start
        return state.with_roles(roles)
