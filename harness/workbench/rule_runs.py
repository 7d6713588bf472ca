"""Rule sets run on gold data or on plain text, with a record of what each rule did."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypedDict

import numpy as np

from obvious_tagger.inspect.trace import Trace, trace
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from ..corpus import Corpus
from ..pipeline.predicting import predict
from ..scoring.counts import Outcomes, count
from ..scoring.gold import Gold
from ..scoring.outcomes import CLEAN, outcomes
from ..taggers.rules import Rules
from ..tagsets.registry import Tagsets


class Summary(TypedDict):
    """A rule set's score."""

    name: str
    counts: Outcomes
    accuracy: float
    missing_role: float
    wrong_extra: float


class RuleRun:
    """One rule set on a corpus, which need have no tags. `tokens` are what the rules see."""

    def __init__(self, tagger: RuleTagger, corpus: Corpus, tagsets: Tagsets) -> None:
        self.rules, self.corpus, self.tagsets = Rules(tagger), corpus, tagsets
        self.tokens = self.rules.tokens(self.rules.view(corpus, tagsets))

    @cached_property
    def trace(self) -> Trace:
        return trace(self.rules.tagger, self.tokens)

    @cached_property
    def tagged(self) -> Tokens:
        """The words with their roles and brackets, from the trace if there is one already."""
        if "trace" in vars(self):
            return self.trace.tagged
        return self.rules.tagger.tag_batch(self.tokens)

    def pieces(self) -> Iterator[tuple[slice, "RuleRun"]]:
        """A run for each piece of the corpus, since a trace of the whole may not fit in memory."""
        for words, piece in self.tagsets.pieces(self.corpus):
            yield (
                words,
                self if piece is self.corpus else RuleRun(self.rules.tagger, piece, self.tagsets),
            )

    def roles_around(self, positions: Ints) -> Column:
        """Each word's roles. To save time, sentences with none of these words may be left blank."""
        if vars(self).keys() & {"trace", "tagged"}:
            return self.tagged.labels
        sentences = np.flatnonzero(np.diff(np.searchsorted(positions, self.tokens.starts)))
        some, places = self.tokens.select(sentences)
        roles = self.rules.tagger.tag_batch(some).labels
        ids = np.full(len(self.tokens), len(roles.values), np.int32)
        ids[places] = roles.ids
        return Column(ids, [*roles.values, ""]).map(str)


class Trial(RuleRun):
    """One rule set on some gold. Its `outcomes` are for every word, scored or not."""

    def __init__(self, tagger: RuleTagger, gold: Gold) -> None:
        super().__init__(tagger, gold.corpus, gold.tagsets)
        self.gold, self.prediction = gold, predict(self.rules, gold)
        self.tags, self.counts = self.prediction.tags, count(gold, self.prediction)
        self.outcomes = outcomes(gold.tags, self.tags, gold.tagset.tags)
        self.is_error: Flags = gold.scored & (self.outcomes != CLEAN)

    def pieces(self) -> Iterator[tuple[slice, "Trial"]]:
        for words, gold in self.gold.pieces():
            yield words, self if gold.corpus is self.corpus else Trial(self.rules.tagger, gold)

    def summary(self) -> Summary:
        found = self.counts.figures()
        return Summary(
            name=self.rules.name, counts=self.counts.outcomes(), accuracy=found["accuracy"],
            missing_role=found["missing_role"], wrong_extra=found["wrong_extra"],
        )  # fmt: skip
