"""A tagger's two errors as it offers fewer and fewer tags: by probability, or rule by rule."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from obvious_tagger.engine.bits import Layout
from obvious_tagger.engine.steps import Firing
from obvious_tagger.errors import TaggerError
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.language.model import Block
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Flags

from ..corpus import Corpus
from ..scoring.bridge import NATIVE, NoBridge
from ..scoring.outcomes import WRONG, outcomes
from ..scoring.reference import Reference
from ..taggers.base import Probabilities

# From the likeliest tag alone to every tag that is possible at all.
THRESHOLDS = [step * 10.0**-power for power in range(1, 9) for step in (7, 5, 3, 2, 1)]
# A bridge looks at a word's neighbours, so a tag is tried on one word in this many at a time.
STRIDE = 4


class Point(NamedTuple):
    """`at` is a threshold, or the last rule that has run."""

    at: float | str | None
    missing_role: float
    wrong_extra: float
    tags_per_word: float


class Unfit(Exception):
    """A tagger's probabilities are not those of the tags that were scored."""


def by_probability(
    reference: Reference,
    text: Corpus,
    probabilities: Probabilities,
    scored: Column,
    targets: Sequence[float],
) -> list[Point]:
    """Each word offers the tags that have at least a share of its likeliest tag's probability.

    `scored` are the tagger's own answers. The curve has a point where it first brings the missing
    roles down to each of `targets`.
    """
    tags, values = probabilities.tags, probabilities.values
    if values.shape != (len(reference.corpus), len(tags)) or not np.all(
        (values >= 0) & (values < np.inf)
    ):
        raise TaggerError("its probabilities are not a number from 0 to 1 for each word and tag")
    likeliest = Column(values.argmax(axis=1), list(tags))
    source = _source(reference, text, likeliest, probabilities.tagset, scored)
    summed: dict[str, np.ndarray] = {}
    for number, tag, words in _translations(reference, text, tags, likeliest, source):
        summed[tag] = summed.get(tag, 0) + np.where(words, values[:, number], 0)[reference.scored]
    size = len(reference.sentences)
    shares = np.array([*summed.values(), np.zeros(size)])
    shares /= np.maximum(shares.max(axis=0), np.finfo(float).tiny)
    wanted = np.array([_wanted(reference, tag) for tag in [*summed, ""]])[:, reference.scored]
    right, wrong = (np.sort((shares * among).max(axis=0)) for among in (wanted, ~wanted))
    offered = np.sort(shares[shares > 0])
    # The exact thresholds for the targets, and for the fewest missing roles that there can be.
    exact = [*(right[int(round(target * size, 6))] for target in targets), *right[right > 0][:1]]
    floor = min(filter(None, exact), default=1)
    return [
        Point(
            float(threshold),
            int(right.searchsorted(threshold)) / size,
            (size - int(wrong.searchsorted(threshold))) / size,
            (len(offered) - int(offered.searchsorted(threshold))) / size,
        )
        for threshold in sorted({1.0, *THRESHOLDS, *exact}, reverse=True)
        if threshold >= floor
    ]


def _source(
    reference: Reference, text: Corpus, likeliest: Column, declared: str | None, scored: Column
) -> str:
    """The tagset of the probabilities. A tagger with two layers of tags has them for only one."""
    output = text.with_tags({"tag": likeliest}, {"tag": declared} if declared else None)
    try:
        bridged = reference.bridges.convert(output, reference.tagset.name)
    except NoBridge:
        raise Unfit from None
    if np.mean(outcomes(scored, bridged.tags, reference.tagset.tags) < WRONG) < 0.5:
        raise Unfit
    return bridged.source


def by_stage(reference: Reference, text: Corpus, tagger: RuleTagger) -> list[Point]:
    """A point for each rule that changes the figures, from the stage that offers most tags."""
    rules, tokens = tagger.rules, text.tokens
    output = tagger.scored(tagger.tag_batch(tokens).labels)
    layout, size = Layout(tokens.starts), len(reference.sentences)
    own = list(dict.fromkeys(rules.roles.values()))
    # For each tag being scored: the roles that lead to it, and on which words they do.
    sources: dict[str, list[tuple[int, int]]] = {}
    for number, tag, words in _translations(reference, text, own, output, rules.tagset):
        vector = layout.vector(words & reference.scored)
        roles = [n for n, label in enumerate(rules.roles.values()) if label == own[number]]
        sources.setdefault(tag, []).extend((role, vector) for role in roles)
    wanted = {tag: layout.vector(_wanted(reference, tag)) for tag in sources}
    # The rules of a sweep act at once.
    sweeps = {
        rule.id: step.id
        for step in rules.steps
        if isinstance(step, Block) and step.kind == "sweep"
        for rule in step.rules
    }
    points: list[Point] = []
    most_offers = 0

    def observe(firing: Firing) -> None:
        nonlocal most_offers
        roles = firing.after.roles
        right = wrong = offers = 0
        for tag, ways in sources.items():
            words = reduce(or_, (roles[role] & where for role, where in ways))
            hits = words & wanted[tag]
            right, wrong, offers = right | hits, wrong | words ^ hits, offers + words.bit_count()
        if offers > most_offers:
            most_offers = offers
            points.clear()
        rates = (size - right.bit_count()) / size, wrong.bit_count() / size, offers / size
        if not points or points[-1][1:] != rates:
            points.append(Point(sweeps.get(firing.step.rule.id, firing.step.rule.id), *rates))

    # As one batch, so that each firing shows the whole corpus.
    tagger.program.run(tokens, observe, len(tokens))
    return points


def _wanted(reference: Reference, tag: str) -> Flags:
    return reference.tags.where(lambda label: _holds(tag, label))


def _holds(tag: str, label: str) -> bool:
    return (tag in readings(label)) != is_negated(label)


def _translations(
    reference: Reference, text: Corpus, own: Sequence[str], chosen: Column, source: str
) -> Iterator[tuple[int, str, Flags]]:
    """For each of a tagger's own tags, by number: each scored tag that it becomes, and on which
    words. The words' neighbours keep their `chosen` tags."""
    bridges, target, size = reference.bridges, reference.tagset.name, len(reference.corpus)

    def cross(tags: Column) -> Column:
        return bridges.convert(text.with_tags({"tag": tags}, {"tag": source}), target).tags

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
            named |= set(reference.tagset.tags)
        for tag in sorted(named):
            yield number, tag, crossed.where(partial(_holds, tag))
