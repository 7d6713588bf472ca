"""A few rules that would fix a group of a rule set's errors."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.tokens import Column, Flags, Ints

from ...names import how_many
from ...opening import Corpora
from ...options import CorpusKeywords, Options
from ...public import public
from ...report.blocks import Table, columns
from ...report.presentable import Presentable, Report
from ...rule_text import as_line, as_role, as_word
from ...taggers.rules import RuleSpec
from .conditions import Transformation, cues, features, settings
from .grow_rule import Costs, Grower
from .learner import Start
from .training_data import TrainingData, read_training_data
from .working_text import Effect, WorkingText
from .write_patterns import Patterns, is_writable
from .write_reasons import in_words

# Each word or affix that a rule names must fix this share of the errors, so that the rule stays
# short. Where that gives no rule, the next share is tried.
SHARES_A_WORD = (0.03, 0.01, 0.003)
# It must also fix two, so that the rule is no mere list of the errors, unless they are this few.
FEW_ERRORS = 4
LOSS = 1.25
# Each rule is grown twice: to gain most, and to do almost no harm.
LOSS_FACTORS = (1, 6)
# Rules are sought for so many of the commonest changes of one tag to another.
MOST_CHANGES = 4
# A rule is too like a better one if this share of the words that they change are the same.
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
    data: TrainingData
    notes: list[str]

    def _json(self) -> Mapping[str, object]:
        rules = [
            {
                "id": rule.id, "match": rule.match, "set": rule.role, "fixes": len(rule.fixed),
                "breaks": len(rule.broken), "in_group": rule.in_group, "yaml": rule.yaml,
            }
            for rule in self.rules
        ]  # fmt: skip
        return {"tagset": self.data.gold.tagset.name, "errors": self.errors, "rules": rules}

    def report(self) -> Report:
        headings = [*columns("text", "Match", "Set"), *columns("count", "Fixes", "Breaks")]
        rows = [[rule.match, rule.role, len(rule.fixed), len(rule.broken)] for rule in self.rules]
        table = Table(f"Rules for {how_many(self.errors, 'error')}", headings, rows)
        about = "Each rule is measured by itself, as the last rule of the file."
        credits, inputs = self.data.credits, self.data.inputs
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
    data = read_training_data(corpora, rules, Options.among(keywords))
    tokens, base = data.tokens, data.base
    assert base
    start = Start(tokens, data.gold.tagset.tags, base, data.fold)
    states = start.states
    spelling = features(start.tokens.words, data.fold, least=1, most=len(tokens))
    text = WorkingText(start.tokens, start.started, states, spelling)
    roles = Column(start.started, states.labels)
    asked = _at(positions, len(tokens)) & _labelled(tokens.labels, gold)
    asked &= _labelled(roles, given) | _labelled(base.scored(roles.compact()), given)
    group = text.spread(asked).astype(bool) & text.labelled & ~text.is_right()

    taken = {part.id for part in (*base.rules.steps, *base.rules.rules)}
    found, patterns = list[Suggestion](), Patterns(text)
    for rule, effect in islice(_unlike(_ranked(text, group), text), max(most, 0)):
        rule = start.roles.choose(rule, text.positions(effect.fixed))
        name, why = in_words(rule, text)
        taken.add(name := _free(name, taken))
        fixed, broken = (text.positions(cells).tolist() for cells in effect[1:])
        match, role = patterns.of(rule), states.labels[rule.gives]
        in_group = int(group[effect.fixed].sum())
        found.append(Suggestion(name, why, match, role, fixed, broken, in_group))
    missed = tokens.labels.take(group[text.cells]).compact().values
    wanted = {tag for label in missed if not is_negated(label) for tag in readings(label)}
    notes = [
        f"No role is scored as {tag}: add one under 'roles'."
        for tag in sorted(wanted - {*base.rules.roles.values()})
    ]
    return Suggestions(found, int(group.sum()), data, notes)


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


def _ranked(text: WorkingText, group: Flags) -> list[Transformation]:
    """Rules that fix more words of the group than they harm. The best come first."""
    states, errors = text.states, np.flatnonzero(group)
    owners, targets = states.answers[text.gold[errors]].nonzero()
    changes = Counter(zip(text.tags[errors[owners]].tolist(), targets.tolist(), strict=True))
    inherited = states.base.roles if states.base else {}
    possible = [pair for pair, _ in changes.most_common() if states.labels[pair[1]] in inherited]
    worths = dict[Transformation, float]()
    for share in SHARES_A_WORD:
        for change in possible[:MOST_CHANGES]:
            worths.update(_grown(Transformation("", *change), text, group, share))
        if worths:
            break
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _grown(
    seed: Transformation, text: WorkingText, group: Flags, share: float
) -> Iterator[tuple[Transformation, float]]:
    """Rules for one change of tag, each from other cues, and what they are worth."""
    states, cells = text.states, text.matches(seed)
    cells = cells[text.labelled[cells]]
    helped, gold = states.right[seed.target, text.gold[cells]], text.gold[cells]
    # To give a wrong tag to a word that had none, or several, is a harm too.
    is_open = len(readings(states.labels[seed.source])) != 1
    harmed = ~helped & (states.right[seed.source, gold] | is_open)
    gains = (helped & group[cells]) - np.float32(LOSS) * harmed
    cells, gains = cells[gains != 0], gains[gains != 0]
    errors = int((gains > 0).sum())
    price = max(0.5 if errors <= FEW_ERRORS else 1.1, share * errors)
    for names in settings()["suggestions"]:
        grower = Grower(text, cues(names), Costs(price / 2, price / 2, price, loss=1))
        for factor in LOSS_FACTORS:
            rule = grower.grow(seed, cells, np.where(gains < 0, gains * factor, gains))[1]
            gain = float(gains[np.isin(cells, text.matches(rule))].sum())
            if gain > 0 and is_writable(rule, text):
                yield rule, gain - price * sum(0.5 + len(c.exceptions) for c in rule.conditions)


def _unlike(
    ranked: list[Transformation], text: WorkingText
) -> Iterator[tuple[Transformation, Effect]]:
    chosen: list[Ints] = []
    for rule in ranked:
        changed = (effect := text.effect(rule)).changed
        shared = (np.isin(changed, other).sum() / max(len(changed), len(other)) for other in chosen)
        if max(shared, default=0) < OVERLAP:
            chosen.append(changed)
            yield rule, effect


def _free(name: str, taken: Collection[str]) -> str:
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    return next(name for name in names if name not in taken)
