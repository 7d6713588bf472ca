"""A tagger's output, laid beside the gold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus import Corpus
from .align import align
from .gold import Gold
from .layers import BLANK, LEMMA, only
from .outcomes import CLEAN


@dataclass(frozen=True, eq=False)
class Prediction:
    """What a tagger said of each gold word."""

    output: Corpus  # in its own words and tags
    source: str  # the tagset that its scored tags were in
    partner: Ints  # each gold word's position in the output, or -1
    tags: Column  # for every gold word, in the tagset being scored
    outcomes: Ints  # for the scored words only
    bridges: tuple[str, ...] = ()
    version: str = ""
    seconds: float | None = None
    # For a rule set: gives the id of the last rule that changed each gold word.
    last_rules: Callable[[], Column] | None = None
    whys: Mapping[str, str] = field(default_factory=dict)  # each rule's reason, by its id
    derived_rules: Callable[[], list[Any]] = list  # gives them, if they came from a corpus
    warnings: tuple[str, ...] = ()
    other_seeds: tuple["Prediction", ...] = ()  # of the same system, where it has several
    repeated: int = 0  # for a piece of a corpus: the words of its output that the last piece had

    @classmethod
    def of(cls, output: Corpus, gold: Gold, partner: Ints | None = None) -> Self:
        """Align a tagger's output, unless its `partner` is known, and bridge it."""
        if partner is None:
            same = gold.corpus.tokens.words.equals(output.tokens.words)
            partner = gold.word_for_word if same else align(gold.corpus, output)
        bridged = gold.bridge(output)
        is_same = partner is gold.word_for_word
        tags = bridged.tags if is_same else on_gold_words(bridged.tags, partner)
        if gold.layer == LEMMA:  # where the gold gives none, any lemma is right
            tags = only(tags, gold.tags.where(BLANK.__ne__) | (partner < 0), BLANK)
        return cls(output, bridged.source, partner, tags, gold.outcomes(tags), bridged.bridges)

    @classmethod
    def silent(cls, gold: Gold) -> Self:
        """No tag for any word."""
        tags = Column.repeat("", len(gold.corpus))
        text = gold.corpus.without_answers()
        return cls(text, gold.tagset.name, gold.word_for_word, tags, gold.outcomes(tags))

    def on(self, gold: Gold) -> "Prediction":
        """The same output and alignment, against another layer of the same corpus."""
        made = self.of(self.output, gold, self.partner)
        others = tuple(seed.on(gold) for seed in self.other_seeds)
        kept = {key: getattr(self, key) for key in ("version", "seconds", "warnings")}
        return replace(made, other_seeds=others, **kept)

    @cached_property
    def deciding_rules(self) -> Column | None:
        """What `last_rules` gives. Tracing is slow, so a page and a saved run share it."""
        return self.last_rules() if self.last_rules else None

    @property
    def is_clean(self) -> Flags:
        return np.equal(self.outcomes, CLEAN)

    @property
    def seeds(self) -> tuple["Prediction", ...]:
        return (self, *self.other_seeds)

    @property
    def clean_by_seed(self) -> Flags:
        return np.stack([seed.is_clean for seed in self.seeds])


def on_gold_words(tags: Column, partner: Ints) -> Column:
    # Position -1 is the extra, empty label at the end.
    return Column.join([tags, Column.repeat("", 1)]).take(partner)
