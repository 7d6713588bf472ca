"""Each tagger's figures averaged over the corpora of a run."""

from dataclasses import dataclass
from statistics import fmean

from ..report.blocks import Cells, Table
from ..scoring.figures import rate
from ..scoring.score import Score
from .board import Scoreboard

MIXED = (
    "Rebalanced figures are averaged only over corpora with one kind of baseline. "
    "Use --baseline derived, or leave out any corpus that has no zero level."
)


@dataclass(frozen=True)
class Mean:
    """Each corpus counts once. A tagger that failed on any of them has no mean."""

    tagger: str
    corpora: int
    accuracy: float | None
    rebalanced: float | None


def means(board: Scoreboard) -> list[Mean]:
    size, by_tagger = len(board.by_corpus()), dict[str, list[Score]]()
    for score in board.scores if size > 1 else ():
        by_tagger.setdefault(score.tagger, []).append(score)

    has_one_kind = bool(_kind(board))

    def mean(values: list[float | None]) -> float | None:
        known = [value for value in values if value is not None]
        return fmean(known) if len(known) == size else None

    return [
        Mean(
            tagger,
            len(scores),
            mean([score.accuracy for score in scores]),
            mean([rate(score.rebalanced) for score in scores]) if has_one_kind else None,
        )
        for tagger, scores in by_tagger.items()
    ]


def _kind(board: Scoreboard) -> str | None:
    """The one kind of baseline that every corpus has, such as `derived` or `frequent:`."""
    kinds = {"".join((score.baseline or "").partition(":")[:2]) for score in board.scores}
    return kinds.pop() if len(kinds) == 1 else None


def mean_tables(board: Scoreboard) -> list[Table]:
    def row(mean: Mean) -> Cells:
        return [
            ("Tagger", "text", board.names[mean.tagger]),
            ("Rebalanced", "percent", mean.rebalanced),
            ("Accuracy", "percent", mean.accuracy),
            ("Corpora", "count", mean.corpora),
        ]

    if not (found := sorted(means(board), key=lambda mean: -(mean.accuracy or 0))):
        return []
    kind = _kind(board)
    notes = [MIXED] if kind is None else [f"Baseline: {kind.rstrip(':')}."] if kind else []
    return [Table.of(f"Mean of {len(board.by_corpus())} corpora", map(row, found), notes)]
