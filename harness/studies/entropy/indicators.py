"""The entropy indicators of a scheme, and the verdict on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import log2

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Ints

from ...scoring.units import Sampling, Units
from .hypertags import Bracketing
from .ngrams import Estimate, count_ngrams

JUDGED_ORDERS = (2, 3)
MAX_ORDER = 30
ROUNDING = 1e-9
# Below this many bits, about nine in ten of the bracketed strings are the same one.
LEAST_VARIETY = 0.5
# A corpus is too small for an order at which more than this share of the n-grams occur only once.
MOST_SEEN_ONCE = 0.1
# A large corpus averages over its own sentences, and so needs fewer random placings.
MOST_PLACINGS = 20
WORDS_PLACED = 500_000


@dataclass(frozen=True)
class Indicators:
    """The figures of one stream of symbols. They are by order, as far as it is long enough."""

    words: int
    length: int
    alphabet: int
    entropies: dict[int, Estimate]
    seen_once: dict[int, float]
    sampling: Sampling
    brackets: int = 0
    control: dict[int, Estimate] = field(default_factory=dict)
    variety: dict[str, float] = field(default_factory=dict)
    single_words: Sequence[str] = ()

    @classmethod
    def of(cls, symbols: Ints, order: int, units: Units, places: Ints | None = None) -> Indicators:
        """`places` says where the original words stand, if the stream has hypertags."""
        starts = np.append(0, np.flatnonzero(units.ids[1:] != units.ids[:-1]) + 1)
        cuts = starts if places is None else places[starts]
        runs = replace(units, ids=units.ids[starts])
        entropies, seen_once = {}, {}
        for n, ngrams in enumerate(count_ngrams(symbols, order), 1):
            entropies[n], seen_once[n] = ngrams.estimate(cuts, runs), ngrams.seen_once
        alphabet = len(np.unique_values(symbols))
        return cls(len(units.ids), len(symbols), alphabet, entropies, seen_once, units.sampling())

    def h(self, order: int) -> float | None:
        if order == 0:
            return log2(self.alphabet)
        return self.entropies[order].bits if order in self.entropies else None

    @property
    def h3_per_word(self) -> float | None:
        return None if (h3 := self.h(3)) is None else h3 * self.length / self.words

    def interval(self, order: int) -> list[float] | None:
        ends = self.entropies[order].interval
        return None if ends is None else [max(end, 0) for end in ends]

    def is_sparse(self, order: int) -> bool:
        return self.seen_once.get(order, 1) > MOST_SEEN_ONCE


def checked_order(order: int) -> int:
    """H0 to H3 are always given, since the verdict rests on them."""
    if not 1 <= order <= MAX_ORDER:
        raise ObviousError(f"the order cannot be {order}", f"Give one from 1 to {MAX_ORDER}.")
    return max(order, *JUDGED_ORDERS)


def measure(
    tags: Ints, sentences: Ints, units: Units, bracketing: Bracketing, order: int, seed: int
) -> Indicators:
    """The indicators of some tags with their hypertags, and of the hypertags placed at random."""

    def indicators(placed: Bracketing, order: int) -> Indicators:
        symbols, places = placed.write(tags)
        return Indicators.of(symbols, order, units, places)

    found = indicators(bracketing, order)
    if not len(bracketing):
        return found
    random = np.random.default_rng(seed)
    placings = [
        indicators(bracketing.shuffled(sentences, random), max(JUDGED_ORDERS)).entropies
        for _ in range(min(MOST_PLACINGS, WORDS_PLACED // len(tags) + 1))
    ]
    control = {n: Estimate.mean([placing[n] for placing in placings]) for n in JUDGED_ORDERS}
    found = replace(found, brackets=len(bracketing), control=control)
    return replace(found, variety=bracketing.variety(tags), single_words=bracketing.single_words())


def changes(scheme: Indicators, others: dict[int, Estimate]) -> dict[int, Estimate]:
    """The scheme's H2 and H3 less those of the same text in another form."""
    return {n: scheme.entropies[n] - others[n] for n in JUDGED_ORDERS if n in others}


def judge(scheme: Indicators, plain: Indicators) -> tuple[str, str]:
    """The verdict and its reason."""
    if not scheme.brackets:
        return "no structure", "It brackets nothing in this corpus."
    if max(JUDGED_ORDERS) not in plain.entropies:
        return "undecided", "The corpus is too short to have an H3."
    tests = {"the plain text's": plain.entropies, "that of random brackets": scheme.control}
    for what, others in tests.items():
        found = changes(scheme, others)
        failed = {n: d for n, d in found.items() if d.bits + (d.margin or 0) > -ROUNDING}
        if higher := [n for n, change in failed.items() if change.bits > -ROUNDING]:
            return "no structure", f"H{higher[0]} is no lower than {what}."
        if failed:
            reason = f"H{min(failed)} is below {what}, but by no more than chance allows."
            return "undecided" if plain.is_sparse(3) else "no structure", reason
        # Padding is named as such even where random brackets would do as well.
        if padding := _padding(scheme):
            return "padding", f"H2 and H3 fall, but {padding}."
    if not scheme.sampling["count"]:
        return "undecided", "H2 and H3 fall, but there is too little text to rule out chance."
    return "structure", "H2 and H3 fall, more than with random brackets, and the contents vary."


def _padding(scheme: Indicators) -> str | None:
    """One kind of bracket that is padding would lower the entropy of any scheme that it is in."""
    for kind, bits in scheme.variety.items():
        if bits < LEAST_VARIETY:
            return f"'{kind}' hardly varies ({bits:.2f} bits)"
        # A fine tagset has many tags for a determiner, and brackets round each still group nothing.
        if kind in scheme.single_words:
            return f"'{kind}' never holds more than one word"
    return None
