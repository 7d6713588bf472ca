"""Each word's outcome: clean, extra, wrong or untagged."""

from collections.abc import Collection

import numpy as np

from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tokens import Column, Ints

OUTCOMES = ("clean", "extra", "wrong", "untagged")
CLEAN, EXTRA, WRONG, UNTAGGED = range(4)


def tag_sets(labels: Column, inventory: Collection[str]) -> list[frozenset[str]]:
    """The tags that each of a column's labels stands for."""
    return [
        frozenset(inventory).difference(readings(label))
        if is_negated(label)
        else frozenset(readings(label))
        for label in labels.values
    ]


def outcome(gold: frozenset[str], predicted: frozenset[str]) -> int:
    if not predicted:
        return UNTAGGED
    if predicted <= gold:
        return CLEAN
    return EXTRA if predicted & gold else WRONG


def pair_up(first: Column, second: Column) -> tuple[Ints, Ints, Ints]:
    """A number for each word's pair of values, and each such pair's first and second value."""
    width = len(second.values)
    keys = first.ids * np.int64(width) + second.ids
    if len(first.values) * width > max(len(keys), 1 << 16):
        pairs, numbers = np.unique(keys, return_inverse=True)
    else:
        seen = np.bincount(keys) > 0
        pairs, numbers = np.flatnonzero(seen), (seen.cumsum(dtype=np.int32) - 1)[keys]
    return numbers, pairs // width, pairs % width


def outcomes(gold: Column, predicted: Column, inventory: Collection[str]) -> Ints:
    """`inventory` is the tagset's tags, which a negated label is taken from."""
    seen = (tag for label in gold.values + predicted.values for tag in readings(label))
    inventory = {*inventory, *seen}
    golds, predictions = tag_sets(gold, inventory), tag_sets(predicted, inventory)
    numbers, firsts, seconds = pair_up(gold, predicted)
    table = [outcome(golds[g], predictions[p]) for g, p in zip(firsts, seconds, strict=True)]
    return np.array(table, np.uint8)[numbers]
