"""Each word's outcome: clean, extra, wrong or untagged."""

from collections.abc import Collection

import numpy as np

from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tokens import Column, Ints, pair_up

OUTCOMES = ("clean", "extra", "wrong", "untagged")
CLEAN, EXTRA, WRONG, UNTAGGED = range(4)


def tag_sets(labels: Column, inventory: Collection[str]) -> list[frozenset[str]]:
    """The tags that each of a column's labels stands for."""
    every = frozenset(inventory)
    named = [(label, frozenset(readings(label))) for label in labels.values]
    return [every - tags if is_negated(label) else tags for label, tags in named]


def outcome(gold: frozenset[str], predicted: frozenset[str]) -> int:
    if not predicted:
        return UNTAGGED
    if predicted <= gold:
        return CLEAN
    return EXTRA if predicted & gold else WRONG


def outcomes(gold: Column, predicted: Column, inventory: Collection[str]) -> Ints:
    """`inventory` is the tagset's tags, which a negated label is taken from."""
    seen = (tag for label in gold.values + predicted.values for tag in readings(label))
    inventory = {*inventory, *seen}
    golds, predictions = tag_sets(gold, inventory), tag_sets(predicted, inventory)
    numbers, firsts, seconds = pair_up(gold, predicted)
    table = [outcome(golds[g], predictions[p]) for g, p in zip(firsts, seconds, strict=True)]
    return np.array(table, np.uint8)[numbers]
