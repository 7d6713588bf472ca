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
# Brackets in a fixed rhythm save under this many bits each, and real constituents save several.
LEAST_SAVING = 1.0
# A corpus is too small for an order at which more than this share of the n-grams occur only once.
MOST_SEEN_ONCE = 0.1
# A large corpus averages over its own sentences, and so needs fewer random placings.
MOST_PLACINGS = 20
WORDS_PLACED = 500_000


@dataclass(frozen=True)
class Indicators:
    """The figures of one stream of symbols.

    `entropies`, `seen_once` and `control` are by order, for the orders that the stream is long
    enough to have. `control` is the entropy with the brackets placed at random.
    """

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

    @property
    def saving(self) -> float | None:
        """The bits of H3, summed over the text, that a bracket saves against a random one."""
        if not self.control:
            return None
        return (self.control[3] - self.entropies[3]).bits * self.length / self.brackets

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
    return replace(
        found,
        brackets=len(bracketing),
        control=control,
        variety=bracketing.variety(tags),
        single_words=bracketing.single_words(),
    )


def changes(new: dict[int, Estimate], old: dict[int, Estimate]) -> dict[int, Estimate]:
    """The differences in H2 and H3 between two forms of the same text."""
    return {n: new[n] - old[n] for n in JUDGED_ORDERS if n in new and n in old}


def judge(scheme: Indicators, plain: Indicators) -> tuple[str, str]:
    """The verdict and its reason."""
    if not scheme.brackets:
        return "no structure", "It brackets nothing in this corpus."
    if not scheme.sampling["count"]:
        return "undecided", "There is too little text to rule out chance."
    if failed := _no_fall(scheme, plain.entropies, "the plain text's", plain.is_sparse(3)):
        return failed
    # Padding is named as such even where random brackets would do as well.
    if padding := _padding(scheme):
        return "padding", f"H2 and H3 fall, but {padding}."
    if failed := _no_fall(scheme, scheme.control, "that of random brackets", plain.is_sparse(3)):
        return failed
    if (saving := scheme.saving or 0) < LEAST_SAVING:
        reason = f"a bracket saves only {saving:.2f} bits against one placed at random"
        return "padding", f"H2 and H3 fall, but {reason}."
    return "structure", "H2 and H3 fall, more than with random brackets, and the contents vary."


def _no_fall(
    scheme: Indicators, others: dict[int, Estimate], what: str, is_small: bool
) -> tuple[str, str] | None:
    """The verdict on a scheme whose H2 or H3 is not clearly below the `others`."""
    found = changes(scheme.entropies, others)
    intervals = {order: change.interval or (0, 0) for order, change in found.items()}
    for order, (low, _) in intervals.items():
        if low > -ROUNDING:
            return "no structure", f"H{order} is no lower than {what}."
    for order, (_, high) in intervals.items():
        if high > -ROUNDING:
            reason = f"H{order} differs from {what} by no more than chance allows."
            return "undecided" if is_small else "no structure", reason
    return None


def _padding(scheme: Indicators) -> str | None:
    """Why some kind of bracket is padding, if one is. It would lower the entropy of any scheme."""
    for kind, bits in scheme.variety.items():
        if bits < LEAST_VARIETY:
            return f"'{kind}' hardly varies ({bits:.2f} bits)"
        # A fine tagset has many tags for a determiner, and brackets round each still group nothing.
        if kind in scheme.single_words:
            return f"'{kind}' never holds more than one word"
    return None
