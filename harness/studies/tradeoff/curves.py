"""A tagger's two errors as it offers fewer and fewer tags: by probability, or rule by rule."""

from itertools import groupby
from typing import TypedDict, cast

import numpy as np

from obvious_tagger.inspect.trace import trace
from obvious_tagger.labels import readings
from obvious_tagger.tokens import Column

from ...corpus import Corpus
from ...scoring.gold import Gold
from ...scoring.score import Score
from ...taggers.protocol import Probabilities
from ...taggers.rules import Rules
from .offers import Offers, holding, sources_of

# The second is the rate that ENGCG's makers claim.
TARGETS = (0.01, 0.003)
# From the likeliest tag alone to every tag that is possible at all.
THRESHOLDS = [step * 10.0**-power for power in range(1, 9) for step in (7, 5, 3, 2, 1)]


class Point(TypedDict):
    """A tagger's figures `at` a threshold, or after the rule with that id."""

    at: float | str | None
    missing_role: float
    wrong_extra: float
    tags_per_word: float


class Needed(TypedDict):
    """The least ambiguous point that misses no more than the target, if one does."""

    target: float
    reached: bool
    at: float | str | None
    missing_role: float | None
    wrong_extra: float | None
    tags_per_word: float | None


class Curve(TypedDict):
    kind: str
    curve: list[Point]
    lowest_missing_role: float
    needed: list[Needed]


def _point(at: float | str | None, missing: float, wrong: float, tags: float) -> Point:
    return Point(at=at, missing_role=missing, wrong_extra=wrong, tags_per_word=tags)


def curve_of(score: Score, kind: str, points: list[Point]) -> Curve:
    own = _point(None, score.missing_role, score.wrong_extra, score.tags_per_word)

    def needed(target: float) -> Needed:
        reaching = [point for point in [*points, own] if point["missing_role"] <= target]
        best = min(reaching, key=lambda point: point["tags_per_word"], default=dict.fromkeys(own))
        return cast(Needed, {"target": target, "reached": bool(reaching), **best})

    lowest = min(point["missing_role"] for point in [*points, own])
    return Curve(
        kind=kind, curve=points or [own], lowest_missing_role=lowest, needed=[*map(needed, TARGETS)]
    )


def by_probability(gold: Gold, probabilities: Probabilities, scored: Column) -> list[Point]:
    """Each word offers the tags that have at least a share of its likeliest tag's probability.

    `scored` are the tagger's own answers. The curve has a point where it first brings the missing
    roles down to each of `TARGETS`.
    """
    offers, size = Offers(gold, probabilities, scored), len(gold.sentences)
    right, wrong, levels, counts = np.zeros(size), np.zeros(size), [], []
    for tag, words, shares in offers.shares():
        fits = offers.is_right(tag, words)
        np.maximum.at(right, words[fits], shares[fits])
        np.maximum.at(wrong, words[~fits], shares[~fits])
        distinct, times = np.unique(shares, return_counts=True)
        levels.append(distinct)
        counts.append(times)
    right.sort()
    wrong.sort()
    offered, times = np.concatenate([[], *levels]), np.concatenate([[], *counts])
    # The exact thresholds for the targets, and for the fewest missing roles that there can be.
    exact = [*(right[int(round(target * size, 6))] for target in TARGETS), *right[right > 0][:1]]
    floor = min(filter(None, exact), default=1)
    return [
        _point(
            float(threshold),
            int(right.searchsorted(threshold)) / size,
            (size - int(wrong.searchsorted(threshold))) / size,
            float(times @ (offered >= threshold)) / size,
        )
        for threshold in sorted({1.0, *THRESHOLDS, *exact}, reverse=True)
        if threshold >= floor
    ]


def by_stage(gold: Gold, text: Corpus, rules: Rules) -> list[Point]:
    """A point for each rule that changes the figures, from the stage that offers most tags."""
    run, size = trace(rules.tagger, rules.tokens(text)), len(gold.sentences)
    if any(act.reading for act in run.acts):
        return []  # each reading has stages of its own
    scored_as, sweeps = rules.rules.roles, rules.rules.sweeps
    own = list(dict.fromkeys(scored_as.values()))
    output = rules.tagger.scored(run.tagged.labels)
    sources = {
        tag: [(own[n], gold.scored if words is None else words & gold.scored) for n, words in ways]
        for tag, ways in sources_of(gold, own, output, rules.rules.tagset).items()
    }
    wanted = {tag: holding(gold.tags, tag) for tag in sources}
    # For each word: whether a right tag is offered, whether a wrong one is, and how many are.
    each, totals = np.zeros((3, len(text)), np.int16), np.zeros(3, int)
    points, most_offers = list[Point](), 0
    acts = groupby(run.replay(), lambda step: sweeps.get(step[0].rule, step[0].rule.id))
    for stage, steps in acts:  # the rules of a sweep act at once
        for act, _, after in steps:
            given = [{scored_as[role] for role in readings(label)} for label in after.values]
            now = np.zeros((3, len(after)), np.int16)
            for tag, ways in sources.items():
                offered = np.zeros(len(after), bool)
                for label, where in ways:
                    if any(has := [label in tags for tags in given]):
                        offered |= np.array(has)[after.ids] & where[act.changed]
                right = offered & wanted[tag][act.changed]
                now[:2] |= [right, offered ^ right]
                now[2] += offered
            totals += (now - each[:, act.changed]).sum(axis=1)
            each[:, act.changed] = now
        right_words, wrong_words, offers = totals.tolist()
        if offers > most_offers:
            points, most_offers = [], offers
        point = _point(stage, (size - right_words) / size, wrong_words / size, offers / size)
        if not points or points[-1] != {**point, "at": points[-1]["at"]}:
            points.append(point)
    return points
