"""Whether the measures of a text's difficulty predict taggers' errors on it."""

from collections.abc import Callable, Iterator, Sequence
from math import atanh, sqrt, tanh
from statistics import NormalDist
from typing import NamedTuple, NotRequired, TypedDict

import numpy as np
import polars as pl

from ...scoring.statistics import NORMAL_CRITICAL, holm
from .variety import COMMONEST, VerbVariety, Zipf

ENOUGH_TEXTS = 5
TOP = str(COMMONEST[0])


class DifficultyRow(TypedDict):
    """A corpus, or the part of it that its `genre` or `document` names."""

    corpus: str
    genre: NotRequired[str | None]
    document: NotRequired[str | None]
    words: int
    frames_from: str
    tags_from: str
    zero_level: dict[str, float] | None
    baseline: str | None
    derived: float | None  # the zero level by `derived`, where `obvious` is the baseline
    verb_variety: VerbVariety
    zipf: dict[str, Zipf]  # of `words` and of `constructions`
    errors: dict[str, float]


class Correlation(NamedTuple):
    """One measure against one tagger's errors. `p_value` allows for trying all the measures."""

    tagger: str
    measure: str
    frames_from: str
    texts: int
    rho: float | None
    interval: list[float] | None
    p_value: float | None


MEASURES: dict[str, tuple[str, Callable[[DifficultyRow], float | None]]] = {
    "zero_level": ("Zero level", lambda row: (row["zero_level"] or {}).get("accuracy")),
    "verb_variety": ("Verb forms", lambda row: row["verb_variety"]["mean"]),
    "word_slope": ("Word slope", lambda row: row["zipf"]["words"]["slope"]),
    "construction_slope": ("Construction slope", lambda row: row["zipf"]["constructions"]["slope"]),
    "coverage": (f"Top {TOP} cover", lambda row: row["zipf"]["constructions"]["coverage"][TOP]),
}


def correlations(rows: list[DifficultyRow]) -> Iterator[Correlation]:
    for tagger in dict.fromkeys(name for row in rows for name in row["errors"]):
        found, source = [], rows[0]["frames_from"]
        for measure, (_, value) in MEASURES.items():
            pairs = [(value(row), row["errors"].get(tagger)) for row in rows]
            known = [(x, y) for x, y in pairs if x is not None and y is not None]
            found.append(Correlation(tagger, measure, source, len(known), *rank_correlation(known)))
        corrected = iter(holm([row.p_value for row in found if row.interval]))
        for row in found:
            yield row._replace(p_value=next(corrected)) if row.interval else row


def rank_correlation(
    pairs: Sequence[tuple[float, float]],
) -> tuple[float | None, list[float] | None, float | None]:
    """Spearman's rho, its 95% interval, and its p-value."""
    size = len(pairs)
    if size < 3 or any(len(set(side)) == 1 for side in zip(*pairs, strict=True)):
        return None, None, None
    ranks = [pl.Series(side, dtype=pl.Float64).rank() for side in zip(*pairs, strict=True)]
    rho = round(float(np.corrcoef(ranks[0], ranks[1])[0, 1]), 12)
    if size < ENOUGH_TEXTS:
        return rho, None, None
    # A perfect order of a few texts is no certainty: take it as half a swap short of perfect.
    limit = 1 - 6 / (size**3 - size)
    # Fisher's transform, with Bonett and Wright's standard error.
    z, error = atanh(np.clip(rho, -limit, limit)), sqrt((1 + rho**2 / 2) / (size - 3))
    low, high = tanh(z - NORMAL_CRITICAL * error), tanh(z + NORMAL_CRITICAL * error)
    return rho, [min(low, rho), max(high, rho)], 2 * NormalDist().cdf(-abs(z) / error)
