"""Sentences as the learner tags them: arrays with a cell for each word."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from obvious_tagger.memo import Lazy
from obvious_tagger.tokens import Flags, Ints, Tokens

from .lexicon import WordCounts
from .templates import EDGE, NOTHING, REACH, TAG, Features, Transformation

# On new text, a rule that is nearly always right is worth more than one that nets the same.
FIX, BREAK = 4, 5
Guard = tuple[str, int]  # its name, and the target that it asks about


class Effect(NamedTuple):
    """The cells that a rule changes and that it fixes, and how many it breaks."""

    changed: Ints
    fixed: Ints
    broken: int

    @property
    def worth(self) -> int:
        return FIX * len(self.fixed) - BREAK * self.broken


class Grid:
    """A text being tagged, with empty cells round each sentence so that no rule sees beyond it.

    `cells` has the cell of each word. `tags` holds states, and EDGE just outside each sentence.
    `gold` holds gold labels, and `right` says which states are clean for each.
    """

    def __init__(
        self, tokens: Tokens, states: Ints, right: Flags, lexicon: WordCounts, features: Features
    ) -> None:
        gaps = (REACH + 1) * np.arange(1, len(tokens.starts) + 1)
        self.cells = np.arange(len(tokens)) + np.repeat(gaps[:-1], tokens.lengths)
        self.size = len(tokens) + int(gaps[-1])
        entries = lexicon.entries[: len(tokens)]
        self.lexicon, self.entries, self.tags = lexicon, self.spread(entries), self.spread(states)
        self.gold, self.right = self.spread(tokens.labels.ids), right
        self.labelled = self.spread(tokens.labels.where(bool)).astype(bool)
        self.tags[tokens.starts[:-1] + gaps[:-1] - 1] = EDGE
        self.tags[tokens.starts[1:] + gaps[:-1]] = EDGE
        words = tokens.words.ids
        self.columns = Lazy[str, Ints](lambda name: self.spread(features[name].ids[words]))
        self.columns[TAG] = self.tags
        self._guarded = Lazy[Guard, Ints](lambda key: self.cells[lexicon.passing(*key)[entries]])
        self._by_source: defaultdict[int, dict[Guard, Ints]] = defaultdict(dict)

    def spread(self, values: Ints | Flags) -> Ints:
        """A value for each cell, from a value for each word."""
        spread = np.full(self.size, NOTHING, np.int32)
        spread[self.cells] = values
        return spread

    def matches(self, rule: Transformation) -> Ints:
        """The cells that a rule would change."""
        guard = rule.guard, NOTHING if rule.guard in self.lexicon.passes else rule.target
        known = self._by_source[rule.source]
        if guard not in known:
            cells = self._guarded[guard]
            known[guard] = cells[self.tags.take(cells) == rule.source]
        cells = known[guard]
        for slot, values in zip(rule.template, rule.values, strict=True):
            column, passes = self.columns[slot.feature], None
            for offset in slot.offsets:
                found = column.take(cells + offset if offset else cells)
                for value in values:
                    passes = found == value if passes is None else passes | (found == value)
            cells = cells[passes]
        return cells

    def effect(self, rule: Transformation) -> Effect:
        cells = self.matches(rule)
        gold = self.gold.take(cells)
        before, after = self.right[rule.source].take(gold), self.right[rule.target].take(gold)
        return Effect(cells, cells[after > before], int(np.count_nonzero(after < before)))

    def is_right(self, cells: Ints | slice = slice(None)) -> Flags:
        right: Flags = self.right[self.tags[cells], self.gold[cells]]
        return right

    def apply(self, rule: Transformation) -> Effect:
        effect = self.effect(rule)
        self.tags[effect.changed] = rule.gives
        self._by_source[rule.source].clear()
        self._by_source[rule.gives].clear()
        return effect
