"""The curve of a tagger with probabilities: it offers more tags as a threshold falls."""

import numpy as np

from obvious_tagger.tokens import Column

from ...corpus import Corpus
from ...scoring.gold import Gold
from ...taggers.protocol import Tagger, guarded
from .curves import TARGETS, Point, point, scored_pieces
from .offers import Offers

# From the likeliest tag alone to every tag that is possible at all.
THRESHOLDS = [step * 10.0**-power for power in range(1, 9) for step in (7, 5, 3, 2, 1)]


def by_probability(gold: Gold, text: Corpus, tagger: Tagger, scored: Column) -> list[Point]:
    """Each word offers the tags that have at least a share of its likeliest tag's probability.

    `scored` are the tagger's own answers. The curve has a point where it first brings the missing
    roles down to each of `TARGETS`. There is none for a tagger with no probabilities.
    """
    parts, levels, counts = [], [], []
    for words, own, piece in scored_pieces(gold, text):
        with guarded():
            if (probabilities := tagger.probabilities(piece)) is None:
                return []
        offers = Offers(own, probabilities, scored.take(words))
        # For each word, the highest share of a right tag and of a wrong one.
        best = np.zeros((2, own.size))
        parts.append(best)
        for tag, at, shares in offers.shares():
            fits = offers.is_right(tag, at)
            np.maximum.at(best[0], at[fits], shares[fits])
            np.maximum.at(best[1], at[~fits], shares[~fits])
            distinct, times = np.unique(shares, return_counts=True)
            levels.append(distinct)
            counts.append(times)
    right, wrong = np.concatenate(parts, axis=1)
    size = len(right)
    parts.clear()  # frees their memory
    right.sort()
    wrong.sort()
    offered, times = np.concatenate([[], *levels]), np.concatenate([[], *counts])
    # The exact thresholds for the targets, and for the fewest missing roles that there can be.
    exact = [*(right[int(round(target * size, 6))] for target in TARGETS), *right[right > 0][:1]]
    floor = min(filter(None, exact), default=1)
    return [
        point(
            float(threshold),
            int(right.searchsorted(threshold)) / size,
            (size - int(wrong.searchsorted(threshold))) / size,
            float(times @ (offered >= threshold)) / size,
        )
        for threshold in sorted({1.0, *THRESHOLDS, *exact}, reverse=True)
        if threshold >= floor
    ]
