"""A tagger's two errors as it offers fewer and fewer tags: by probability, or rule by rule."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypedDict, cast

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.inspect.trace import trace
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tokens import Column, Flags

from ...corpus import Corpus
from ...scoring.gold import Gold
from ...scoring.outcomes import WRONG, outcomes
from ...scoring.score import Score
from ...taggers.protocol import Probabilities
from ...taggers.rules import Rules
from ...tagsets.registry import NATIVE, NoBridge

# The second is the rate that ENGCG's makers claim.
TARGETS = (0.01, 0.003)
# From the likeliest tag alone to every tag that is possible at all.
THRESHOLDS = [step * 10.0**-power for power in range(1, 9) for step in (7, 5, 3, 2, 1)]
# A bridge looks at a word's neighbours, so a tag is tried on one word in this many at a time.
STRIDE = 4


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


class Unfit(Exception):
    """A tagger's probabilities are not those of the tags that were scored."""


def by_probability(gold: Gold, probabilities: Probabilities, scored: Column) -> list[Point]:
    """Each word offers the tags that have at least a share of its likeliest tag's probability.

    `scored` are the tagger's own answers. The curve has a point where it first brings the missing
    roles down to each of `TARGETS`.
    """
    tags, values = probabilities.tags, probabilities.values
    fits = values.shape == (len(gold.corpus), len(tags))
    if not (fits and np.all((values >= 0) & (values < np.inf))):
        raise TaggerError("its probabilities are not a number from 0 to 1 for each word and tag")
    likeliest = Column(values.argmax(axis=1), list(tags))
    source = _source(gold, likeliest, probabilities.tagset, scored)
    summed: dict[str, np.ndarray] = {}
    for number, tag, words in _translations(gold, tags, likeliest, source):
        summed[tag] = summed.get(tag, 0) + np.where(words, values[:, number], 0)[gold.scored]
    size = len(gold.sentences)
    shares = np.array([*summed.values(), np.zeros(size)])
    shares /= np.maximum(shares.max(axis=0), np.finfo(float).tiny)
    wanted = np.array([_holding(gold.tags, tag) for tag in [*summed, ""]])[:, gold.scored]
    right, wrong = (np.sort((shares * among).max(axis=0)) for among in (wanted, ~wanted))
    offered = np.sort(shares[shares > 0])
    # The exact thresholds for the targets, and for the fewest missing roles that there can be.
    exact = [*(right[int(round(target * size, 6))] for target in TARGETS), *right[right > 0][:1]]
    floor = min(filter(None, exact), default=1)
    return [
        _point(
            float(threshold),
            int(right.searchsorted(threshold)) / size,
            (size - int(wrong.searchsorted(threshold))) / size,
            (len(offered) - int(offered.searchsorted(threshold))) / size,
        )
        for threshold in sorted({1.0, *THRESHOLDS, *exact}, reverse=True)
        if threshold >= floor
    ]


def _source(gold: Gold, likeliest: Column, declared: str | None, scored: Column) -> str:
    """The tagset of the probabilities. A tagger with two layers of tags has them for only one."""
    output = gold.corpus.with_tags({"tag": likeliest}, {"tag": declared} if declared else None)
    try:
        bridged = gold.bridge(output)
    except NoBridge:
        raise Unfit from None
    if np.mean(outcomes(scored, bridged.tags, gold.tagset.tags) < WRONG) < 0.5:
        raise Unfit
    return bridged.source


def by_stage(gold: Gold, text: Corpus, rules: Rules) -> list[Point]:
    """A point for each rule that changes the figures, from the stage that offers most tags."""
    run, size = trace(rules.tagger, rules.tokens(text)), len(gold.sentences)
    if any(act.reading for act in run.acts):
        return []  # each reading has stages of its own
    scored_as, sweeps = rules.rules.roles, rules.rules.sweeps
    own = list(dict.fromkeys(scored_as.values()))
    # For each tag being scored: the rule set's tags that lead to it, and on which words they do.
    sources: dict[str, list[tuple[str, Flags]]] = {}
    output = rules.tagger.scored(run.tagged.labels)
    for number, tag, words in _translations(gold, own, output, rules.rules.tagset):
        sources.setdefault(tag, []).append((own[number], words & gold.scored))
    wanted = {tag: _holding(gold.tags, tag) for tag in sources}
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


def _holding(labels: Column, tag: str) -> Flags:
    return labels.where(lambda label: (tag in readings(label)) != is_negated(label))


def _translations(
    gold: Gold, own: Sequence[str], chosen: Column, source: str
) -> Iterator[tuple[int, str, Flags]]:
    """For each of a tagger's own tags, by number: each scored tag that it becomes, and on which
    words. The words' neighbours keep their `chosen` tags."""
    target, size = gold.tagset.name, len(gold.corpus)

    def cross(tags: Column) -> Column:
        return gold.bridge(gold.corpus.with_tags({"tag": tags}, {"tag": source})).tags

    places, usual = np.arange(size), cross(chosen)
    stride = 1 if target in (source, NATIVE) else STRIDE
    turns = places % stride
    for number, label in enumerate(own):
        both = Column.join([chosen, Column.repeat(label, 1)])
        tried = [cross(both.take(np.where(turns == turn, size, places))) for turn in range(stride)]
        # Where it is the chosen tag, its whole context is known.
        rounds = np.where(chosen.where(label.__eq__), stride, turns)
        crossed = Column.join([*tried, usual]).take(rounds * size + places).compact()
        named = {tag for value in crossed.values for tag in readings(value)}
        if any(map(is_negated, crossed.values)):
            named |= set(gold.tagset.tags)
        for tag in sorted(named):
            yield number, tag, _holding(crossed, tag)
