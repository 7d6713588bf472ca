"""A linear model that says how likely each tag is on each word, for the rules to imitate.

A gold tag is one throw of the dice, and a rule that fits a few throws may be worthless. The model
adds up the evidence of the whole corpus, so its chances are a steadier guide.
"""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array, vstack

from obvious_tagger.tokens import Flags, Ints

from .cues import Cue, Transformation, cues, described
from .grid import Grid
from .linear import Floats, fit, numbered, softmax, summed

PASSES, RATE = 3, 0.15
# How far the lexicon's chances are believed before any context is seen.
LEXICON_WEIGHT = 0.9
# The rest of a word's vote goes to its gold tag.
TRUST = 0.6
LEAST_CHANCE = 0.004
# These bound the memory that a large tagset takes.
SCORES_AT_ONCE, MERITS_KEPT = 1 << 19, 1 << 25


class GoldJudge:
    """Says what a change of tag is worth, by the gold tags."""

    def __init__(self, text: Grid) -> None:
        self.text = text

    def merit(self, state: int, cells: Ints) -> Floats:
        """From 0 to 1, how right a state is for each of these cells."""
        right: Flags = self.text.states.right[state]
        return right.take(self.text.gold.take(cells)).astype(np.float32)

    def gains(self, rule: Transformation, cells: Ints) -> Floats:
        return self.merit(rule.target, cells) - self.merit(rule.source, cells)


class Teacher(GoldJudge):
    """Learns from the cells before `real`, which have their first guesses, and judges all."""

    def __init__(self, text: Grid, real: int) -> None:
        super().__init__(text)
        lexicon, named = text.lexicon, text.states.named
        # A label that is a set of tags, or that denies some, is left to speak for itself.
        is_plain = np.diff(named.indptr) == 1
        judged = text.labelled & is_plain[text.gold] & lexicon.is_doubtful[text.entries]
        cells = np.flatnonzero(judged)
        features = numbered([
            self._joined(cues(names.split()), cells) for names in described()["teacher"]
        ])  # fmt: skip
        entries, gold = text.entries[cells], text.gold[cells]
        tags = named.toarray()

        def start(items: Ints) -> Floats:
            scores: Floats = np.log(lexicon.chances[entries[items]].toarray() + 1e-4)
            return scores * LEXICON_WEIGHT

        learned = np.arange(cells.searchsorted(real))
        weights = fit(features, learned, start, lambda items: tags[gold[items]], PASSES, RATE)
        parts = []
        pieces = 1 + len(cells) * lexicon.width // SCORES_AT_ONCE
        for items in np.array_split(np.arange(len(cells)), pieces):
            chances = softmax(summed(features[items], weights) + start(items))
            kept = np.flatnonzero(chances >= LEAST_CHANCE)
            parts.append(
                csr_array((chances.take(kept), np.divmod(kept, lexicon.width)), chances.shape)
            )
        self._chances, self._cells = vstack(parts).tocsc(), cells
        self._merits = lru_cache(max(MERITS_KEPT // text.size, 2))(self._all_merits)

    def _joined(self, together: list[Cue], cells: Ints) -> Ints:
        """A small number for each combination of the cues' values that occurs."""
        keys = np.zeros(len(cells), np.intp)
        for cue in together:
            families, members = self.text.shape(cue)
            keys = keys * families * members + self.text.columns[cue.feature].take(
                cells + cue.offset
            )
        numbers: Ints = np.cumsum(np.bincount(keys).clip(0, 1))[keys]
        return numbers

    def merit(self, state: int, cells: Ints) -> Floats:
        return self._merits(state).take(cells)

    def _all_merits(self, state: int) -> Floats:
        merits: Floats = self.text.states.right[state].astype(np.float32).take(self.text.gold)
        merits[self._cells] *= 1 - TRUST
        own = slice(*self._chances.indptr[state : state + 2])
        merits[self._cells[self._chances.indices[own]]] += TRUST * self._chances.data[own]
        return merits
