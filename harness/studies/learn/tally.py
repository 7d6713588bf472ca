"""Running estimates of the worth of every rule that fits one guard's templates.

Each rule is hashed to a counter, which weighs the words that it would fix against those it would
break. When tags change, only the words near them are counted again (Ngai and Florian 2001). Rules
may share a counter, so the estimates only propose: the search measures a rule before it takes it.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray

from obvious_tagger.tokens import Flags, Ints

from .grid import BREAK, FIX, Grid
from .lexicon import Rows
from .templates import EDGE, NOTHING, TAG, Template, Transformation

COUNTERS_PER_WORD = 16
MAX_COUNTER_BITS = 24
# Small enough for a piece's hashes to stay in the processor's cache.
PIECE = 2048
Matrix = NDArray[np.float64]


class Tally:
    """The counters of one guard. `answers` lists the right targets for each gold label."""

    def __init__(
        self, stage: str, guard: str, templates: list[Template], text: Grid, answers: Rows
    ) -> None:
        self.stage, self.guard, self.text, self.answers = stage, guard, text, answers
        bits = min(max(COUNTERS_PER_WORD * text.size, 1 << 16).bit_length(), MAX_COUNTER_BITS)
        self.counters = np.zeros(1 << bits, np.int32)
        self._mask = (1 << bits) - 1
        slots = list(dict.fromkeys(slot for template in templates for slot in template))
        # A row of values is a source, a target, a one, and each slot's value at each offset.
        self._columns = [(slot, offset) for slot in slots for offset in slot.offsets]
        # The hash is linear, so that one product of matrices serves all templates. Its terms are
        # whole numbers that floats hold exactly, so every machine gets the same result.
        self._readings: list[tuple[Template, list[int]]] = []
        weights, random = [], Random(0)
        for template in templates:
            factors = [int(random.random() * self._mask) | 1 for _ in range(len(template) + 3)]
            for offsets in product(*(slot.offsets for slot in template)):
                used = [3 + self._columns.index(c) for c in zip(template, offsets, strict=True)]
                self._readings.append((template, used))
                weights.append(column := np.zeros(3 + len(self._columns)))
                column[[0, 1, 2, *used]] = factors
        self._weights = np.array(weights).T.copy()
        # Whatever its target, a rule with such a guard breaks the same words.
        self._open = guard in text.lexicon.passes

    def count(self, cells: Ints, sign: int) -> None:
        """Add what these cells say about each rule, or with a sign of -1 take it back."""
        right = self.text.is_right(cells)
        for (where, targets), amount in (
            (self._fixes(cells[~right]), FIX * sign),
            (self._breaks(cells[right]), -BREAK * sign),
        ):
            for values in self._values(where, targets):
                np.add.at(self.counters, self._hashes(values).ravel(), np.int32(amount))

    def propose(self, wrong: Ints, least: int) -> Iterator[tuple[int, Transformation]]:
        """The rules that fix some of these cells and seem to be worth at least so much."""
        found: dict[int, tuple[int, Transformation]] = {}
        for values in self._values(*self._fixes(wrong)):
            hashes = self._hashes(values)
            worths = self.counters.take(hashes).ravel()
            chosen = np.flatnonzero(worths >= least)
            (rows, readings), worths = np.divmod(chosen, hashes.shape[1]), worths[chosen]
            hashes = hashes.ravel()[chosen]
            if self._open:
                untargeted = hashes - (values[rows, 1] * self._weights[1, readings]).astype(np.intp)
                worths += self.counters.take(untargeted & self._mask)
            blank = ((values == NOTHING) @ self._weights).ravel()[chosen] > 0
            good = np.flatnonzero((worths >= least) & ~blank)
            keys, firsts = np.unique(hashes[good], return_index=True)
            for key, n in zip(keys.tolist(), good[firsts].tolist(), strict=True):
                if key not in found:
                    found[key] = int(worths[n]), self._rule(values[rows[n]], readings[n])
        return iter(found.values())

    def _rule(self, values: Matrix, reading: int) -> Transformation:
        template, used = self._readings[reading]
        row = values.astype(int).tolist()
        slots = tuple((row[n],) for n in used)
        return Transformation(self.stage, self.guard, row[0], row[1], template, slots)

    def _fixes(self, wrong: Ints) -> tuple[Ints, Ints]:
        """Each cell with each target that the guard allows and that would make it right."""
        if not self._open:
            cells, targets, right = self._allowed(wrong)
            return cells[right], targets[right]
        cells = self._passing(wrong)
        owners, targets = self.answers.expand(self.text.gold[cells])
        return cells[owners], targets

    def _breaks(self, right: Ints) -> tuple[Ints, Ints]:
        if not self._open:
            cells, targets, still_right = self._allowed(right)
            return cells[~still_right], targets[~still_right]
        cells = self._passing(right)
        return cells, np.full(len(cells), NOTHING)

    def _passing(self, cells: Ints) -> Ints:
        return np.compress(self.text.lexicon.passes[self.guard][self.text.entries[cells]], cells)

    def _allowed(self, cells: Ints) -> tuple[Ints, Ints, Flags]:
        owners, targets = self.text.lexicon.tags[self.guard].expand(self.text.entries[cells])
        cells = cells[owners]
        return cells, targets, self.text.right[targets, self.text.gold[cells]]

    def _values(self, cells: Ints, targets: Ints) -> Iterator[Matrix]:
        for start in range(0, len(cells), PIECE):
            piece = cells[start : start + PIECE]
            values = np.ones((3 + len(self._columns), len(piece)))
            values[0], values[1] = self.text.tags.take(piece), targets[start : start + PIECE]
            for row, (slot, offset) in enumerate(self._columns, 3):
                found = self.text.columns[slot.feature].take(piece + offset)
                if slot.feature == TAG and slot.offsets[1:]:
                    found[found == EDGE] = NOTHING
                # A value that stands at two of a slot's offsets is still one match.
                for nearer in range(slot.offsets.index(offset)):
                    found[found == values[row - nearer - 1]] = NOTHING
                values[row] = found
            yield values.T

    def _hashes(self, values: Matrix) -> Ints:
        hashes = (values @ self._weights).astype(np.intp)
        hashes &= self._mask
        return hashes
