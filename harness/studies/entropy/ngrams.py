"""Shannon's n-gram entropies of a stream of symbols, and how sure they are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from obvious_tagger.tokens import Ints

from ...scoring.figures import Array
from ...scoring.statistics import margin
from ...scoring.units import Units

BLOCK_SYMBOLS = 1 << 20


@dataclass(frozen=True, eq=False)
class Estimate:
    """A figure in bits, and how far each unit of the text moves it up or down.

    The `shifts` come from the surprise of each unit's symbols. Counting the text again without the
    unit would be biased, since a shorter text has a lower entropy.
    """

    bits: float
    shifts: Array

    @classmethod
    def mean(cls, estimates: Sequence[Estimate]) -> Estimate:
        bits = sum(estimate.bits for estimate in estimates) / len(estimates)
        return cls(bits, np.mean([estimate.shifts for estimate in estimates], axis=0))

    def __sub__(self, other: Estimate) -> Estimate:
        """Both are of the same text, so what a unit does to both cancels out."""
        return Estimate(self.bits - other.bits, self.shifts - other.shifts)

    @property
    def margin(self) -> float | None:
        """Half the width of the 95% interval, if there is enough text for one."""
        return margin(self.shifts) if len(self.shifts) else None

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.margin is None else (self.bits - self.margin, self.bits + self.margin)


@dataclass(frozen=True, eq=False)
class Ngrams:
    """The n-grams of one length.

    `numbers` says which n-gram starts at each position of the stream. For each number, `counts`
    says how often it occurs, and `surprise` how many bits its last symbol costs.
    """

    numbers: Ints
    counts: Ints
    surprise: Array

    @property
    def entropy(self) -> float:
        """The mean surprise, which is the entropy of the n-grams less that of their prefixes."""
        return float((self.counts * self.surprise).sum()) / len(self.numbers)

    @property
    def seen_once(self) -> float:
        """Good and Turing's estimate of the chance that the next n-gram would be a new one."""
        return int(np.count_nonzero(self.counts == 1)) / len(self.numbers)

    def estimate(self, cuts: Ints, runs: Units) -> Estimate:
        """The entropy and its shifts. A new unit starts at each of `cuts`; `runs` says which."""
        size, entropy = len(self.numbers), self.entropy
        # The first shift is of any hypertags before the first word, which are in no unit.
        shifts = np.zeros(len(cuts) + 1)
        excess = self.surprise - entropy
        for start in range(0, size, BLOCK_SYMBOLS):
            block = excess[self.numbers[start : start + BLOCK_SYMBOLS]]
            first, last = cuts.searchsorted([start + 1, start + len(block)])
            edges = np.append(0, cuts[first:last] - start)
            shifts[first : last + 1] += np.add.reduceat(block, edges)
        return Estimate(entropy, np.bincount(runs.ids, shifts[1:] / size)[: runs.count])


def count_ngrams(symbols: Ints, order: int) -> Iterator[Ngrams]:
    """The 1-grams, the 2-grams and so on up to `order`, as far as the stream has any."""
    width = int(symbols.max(initial=0)) + 1
    numbers: Ints = np.zeros(len(symbols) + 1, np.uint8)
    kinds = 1
    for length in range(1, min(order, len(symbols)) + 1):
        keys: Ints = numbers[:-1].astype(np.int32 if kinds * width < 1 << 31 else np.int64)
        keys *= width
        keys += symbols[length - 1 :]
        # While the possible n-grams are few, an n-gram's number is its digits in base `width`.
        if kinds * width <= len(keys):
            numbers, counts = keys, np.zeros(kinds * width, np.int64)
            np.add.at(counts, keys, 1)
            prefixes: Ints = np.arange(len(counts)) // width
        else:
            seen, numbers, counts = np.unique(keys, return_inverse=True, return_counts=True)
            prefixes = seen // width
        kinds = len(counts)
        odds = np.bincount(prefixes, counts)[prefixes].clip(1) / counts.clip(1)
        yield Ngrams(numbers, counts, np.log2(odds))
