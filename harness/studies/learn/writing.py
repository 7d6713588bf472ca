"""Learned rules in the rule language: their patterns, and the text of their file."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from obvious_tagger.labels import fold
from obvious_tagger.language.model import RuleSet
from obvious_tagger.language.schema import FORMAT

from ...rule_text import as_line, as_role, as_word, quoted, wrapped
from .grid import Effect
from .learner import Learner
from .lexicon import ANY, RARE, RECASED, SOMETIMES, UNKNOWN, USUALLY
from .templates import EDGE, TAG, Transformation

# A word passes these guards by its absence from a list.
ABSENT_FROM = {UNKNOWN: "known", RARE: "common"}
HEADER = """\
# Learned by `obvious rules learn` from {words:,} tagged words. Edit it like any other rule file.
#
# A rule's gain is the words that it fixed less those that it broke, in its turn, with each part of
# the corpus tagged as if it were new. In the lists, usually-X holds the words whose commonest tag
# is X, often-X the ambiguous words that are often X, and sometimes-X all that can be X. Where a
# rule is for rare or unknown words, its example may double a letter to make such a word.
"""


class Patterns:
    """Writes rules as patterns, and collects the `lists` that they use, named with `prefix`."""

    def __init__(self, learner: Learner, prefix: str) -> None:
        self.states, self.features, self.lexicon = learner.states, learner.features, learner.lexicon
        self.prefix, self.lists = prefix, dict[str, list[str]]()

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


class WrittenRule(NamedTuple):
    """A rule as it stands in the file, with its `effect` on the corpus taken as new text, and
    its `final` effect under the file's own lexicon."""

    rule: Transformation
    id: str
    match: str
    role: str
    effect: Effect
    final: Effect

    @property
    def gain(self) -> int:
        return len(self.effect.fixed) - self.effect.broken


class LearnedFile:
    """Some rules as a file. `held_out` and `final` are the two texts after them."""

    def __init__(self, learner: Learner, rules: Sequence[Transformation]) -> None:
        self.learner, states = learner, learner.states
        prefix = _free_prefix(states.base)
        patterns = Patterns(learner, prefix)
        self.held_out, self.final = learner.text(held_out=True), learner.text(held_out=False)
        self.entries, numbers = list[WrittenRule](), Counter[str]()
        for rule in rules:
            numbers[rule.stage] += 1
            name, role = f"{prefix}{rule.stage}-{numbers[rule.stage]}", states.labels[rule.gives]
            effects = self.held_out.apply(rule), self.final.apply(rule)
            self.entries.append(WrittenRule(rule, name, patterns.of(rule), role, *effects))
        self.lists = dict(sorted(patterns.lists.items()))

    def text(self, header: Mapping[str, str | None], examples: Mapping[str, str]) -> str:
        states = self.learner.states
        inherited = states.base.roles if states.base else {}
        size = self.learner.tokens.labels.where(bool).sum()
        lines = [HEADER.format(words=size) + f"format: {FORMAT}"]
        lines += [f"{key}: {as_word(value)}" for key, value in header.items() if value]
        if roles := [role for role in states.roles if role not in inherited]:
            lines += ["", "roles:", *(f"  {as_word(r)}: {as_word(states.roles[r])}" for r in roles)]
        stage = ""
        lines += ["", "rules:" if self.entries else "rules: []"]
        for entry in self.entries:
            if stage != (stage := entry.rule.stage):
                lines += ["", f"  # The {stage} rules."]
            fixed, broken = len(entry.effect.fixed), entry.effect.broken
            lines += [
                f"  - id: {entry.id}",
                f"    why: Gain {entry.gain} (fixes {fixed}, breaks {broken}).",
                f"    match: {as_line(entry.match)}",
                f"    set: {as_role(entry.role)}",
            ]
            if entry.id in examples:
                lines += ["    examples:", f"      - {as_line(examples[entry.id])}"]
        if self.lists:
            lines += ["", "lists:"]
            for name, words in self.lists.items():
                lines += [f"  {as_word(name)}: [", wrapped(map(as_word, words)) + "]"]
        return "\n".join(lines) + "\n"


def _free_prefix(base: RuleSet | None) -> str:
    """An id or a list that the base has too would change the base."""
    if base is None:
        return ""
    taken = [*base.lists, *(step.id for step in base.steps), *(rule.id for rule in base.rules)]
    prefixes = (f"learned{number if number > 1 else ''}-" for number in count(1))
    return next(p for p in prefixes if not any(name.startswith(p) for name in taken))
