"""Joins rules that differ in one word, affix or tag: a shorter file, and a quicker one."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from .features import EDGE
from .grid import FIX, Grid
from .templates import Transformation, shapes

# So that a pattern stays readable, and well within the language's limit on its length.
MOST_VALUES = 12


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
