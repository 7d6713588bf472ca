"""The corpus while it is being tagged: arrays with a cell for each word, which rules change."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from obvious_tagger.memo import Lazy
from obvious_tagger.tokens import Flags, Ints, Tokens

from .conditions import (
    EDGE,
    KNOWN,
    LISTED,
    NEW,
    REACH,
    RECASED,
    SOURCE,
    TAG,
    TAGGED_WORD,
    TARGET,
    WORD,
    Condition,
    Cue,
    Features,
    Transformation,
    shapes,
)
from .lexicon import Lexicon
from .roles import States
from .spelling import GRADES


class Effect(NamedTuple):
    """The cells that a rule changes, and those of them that it makes right and wrong."""

    changed: Ints
    fixed: Ints
    broken: Ints

    @property
    def gain(self) -> int:
        return len(self.fixed) - len(self.broken)


class WorkingText:
    """A text being tagged, with empty cells round each sentence so that no rule sees beyond it.

    `cells` has the cell of each word. For each cell, `tags` has its state and `gold` its label.
    """

    def __init__(self, tokens: Tokens, started: Ints, states: States, features: Features) -> None:
        gaps = REACH * np.arange(1, len(tokens.starts) + 1)
        self.cells = np.arange(len(tokens)) + np.repeat(gaps[:-1], tokens.lengths)
        self.size = len(tokens) + int(gaps[-1])
        self.states, self.features, self.tags = states, features, self.spread(started)
        self.gold = self.spread(tokens.labels.ids)
        self.labelled = self.spread(tokens.labels.where(bool)).astype(bool)
        words = tokens.words.ids
        self.columns = Lazy[str, Ints](lambda name: self.spread(features[name].ids[words]))
        self.columns[TAG] = self.tags
        self._of_word = Lazy[int, Ints](lambda word: np.flatnonzero(self.columns[WORD] == word))
        self._by_source: defaultdict[int, dict[int, Ints]] = defaultdict(dict)

    def look_up(self, lexicon: Lexicon, entries: Ints) -> "WorkingText":
        """Give each word an entry of the lexicon, so that rules can ask about it."""
        self.lexicon, self.entries = lexicon, self.spread(entries).astype(np.intp)
        self.columns[KNOWN] = self.spread(lexicon.known[entries])
        self.columns[NEW] = self.spread((~lexicon.known & (lexicon.recased == 0))[entries])
        self._possible = Lazy[int, Ints](
            lambda tag: self.cells.compress((lexicon.grades[tag] > 0).take(entries))
        )
        return self

    def spread(self, values: Ints | Flags) -> Ints:
        """A value for each cell, from a value for each word."""
        spread = np.full(self.size, EDGE, np.int32)
        spread[self.cells] = values
        return spread

    def positions(self, cells: Ints) -> Ints:
        """The position in the corpus of the word in each of these cells."""
        return self.cells.searchsorted(cells)

    def sizes(self, cue: Cue) -> tuple[int, int]:
        """How many families of values a cue has, and how many values each family has."""
        if cue.feature in (TAG, TAGGED_WORD):
            words = len(self.features[WORD].values) if cue.feature == TAGGED_WORD else 1
            return len(self.states.labels), words
        if cue.feature in (SOURCE, TARGET):
            return len(GRADES), 1
        if cue.feature in (KNOWN, NEW, LISTED, RECASED, *shapes()):
            return 2, 1
        return 1, len(self.features[cue.feature].values)

    def values(self, cue: Cue, cells: Ints, rule: Transformation) -> Ints | Flags:
        """What a rule sees of a cue at each of these cells."""
        feature, cells = cue.feature, cells + cue.offset if cue.offset else cells
        if feature in (SOURCE, TARGET):
            tag = self.states.target_of[rule.source] if feature == SOURCE else rule.target
            return self.lexicon.grades[tag].take(self.entries.take(cells))
        if feature in (LISTED, RECASED):
            usual = self.lexicon.usual if feature == LISTED else self.lexicon.recased
            return np.equal(usual.take(self.entries.take(cells)), rule.target)
        if feature == TAGGED_WORD:
            return self.tags.take(cells) * self.sizes(cue)[1] + self.columns[WORD].take(cells)
        return self.columns[feature].take(cells)

    def matches(self, rule: Transformation) -> Ints:
        """The cells that a rule would change."""
        cells = self._candidates(rule)
        for condition in rule.conditions:
            passes = self._passing(condition).take(self.values(condition.cue, cells, rule))
            cells = cells.compress(passes)
        return cells

    def _candidates(self, rule: Transformation) -> Ints:
        """Cells in the rule's source state, among them all that it would change."""
        key = 0
        for cue, families, negated, words in rule.conditions:
            if cue == Cue(WORD) and not negated and len(words) == 1:
                cells = self._of_word[words[0]]
                return cells.compress(self.tags.take(cells) == rule.source)
            if cue.feature == TARGET and 0 not in families:
                key = rule.target
        if key not in (found := self._by_source[rule.source]):
            cells = self._possible[key] if key else self.cells
            found[key] = cells.compress(self.tags.take(cells) == rule.source)
        return found[key]

    def _passing(self, condition: Condition) -> Flags:
        passes = np.full(self.sizes(condition.cue), condition.negated)
        passes[list(condition.families)] = not condition.negated
        passes.ravel()[list(condition.exceptions)] ^= True
        return passes.ravel()

    def effect(self, rule: Transformation) -> Effect:
        cells, right = self.matches(rule), self.states.right
        gold = self.gold.take(cells)
        before, after = right[rule.source].take(gold), right[rule.target].take(gold)
        return Effect(cells, cells[after > before], cells[after < before])

    def is_right(self, cells: Ints | slice = slice(None)) -> Flags:
        right: Flags = self.states.right[self.tags[cells], self.gold[cells]]
        return right

    def apply(self, rule: Transformation, effect: Effect | None = None) -> Effect:
        effect = effect or self.effect(rule)
        self.tags[effect.changed] = rule.gives
        self._by_source[rule.source].clear()
        self._by_source[rule.gives].clear()
        return effect
