"""Learns rules from tagged words: a first guess from a lexicon, and then rules in context."""

from collections.abc import Collection
from dataclasses import replace
from math import sqrt

import numpy as np

from obvious_tagger.folding import Folding
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Ints, Tokens

from .conditions import CAPITALISED, LISTED, RECASED, WORD, Condition, Cue, Transformation, features
from .grow_rule import Costs
from .lexicon import Lexicon
from .roles import UNTAGGED, RoleChooser, States
from .search_rules import RuleSearch, at_least, best_caution
from .spelling import USUALLY
from .teacher import GoldJudge, Teacher, splice
from .working_text import WorkingText

LEXICON = "lexicon"
# A rule may name a word that occurs so often, and is among so many of the most frequent.
OCCURRENCES, MOST_WORDS = 20, 800
# In splicing, a word that occurs so often is never swapped for another word.
FREQUENT = 100
# The corpus is spliced until there are about so many words, but no more than so many times.
ENOUGH_WORDS, MOST_COPIES = 620_000, 6
# The costs grow with the square root of a text that has more words than this.
COSTED_WORDS = 200_000
TAUGHT_COSTS = Costs(condition=0.9, family=0.3, member=1.5, loss=1.25)
GOLD_COSTS = Costs(condition=0.5, family=0.75, member=1.9, loss=2.5)


def _costs(costs: Costs, text: WorkingText, caution: float = 1) -> Costs:
    scale = caution * max(1, sqrt(len(text.cells) / COSTED_WORDS))
    return Costs(costs.condition * scale, costs.family * scale, costs.member * scale, costs.loss)


class Start:
    """The gold words before any learned rule: `started` has the state that a base gives each."""

    def __init__(
        self, tokens: Tokens, inventory: Collection[str], base: RuleTagger | None, fold: Folding
    ) -> None:
        self.fold = fold
        started = (
            base.tag_batch(replace(tokens, tags=None)).labels
            if base
            else Column.repeat("", len(tokens))
        ).compact()
        self.tokens = Tokens(tokens.words.map(fold.exact), tokens.starts, tokens.labels)
        self.states = States(tokens.labels, inventory, base.rules if base else None, started)
        self.started = self.states.of(started)
        self.roles = RoleChooser(self.states, self.tokens.words, self.started)


class Learner(Start):
    """Learns a whole rule file. `written` has the words as their file spelt them, such as
    `-LRB-` for a bracket: the lexicon takes both spellings."""

    def __init__(
        self, tokens: Tokens, inventory: Collection[str], base: RuleTagger | None, fold: Folding,
        written: Column,
    ) -> None:  # fmt: skip
        super().__init__(tokens, inventory, base, fold)
        words, gold, written = self.tokens.words, tokens.labels.ids, written.map(fold.exact)
        spelt = set(words.values)
        escaped = written.where(lambda word: word not in spelt)
        words = Column.join([words, written.take(escaped).compact()])
        self.features = features(words, fold, OCCURRENCES, MOST_WORDS)
        tags = self.states.named[np.append(gold, gold[escaped])]
        self.lexicon = Lexicon(words, tags, self.features, fold)

    def text(self, held_out: bool) -> WorkingText:
        """The corpus before any learned rule: as if it were new, or as the rule file sees it."""
        lexicon, tokens = self.lexicon, self.tokens
        entries = lexicon.held_out[: len(tokens)] if held_out else lexicon.whole[tokens.words.ids]
        text = WorkingText(tokens, self.started, self.states, self.features)
        return text.look_up(lexicon, entries)

    def rules(self, min_gain: int | None, max_rules: int | None = None) -> list[Transformation]:
        """The lexicon's rules, and then at most `max_rules` in context.

        With no `min_gain`, a base gets only such corrections as help on held-out text.
        """
        if self.states.base is None:
            text = self._spliced(min(MOST_COPIES, max(ENOUGH_WORDS // len(self.tokens) - 1, 0)))
            real, first = int(text.cells[len(self.tokens) - 1]) + 1, self._first_guess(text)
            search = RuleSearch(
                text, real, Teacher(text, real), _costs(TAUGHT_COSTS, text), self.roles
            )
            return first + search.rules(min_gain or 1, max_rules)

        # The teacher knows less than a base may, so corrections go by the gold tags alone.
        first = self._first_guess(self.text(held_out=True))

        def fresh() -> WorkingText:
            text = self.text(held_out=True)
            for rule in first:
                text.apply(rule)
            return text

        def correct(judge: GoldJudge, caution: float) -> list[Transformation]:
            text, costs = judge.text, _costs(GOLD_COSTS, judge.text, caution)
            return RuleSearch(text, text.size, judge, costs, self.roles).rules(
                min_gain or 1, max_rules
            )

        caution = 1 if min_gain else best_caution(fresh, correct)
        return first + (correct(GoldJudge(fresh()), caution) if caution else [])

    def _spliced(self, copies: int) -> WorkingText:
        words, gold = self.tokens.words, self.tokens.labels
        named: Ints = self.features[WORD].ids[words.ids]
        named = named * (np.bincount(named)[named] >= FREQUENT)
        sorts = named * 2 + self.features[CAPITALISED].ids[words.ids]
        origins, starts = splice(self.tokens, sorts, copies)
        tokens = Tokens(words.take(origins), starts, gold.take(origins))
        text = WorkingText(tokens, self.started[origins], self.states, self.features)
        return text.look_up(self.lexicon, self.lexicon.held_out[origins])

    def _first_guess(self, text: WorkingText) -> list[Transformation]:
        """Tag whatever is untagged: by the lexicon, by spelling, and then as most new words are."""
        if not (self.started == UNTAGGED).any():
            return []
        lexicon, rules = self.lexicon, list[Transformation]()

        def add(tag: int, *conditions: Condition) -> None:
            rule = Transformation(LEXICON, UNTAGGED, tag, conditions)
            effect = text.effect(rule)
            rules.append(self.roles.choose(rule, text.positions(effect.fixed)))
            text.apply(rules[-1], effect)

        listed = np.unique(lexicon.usual[lexicon.whole]).tolist()
        for feature in LISTED, RECASED:
            for tag in filter(None, listed):
                add(tag, Condition(Cue(feature), (1,)))
        for grade in USUALLY, USUALLY - 1:
            for tag in lexicon.open.tolist():
                guess = Transformation(LEXICON, UNTAGGED, tag, (at_least(grade),))
                if text.effect(guess).gain > 0:
                    add(tag, at_least(grade))
        add(int(lexicon.open[0]) if len(lexicon.open) else self.states.targets[0])
        return rules
