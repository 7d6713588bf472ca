"""A curve: a tagger's two errors as it offers fewer and fewer tags."""

from collections.abc import Iterator
from typing import TypedDict, cast

from ...corpus import Corpus
from ...scoring.gold import Gold
from ...scoring.score import Score

# The rates of missing roles to aim for. The second is the one that ENGCG's makers claim.
TARGETS = (0.01, 0.003)


class Point(TypedDict):
    """A tagger's figures `at` a threshold, or after the rule with that id."""

    at: float | str | None
    missing_role: float
    wrong_extra: float
    tags_per_word: float


class Needed(TypedDict):
    """The least ambiguous point that misses no more than the target, if one does."""

    target: float
    reached: bool
    at: float | str | None
    missing_role: float | None
    wrong_extra: float | None
    tags_per_word: float | None


class Curve(TypedDict):
    kind: str  # `thresholds`, `stages` or `point`
    curve: list[Point]
    lowest_missing_role: float
    needed: list[Needed]


def point(at: float | str | None, missing: float, wrong: float, tags: float) -> Point:
    return Point(at=at, missing_role=missing, wrong_extra=wrong, tags_per_word=tags)


def curve_of(score: Score, kind: str, points: list[Point]) -> Curve:
    own = point(None, score.missing_role, score.wrong_extra, score.tags_per_word)

    def needed(target: float) -> Needed:
        reaching = [each for each in [*points, own] if each["missing_role"] <= target]
        best = min(reaching, key=lambda each: each["tags_per_word"], default=dict.fromkeys(own))
        return cast(Needed, {"target": target, "reached": bool(reaching), **best})

    lowest = min(each["missing_role"] for each in [*points, own])
    return Curve(
        kind=kind, curve=points or [own], lowest_missing_role=lowest, needed=[*map(needed, TARGETS)]
    )


def scored_pieces(gold: Gold, text: Corpus) -> Iterator[tuple[slice, Gold, Corpus]]:
    """Those pieces of the gold that are scored, each with its place and the tagger's view of it."""
    for (words, own), (_, piece) in zip(gold.pieces(), text.pieces(), strict=True):
        if own.scored.any():
            yield words, own, piece
