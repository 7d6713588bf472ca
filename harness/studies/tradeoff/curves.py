"""A tagger's two errors as it offers fewer and fewer tags: by probability, or rule by rule."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, TypedDict, cast

import numpy as np

from obvious_tagger.inspect.trace import Trace, trace
from obvious_tagger.labels import readings
from obvious_tagger.language.model import Block
from obvious_tagger.tokens import Column, Ints

from ...corpus import Corpus
from ...scoring.gold import Gold
from ...scoring.score import Score
from ...taggers.protocol import Tagger, guarded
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


def by_probability(gold: Gold, text: Corpus, tagger: Tagger, scored: Column) -> list[Point]:
    """Each word offers the tags that have at least a share of its likeliest tag's probability.

    `scored` are the tagger's own answers. The curve has a point where it first brings the missing
    roles down to each of `TARGETS`. There is none for a tagger with no probabilities.
    """
    parts, levels, counts = [], [], []
    for words, own, piece in _pieces(gold, text):
        with guarded():
            if (probabilities := tagger.probabilities(piece)) is None:
                return []
        offers = Offers(own, probabilities, scored.take(words))
        # For each word, the highest share of a right tag and of a wrong one.
        parts.append(best := np.zeros((2, own.size)))
        for tag, at, shares in offers.shares():
            fits = offers.is_right(tag, at)
            np.maximum.at(best[0], at[fits], shares[fits])
            np.maximum.at(best[1], at[~fits], shares[~fits])
            distinct, times = np.unique(shares, return_counts=True)
            levels.append(distinct)
            counts.append(times)
    right, wrong = np.concatenate(parts, axis=1)
    size = len(right)
    parts.clear()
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


def _pieces(gold: Gold, text: Corpus) -> Iterator[tuple[slice, Gold, Corpus]]:
    """Those pieces of the gold that are scored, each with its place and the tagger's view of it."""
    for (words, own), (_, piece) in zip(gold.pieces(), text.pieces(), strict=True):
        if own.scored.any():
            yield words, own, piece


def by_stage(gold: Gold, text: Corpus, rules: Rules) -> list[Point]:
    """A point for each rule that changes the figures, from the stage that offers most tags."""
    changes: defaultdict[_Turn, Ints] = defaultdict(lambda: np.zeros(3, int))
    for _, own, piece in _pieces(gold, text):
        run = trace(rules.tagger, rules.tokens(piece))
        if any(act.reading for act in run.acts):
            return []  # each reading has stages of its own
        for turn, change in zip(_turns(run), _changes(own, run, rules), strict=True):
            changes[turn] += change
    size, totals = int(np.count_nonzero(gold.scored)), np.zeros(3, int)
    points, most_offers = list[Point](), 0
    for stage, turns in groupby(sorted(changes), lambda turn: turn.stage):
        totals += sum(changes[turn] for turn in turns)
        right_words, wrong_words, offers = totals.tolist()
        if offers > most_offers:
            points, most_offers = [], offers
        point = _point(stage, (size - right_words) / size, wrong_words / size, offers / size)
        if not points or points[-1] != {**point, "at": points[-1]["at"]}:
            points.append(point)
    return points


class _Turn(NamedTuple):
    """When a rule acts, whichever piece of the text it is in. A `repeat` has many rounds."""

    step: int
    round: int
    rule: int
    stage: str


def _turns(run: Trace) -> Iterator[_Turn]:
    rules, sweeps = run.tagger.rules, run.tagger.rules.sweeps
    places = {
        rule: (number, n)
        for number, step in enumerate(rules.steps)
        for n, rule in enumerate(step.rules if isinstance(step, Block) else [step])
    }
    last = _Turn(-1, 0, 0, "")
    for act in run.acts:
        step, rule = places[act.rule]
        if act.rule in sweeps:  # its rules act at once
            last = _Turn(step, 0, 0, sweeps[act.rule])
        else:
            round = last.round + (rule <= last.rule) if step == last.step else 0
            last = _Turn(step, round, rule, act.rule.id)
        yield last


def _changes(gold: Gold, run: Trace, rules: Rules) -> Iterator[Ints]:
    """What each act adds to the words with a right tag, those with a wrong one, and the tags."""
    scored_as = rules.rules.roles
    own = list(dict.fromkeys(scored_as.values()))
    output = rules.tagger.scored(run.tagged.labels)
    sources = {
        tag: [(own[n], gold.scored if words is None else words & gold.scored) for n, words in ways]
        for tag, ways in sources_of(gold, own, output, rules.rules.tagset).items()
    }
    wanted = {tag: holding(gold.tags, tag) for tag in sources}
    each = np.zeros((3, len(gold.corpus)), np.int16)
    for act, _, after in run.replay():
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
        yield (now - each[:, act.changed]).sum(axis=1)
        each[:, act.changed] = now
