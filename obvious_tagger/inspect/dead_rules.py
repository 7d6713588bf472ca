"""Finds rules that can never fire, whatever the text.

We follow the file for every word that it names, and for one more that stands for all the others,
keeping which roles each word may have by then and whether it is sure to have one. What cannot be
known counts as possible, so a rule that is reported is certainly dead.
"""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_

from ..engine.automaton import Automaton, Side
from ..engine.bits import Layout
from ..engine.program import Program
from ..engine.spelling import Spellings
from ..errors import ObviousError
from ..language.actions import SHRINKING
from ..language.model import And, Has, Mark, Not, Or, Position, Rule, Spelling, Test
from ..tagger import RuleTagger
from ..tokens import Tokens


def dead_rules(tagger: RuleTagger) -> Iterator[ObviousError]:
    """A note on each rule that cannot fire, pointing at the reason."""
    words = _Words(tagger.program)
    for step in tagger.rules.steps:
        rules, is_sweep = step.rules, step.kind == "sweep"
        # In a sweep, any rule may see the work of any other on the words to its left.
        if is_sweep:
            for rule in rules:
                words.give(rule, words.all)
        patterns: dict[object, Rule] = {}
        for rule in rules:
            meaning = rule.match.meaning
            if is_sweep and meaning in patterns:
                cause = (
                    f"'{patterns[meaning].id}' has the same pattern, and the first in a sweep wins"
                )
                yield _note(rule, rule.match.written.error(cause, "Join the two, or narrow one."))
            elif reason := words.why_dead(rule):
                yield _note(rule, reason)
            elif not is_sweep:
                words.apply(rule)
            if not rule.unless:
                patterns.setdefault(meaning, rule)


def _note(rule: Rule, reason: ObviousError) -> ObviousError:
    cause = f"rule '{rule.id}' can never fire: {reason.cause}"
    return ObviousError(cause, reason.advice, reason.place)


class _Words:
    """Bit vectors over the named words. The lowest bit is any other word."""

    def __init__(self, program: Program) -> None:
        spellings = {test for test in program.rules.tests() if isinstance(test, Spelling)}
        named = set().union(*(test.values for test in spellings if test.kind == "word"))
        tokens = Tokens.of([["", *(word for word in named if word == program.rules.fold(word))]])
        layout, numbers = Layout(tokens.starts), {test: n for n, test in enumerate(spellings)}
        kinds = Spellings(numbers, program.rules.fold).many(tokens.words.values)
        layout.mark(tokens.words.ids, kinds, vectors := [0] * len(numbers))
        self.all, self.passes = layout.words, dict(zip(numbers, vectors, strict=True))
        self.may_have = dict.fromkeys(program.role_names, 0)
        self.may_be_tagged = self.surely_tagged = 0

    def give(self, rule: Rule, words: int) -> None:
        if rule.action not in (*SHRINKING, "bracket"):
            self.may_be_tagged |= words
            for role in rule.targets:
                self.may_have[role] |= words

    def apply(self, rule: Rule) -> None:
        automaton, root = Automaton(rule.match.root), rule.match.root
        marked = [automaton.steps[state].test for state in automaton.marked]
        possible = reduce(or_, map(self.passing, marked))
        is_plain = isinstance(root, Mark) and len(marked) == 1 and root.body == automaton.steps[0]
        if is_plain and not rule.unless and rule.action in ("set", "add"):
            self.surely_tagged |= self.all ^ self._can(marked[0], False, tagged=False)
        self.give(rule, possible)

    def passing(self, test: Test) -> int:
        """The words that may pass a test."""
        untagged = self._can(test, True, tagged=False) & ~self.surely_tagged
        return untagged | (self._can(test, True, tagged=True) & self.may_be_tagged)

    def _can(self, test: Test, passes: bool, tagged: bool) -> int:
        """The words that can pass (or fail) a test, supposing that they have (or lack) a role."""
        match test:
            case Not(inner):
                return self._can(inner, not passes, tagged)
            case And(tests) if passes and any(Not(inner) in tests for inner in tests):
                return 0
            case And(tests) | Or(tests):
                join = and_ if isinstance(test, And) == passes else or_
                return reduce(join, (self._can(inner, passes, tagged) for inner in tests))
            case Has(roles) if not tagged or len(roles) == len(self.may_have):
                return self.all if passes == tagged else 0
            case Has(roles) if passes:
                return reduce(or_, map(self.may_have.__getitem__, roles), 0)
            case Spelling("word" | "starts" | "ends" as kind, values, inflected):
                known = self.passes[test] & ~1
                if not passes:
                    return self.all ^ known
                return known | 1 if inflected or (kind != "word" and values) else known
            case Position("any") if not passes:
                return 0
        return self.all

    def why_dead(self, rule: Rule) -> ObviousError | None:
        written, automaton = rule.match.written, Automaton(rule.match.root)
        if rule.unless and rule.unless.meaning == rule.match.meaning:
            return rule.unless.written.error("'unless' spares every match", "Narrow it.")
        if (
            rule.action in SHRINKING
            and not rule.readings
            and not any(map(self.may_have.get, rule.targets))
        ):
            cause = f"no earlier rule gives a word the role {' or '.join(rule.targets)}"
            return rule.written.error(cause, "Move the rule down, or use 'set'.")
        passable = {n for n, step in enumerate(automaton.steps) if self.passing(step.test)}
        reached = _reached(automaton.forward, passable) & _reached(automaton.backward, passable)
        if reached.intersection(automaton.marked):
            return None
        closed = [n for n in range(len(automaton.steps)) if n not in passable]
        if not closed:
            return written.error("no word lies beyond 'start' or 'end'", "Move it to the edge.")
        step = automaton.steps[next((n for n in closed if n in automaton.required), closed[0])]
        if self._can(step.test, True, tagged=False):
            cause = "earlier rules have already tagged every word that could pass this test"
            advice = "Move the rule up with 'before:', or leave out 'untagged'."
        else:
            cause = "no word can pass this test at this point in the file"
            advice = (
                "Check that its parts agree, and that an earlier rule gives the roles it needs."
            )
        return step.origin.error(cause, advice)


def _reached(side: Side, passable: set[int]) -> set[int]:
    reached = (side.anywhere | side.at_edge) & passable
    while more := {
        state for state in passable - reached if reached.intersection(side.sources[state])
    }:
        reached |= more
    return reached
