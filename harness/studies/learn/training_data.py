"""Reads what the learner is given: gold words, and any rule set that it is to correct."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.folding import Folding, folding
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Tokens

from ...corpus import Corpus
from ...opening import Corpora, open_corpora
from ...options import Options
from ...report.blocks import Credit
from ...scoreboard.board import credits_of
from ...scoring.gold import Gold, prepare
from ...taggers.rules import RuleSpec, load_rules
from ...tagsets.registry import Tagsets

# More tags than this are likelier to be lemmas or words, and each pair of tags costs memory.
MAX_TAGS = 3000


class TrainingData(NamedTuple):
    """The corpus and any base. `tokens` has the words as a tagger sees them, with gold tags."""

    gold: Gold
    tokens: Tokens
    base: RuleTagger | None
    credits: list[Credit]
    inputs: tuple[Path, ...]

    @property
    def language(self) -> str | None:
        """The base's language comes first, since it decides what the base's rules match."""
        return (self.base.rules.language if self.base else None) or self.gold.corpus.language

    @property
    def fold(self) -> Folding:
        """How the learned file will compare words."""
        return folding(self.language, bool(self.base and self.base.rules.fold.apostrophes))


def read_training_data(corpora: Corpora, base: RuleSpec | None, options: Options) -> TrainingData:
    tagger = None if base is None else load_rules(base)
    if tagger and tagger.rules.source:
        cause = f"these rules start from {tagger.rules.source} tags, not from words"
        advice = "Learn from a rule set with no 'from:'."
        raise ObviousError(cause, advice, Place(str(tagger.rules.files[0])))
    tagsets = Tagsets(options.bridges, [tagger.rules] if tagger else [])
    parts = open_corpora(corpora, options.reading)
    corpus = Corpus.join(parts)
    gold = _gold(corpus, tagsets, options, tagger.rules if tagger else None)
    tokens = replace(tagsets.unescaped(corpus).tokens, tags=gold.tags)
    return TrainingData(gold, tokens, tagger, credits_of(parts), (*tagsets.inputs, *corpus.inputs))


def _gold(corpus: Corpus, tagsets: Tagsets, options: Options, base: RuleSet | None) -> Gold:
    """The gold tags: in the tagset asked for, or the base's, or else the corpus's own."""
    asked = options.tagset and tagsets.check_name(options.tagset)
    if base and asked not in (None, base.tagset):
        cause = f"{base.name} gives {base.tagset} tags, so it cannot be corrected to {asked}"
        raise ObviousError(cause, "Leave out --tagset, or --from.")
    default = tagsets.default_tagset(corpus) if options.bridges else tagsets.own_tagset(corpus)
    gold = prepare(corpus, tagsets, Options(tagset=asked or (base.tagset if base else default)))
    labels = gold.tags.compact().values
    if not any(label and not is_negated(label) for label in labels):
        cause = "every label says only what a word is not"
        raise ObviousError(cause, "Give some words a tag.", Place(corpus.name))
    if max(len(labels), len({tag for label in labels for tag in readings(label)})) > MAX_TAGS:
        advice = "Check that the column of tags holds no words or lemmas."
        raise ObviousError(f"more than {MAX_TAGS:,} different tags", advice, Place(corpus.name))
    return gold
