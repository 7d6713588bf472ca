"""A run of a rule set, rule by rule."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..engine.program import BATCH_WORDS
from ..engine.state import Firing
from ..labels import label_of, readings
from ..language.actions import ACTIONS
from ..language.model import Case, Rule
from ..memo import Lazy
from ..tagger import RuleTagger
from ..tokens import Brackets, Column, Ints, Tokens
from .attempts import Match, Matcher, attempt
from .cases import Cases


class Act(NamedTuple):
    """One run of a rule that matched. `changed` are the words that got other roles or a bracket.

    `claimed` are those that it won in a sweep, which shuts out the later rules even where nothing
    changed. Input with several readings runs once for each, and `reading` counts those runs.
    `matches`, if asked for, has the start and end of the match round each change or bracket, and
    `cases` has the rule's cases that hold there. If the rule chooses among input readings,
    `readings` has the tags of the changed words' readings before it and after it.
    """

    rule: Rule
    changed: Ints
    claimed: Ints
    brackets: Brackets | None
    reading: int
    matches: list[tuple[int, int]]
    cases: list[list[Case]]
    readings: tuple[Column, Column] | None = None

    def spans(self) -> list[tuple[int, int]]:
        """The start and end of each bracket, or else of each changed word."""
        if self.brackets:
            starts, ends = self.brackets.starts.tolist(), self.brackets.ends.tolist()
            return list(zip(starts, ends, strict=True))
        return [(position, position + 1) for position in self.changed.tolist()]


@dataclass(frozen=True, eq=False)
class Trace:
    """The `tagged` tokens, and the `acts` of the rules in the order that they ran."""

    tagger: RuleTagger
    tagged: Tokens
    acts: list[Act]

    def words(self, claimed: bool = False) -> dict[Rule, Ints]:
        """For each rule, the words that it changed, and with `claimed` those that it won too."""
        parts: dict[Rule, list[Ints]] = {rule: [] for rule in self.tagger.rules.rules}
        for act in self.acts:
            parts[act.rule].append(act.claimed if claimed and len(act.claimed) else act.changed)
        return {rule: distinct(found) for rule, found in parts.items()}

    def last_rules(self) -> Column:
        """For each word, the id of the last rule that changed its roles, or nothing."""
        ids = np.zeros(len(self.tagged), np.int32)
        for number, act in enumerate(self.acts, 1):
            if not act.brackets:
                ids[act.changed] = number
        return Column(ids, ["", *(act.rule.id for act in self.acts)]).map(str)

    def replay(self) -> Iterator[tuple[Act, Column, Column]]:
        """Each act, with the roles that its changed words had before it and after it."""
        numbers, reading = {"": 0}, 0
        ids = np.zeros(len(self.tagged), np.int32)
        for act in self.acts:
            if act.readings:
                yield act, *act.readings
                continue
            if act.reading != reading:
                ids[:], reading = 0, act.reading
            before = after = Column(ids[act.changed], list(numbers)).compact()
            if not act.brackets:
                after = Column(before.ids, _acted_on(before.values, act.rule))
                new = [numbers.setdefault(label, len(numbers)) for label in after.values]
                ids[act.changed] = np.array(new, np.int32)[after.ids]
            yield act, before, after


def distinct(parts: list[Ints]) -> Ints:
    """The positions of some sorted arrays, each position once."""
    return parts[0] if len(parts) == 1 else np.unique(np.concatenate([np.zeros(0, int), *parts]))


def _acted_on(labels: list[str], rule: Rule) -> list[str]:
    """What a rule's action makes of some labels. It sees each label as one word."""
    roles = dict.fromkeys(rule.targets, 0)
    for number, label in enumerate(labels):
        for role in readings(label):
            roles[role] = roles.get(role, 0) | (1 << number)
    named = frozenset(range(len(rule.targets)))
    after = ACTIONS[rule.action]([*roles.values()], (1 << len(labels)) - 1, named)
    pairs = list(zip(roles, after, strict=True))
    return [label_of(r for r, words in pairs if (words >> n) & 1) for n in range(len(labels))]


def trace(tagger: RuleTagger, tokens: Tokens, matches: bool = False) -> Trace:
    """Tag some tokens, and record what each rule does. To find the `matches` too is slow."""
    acts, sweeps = list[Act](), tagger.rules.sweeps
    cases: Lazy[Rule, Cases] = Lazy(lambda rule: Cases(tagger.program, rule))
    matchers: Lazy[Rule, Matcher] = Lazy(lambda rule: Matcher(tagger.program, rule.match))

    def observe(firing: Firing) -> None:
        rule, batch, layout = firing.rule, firing.batch, firing.batch.layout
        changed = layout.positions(firing.changed).astype(np.int32)
        claimed = layout.positions(firing.marked) if rule in sweeps else changed[:0]
        made = batch.brackets[-1] if rule.action == "bracket" else None
        chosen = None
        if rule.readings:
            left = partial(tagger.program.readings_left, batch.tokens, layout)
            chosen = left(firing.before, changed), left(firing.after, changed)
        acts.append(act := Act(rule, changed, claimed, made, batch.reading, [], [], chosen))
        if not matches:
            return
        for position, end in act.spans():
            slot, size = int(layout.slots[position]), end - position if made else 0
            holding = cases[rule].holding(slot, firing.left, firing.before, size)
            first = next(iter(holding.values()), None)
            found = first or attempt(matchers[rule], slot, firing.left, firing.before, size)
            act.cases.append(list(holding))
            assert isinstance(found, Match)
            act.matches.append((found.start + position - slot, found.end + position - slot))

    return Trace(tagger, tagger.program.run(tokens, observe, len(tokens)), acts)


def last_rules(tagger: RuleTagger, tokens: Tokens) -> Column:
    """`Trace.last_rules`, a batch at a time so that a large corpus takes little memory."""
    parts = (replace(part, words=part.words.compact()) for part in tokens.batches(BATCH_WORDS))
    return Column.join(trace(tagger, part).last_rules() for part in parts)
