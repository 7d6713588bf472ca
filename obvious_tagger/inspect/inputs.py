"""A rule set's tests on what the input says of a word: its tag, its lemma and its features."""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine.facts import THIS_READING, Input
from ..engine.inputs import Inputs
from ..folding import Folding
from ..language.model import Given, Origin, Rule, RuleSet, Was
from ..tokens import Tokens


class InputTest(NamedTuple):
    rule: Rule
    test: Was | Given
    origin: Origin


def input_tests(rules: RuleSet) -> Iterator[InputTest]:
    """Each test on the input once, with the first rule that uses it."""
    seen: set[Was | Given] = set()
    for rule, test, origin in rules.written_tests():
        if isinstance(test, Was | Given) and test not in seen:
            seen.add(test)
            yield InputTest(rule, test, origin)


def never_passed(tests: list[InputTest], tokens: Tokens, fold: Folding) -> list[InputTest]:
    """The tests that no word passes. Those on a layer that the tokens lack are left out."""
    facts = {_fact(test): n for n, (_, test, _) in enumerate(tests)}
    idle = set()
    for kind, column in {**tokens.layers, THIS_READING: tokens.labels}.items():
        if (own := {n for fact, n in facts.items() if fact.kind == kind}) and any(column.values):
            passing = Inputs(kind, facts, fold).one
            idle |= own.difference(*map(passing, column.compact().values))
    return [tests[n] for n in sorted(idle)]


def _fact(test: Was | Given) -> Input:
    if isinstance(test, Was):
        return Input(THIS_READING, test.features)
    return Input(test.layer, test.values)
