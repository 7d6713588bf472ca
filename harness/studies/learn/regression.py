"""Logistic regression, in which each value of a feature has a weight for each tag."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from obvious_tagger.tokens import Ints

Floats = NDArray[np.float32]
BATCH, FEWEST_BATCHES = 2048, 16
# Adagrad starts from this sum of squares, so a feature that is seldom wrong keeps a small weight.
FIRST_SQUARES = 0.3


def softmax(scores: Floats) -> Floats:
    """Each row of scores as chances. The clip keeps the sums finite and above zero."""
    chances: Floats = np.exp(scores.clip(-60, 60))
    chances /= (chances @ np.ones(scores.shape[1], np.float32))[:, None]
    return chances


def numbered(columns: Sequence[Ints]) -> Ints:
    """A row of features for each item, in which no two columns share a number."""
    starts = np.cumsum([0, *(column.max(initial=0) + 1 for column in columns)])
    rows = np.empty((len(columns[0]), len(columns)), np.int32)
    for n, column in enumerate(columns):
        rows[:, n] = column + starts[n]
    return rows


def summed(features: Ints, weights: Floats) -> Floats:
    """Each item's score for each tag."""
    scores: Floats = _matrix(features, len(weights)) @ weights
    return scores


def fit(
    features: Ints, items: Ints, start: Callable[[Ints], Floats], seen: Callable[[Ints], Floats],
    passes: int, rate: float,
) -> Floats:  # fmt: skip
    """Weights that, added to the `start` scores of some items, predict the tags `seen` on them."""
    weights = np.zeros((features.max(initial=0) + 1, seen(items[:0]).shape[1]), np.float32)
    squares, places = np.full_like(weights, FIRST_SQUARES), np.empty(len(weights), np.int32)
    items = np.random.default_rng(0).permutation(items)
    batches = []
    for batch in np.array_split(items, max(FEWEST_BATCHES, len(items) // BATCH)):
        present = np.zeros(len(weights), bool)
        present[features[batch]] = True
        used = np.flatnonzero(present)
        places[used] = np.arange(len(used))
        matrix = _matrix(places[features[batch]], len(used))
        batches.append((batch, used, matrix, matrix.T))
    for batch, used, matrix, transposed in batches * passes:
        own, wanted = weights.take(used, axis=0), seen(batch)
        errors = softmax(matrix @ own + start(batch)) * wanted.sum(axis=1, keepdims=True) - wanted
        slope = transposed @ errors
        squares[used] = sums = squares.take(used, axis=0) + slope * slope
        weights[used] = own - rate * slope / np.sqrt(sums)
    return weights


def _matrix(features: Ints, width: int) -> csr_array:
    starts = np.arange(len(features) + 1, dtype=np.int32) * features.shape[1]
    ones = np.ones(features.size, np.float32)
    return csr_array((ones, features.ravel(), starts), (len(features), width))
