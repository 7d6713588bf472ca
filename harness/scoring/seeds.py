"""One score for several seeds of a system: their mean, with intervals that allow for both."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot
from statistics import fmean, stdev
from typing import Any

from .figures import RATES, REBALANCED_RATES, SHARE, Bounds, rate
from .score import Score, Seeds
from .statistics import Interval, around, reach, seed_margin

_AVERAGED = (
    *RATES, "hard_accuracy", "sentence_accuracy", "macro_f1", "rebalanced", "tags_per_word",
    "counts", "alignment", "own_tagset", "words_per_second",
)  # fmt: skip
# These list what each seed got wrong, so they cannot be averaged row by row.
_OF_THE_FIRST = ("tags", "confusions", "words", "features")


def over_seeds(scores: Sequence[Score]) -> Score:
    first, rows = scores[0], [vars(score) for score in scores]
    if len(scores) == 1:
        return first
    groups = [
        {k: v for k, v in row["breakdowns"].items() if k not in _OF_THE_FIRST} for row in rows
    ]
    accuracies = [score.accuracy for score in scores]
    shares = [share for score in scores if (share := rate(score.rebalanced)) is not None]
    return replace(
        first,
        **{key: _mean([row[key] for row in rows]) for key in _AVERAGED},
        breakdowns=first.breakdowns | _mean(groups),
        intervals=first.intervals | _intervals(rows),
        version=",".join(dict.fromkeys(score.version for score in scores)),
        warnings=list(dict.fromkeys(line for score in scores for line in score.warnings)),
        seeds=Seeds(
            count=len(scores),
            accuracies=accuracies,
            accuracy_sd=stdev(accuracies),
            rebalanced_sd=stdev(shares) if shares else None,
        ),
    )


def _mean(values: list[Any]) -> Any:
    """The mean of numbers, or of the numbers in dicts and lists that have the same shape."""
    first = values[0]
    if all(value == first for value in values):
        return first
    if any(value is None for value in values):
        return None
    if isinstance(first, dict):
        return {key: _mean([value[key] for value in values]) for key in first}
    if isinstance(first, list):
        return [_mean(list(column)) for column in zip(*values, strict=True)]
    return first if isinstance(first, str) else fmean(values)


def _intervals(rows: list[dict[str, Any]]) -> Any:
    found: dict[str, Any] = {
        key: _interval([row[key] for row in rows], [row["intervals"][key] for row in rows], SHARE)
        for key in (*RATES, "hard_accuracy", "sentence_accuracy")
    }
    if rows[0]["rebalanced"]:
        found["rebalanced"] = {
            key: _interval(
                [row["rebalanced"][key] for row in rows],
                [row["intervals"]["rebalanced"][key] for row in rows],
                bounds,
            )
            for key, bounds in zip(RATES, REBALANCED_RATES, strict=True)
        }
    return found


def _interval(values: list[float], intervals: list[Interval], bounds: Bounds) -> Interval | None:
    """The text moves the mean no more than it moves a seed, on average."""
    if not all(intervals):
        return None
    of_text = fmean(map(reach, values, intervals))
    return around(fmean(values), hypot(of_text, seed_margin(values)), bounds)
