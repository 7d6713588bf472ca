"""`rules stats`: a rule set's final errors on a corpus, and what each rule is worth there."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.inspect.ablation import without_each
from obvious_tagger.tokens import Column, Ints, Tokens

from .. import progress
from ..corpus import Corpus
from ..corpus.example import Example, short_files, typical
from ..names import how_many
from ..opening import SAMPLE, Corpora
from ..options import GoldKeywords, Options
from ..public import public
from ..report.blocks import Heading, Records, Table, columns
from ..report.presentable import Report
from ..scoring.counts import Counts, Outcomes
from ..scoring.outcomes import OUTCOMES, outcomes
from ..taggers.rules import RuleSpec
from .command_setup import OnGold, Setup
from .error_causes import Blame, ErrorGroup, error_groups
from .rule_runs import Trial
from .tables import UNTAGGED
from .text_stats import Firings, UntaggedWord, firings, left_over, untagged_words

WORST_RULES = 10
SHOWN_GROUPS = 3
NO_RULE = "(no rule)"
ABOUT = (
    "Fires: the words that the rule changed. Right: how often it gave the gold tag (set, add) or "
    "did not take it away (keep, remove). Repaired: its mistakes that later rules put right. "
    "Errors: the words that end up wrong because of it. Words gained: the right words that the "
    "file would lose without it; below zero, the rule does harm."
)


class Mistake(NamedTuple):
    """A word that a rule got wrong, in its sentence."""

    word: str
    gold: str
    context: str
    place: str


@dataclass(frozen=True)
class RuleStats:
    """What one rule did to a corpus.

    `right` and `wrong` judge it as it ran, and later rules `repaired` some of the wrong words.
    `caused` counts the final errors that are its fault, and `errors` are a few of those.
    """

    id: str
    file: str
    line: int
    action: str
    fires: int
    right: int
    wrong: int
    precision: float | None
    repaired: int
    caused: int
    accuracy_without: float
    missing_role_without: float
    wrong_extra_without: float
    gain: int
    errors: list[Mistake]


@dataclass(frozen=True, repr=False)
class Stats(OnGold):
    """A rule set's score, its final `errors`, and what each of its `rules` adds to the score."""

    name: str
    counts: Outcomes
    accuracy: float
    missing_role: float
    wrong_extra: float
    errors: list[ErrorGroup]
    rules: list[RuleStats]
    never_fire: list[str]
    untagged: list[UntaggedWord]

    def report(self) -> Report:
        headings = [
            *columns("text", "Rule", "Action"), Heading("Fires", "count"),
            Heading("Right", "percent"), *columns("count", "Repaired", "Errors"),
            Heading("Accuracy without", "percent"), Heading("Words gained", "count"),
        ]  # fmt: skip
        rows = [
            [r.id, r.action, r.fires, r.precision, r.repaired, r.caused, r.accuracy_without, r.gain]
            for r in self.rules
            if r.fires
        ]
        worth = Table("What each rule is worth, in the order that they run", headings, rows)
        lead, *others = self._error_tables()
        others += [worth, *left_over(self.never_fire, self.untagged)]
        tables = [lead, *(table for table in others if table.rows)]
        return self.report_of("Rule statistics", [*tables, Records(worth)], ABOUT)

    def _error_tables(self) -> Iterator[Table]:
        """The rules that cause the most errors, then each one's commonest, then all the rest."""
        causes = {rule: list(found) for rule, found in groupby(self.errors, lambda g: g.rule)}
        sizes = {rule: sum(group.words for group in found) for rule, found in causes.items()}
        worst, total = list(causes)[:WORST_RULES], sum(sizes.values())
        files = short_files(tuple(rule.file for rule in self.rules))
        places = {rule.id: f"{files[rule.file]}:{rule.line}" for rule in self.rules}
        right = f"{self.accuracy:.2%} of {how_many(self.words, 'word')} right"
        more = " Add --details for them all." if len(causes) > len(worst) else ""
        yield Table(
            f"{self.name} on {self.corpus}: {right} ({self.scope})",
            [Heading("Cause"), Heading("Errors", "count"), Heading("Share", "percent"),
             Heading("Where")],
            [[r or NO_RULE, sizes[r], sizes[r] / total, places.get(r or "")] for r in worst],
            [f"{how_many(total, 'final error')}, with {how_many(len(causes), 'cause')}.{more}"],
        )  # fmt: skip
        headings = [
            Heading("Words", "count"),
            *columns("text", "Gold", "Given", "Example", "Where"),
        ]
        for rule, found in causes.items():
            title = f"{rule or NO_RULE}: {how_many(sizes[rule], 'error')}"
            rows = [
                [g.words, g.gold, g.given or UNTAGGED, g.examples[0].text, g.examples[0].place]
                for g in found
            ]
            if rule in worst:
                yield Table(title, headings, rows[:SHOWN_GROUPS], quotes=True)
                title, rows = f"{rule or NO_RULE}: rarer errors", rows[SHOWN_GROUPS:]
            yield Table(title, headings, rows, detail=True, quotes=True)


@public
def stats(
    rules: RuleSpec, corpora: Corpora = SAMPLE, **keywords: Unpack[GoldKeywords]
) -> Stats | Firings:
    """Find the rule that caused each final error, and the score without each rule.

    On text with no gold tags, the result only says what fired.

    >>> found = stats("obvious", [[("the", "DET"), ("old", "ADJ")]])
    >>> [rule.id for rule in found.rules if rule.fires]
    ['articles', 'noun-after-article']
    >>> [(group.rule, group.gold, group.given, group.examples[0].text) for group in found.errors]
    [('noun-after-article', 'ADJ', 'NOUN', 'the <old>')]
    """
    setup = Setup({"rules": rules}, corpora, Options.among(keywords))
    with progress.task("Measuring each rule"):
        if not setup.has_gold:
            return firings(setup)
        [trial] = setup.trials()
        causes, judged, without = zip(*(_measured(p) for _, p in trial.pieces()), strict=True)
        blamed = Column.join(causes)
        rows = list(_rows(trial, blamed, np.sum(judged, axis=0), np.sum(without, axis=0)))
    gold = trial.gold
    return Stats(
        *setup.on_gold(),
        **trial.summary(),
        errors=error_groups(trial, blamed),
        rules=rows,
        never_fire=[row.id for row in rows if not row.fires],
        untagged=untagged_words(trial, ~trial.tags.where(bool) & gold.scored, gold.tags),
    )


def _measured(trial: Trial) -> tuple[Column, Ints, Ints]:
    """For a piece of the corpus: each error's cause, and two tables with a row for each rule.

    The first counts the rule's fires, right, wrong and repaired. The second is `_counts_without`.
    """
    blame, rows = Blame(trial), []
    judged = blame.judged()
    for rule, changed in trial.trace.words().items():
        right, wrong = judged[rule]
        rows.append([len(changed), len(right), len(wrong), (~trial.is_error[wrong]).sum()])
    return blame.causes, np.array(rows, int), _counts_without(trial)


def _rows(trial: Trial, blamed: Column, judged: Ints, left_out: Ints) -> Iterator[RuleStats]:
    without, errors = Counts(left_out[..., None], False), np.flatnonzero(trial.is_error)
    causes, clean = blamed.take(errors), trial.counts.clean.sum()
    for number, rule in enumerate(trial.rules.rules.rules):
        fires, right, wrong, repaired = judged[number].tolist()
        precision = right / (right + wrong) if right or wrong else None
        caused, rates = errors[causes.where(rule.id.__eq__)], without.group(number).figures()
        yield RuleStats(
            rule.id, rule.place.path, rule.place.line, rule.action, fires, right, wrong,
            precision, repaired, len(caused),
            rates["accuracy"], rates["missing_role"], rates["wrong_extra"],
            int(clean - without.group(number).clean[0]),
            [_mistake(trial, position) for position in typical(trial.corpus, caused)],
        )  # fmt: skip


def _mistake(trial: Trial, position: int) -> Mistake:
    word, gold = trial.tokens.words.at(position), trial.gold.tags.at(position)
    context = Example.at(trial.corpus, position).text
    return Mistake(word, gold, context, str(trial.corpus.place(position)))


def _counts_without(trial: Trial) -> Ints:
    """A row for each rule: the outcomes of all the words when that rule is left out."""
    gold, acts_on, size = trial.gold, trial.trace.words(claimed=True), len(OUTCOMES)
    counts = np.tile(trial.counts.table.sum(axis=(0, 2)), len(acts_on))
    for copies, positions, left_out in without_each(trial.rules.tagger, trial.tokens, acts_on):
        words = gold.corpus.tokens.words.take(positions)
        text = Corpus(trial.rules.name, Tokens(words, copies.starts))
        tags = gold.bridge(trial.rules.output(text, copies.labels)).tags
        after = outcomes(gold.tags.take(positions), tags, gold.tagset.tags)
        for sign, found in (1, after), (-1, trial.outcomes[positions]):
            cells = (left_out * size + found)[gold.scored[positions]]
            counts += sign * np.bincount(cells, minlength=len(counts))
    return counts.reshape(-1, size)
