"""Learns rules from tagged words: a lexicon, then the stages of `rules/data/learning.yaml`."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product

import numpy as np

from obvious_tagger.labels import compose
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Ints, Tokens, spans

from .grid import Grid
from .lexicon import ANY, RARE, RECASED, UNKNOWN, USUALLY, WordCounts
from .roles import RoleChooser
from .search import Search, merged
from .states import UNTAGGED, States
from .templates import OCCURRENCES, Transformation, features, stages

LEXICON = "lexicon"
# Long runs of the corpus, so that the words peculiar to one document are unknown within it.
PARTS = 20
# A rare word counts only so often in one part, or a single name could earn itself a rule.
REPEATS = 3


class Learner:
    """Learns rules from tokens that have gold tags. `lexicon` is the one that the rule file gets.

    `written` has the words as their file spelt them, where that differs: the lexicon takes both.
    """

    def __init__(
        self, tokens: Tokens, inventory: Collection[str], base: RuleTagger | None, written: Column,
        least: int = OCCURRENCES,
    ) -> None:  # fmt: skip
        words, written = tokens.words.map(compose), written.map(compose)
        gold = Column(tokens.labels.ids.astype(np.int32), [*tokens.labels.values, ""])
        self.tokens = Tokens(words, tokens.starts, gold)
        plain = Tokens(words, tokens.starts)
        started = (base.tag_batch(plain) if base else plain).labels.compact()
        self.states = States(gold, inventory, base.rules if base else None, started)
        self._started, self.features = self.states.of(started), features(words, least)
        self.roles = RoleChooser(self.states, words, self._started)
        labelled = gold.where(bool)
        parts = np.cumsum(labelled).clip(1) - 1
        parts = parts * PARTS // (parts[-1:] + 1)
        self._held_out = WordCounts(words, gold.ids, self.states.named, parts)
        entries = self._held_out.entries
        repeats = _ranks(entries * 2 + labelled)
        repeated = self._held_out.passes[RARE][entries] & (repeats >= REPEATS)
        judged = Column(np.where(repeated, len(gold.values) - 1, gold.ids), gold.values)
        self._judged = replace(self.tokens, tags=judged)
        spelt = set(words.values)
        escaped = written.where(lambda word: word not in spelt)
        spellings = Column.join([words, written.take(escaped).compact()])
        labels = np.append(gold.ids, gold.ids[escaped])
        self.lexicon = WordCounts(spellings, labels, self.states.named)

    def text(self, held_out: bool) -> Grid:
        """The corpus before any learned rule: as if it were new, or as the rule file sees it."""
        tokens = self._judged if held_out else self.tokens
        lexicon = self._held_out if held_out else self.lexicon
        return Grid(tokens, self._started, self.states.right, lexicon, self.features)

    def rules(self, min_gain: int, max_rules: int | None = None) -> list[Transformation]:
        """`max_rules` does not count those of the lexicon."""
        text, opening, rules = self.text(held_out=True), self._opening(), list[Transformation]()
        for number, rule in enumerate(opening):
            opening[number] = self.roles.choose(rule, text)
            text.apply(opening[number])
        for stage in stages():
            rules += Search(stage, text, self.states.answers, self.roles).rules(min_gain)
        rules = merged(opening + rules, self.text(held_out=True), min_gain)
        return rules if max_rules is None else rules[: len(opening) + max_rules]

    def _opening(self) -> list[Transformation]:
        """Rules that tag whatever is untagged: by the lexicon, and then as most new words are."""
        if not (self._started == UNTAGGED).any():
            return []
        targets, lexicon = self.states.targets, self._held_out
        listed = [tag for tag in targets if len(self.lexicon.tags[USUALLY].holding(tag))]
        _, firsts = np.unique(lexicon.entries, return_index=True)
        new = firsts[lexicon.passes[UNKNOWN] & (self._started[firsts] == UNTAGGED)]
        _, tags = self.states.named.expand(self.tokens.labels.ids[new])
        default = int(np.bincount(tags).argmax()) if len(tags) else targets[0]
        steps = [*product((USUALLY, RECASED), listed), (ANY, default)]
        return [Transformation(LEXICON, guard, UNTAGGED, tag) for guard, tag in steps]


def _ranks(keys: Ints) -> Ints:
    """For each key, how many equal keys come before it."""
    order, counts = np.argsort(keys, kind="stable"), np.bincount(keys)
    ranked = np.empty(len(keys), np.intp)
    ranked[order] = spans(np.zeros_like(counts), counts)
    return ranked
