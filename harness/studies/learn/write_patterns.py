"""Writes a learned rule's conditions as a pattern of the rule language."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ...rule_text import quoted
from .conditions import CAPITALISED, EDGE, TAG, TAGGED_WORD, WORD, Condition, Transformation, shapes
from .working_text import WorkingText

MOST_TESTS = 150


def both(*tests: str) -> str:
    """Tests joined by `and`. An empty test is one that every word passes."""
    tests = tuple(filter(None, tests))
    return " and ".join(f"({test})" if tests[1:] and _has(test, "or") else test for test in tests)


def either(tests: Iterable[str]) -> str:
    tests = list(tests)
    return " or ".join(f"({test})" if tests[1:] and _has(test, "and") else test for test in tests)


def negated(test: str) -> str:
    return f"not {grouped(test)}"


def grouped(test: str) -> str:
    return f"({test})" if _has(test, "and") or _has(test, "or") else test


def called(name: str, arguments: Iterable[str]) -> str:
    # A bare `un-` looks like a slip for `un`, which `rules check` would note.
    spelt = (
        f'"{a}"' if a.endswith("-") and quoted(a) == a else quoted(a) for a in sorted(arguments)
    )
    return f"{name}({', '.join(spelt)})"


def shape_test(name: str) -> str:
    return name if name == CAPITALISED else f'regex("{shapes()[name]}")'


def _has(test: str, operator: str) -> bool:
    """Whether an operator stands outside all quotes and parentheses."""
    depth = 0
    for piece in re.findall(rf'"(?:\\.|[^"\\])*"|[()]| {operator} ', test):
        depth += (piece == "(") - (piece == ")")
        if depth == 0 and piece == f" {operator} ":
            return True
    return False


def is_writable(rule: Transformation, text: WorkingText) -> bool:
    """Whether its pattern is sure to be within the language's limit on tests."""
    states = [rule.source]
    for condition in rule.conditions:
        if condition.cue.feature in (TAG, TAGGED_WORD):
            members = text.sizes(condition.cue)[1]
            states += {*condition.families, *(value // members for value in condition.exceptions)}
    return sum(text.states.labels[state].count("|") + 2 for state in states) <= MOST_TESTS


class Patterns:
    """Writes the rules of a text. They may ask about anything but the lexicon."""

    def __init__(self, text: WorkingText) -> None:
        self.text, self.states = text, text.states

    def of(self, rule: Transformation) -> str:
        places: defaultdict[int, list[Condition]] = defaultdict(list)
        for condition in rule.conditions:
            places[condition.cue.offset].append(condition)
        own = both(self.states.test(rule.source), *(self.test(c, rule) for c in places.pop(0, [])))
        before, after = (self._side(places, direction, rule) for direction in (-1, 1))
        return " ".join([*reversed(before), f"<{own}>", *after])

    def _side(
        self, places: dict[int, list[Condition]], direction: int, rule: Transformation
    ) -> list[str]:
        """The steps on one side of the changed word, from it outwards."""
        steps, edge, is_needed = list[str](), "start" if direction < 0 else "end", False
        for distance in range(max((at * direction for at in places), default=0), 0, -1):
            conditions = places.get(distance * direction, [])
            # A word must stand here if one must stand further out.
            is_needed = is_needed or any((EDGE in c.families) == c.negated for c in conditions)
            if any(self._is_edge(condition) for condition in conditions):
                steps.append(edge)
                continue
            test = both(*(self.test(condition, rule) for condition in conditions)) or "any"
            steps.append(grouped(test if is_needed else f"{edge} or {test}"))
        return steps[::-1]

    def _is_edge(self, condition: Condition) -> bool:
        """Whether no word can pass it."""
        if condition.cue.feature not in (TAG, TAGGED_WORD) or condition.exceptions:
            return False
        return not condition.negated and condition.families == (EDGE,)

    def test(self, condition: Condition, rule: Transformation) -> str:
        """The test for a word, or "" if every word passes."""
        feature = condition.cue.feature
        if feature in (TAG, TAGGED_WORD):
            return self._tags(condition)
        if feature in shapes():
            test = self.shape(feature)
        else:
            values = self.text.features[feature].values
            test = called(feature.rstrip("123456789"), (values[n] for n in condition.exceptions))
        return negated(test) if condition.negated or condition.families == (0,) else test

    def shape(self, name: str) -> str:
        return shape_test(name)

    def _tags(self, condition: Condition) -> str:
        """Such as `DET or (PRON and word(my, your))`."""
        members, words = self.text.sizes(condition.cue)[1], defaultdict[int, list[str]](list)
        for value in condition.exceptions:
            words[value // members].append(self.text.features[WORD].values[value % members])
        tests = []
        for state in sorted({*condition.families, *words} - {EDGE}, key=lambda s: (s in words, s)):
            odd = called(WORD, words[state]) if state in words else ""
            is_listed = odd and state in condition.families
            tests.append(both(self.states.test(state), negated(odd) if is_listed else odd))
        return negated(either(tests)) if condition.negated and tests else either(tests)
