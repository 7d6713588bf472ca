"""How much a correction must gain to be trusted, judged on text that it was not learned from.

The errors of a good base are few and scattered, so most rules that fix some of them fit accidents.
"""

from collections.abc import Callable
from math import hypot

import numpy as np

from obvious_tagger.tokens import Ints

from ... import progress
from .cues import Transformation
from .grid import Grid
from .linear import Floats
from .teacher import GoldJudge

# What the costs of a rule may be multiplied by. The higher, the quicker the search.
CAUTIONS = (8, 4, 2, 1.4, 1)
# Each of so many runs of the text is held out in turn, until so many words have been.
RUNS, ENOUGH_WORDS = 4, 40_000
# A gain must be so many times its standard error. That is taken over stretches of the text, since
# one name in one document can bring many errors.
SURE, STRETCHES = 2, 16


class _Blind(GoldJudge):
    """Sees no gold tag where the text counts as unlabelled."""

    def merit(self, state: int, cells: Ints) -> Floats:
        merits: Floats = super().merit(state, cells) * self.text.labelled.take(cells)
        return merits


def best_caution(
    fresh: Callable[[], Grid], correct: Callable[[GoldJudge, float], list[Transformation]]
) -> float | None:
    """The caution that gains most on held-out runs, or None if none gains more than luck might.

    `correct` learns rules on its judge's text, with some caution, and applies them to it.
    """
    gains: dict[float, int] = {}
    with progress.task("Trying corrections on held-out text", len(CAUTIONS)) as advance:
        for caution in CAUTIONS:
            changes: list[Ints] = []
            while len(changes) < RUNS and sum(map(len, changes)) < ENOUGH_WORDS:
                text = fresh()
                cells = np.array_split(np.flatnonzero(text.labelled), RUNS)[len(changes)]
                text.labelled[cells], before = False, text.is_right(cells)
                correct(_Blind(text), caution)
                changes.append(text.is_right(cells).astype(np.intp) - before)
            each = [int(part.sum()) for part in np.array_split(np.concatenate(changes), STRETCHES)]
            if sum(each) > SURE * hypot(*each):
                gains[caution] = sum(each)
            advance(1)
    return max(gains, key=gains.__getitem__, default=None)
