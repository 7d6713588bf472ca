"""Whether the measures of a text's difficulty predict taggers' errors on it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, NotRequired, TypedDict

import numpy as np
import polars as pl

from ...scoring.statistics import correlation_interval
from .variety import COMMONEST, VerbVariety, Zipf

ENOUGH_TEXTS = 5
TOP = str(COMMONEST[0])


class Row(TypedDict):
    """A corpus, or the part of it that its `genre` or `document` names."""

    corpus: str
    genre: NotRequired[str | None]
    document: NotRequired[str | None]
    words: int
    frames_from: str
    tags_from: str
    zero_level: dict[str, float] | None
    baseline: str | None
    derived: float | None  # that baseline's level, beside the obvious grammar's
    verb_variety: VerbVariety
    zipf: dict[str, Zipf]  # of `words` and of `constructions`
    errors: dict[str, float]


class Correlation(NamedTuple):
    tagger: str
    measure: str
    frames_from: str
    texts: int
    rho: float | None
    interval: list[float] | None


MEASURES: dict[str, tuple[str, Callable[[Row], float | None]]] = {
    "zero_level": ("Zero level", lambda row: (row["zero_level"] or {}).get("accuracy")),
    "verb_variety": ("Verb forms", lambda row: row["verb_variety"]["mean"]),
    "word_slope": ("Word slope", lambda row: row["zipf"]["words"]["slope"]),
    "construction_slope": ("Construction slope", lambda row: row["zipf"]["constructions"]["slope"]),
    "coverage": (f"Top {TOP} cover", lambda row: row["zipf"]["constructions"]["coverage"][TOP]),
}


def correlations(rows: list[Row]) -> Iterator[Correlation]:
    for tagger in dict.fromkeys(name for row in rows for name in row["errors"]):
        for measure, (_, value) in MEASURES.items():
            pairs = [(value(row), row["errors"].get(tagger)) for row in rows]
            known = [(x, y) for x, y in pairs if x is not None and y is not None]
            source = rows[0]["frames_from"]
            yield Correlation(tagger, measure, source, len(known), *rank_correlation(known))


def rank_correlation(
    pairs: Sequence[tuple[float, float]],
) -> tuple[float | None, list[float] | None]:
    """Spearman's rho, and its 95% interval."""
    size = len(pairs)
    if size < 3 or any(len(set(side)) == 1 for side in zip(*pairs, strict=True)):
        return None, None
    ranks = [pl.Series(side, dtype=pl.Float64).rank() for side in zip(*pairs, strict=True)]
    rho = round(float(np.corrcoef(ranks[0], ranks[1])[0, 1]), 12)
    return rho, None if size < ENOUGH_TEXTS else correlation_interval(rho, size)
