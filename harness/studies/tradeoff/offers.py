"""Which of the tags being scored a tagger offers, given its own tags or their probabilities."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from ...corpus import Corpus
from ...options import Options
from ...scoring.figures import Array
from ...scoring.gold import Gold
from ...scoring.outcomes import WRONG, outcomes
from ...taggers.protocol import Probabilities
from ...tagsets.registry import NATIVE, NoBridge

# A bridge looks at a word's neighbours, so a tag is tried on one word in this many at a time.
STRIDE = 4


class Unfit(Exception):
    """A tagger's probabilities are not those of the tags that were scored."""


class Offers:
    """A tagger's probabilities for the tags being scored. Only one tag's are in memory at once."""

    def __init__(self, gold: Gold, given: Probabilities, scored: Column) -> None:
        from scipy.sparse import csc_array

        self._values = values = csc_array(given.values)
        rows = np.arange(values.shape[0]) if given.rows is None else given.rows
        fits = (len(rows), values.shape[1]) == (len(gold.corpus), len(given.tags))
        if not (fits and np.all((values.data >= 0) & (values.data < np.inf))):
            raise TaggerError("its probabilities are not from 0 to 1 for each word and tag")
        self._gold, self._rows = gold, rows[gold.scored]
        self._labels = gold.tags.take(gold.scored)
        self._with: dict[str, list[int]] = {}  # the gold labels that name each tag
        for number, label in enumerate(self._labels.values):
            for tag in readings(label):
                self._with.setdefault(tag, []).append(number)
        self._negated = np.array(list(map(is_negated, self._labels.values)))
        likeliest = Column(np.ravel(values.argmax(axis=1))[rows], list(given.tags))
        source = _source(gold, likeliest, given.tagset, scored)
        self._sources = sources_of(gold, given.tags, likeliest, source)

    def shares(self) -> Iterator[tuple[str, Ints, Array]]:
        """Each tag, the words that it is possible for, and its share of their likeliest tag's."""
        most = reduce(np.maximum, map(self._summed, self._sources), np.zeros(len(self._rows)))
        for tag in self._sources:
            words = np.flatnonzero(summed := self._summed(tag))
            yield tag, words, summed[words] / most[words]

    def is_right(self, tag: str, words: Ints) -> Flags:
        """As `holding`, for the gold of some words, but quick where there are many labels."""
        holds = self._negated.copy()
        holds[self._with.get(tag, [])] ^= True
        return holds[self._labels.ids[words]]

    def _summed(self, tag: str) -> Array:
        """Each word's probability for a scored tag: the sum over the tags that become it."""
        values, total = self._values, np.zeros(len(self._rows))
        for number, where in self._sources[tag]:
            column, span = np.zeros(values.shape[0]), slice(*values.indptr[number : number + 2])
            column[values.indices[span]] = values.data[span]
            total += column[self._rows] * (where is None or where[self._gold.scored])
        return total


def _source(gold: Gold, likeliest: Column, declared: str | None, scored: Column) -> str:
    """The tagset of the probabilities. A tagger with two layers of tags has them for only one."""
    output = gold.corpus.with_tags({"tag": likeliest}, {"tag": declared} if declared else None)
    try:
        bridged = gold.bridge(output)
    except NoBridge:
        raise Unfit from None
    # The likeliest tags should mostly be the tagger's own answers.
    if np.mean(outcomes(scored, bridged.tags, gold.tagset.tags) < WRONG) < 0.5:
        raise Unfit
    return bridged.source


def holding(labels: Column, tag: str) -> Flags:
    """The words whose label includes a tag."""
    return labels.where(lambda label: (tag in readings(label)) != is_negated(label))


def sources_of(
    gold: Gold, own: Sequence[str], chosen: Column, source: str
) -> dict[str, list[tuple[int, Flags | None]]]:
    """Which of a tagger's `own` tags, in the tagset `source`, are bridged to each scored tag.

    Each is given by its number and the words on which that holds, or None for all words. A bridge
    may look at a word's neighbours, and these keep the tags that the tagger has `chosen`.
    """
    size, found = len(gold.corpus), dict[str, list[tuple[int, Flags | None]]]()
    gold = replace(gold, options=Options(tagset=gold.tagset.name, unknown_tags="wrong"))

    def cross(tags: Column, text: Corpus = gold.corpus) -> Column:
        return gold.bridge(text.with_tags({"tag": tags}, {"tag": source})).tags

    def in_context(label: str) -> Column:
        """What the label would be bridged to on each word."""
        both = Column.join([chosen, Column.repeat(label, 1)])
        tried = [cross(both.take(np.where(turns == turn, size, places))) for turn in range(STRIDE)]
        # Where it is the chosen tag, its whole context is known.
        rounds = np.where(chosen.where(label.__eq__), STRIDE, turns)
        return Column.join([*tried, usual]).take(rounds * size + places).compact()

    places, usual = np.arange(size), cross(chosen)
    turns = places % STRIDE
    # With no bridge, only a tag for both quotation marks depends on its place.
    unbridged, quote = gold.tagset.name in (source, NATIVE), gold.tagsets.tagset(source).quote
    alone = cross(Column.of(own), Corpus("", Tokens.of([own]))).to_list()
    for number, label in enumerate(own):
        crossed = Column.of([alone[number]]) if unbridged and label != quote else in_context(label)
        named = {tag for value in crossed.values for tag in readings(value)}
        if any(map(is_negated, crossed.values)):
            named |= set(gold.tagset.tags)
        for tag in sorted(named):
            if (words := holding(crossed, tag)).any():
                found.setdefault(tag, []).append((number, None if words.all() else words))
    return found
