"""A least figure that every tagger must reach, for a check in CI."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from obvious_tagger.errors import ObviousError, suggest

from ..names import shorten, task_name

if TYPE_CHECKING:
    from ..scoring.score import Score

FIGURES = ("accuracy", "rebalanced")


class Gate(NamedTuple):
    """A figure's name, and the least value that passes, as a fraction."""

    figure: str
    least: float

    @classmethod
    def parse(cls, text: str) -> "Gate":
        """`93` is for accuracy, and `rebalanced=60` for rebalanced accuracy."""
        figure, _, least = text.rpartition("=")
        if (figure := figure.strip().lower() or "accuracy") not in FIGURES:
            raise ObviousError(f"cannot gate on '{figure}'", suggest(figure, FIGURES, "figures"))
        return cls(figure, fraction(least))

    def shortfalls(self, scores: Iterable["Score"]) -> Iterator[str]:
        """A line for each score that does not pass."""
        label = "accuracy" if self.figure == "accuracy" else "rebalanced accuracy"
        for score in scores:
            rebalanced = score.rebalanced["accuracy"] if score.rebalanced else None
            value = score.accuracy if self.figure == "accuracy" else rebalanced
            task = task_name(shorten(score.corpus), score.layer)
            subject = f"--fail-under: {shorten(score.tagger)} on {task} has"
            if value is None:
                yield f"{subject} no {label} to check."
            elif round(value - self.least, 12) < 0:
                yield f"{subject} {value:.3%} {label}, which is under {100 * self.least:g}%."


def fraction(text: str) -> float:
    """A percentage as a user types it."""
    try:
        percent = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        percent = -1
    if not 0 <= percent <= 100:
        raise ObviousError(f"'{text}' is not a percentage", "Give a number from 0 to 100.")
    if 0 < percent < 1 and "%" not in text:
        advice = f"Figures are in percent: write {percent * 100:g}, or {percent:g}% if you mean it."
        raise ObviousError(f"'{text}' looks like a fraction", advice)
    return percent / 100
