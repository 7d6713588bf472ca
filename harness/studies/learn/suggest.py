"""A few rules that would fix a group of a rule set's errors."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.tokens import Column, Flags, Ints

from ...names import counted
from ...opening import Corpora
from ...options import CorpusKeywords, Options
from ...public import public
from ...report.blocks import Table, columns
from ...report.presentable import Presentable, Report
from ...rule_text import as_line, as_role, as_word
from ...taggers.rules import RuleSpec
from .grid import BREAK, FIX, Effect, Grid
from .learner import Learner
from .lesson import Lesson, read_lesson
from .lexicon import ANY
from .naming import described
from .search import SLOT_COST
from .tally import Tally
from .templates import Transformation, suggested
from .writing import Patterns

# How many of the tally's proposals are measured exactly.
MEASURED = 400
# A rule must gain this share of the group, or a large group would yield thousands of rules.
LEAST_SHARE = 0.005
# A rule is too like a better one if this share of the words that it fixes are the same.
OVERLAP = 0.7


class Suggestion(NamedTuple):
    """A rule for the end of a rule set. `fixed` and `broken` are the positions of the words that
    it would make right and wrong. `in_group` counts the fixed words that were asked about."""

    id: str
    why: str
    match: str
    role: str
    fixed: list[int]
    broken: list[int]
    in_group: int

    @property
    def yaml(self) -> str:
        """The rule as an item of `rules:`, with no indent."""
        return (
            f"- id: {as_word(self.id)}\n  why: {as_line(self.why)}\n"
            f"  match: {as_line(self.match)}\n  set: {as_role(self.role)}\n"
        )


@dataclass(frozen=True, repr=False)
class Suggestions(Presentable):
    """The suggested `rules`, best first, for a group of so many `errors`."""

    rules: list[Suggestion]
    errors: int
    lesson: Lesson
    notes: list[str]

    def _json(self) -> Mapping[str, object]:
        rules = [
            {
                "id": rule.id, "match": rule.match, "set": rule.role, "fixes": len(rule.fixed),
                "breaks": len(rule.broken), "in_group": rule.in_group, "yaml": rule.yaml,
            }
            for rule in self.rules
        ]  # fmt: skip
        return {"tagset": self.lesson.gold.tagset.name, "errors": self.errors, "rules": rules}

    def report(self) -> Report:
        headings = [*columns("text", "Match", "Set"), *columns("count", "Fixes", "Breaks")]
        rows = [[rule.match, rule.role, len(rule.fixed), len(rule.broken)] for rule in self.rules]
        table = Table(f"Rules for {counted(self.errors, 'error')}", headings, rows)
        about = "Each rule is measured by itself, as the last rule of the file."
        credits, inputs = self.lesson.credits, self.lesson.inputs
        return Report("Suggestions", [table], [about], self.notes, credits=credits, inputs=inputs)


@public
def suggest(
    rules: RuleSpec, corpora: Corpora, positions: Sequence[int] | None = None, *,
    gold: str | None = None, given: str | None = None, most: int = 5,
    **keywords: Unpack[CorpusKeywords],
) -> Suggestions:  # fmt: skip
    """Suggest rules that would fix some errors of a rule set, if they were added at its end.

    The errors are those at `positions`, which count the words of the corpora from 0, or those with
    this `gold` tag and this tag or role `given` ("" for none). By default they are all errors.

    >>> text = [[("I", "PRON"), ("water", "VERB")], [("I", "PRON"), ("fish", "VERB")]]
    >>> [best] = suggest("obvious", text, gold="VERB", given="", most=1).rules
    >>> len(best.fixed), len(best.broken)
    (2, 0)
    """
    lesson = read_lesson(corpora, rules, Options.among(keywords))
    tokens, base = lesson.tokens, lesson.base
    assert base
    learner = Learner(tokens, lesson.gold.tagset.tags, base, tokens.words, least=1)
    text, states = learner.text(held_out=False), learner.states
    roles = Column(text.tags[text.cells], states.labels)
    asked = _at(positions, len(tokens)) & _labelled(tokens.labels, gold)
    asked &= _labelled(roles, given) | _labelled(base.scored(roles.compact()), given)
    group = text.spread(asked).astype(bool) & text.labelled & ~text.is_right()

    taken = {part.id for part in (*base.rules.steps, *base.rules.rules)}
    found, patterns = list[Suggestion](), Patterns(learner, "")
    for rule, effect in islice(_unlike(_ranked(learner, text, group)), max(most, 0)):
        rule = learner.roles.choose(rule, text)
        name, why = described(rule, learner)
        taken.add(name := _free(name, taken))
        broken = effect.changed[text.is_right(effect.changed)]
        broken = broken[~states.right[rule.target, text.gold[broken]]]
        right, wrong = (text.cells.searchsorted(cells).tolist() for cells in (effect.fixed, broken))
        match, role = patterns.of(rule), states.labels[rule.gives]
        in_group = int(group[effect.fixed].sum())
        found.append(Suggestion(name, why, match, role, right, wrong, in_group))
    missed = tokens.labels.take(group[text.cells]).compact().values
    wanted = {tag for label in missed if not is_negated(label) for tag in readings(label)}
    notes = [
        f"No role is scored as {tag}: add one under 'roles'."
        for tag in sorted(wanted - {*base.rules.roles.values()})
    ]
    return Suggestions(found, int(group.sum()), lesson, notes)


def _at(positions: Sequence[int] | None, size: int) -> Flags:
    chosen = np.full(size, positions is None)
    if positions is not None:
        if outside := [position for position in positions if not 0 <= position < size]:
            raise ObviousError(f"there is no word {outside[0]}", f"Count from 0 to {size - 1}.")
        chosen[list(positions)] = True
    return chosen


def _labelled(labels: Column, wanted: str | None) -> Flags:
    if wanted is None:
        return np.ones(len(labels), bool)
    return labels.where(label_of(readings(wanted), is_negated(wanted)).__eq__)


def _ranked(learner: Learner, text: Grid, group: Flags) -> list[tuple[Transformation, Effect]]:
    """The rules that fix words of the group, and more than they break. The best come first."""
    states, errors = learner.states, np.flatnonzero(group)
    inherited = states.base.roles if states.base else {}
    tally = Tally("", ANY, suggested(), text, states.answers)
    at_risk = np.flatnonzero(np.isin(text.tags, text.tags[errors]) & text.is_right())
    tally.count(np.concatenate([errors, at_risk]), 1)
    proposed = [
        (SLOT_COST * len(rule.template) - worth, rule)
        for worth, rule in tally.propose(errors, 1 + int(FIX * LEAST_SHARE * len(errors)))
        if states.labels[rule.target] in inherited
    ]
    measured = []
    for _, rule in sorted(proposed)[:MEASURED]:
        effect = text.effect(rule)
        worth = FIX * int(group[effect.fixed].sum()) - BREAK * effect.broken
        if worth > 0:
            measured.append((SLOT_COST * len(rule.template) - worth, rule, effect))
    return [(rule, effect) for _, rule, effect in sorted(measured, key=lambda each: each[:2])]


def _unlike(
    ranked: list[tuple[Transformation, Effect]],
) -> Iterator[tuple[Transformation, Effect]]:
    chosen: list[Ints] = []
    for rule, effect in ranked:
        shared = (np.isin(effect.fixed, fixed).mean() for fixed in chosen)
        if max(shared, default=0) < OVERLAP:
            chosen.append(effect.fixed)
            yield rule, effect


def _free(name: str, taken: Collection[str]) -> str:
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(name for name in names if name not in taken)
