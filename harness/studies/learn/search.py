"""The greedy search: take the rule that is worth most, apply it, and look again.

Then rules that differ in one word, affix or tag are merged: a shorter file, and a quicker one.
"""

import heapq
from collections import defaultdict
from collections.abc import Hashable, Iterator

import numpy as np

from obvious_tagger.tokens import Ints

from ... import progress
from .grid import FIX, Grid
from .lexicon import Rows
from .roles import RoleChooser
from .tally import Tally
from .templates import EDGE, REACH, Transformation, shapes, stages

# A round takes every rule whose worth reaches a bar. The first bar is to fix this share of the
# errors, and each is a share of the one before.
FIRST_BAR, DESCENT = 0.025, 0.75
# What a rule loses in rank for each thing that it asks, so that the simpler of two comes first.
SLOT_COST = 6
# So that a pattern stays readable, and well within the language's limit on its length.
MOST_VALUES = 12


class Search:
    """Learns the rules of one stage on a text, and applies them to it."""

    def __init__(self, stage: str, text: Grid, answers: Rows, roles: RoleChooser) -> None:
        self.stage, self.text, self.roles = stage, text, roles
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
                self.text.apply(rule := self.roles.choose(rule, self.text))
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


def merged(rules: list[Transformation], text: Grid, min_gain: int) -> list[Transformation]:
    """Run the rules on a fresh text. A rule joins an earlier one if it is worth its place there."""
    alike: defaultdict[Hashable, list[int]] = defaultdict(list)
    for number, rule in enumerate(rules):
        for _, key in _keys(rule):
            alike[key].append(number)
    joined: set[int] = set()
    kept = []
    for number, rule in enumerate(rules):
        if number in joined:
            continue
        best: tuple[Transformation, list[int]] = rule, []
        for slot, key in _keys(rule):
            wider, members = rule, list[int]()
            worth = text.effect(rule).worth
            for other in alike[key]:
                if other > number and other not in joined and len(members) + 1 < MOST_VALUES:
                    trial = _with(wider, slot, wider.values[slot] + rules[other].values[slot])
                    if (more := text.effect(trial).worth) - worth >= FIX * min_gain:
                        wider, worth = trial, more
                        members.append(other)
            if len(members) > len(best[1]):
                best = wider, members
        rule = best[0]
        # Rules that moved up may have done this one's work.
        if not rule.template or text.effect(rule).worth >= FIX * min_gain:
            joined.update(best[1])
            text.apply(rule)
            kept.append(rule)
    return kept


def _keys(rule: Transformation) -> Iterator[tuple[int, Transformation]]:
    """Each slot that could take more values, and the rule with that slot left open."""
    for number, slot in enumerate(rule.template):
        if slot.feature not in shapes() and rule.values[number] != (EDGE,):
            yield number, _with(rule, number, ())


def _with(rule: Transformation, slot: int, values: tuple[int, ...]) -> Transformation:
    return rule._replace(values=(*rule.values[:slot], values, *rule.values[slot + 1 :]))
