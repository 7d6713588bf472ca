"""Writes the text of a learned rule file, and finds each rule an example in the corpus."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

import numpy as np

from obvious_tagger.inspect.trace import Trace
from obvious_tagger.language.model import RuleSet
from obvious_tagger.language.schema import FORMAT
from obvious_tagger.tokens import Ints, Tokens

from ...rule_text import as_line, as_role, as_word, wrapped
from ...workbench.example_writing import example_line, holding
from .conditions import LISTED, RECASED, TARGET, Transformation
from .learner import LEXICON, Learner
from .working_text import Effect
from .write_lexicon import LexiconPatterns

HEADER = """\
# Learned by `obvious rules learn` from {words:,} tagged words. Edit it like any other rule file.
#
# A rule's gain is the words that it fixed less those that it broke, in its turn, with each part of
# the corpus tagged as if it were new. Where a rule is for unknown words, its example may double a
# letter to make such a word.
"""
PATTERNS = """\
# How likely a word is to have the tag X, before its neighbours are seen. Each grade takes in those
# above it: usually-X, often-X (30%), sometimes-X (12%), seldom-X (4%), rarely-X (1%). A known word
# stands in the list for its grade. An unknown word goes by the same word in another letter case, or
# by its ending, from X-ending-1 (weak) to X-ending-7 (strong). Its beginning may move that level.
# A list that ends in -but-1 holds the exceptions to another, and -but-2 the exceptions to those.
patterns:"""
REASONS = {
    LISTED: "The word usually has this tag. ",
    RECASED: "In another letter case, the word usually has this tag. ",
    TARGET: "The word is unknown, and its spelling suggests this tag. ",
}
# How many of a rule's words to try as examples, and with how many words on each side.
ATTEMPTS = ((3, 3), (25, 6))


class WrittenRule(NamedTuple):
    """A rule as it stands in the file, with its `effect` on the corpus taken as new text."""

    rule: Transformation
    id: str
    match: str
    role: str
    effect: Effect

    @property
    def gain(self) -> int:
        return self.effect.gain


class LearnedFile:
    """Some rules as a file. `held_out` is the corpus after them, taken as new text."""

    def __init__(self, learner: Learner, rules: Sequence[Transformation]) -> None:
        self.learner, self.held_out = learner, learner.text(held_out=True)
        prefix = _free_prefix(learner.states.base)
        self._patterns = LexiconPatterns(self.held_out, prefix)
        self.entries, numbers = list[WrittenRule](), Counter[str]()
        for rule in rules:
            numbers[rule.stage] += 1
            name, match = f"{prefix}{rule.stage}-{numbers[rule.stage]}", self._patterns.of(rule)
            role = learner.states.labels[rule.gives]
            self.entries.append(WrittenRule(rule, name, match, role, self.held_out.apply(rule)))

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
            if entry.rule.stage != stage:
                stage = entry.rule.stage
                lines += ["", f"  # The {stage} rules."]
            fixed, broken = len(entry.effect.fixed), len(entry.effect.broken)
            gain = f"Gain {entry.gain} (fixes {fixed}, breaks {broken})."
            lines += [
                f"  - id: {entry.id}",
                f"    why: {_reason(entry.rule)}{gain}",
                f"    match: {as_line(entry.match)}",
                f"    set: {as_role(entry.role)}",
            ]
            if entry.id in examples:
                lines += ["    examples:", f"      - {as_line(examples[entry.id])}"]
        return "\n".join([*lines, *self._definitions]) + "\n"

    @cached_property
    def _definitions(self) -> list[str]:
        lines = []
        if patterns := sorted(self._patterns.patterns.items()):
            lines += ["", PATTERNS, *(f"  {as_word(n)}: {as_line(test)}" for n, test in patterns)]
        if lists := sorted(self._patterns.lists.items()):
            lines += ["", "lists:"]
            for name, words in lists:
                lines += [f"  {as_word(name)}: [", wrapped(map(as_word, words)) + "]"]
        return lines


def _reason(rule: Transformation) -> str:
    """What a rule of the first guess goes by. A rule in context says that in its pattern."""
    if rule.stage != LEXICON:
        return ""
    if not rule.conditions:
        return "Most unknown words have this tag. "
    return REASONS[rule.conditions[0].cue.feature]


def examples(draft: LearnedFile, run: Trace) -> dict[str, str]:
    """An example for each rule that has one, by id. `run` is the draft's file on the corpus."""
    tokens, found = draft.learner.tokens, dict[str, str]()
    changed = {rule.id: words for rule, words in run.words().items()}
    final = draft.learner.states.of(run.tagged.labels)
    for most, reach in ATTEMPTS:
        trials = [
            (entry.id, entry.role, line)
            for entry in draft.entries
            if entry.id not in found
            for places in [_places(draft, entry, changed[entry.id], final, most)]
            for line in _lines(tokens, places, reach, entry)
        ]
        for number in holding(trials, run.tagger):
            found.setdefault(trials[number][0], trials[number][2])
    return found


def _places(draft: LearnedFile, entry: WrittenRule, changed: Ints, final: Ints, most: int) -> Ints:
    """Words that the rule makes right for good: in the file, and when they are taken as new."""
    text, rule = draft.held_out, entry.rule
    is_right = text.states.right[rule.target, draft.learner.tokens.labels.ids[changed]]
    cells = entry.effect.fixed[text.tags[entry.effect.fixed] == rule.gives]
    real = changed[is_right & (final[changed] == rule.gives)][:most]
    others = np.flatnonzero(final == rule.gives)[:most] if not len(cells) else real[:0]
    return np.concatenate([real, text.positions(cells[:most]), others])[:most]


def _lines(tokens: Tokens, places: Ints, reach: int, entry: WrittenRule) -> list[str]:
    """Lines that label one word. Real words come before invented ones."""
    is_recased = any(condition.cue.feature == RECASED for condition in entry.rule.conditions)
    real, invented = list[str](), list[str]()
    for place in places.tolist():
        word = tokens.words.at(place)
        recased = [word.upper(), word.lower(), word.title(), word.swapcase()]
        for form in [word, *(recased if is_recased else _doubled(word))]:
            line = example_line(tokens, place, reach, f"{form}/{entry.role}")
            (real if form == word else invented).append(line)
    return list(dict.fromkeys(real + invented))


def _doubled(word: str) -> Iterator[str]:
    """Words that are likely to be unknown, but that begin and end much as this one does."""
    for at in dict.fromkeys([len(word) // 2, 0, len(word) - 1] if word else []):
        yield word[: at + 1] + (word[at] if word.isupper() else word[at].lower()) + word[at + 1 :]


def _free_prefix(base: RuleSet | None) -> str:
    """An id or a list that the base has too would change the base."""
    if base is None:
        return ""
    taken = [*base.lists, *(step.id for step in base.steps), *(rule.id for rule in base.rules)]
    prefixes = (f"learned{number if number > 1 else ''}-" for number in count(1))
    return next(p for p in prefixes if not any(name.startswith(p) for name in taken))
