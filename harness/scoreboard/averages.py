"""Each tagger's figures averaged over the corpora of a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import TypedDict

import numpy as np

from ..scoring.figures import REBALANCED, SHARE, rate, rebalance
from ..scoring.score import Comparison, Score
from ..scoring.statistics import Interval, mean_interval
from ..scoring.summary import paired_tests
from .board import Scoreboard

AVERAGE = "Average"


class AverageIntervals(TypedDict):
    accuracy: Interval | None
    rebalanced: Interval | None


@dataclass(frozen=True)
class Average:
    """Each corpus counts once. A tagger that failed on any of them has no figures.

    `accuracy_sd` is the standard deviation over its seeds, if it has several.
    """

    tagger: str
    layer: str
    corpora: int
    intervals: AverageIntervals
    accuracy: float | None = None
    rebalanced: float | None = None
    missing_role: float | None = None
    wrong_extra: float | None = None
    accuracy_sd: float | None = None


def averages(board: Scoreboard) -> list[Average]:
    """One for each tagger on each layer that several corpora have."""
    found = []
    for part in board.by_layer().values():
        size, by_tagger = len(part.by_task()), dict[str, list[Score]]()
        for score in part.scores if size > 1 else ():
            by_tagger.setdefault(score.tagger, []).append(score)
        found += [
            _average(scores, size, bool(kind_of_baseline(part))) for scores in by_tagger.values()
        ]
    return found


def average_tests(board: Scoreboard) -> list[Comparison]:
    """The paired tests of those averages."""
    parts = (part.corpora for part in board.by_layer().values())
    return [test for tasks in parts if len(tasks) > 1 for test in paired_tests(tasks, AVERAGE)]


def kind_of_baseline(board: Scoreboard) -> str | None:
    """The one kind of baseline that every corpus has, such as `derived` or `frequent:`."""
    kinds = {"".join((score.baseline or "").partition(":")[:2]) for score in board.scores}
    return kinds.pop() if len(kinds) == 1 else None


def _average(scores: Sequence[Score], size: int, has_one_kind: bool) -> Average:
    named = scores[0].tagger, scores[0].layer, len(scores)
    if len(scores) < size:
        return Average(*named, AverageIntervals(accuracy=None, rebalanced=None))
    accuracies = [score.accuracy for score in scores]
    seeds = [score.seeds["accuracies"] if score.seeds else [score.accuracy] for score in scores]
    ends = [score.intervals["accuracy"] for score in scores]
    intervals = AverageIntervals(
        accuracy=mean_interval(accuracies, ends, seeds, SHARE), rebalanced=None
    )
    shares = [share for score in scores if (share := rate(score.rebalanced)) is not None]
    if has_shares := has_one_kind and len(shares) == size:
        by_seed = [
            [rebalance(accuracy, rate(score.zero_level) or 0) or 0 for accuracy in own]
            for score, own in zip(scores, seeds, strict=True)
        ]
        ends = [rate(score.intervals["rebalanced"]) for score in scores]
        intervals["rebalanced"] = mean_interval(shares, ends, by_seed, REBALANCED)
    return Average(
        *named,
        intervals,
        accuracy=fmean(accuracies),
        rebalanced=fmean(shares) if has_shares else None,
        missing_role=fmean(score.missing_role for score in scores),
        wrong_extra=fmean(score.wrong_extra for score in scores),
        accuracy_sd=stdev(np.mean(seeds, axis=0).tolist()) if scores[0].seeds else None,
    )
