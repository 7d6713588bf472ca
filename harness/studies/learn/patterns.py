"""A learned rule in the rule language."""

from collections import defaultdict
from collections.abc import Mapping

from obvious_tagger.labels import fold

from .features import EDGE, Feature, quoted
from .lexicon import ANY, RARE, RECASED, SOMETIMES, UNKNOWN, USUALLY, WordCounts
from .states import States
from .templates import TAG, Transformation

# A word passes these guards by its absence from a list.
ABSENT_FROM = {UNKNOWN: "known", RARE: "common"}


class Patterns:
    """Collects in `lists` the lists that its patterns use. Their names start with `prefix`."""

    def __init__(
        self, states: States, features: Mapping[str, Feature], lexicon: WordCounts, prefix: str
    ) -> None:
        self.states, self.features, self.lexicon, self.prefix = states, features, lexicon, prefix
        self.lists: dict[str, list[str]] = {}

    def of(self, rule: Transformation) -> str:
        tests: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
        tests[0,] = [self.states.test(rule.source), *self._guard(rule)]
        for slot, values in zip(rule.template, rule.values, strict=True):
            if slot.feature != TAG:
                test = self.features[slot.feature].test(values)
            elif values == (EDGE,):
                test = "start" if slot.offsets[0] < 0 else "end"
            else:
                test = " or ".join(map(self.states.test, values))
                test = f"({test})" if values[1:] else test
            tests[slot.offsets].append(test)
        steps = {offsets: " and ".join(parts) for offsets, parts in tests.items()}
        return " ".join([*_side(steps, -1)[::-1], f"<{steps[0,]}>", *_side(steps, 1)])

    def _guard(self, rule: Transformation) -> list[str]:
        if rule.guard == ANY:
            return []
        if rule.guard in ABSENT_FROM:
            name = self._list(ABSENT_FROM[rule.guard], rule.guard, rule.target)
            return [f"not exactly-in({name})"]
        guard = USUALLY if rule.guard == RECASED else rule.guard
        name = self._list(f"{guard}-{self.states.labels[rule.target]}", guard, rule.target)
        return [f"{'in' if rule.guard in (RECASED, SOMETIMES) else 'exactly-in'}({name})"]

    def _list(self, name: str, guard: str, target: int) -> str:
        if (name := self.prefix + name) not in self.lists:
            passing = self.lexicon.passing(guard, target)
            words = self.lexicon.words(~passing if guard in ABSENT_FROM else passing)
            if guard == SOMETIMES:
                words = sorted({fold(word): word for word in words}.values())
            self.lists[name] = words
        return quoted(name)


def _side(steps: dict[tuple[int, ...], str], direction: int) -> list[str]:
    """The steps on one side of the changed word, from it outwards."""
    side: list[str] = []
    for offsets in sorted((at for at in steps if at[0] * direction > 0), key=lambda at: abs(at[0])):
        side += ["any"] * (abs(offsets[0]) - 1 - len(side)) + ["any?"] * (len(offsets) - 1)
        side.append(f"({step})" if " and " in (step := steps[offsets]) else step)
    return side
