"""`rules stats`: what each rule is worth on a corpus."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.inspect.ablation import without_each
from obvious_tagger.inspect.trace import distinct
from obvious_tagger.labels import fold, readings
from obvious_tagger.language.model import Rule
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from .. import progress
from ..corpus import Corpus
from ..names import counted
from ..opening import SAMPLE, Corpora
from ..options import GoldKeywords, Options
from ..public import public
from ..report.blocks import Heading, Table, columns
from ..report.presentable import Report
from ..scoring.counts import Counts, Outcomes
from ..scoring.outcomes import EXTRA, OUTCOMES, UNTAGGED, outcomes
from ..taggers.rules import RuleSpec
from .trial import OnGold, Trial, in_context, run_trials

SAMPLE_ERRORS = 3
WORST_RULES = 10
UNTAGGED_WORDS = 20
ABOUT = (
    "Fires: the words that the rule changed. Right: how often it gave the gold tag (set, add) "
    "or did not take it away (keep, remove). Words gained: the clean words that the file "
    "would lose without the rule; below zero, the rule does harm."
)


class Mistake(NamedTuple):
    word: str
    gold: str
    context: str
    place: str


@dataclass(frozen=True)
class UntaggedWord:
    word: str
    count: int
    gold: str


@dataclass(frozen=True)
class RuleStats:
    id: str
    file: str
    line: int
    action: str
    fires: int
    right: int
    wrong: int
    precision: float | None
    accuracy_without: float
    missing_role_without: float
    wrong_extra_without: float
    gain: int
    errors: list[Mistake]


@dataclass(frozen=True, repr=False)
class Stats(OnGold):
    """A rule set's score, and what each of its `rules` adds to it."""

    name: str
    counts: Outcomes
    accuracy: float
    missing_role: float
    wrong_extra: float
    rules: list[RuleStats]
    never_fire: list[str]
    untagged: list[UntaggedWord]

    def report(self) -> Report:
        firing = [rule for rule in self.rules if rule.fires]
        headings = [*columns("text", "Rule", "Action"), Heading("Fires", "count")]
        headings += Heading("Right", "percent"), Heading("Errors", "count")
        headings += Heading("Accuracy without", "percent"), Heading("Words gained", "count")
        rows = [
            [r.id, r.action, r.fires, r.precision, r.wrong, r.accuracy_without, r.gain]
            for r in firing
        ]
        clean = f"{self.accuracy:.2%} of {counted(self.words, 'word')} clean"
        main = Table(f"{self.name} on {self.corpus}: {clean} ({self.scope})", headings, rows)
        worst = sorted((rule for rule in firing if rule.wrong), key=lambda rule: -rule.wrong)
        untagged = [Heading("Word"), Heading("Count", "count"), Heading("Usual gold tag")]
        others = [
            _errors("Sample errors of the rules that make the most", worst[:WORST_RULES]),
            _errors("Sample errors of the other rules", worst[WORST_RULES:], detail=True),
            Table("Rules that never fire here", [Heading("Rule")], [[n] for n in self.never_fire]),
            Table("The most frequent untagged words", untagged, list(map(astuple, self.untagged))),
        ]
        return self.report_of("Rule statistics", [main, *(t for t in others if t.rows)], ABOUT)


@public
def stats(rules: RuleSpec, corpora: Corpora = SAMPLE, **keywords: Unpack[GoldKeywords]) -> Stats:
    """Count how often each rule fires, how often it is right, and the score without it.

    >>> found = stats("obvious", [[("the", "DET"), ("end", "NOUN")]])
    >>> [rule.id for rule in found.rules if rule.fires]
    ['articles', 'noun-after-article']
    """
    options = Options.among(keywords)
    with progress.task("Measuring each rule"):
        [trial], shared = run_trials({"rules": rules}, corpora, options)
        rows = list(_rows(trial))
    never, untagged = [row.id for row in rows if not row.fires], _untagged(trial)
    return Stats(*shared, **trial.summary(), rules=rows, never_fire=never, untagged=untagged)


def _rows(trial: Trial) -> Iterator[RuleStats]:
    gold, tokens, changed = trial.gold, trial.tokens, trial.trace.words()
    words, judged, without = tokens.words, _judged(trial), _counts_without(trial)
    for number, rule in enumerate(changed):
        right, wrong = map(distinct, judged[rule])
        # The commonest mistakes say the most, so show one instance of each.
        _, firsts, sizes = np.unique(words.ids[wrong], return_index=True, return_counts=True)
        shown = wrong[firsts[np.lexsort((firsts, -sizes))[:SAMPLE_ERRORS]]].tolist()
        errors = [
            Mistake(words.at(n), gold.tags.at(n), in_context(tokens, n), str(gold.corpus.place(n)))
            for n in shown
        ]
        precision = len(right) / (len(right) + len(wrong)) if len(right) or len(wrong) else None
        rates = without.group(number).figures()
        yield RuleStats(
            rule.id, rule.place.path, rule.place.line, rule.action, len(changed[rule]), len(right),
            len(wrong), precision, rates["accuracy"], rates["missing_role"], rates["wrong_extra"],
            int(trial.counts.clean.sum() - without.group(number).clean[0]), errors,
        )  # fmt: skip


def _counts_without(trial: Trial) -> Counts:
    """A group for each rule: the counts of the whole corpus when that rule is left out."""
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
    return Counts(counts.reshape(-1, size, 1), has_baseline=False)


def _judged(trial: Trial) -> dict[Rule, tuple[list[Ints], list[Ints]]]:
    """For each rule, the scored words on which it was right, and those on which it was wrong.

    To give roles is right if one of them fits. To take roles away is right if one that fits is
    left, and cannot be judged where the word had none that fits to begin with.
    """
    gold, rules = trial.gold, trial.rules
    one_role_each = {tag: role for role, tag in rules.rules.roles.items()}
    numbers = {role: list(one_role_each).index(tag) for role, tag in rules.rules.roles.items()}
    fits = np.zeros((len(gold.corpus), len(one_role_each)), bool)
    for number, role in enumerate(one_role_each.values()):
        tags = gold.bridge(rules.output(gold.corpus, Column.repeat(role, len(fits)))).tags
        fits[gold.scored, number] = gold.outcomes(tags) <= EXTRA

    def fitting(words: Ints, labels: Sequence[Iterable[str]], ids: Ints) -> Flags:
        holds = np.zeros((len(labels), fits.shape[1]), bool)
        for row, roles in zip(holds, labels, strict=True):
            row[[numbers[role] for role in roles]] = True
        return np.asarray((fits[words] & holds[ids]).any(axis=1))

    found: dict[Rule, tuple[list[Ints], list[Ints]]] = defaultdict(lambda: ([], []))
    for act, before, after in trial.trace.replay():
        if act.brackets:
            continue
        old, new = ([set(readings(label)) for label in roles.values] for roles in (before, after))
        judged = gold.scored[act.changed]
        if act.rule.action == "add":
            new = [now - then for then, now in zip(old, new, strict=True)]
        elif act.rule.action != "set":
            judged = fitting(act.changed, old, before.ids)
        right = fitting(act.changed, new, after.ids)
        found[act.rule][0].append(act.changed[right])
        found[act.rule][1].append(act.changed[judged & ~right])
    return found


def _untagged(trial: Trial) -> list[UntaggedWord]:
    chosen = (trial.outcomes == UNTAGGED) & trial.gold.scored
    words, gold = trial.tokens.words.take(chosen).map(fold), trial.gold.tags.take(chosen)
    counts, found = words.counts(), []
    for n in np.argsort(-counts, kind="stable")[:UNTAGGED_WORDS].tolist():
        if counts[n]:
            usual = int(gold.take(words.ids == n).counts().argmax())
            found.append(UntaggedWord(words.values[n], int(counts[n]), gold.values[usual]))
    return found


def _errors(title: str, rules: list[RuleStats], detail: bool = False) -> Table:
    headings = columns("text", "Rule", "Gold", "Example")
    rows = [[rule.id, error.gold, error.context] for rule in rules for error in rule.errors]
    return Table(title, headings, rows, detail=detail, quotes=True)
