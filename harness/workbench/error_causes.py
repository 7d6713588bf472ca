"""Which rule is to blame for each word that is still wrong when all the rules have run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from obvious_tagger.inspect.trace import distinct
from obvious_tagger.labels import readings
from obvious_tagger.language.model import Rule
from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus.example import Example, typical_examples
from ..scoring.contrast import alike
from ..scoring.outcomes import CLEAN, EXTRA, WRONG
from .rule_runs import Trial


@dataclass(frozen=True)
class ErrorGroup:
    """Words with the same gold tag and the same wrong answer, caused by the same rule.

    `rule` and `given` are None for words that no rule tagged. `positions` count the corpus's words.
    """

    rule: str | None
    gold: str
    given: str | None
    words: int
    examples: list[Example]
    positions: Ints = field(repr=False, compare=False)


class Blame:
    """Judges each step of a trial. A role "fits" a word if it is scored as the word's gold tag."""

    def __init__(self, trial: Trial) -> None:
        self.trial, gold, rules = trial, trial.gold, trial.rules
        one_role_each = {tag: role for role, tag in rules.rules.roles.items()}
        columns = {tag: number for number, tag in enumerate(one_role_each)}
        self._columns = {role: columns[tag] for role, tag in rules.rules.roles.items()}
        # The outcome that each word would have with each role alone.
        self._alone = np.full((len(gold.corpus), len(columns)), WRONG, np.uint8)
        for number, role in enumerate(one_role_each.values()):
            output = rules.output(gold.corpus, Column.repeat(role, len(gold.corpus)))
            self._alone[gold.scored, number] = gold.outcomes(gold.bridge(output).tags)
        self._steps = [step for step in trial.trace.replay() if not step[0].brackets]

    def _held(self, labels: Sequence[Iterable[str]], ids: Ints) -> Flags:
        """For each word, the columns of `_alone` that its label has a role in."""
        held = np.zeros((len(labels), self._alone.shape[1]), bool)
        for row, roles in zip(held, labels, strict=True):
            row[[self._columns[role] for role in roles]] = True
        return held[ids]

    def _roles(self, labels: Column) -> Flags:
        return self._held(list(map(readings, labels.values)), labels.ids)

    def _given(self, rule: Rule, before: Column, after: Column) -> Flags:
        """The roles that a `set` or an `add` gave to each word."""
        if rule.action == "set":
            return self._roles(after)
        old = list(map(readings, before.values))
        return self._held([set(rule.targets).difference(roles) for roles in old], before.ids)

    def _fit(self, words: Ints, roles: Flags) -> Flags:
        return np.asarray(((self._alone[words] <= EXTRA) & roles).any(axis=1))

    def judged(self) -> dict[Rule, tuple[Ints, Ints]]:
        """For each rule, the scored words on which it was right, and wrong, when it ran.

        To give roles is right if one of them fits. To take roles away is right if one that fits is
        left, and cannot be judged where the word had none that fits to begin with.
        """
        rights, wrongs = defaultdict[Rule, list[Ints]](list), defaultdict[Rule, list[Ints]](list)
        for act, before, after in self._steps:
            words = act.changed
            if act.rule.action in ("set", "add"):
                judged, roles = self.trial.gold.scored[words], self._given(act.rule, before, after)
            else:
                judged, roles = self._fit(words, self._roles(before)), self._roles(after)
            right = self._fit(words, roles)
            rights[act.rule].append(words[right])
            wrongs[act.rule].append(words[judged & ~right])
        return {r: (distinct(rights[r]), distinct(wrongs[r])) for r in self.trial.rules.rules.rules}

    @cached_property
    def causes(self) -> Column:
        """For each final error, the id of the rule that caused it.

        That is the rule that took the right role away for good, or else the last to give a wrong
        role that stayed. A rule that only chose among wrong roles is not to blame.
        """
        final = self.trial.tagged.labels
        took, gave, changed = np.zeros((3, len(final)), np.int32)
        for number, (act, before, after) in enumerate(self._steps, 1):
            if not (chosen := self.trial.is_error[act.changed]).any():
                continue
            words, before, after = act.changed[chosen], before.take(chosen), after.take(chosen)
            had, has = (self._fit(words, self._roles(labels)) for labels in (before, after))
            changed[words] = number
            took[words[has | (act.rule.action == "set")]] = 0
            took[words[had & ~has]] = number
            if act.rule.action in ("set", "add"):
                stayed = self._given(act.rule, before, after) & self._roles(final.take(words))
                gave[words[(stayed & (self._alone[words] != CLEAN)).any(axis=1)]] = number
        # A bridge may look at a word's neighbours, so a role that fits alone can still be wrong.
        numbers = np.where(took, took, np.where(gave, gave, changed))
        return Column(numbers, ["", *(act.rule.id for act, _, _ in self._steps)]).map(str)


def error_groups(trial: Trial, causes: Column) -> list[ErrorGroup]:
    """The errors in groups. The rule that causes the most comes first, with its largest first."""
    labels, found, totals = (causes, trial.gold.tags, trial.tags), [], Counter[str | None]()
    for words in alike(labels, np.flatnonzero(trial.is_error)):
        rule, gold, given = (column.at(words[0]) for column in labels)
        quoted = typical_examples(trial.corpus, words)
        found.append(ErrorGroup(rule or None, gold, given or None, len(words), quoted, words))
        totals[rule or None] += len(words)
    ranks = {rule: rank for rank, (rule, _) in enumerate(totals.most_common())}
    return sorted(found, key=lambda group: ranks[group.rule])


def final_errors(trial: Trial) -> list[ErrorGroup]:
    """The words that are wrong at the end, grouped by the rule that caused each."""
    return error_groups(trial, Column.join(Blame(piece).causes for _, piece in trial.pieces()))
