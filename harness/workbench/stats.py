"""`rules stats`: what each rule is worth on a corpus."""

from typing import Any

import numpy as np

from obvious_tagger.engine.ablation import without_each
from obvious_tagger.labels import fold
from obvious_tagger.language.model import Rule
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Ints

from ..report.base import Heading, Report, Table
from ..scoring.outcomes import CLEAN, EXTRA, OUTCOMES, UNTAGGED, WRONG
from ..support import progress
from .trial import Gold, Trial
from .wording import counted, identified, in_context

SAMPLE_ERRORS = 3
WORST_RULES = 10
UNTAGGED_WORDS = 20


def stats(tagger: RuleTagger, gold: Gold) -> dict[str, Any]:
    """The figures of `rules stats`, as its JSON has them."""
    reference, rules = gold.reference, tagger.rules.rules
    with progress.task(f"Measuring {counted(len(rules), 'rule')}"):
        trial = Trial(tagger, reference, judge=True)
        without = _counts_without(trial, rules)
    rows = [_row(trial, rule, counts) for rule, counts in zip(rules, without, strict=True)]
    return {
        "format": 1,
        "signature": gold.signature(rules=tagger),
        "corpus": reference.corpus.name,
        "tagset": reference.tagset.name,
        "words": int(trial.counts().sum()),
        **trial.summary(),
        "rules": rows,
        "never_fire": [row["id"] for row in rows if not row["fires"]],
        "untagged": _untagged(trial),
    }


def _counts_without(trial: Trial, rules: list[Rule]) -> Ints:
    """For each rule, the words with each outcome when it is left out."""
    acts_on = {r: np.append(trial.words(r, "changed"), trial.words(r, "claimed")) for r in rules}
    size = len(OUTCOMES)
    counts = np.tile(trial.counts(), len(rules))
    for tokens, positions, left_out in without_each(trial.tagger.program, trial.tokens, acts_on):
        tags = trial.scored_as(tokens, trial.tagger.scored(tokens.labels))
        scored = trial.reference.scored[positions]
        for sign, found in (1, trial.outcomes_of(tags, positions)), (-1, trial.outcomes[positions]):
            counts += sign * np.bincount((left_out * size + found)[scored], minlength=len(counts))
    return counts.reshape(-1, size)


def _row(trial: Trial, rule: Rule, without: Ints) -> dict[str, Any]:
    right, wrong = len(trial.words(rule, "right")), trial.words(rule, "wrong")
    words, tokens = int(without.sum()), trial.tokens
    # The commonest mistakes say the most, so show one instance of each.
    _, firsts, counts = np.unique(tokens.words.ids[wrong], return_index=True, return_counts=True)
    samples = wrong[firsts[np.lexsort((firsts, -counts))[:SAMPLE_ERRORS]]].tolist()
    return {
        **identified(rule),
        "fires": len(trial.words(rule, "changed")),
        "right": right,
        "wrong": len(wrong),
        "precision": right / (right + len(wrong)) if right or len(wrong) else None,
        "accuracy_without": int(without[CLEAN]) / words,
        "missing_role_without": int(without[WRONG] + without[UNTAGGED]) / words,
        "wrong_extra_without": int(without[EXTRA] + without[WRONG]) / words,
        "gain": int(trial.counts()[CLEAN] - without[CLEAN]),
        "errors": [
            {
                "word": tokens.words.at(n),
                "gold": trial.reference.tags.at(n),
                "context": in_context(tokens, n),
                "place": str(trial.reference.corpus.place(n)),
            }
            for n in samples
        ],
    }


def _untagged(trial: Trial) -> list[dict[str, Any]]:
    chosen = (trial.outcomes == UNTAGGED) & trial.reference.scored
    words, gold = trial.tokens.words.take(chosen).map(fold), trial.reference.tags.take(chosen)
    counts = words.counts()
    return [
        {
            "word": words.values[n],
            "count": int(counts[n]),
            "gold": gold.values[int(gold.take(words.ids == n).counts().argmax())],
        }
        for n in np.argsort(-counts, kind="stable")[:UNTAGGED_WORDS].tolist()
        if counts[n]
    ]


def stats_report(tagger: RuleTagger, gold: Gold) -> Report:
    data = stats(tagger, gold)
    firing = [row for row in data["rules"] if row["fires"]]
    columns = {
        "id": Heading("Rule"),
        "action": Heading("Action"),
        "fires": Heading("Fires", "count"),
        "precision": Heading("Right", "percent"),
        "wrong": Heading("Errors", "count"),
        "accuracy_without": Heading("Accuracy without", "percent"),
        "gain": Heading("Words gained", "count"),
    }
    title = (
        f"{data['name']} on {data['corpus']}: {data['accuracy']:.2%} of "
        f"{counted(data['words'], 'word')} clean ({data['tagset']})"
    )
    worst = sorted((row for row in firing if row["wrong"]), key=lambda row: -row["wrong"])
    untagged = [[row["word"], row["count"], row["gold"]] for row in data["untagged"]]
    tables = [
        Table(title, list(columns.values()), [[row[key] for key in columns] for row in firing]),
        _errors("Sample errors of the rules that make the most", worst[:WORST_RULES]),
        _errors("Sample errors of the other rules", worst[WORST_RULES:], detail=True),
        Table("Rules that never fire here", [Heading("Rule")], [[n] for n in data["never_fire"]]),
        Table(
            "The most frequent untagged words",
            [Heading("Word"), Heading("Count", "count"), Heading("Usual gold tag")],
            untagged,
        ),
    ]
    explanations = [
        "Fires: the words that the rule changed. Right: how often it gave the gold tag (set, add) "
        "or did not take it away (keep, remove). Words gained: the clean words that the file "
        "would lose without the rule; below zero, the rule does harm."
    ]
    shown = [tables[0], *(table for table in tables[1:] if table.rows)]
    return gold.report("Rule statistics", tagger, data, shown, explanations)


def _errors(title: str, rules: list[dict[str, Any]], detail: bool = False) -> Table:
    rows = [[rule["id"], e["gold"], e["context"]] for rule in rules for e in rule["errors"]]
    headings = [Heading("Rule"), Heading("Gold"), Heading("Example")]
    return Table(title, headings, rows, detail=detail, quotes=True)
