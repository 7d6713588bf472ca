"""What several taggers show together: their ceiling, and the gold labels that look wrong.

A label is suspect where another is far likelier. The taggers' votes give a first guess at each
label's chance, and then the rest of the corpus corrects it. So a convention that every tagger
breaks, but the corpus keeps, is not suspect.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from obvious_tagger.labels import fold, is_single
from obvious_tagger.tokens import Column, Ints, pair_ids

from ..corpus.example import Example
from ..options import UPOS
from .figures import Array
from .gold import Gold
from .outcomes import CLEAN
from .score import Row

LEAST_TAGGERS = 3
MOST_SUSPECTS = 100
# A label is listed only if another is this many times as likely.
LEAST_ODDS = 5
# A word tends to keep its label within a passage of about this many words.
PASSAGE = 500


class Suspect(NamedTuple):
    """A word whose gold label may be wrong. `likely` is the label that the evidence favours.

    `taggers` is how many give it. `elsewhere` is how often the corpus does, to this word beside
    one of the same neighbours.
    """

    word: str
    gold: str
    likely: str
    odds: float
    taggers: int
    elsewhere: int
    file: str
    line: int
    place: str
    text: str


@dataclass(frozen=True)
class Agreement(Row):
    """The `ceiling` is the share of words that some tagger gets right."""

    corpus: str
    taggers: int
    ceiling: float
    suspects: list[Suspect]
    layer: str = UPOS


class Votes(NamedTuple):
    """Of a piece of a corpus: its scored words, those that some tagger gets right, its suspects."""

    words: int
    right: int
    suspects: list[Suspect]


def votes_of(gold: Gold, tags: list[Column]) -> Votes:
    """`tags` are each tagger's."""
    right = reduce(np.logical_or, (gold.outcomes(given) == CLEAN for given in tags))
    return Votes(len(right), int(np.count_nonzero(right)), list(suspects(gold, tags)))


def agreement_of(gold: Gold, taggers: int, pieces: list[Votes]) -> Agreement:
    """In a large corpus, the evidence about a word comes from its own piece."""
    ceiling = sum(piece.right for piece in pieces) / sum(piece.words for piece in pieces)
    found = nlargest(MOST_SUSPECTS, (s for p in pieces for s in p.suspects), lambda s: s.odds)
    return Agreement(gold.corpus.name, taggers, ceiling, found, gold.layer)


def suspects(gold: Gold, tags: list[Column]) -> Iterator[Suspect]:
    """The likeliest first."""
    joined = Column.join([gold.tags, *tags])
    labels, *given = joined.ids.reshape(len(tags) + 1, -1)
    single = np.array(list(map(is_single, joined.values)))
    counted = np.flatnonzero(gold.scored & single[labels])
    if not len(counted):
        return
    truth, votes = Column(labels[counted], joined.values), np.stack(given)[:, counted]
    views = [[_Evidence(keys, truth) for keys in view] for view in _views(gold, counted, votes)]
    beside = views[0][1:]
    # A candidate is a word, with a label that a tagger gives it or that it usually has there.
    offers = np.stack([*votes, *(evidence.usual() for evidence in beside)])
    rows, at = np.nonzero(single[offers] & (offers != truth.ids))
    at, likely = np.divmod(np.unique(at * len(single) + offers[rows, at]), len(single))

    def chance(label: Ints, view: list[_Evidence]) -> Array:
        found = ((votes[:, at] == label).sum(axis=0) + 0.1) / (len(votes) + 1)
        for evidence in view:  # the guess so far counts as one more word
            found = (evidence.others(at, label) + found) / (evidence.rest(at) + 1)
        return np.asarray(found)

    ratios = [chance(likely, view) / chance(truth.ids[at], view) for view in views]
    odds = np.prod(ratios, axis=0) ** (1 / len(views))
    order = np.argsort(-odds, kind="stable")[: np.count_nonzero(odds >= LEAST_ODDS)]
    best = order[np.sort(np.unique(at[order], return_index=True)[1])[:MOST_SUSPECTS]]
    elsewhere = np.maximum(*(evidence.others(at[best], likely[best]) for evidence in beside))
    for n, times in zip(best.tolist(), elsewhere.tolist(), strict=True):
        position, agreeing = int(counted[at[n]]), int((votes[:, at[n]] == likely[n]).sum())
        yield Suspect(
            gold.corpus.tokens.words.at(position), truth.at(at[n]), joined.values[likely[n]],
            float(odds[n]), agreeing, times, *Example.at(gold.corpus, position),
        )  # fmt: skip


def _views(gold: Gold, counted: Ints, votes: Ints) -> list[list[Ints]]:
    """Three ways to find words like a word. Each has keys, from the vaguer to the more exact."""
    starts = gold.corpus.tokens.starts

    def with_neighbours(column: Column) -> list[Ints]:
        own = column.ids.astype(np.int32) + 1
        left, right = np.roll(own, 1), np.roll(own, -1)
        left[starts[:-1]] = right[starts[1:] - 1] = 0
        return [own[counted], left[counted], right[counted]]

    word, left, right = with_neighbours(gold.corpus.tokens.words.map(fold))
    between = _key(*with_neighbours(gold.tags)[1:])
    return [
        [_key(word, _key(*votes)), _key(word, left), _key(word, right)],
        [between, _key(word, between)],
        [word, _key(gold.corpus.tokens.words.ids[counted], counted // PASSAGE)],
    ]


def _key(*numbers: Ints) -> Ints:
    """One number for each combination of some numbers."""

    def both(first: Ints, second: Ints) -> Ints:
        return pair_ids(first, int(first.max()) + 1, second, int(second.max()) + 1)[0]

    return reduce(both, numbers)


class _Evidence:
    """How the corpus labels the words that share a key. No word is evidence about itself."""

    def __init__(self, keys: Ints, truth: Column) -> None:
        self.keys, self.truth, self.width = keys.astype(np.int64), truth.ids, len(truth.values)
        self.pairs, self.counts = np.unique(self.keys * self.width + truth.ids, return_counts=True)

    def rest(self, at: Ints) -> Ints:
        return np.asarray(np.bincount(self.keys)[self.keys[at]] - 1)

    def others(self, at: Ints, label: Ints) -> Ints:
        """How many other words with the same key have this label."""
        wanted = self.keys[at] * self.width + label
        found = self.pairs.searchsorted(wanted).clip(max=len(self.pairs) - 1)
        return np.asarray(
            self.counts[found] * (self.pairs[found] == wanted) - (self.truth[at] == label)
        )

    def usual(self) -> Ints:
        """The commonest label of each word's key."""
        keys, labels = np.divmod(self.pairs, self.width)
        top = np.zeros(keys[-1] + 1, np.int64)
        np.maximum.at(top, keys, self.counts * self.width + labels)
        return (top % self.width).astype(self.truth.dtype)[self.keys]
