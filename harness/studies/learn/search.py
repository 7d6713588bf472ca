"""The greedy search: take the rule that is worth most, apply it, and look again."""

import heapq

import numpy as np

from obvious_tagger.tokens import Ints

from ... import progress
from .arrays import Rows
from .grid import FIX, Grid
from .tally import Tally
from .templates import REACH, Transformation, stages

# A round takes every rule whose worth reaches a bar. The first bar is to fix this share of the
# errors, and each is a share of the one before.
FIRST_BAR, DESCENT = 0.025, 0.75
# What a rule loses in rank for each thing that it asks, so that the simpler of two comes first.
SLOT_COST = 6


class Search:
    """Learns the rules of one stage on a text, and applies them to it."""

    def __init__(self, stage: str, text: Grid, answers: Rows) -> None:
        self.stage, self.text = stage, text
        self.tallies = [
            Tally(stage, guard, templates, text, answers)
            for guard, templates in stages()[stage].guards.items()
        ]
        self._count(np.flatnonzero(text.labelled), 1)

    def rules(self, min_gain: int) -> list[Transformation]:
        bars, rules = [FIX * min_gain * stages()[self.stage].strictness], list[Transformation]()
        highest = FIX * len(self._wrong()) * FIRST_BAR
        while bars[-1] < highest:
            bars.append(max(int(bars[-1] / DESCENT), bars[-1] + 1))
        with progress.task(f"Learning the {self.stage} rules", len(bars)) as advance:
            for bar in reversed(bars):
                rules += self._round(bar)
                advance(1)
            # Every rule fixes more words than it breaks, so this comes to an end.
            while taken := self._round(bars[0]):
                rules += taken
        return rules

    def _round(self, bar: int) -> list[Transformation]:
        """A rule's worth seldom grows, so only the best of the queue is measured afresh."""
        before, wrong, taken = self.text.tags.copy(), self._wrong(), []
        queue = [
            (SLOT_COST * len(rule.template) - worth, rank, rule)
            for rank, tally in enumerate(self.tallies)
            for worth, rule in tally.propose(wrong, bar)
        ]
        heapq.heapify(queue)
        while queue:
            _, rank, rule = heapq.heappop(queue)
            if (worth := self.text.effect(rule).worth) < bar:
                continue
            measured = SLOT_COST * len(rule.template) - worth, rank, rule
            if queue and measured > queue[0]:
                heapq.heappush(queue, measured)
            else:
                self.text.apply(rule)
                taken.append(rule)
        self._recount(before)
        return taken

    def _wrong(self) -> Ints:
        return np.flatnonzero(self.text.labelled & ~self.text.is_right())

    def _recount(self, before: Ints) -> None:
        """Bring the tallies, which saw the tags `before`, up to date."""
        tags = self.text.tags
        after = tags.copy()
        near = np.zeros(len(tags), bool)
        near[np.flatnonzero(before != after)[:, None] + np.arange(-REACH, REACH + 1)] = True
        cells = np.flatnonzero(near & self.text.labelled)
        for state, sign in ((before, -1), (after, 1)):
            tags[:] = state
            self._count(cells, sign)

    def _count(self, cells: Ints, sign: int) -> None:
        for tally in self.tallies:
            tally.count(cells, sign)
