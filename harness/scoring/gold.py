"""A corpus made ready to score against."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tagsets import Tagset
from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus import Corpus
from ..tagsets.registry import Bridged, Tagsets
from .outcomes import outcomes
from .signature import Signature, content_hash, text_hash


@dataclass(frozen=True, eq=False)
class Gold:
    """A corpus with its tags in the `tagset` being scored. `scored` says which words count."""

    corpus: Corpus
    tagsets: Tagsets
    tagset: Tagset
    bridged: Bridged
    scored: Flags
    punct: bool = True

    @property
    def tags(self) -> Column:
        return self.bridged.tags

    def is_punctuation(self) -> Flags:
        if marks := set(self.tagset.punctuation):
            return self.tags.where(lambda tag: not is_negated(tag) and marks >= set(readings(tag)))
        words = self.corpus.tokens.words
        return words.where(lambda word: all(unicodedata.category(c)[0] == "P" for c in word))

    @cached_property
    def sentences(self) -> Ints:
        """For each scored word, the number of its sentence among those that have any."""
        starts = self.corpus.tokens.starts
        counts = np.add.reduceat(self.scored, starts[:-1][np.diff(starts) > 0], dtype=np.int32)
        return np.arange(np.count_nonzero(counts), dtype=np.int32).repeat(counts[counts > 0])

    @cached_property
    def word_for_word(self) -> Ints:
        """The alignment of every output that has the gold words, which they all share."""
        return np.arange(len(self.corpus), dtype=np.int32)

    @property
    def sentence_count(self) -> int:
        return int(self.sentences[-1]) + 1

    def signature(self, raw: bool = False) -> Signature:
        """All that sets a tagger's task but the baseline."""
        text = self.tagsets.unescaped(self.corpus)
        given = "raw@" + text_hash("\n".join(text.texts())) if raw else "words"
        return Signature(
            bridges=",".join(self.bridged.bridges),
            corpus=content_hash(text.tokens, self.tags),
            tagset=self.tagset.name,
            punct="yes" if self.punct else "no",
            input=given,
        )

    def bridge(self, output: Corpus) -> Bridged:
        """A tagger's tags in the tagset being scored."""
        return self.tagsets.convert(output, self.tagset.name, self.bridged)

    def outcomes(self, tags: Column) -> Ints:
        """The outcome of each scored word, from a label for every gold word."""
        return outcomes(self.tags.take(self.scored), tags.take(self.scored), self.tagset.tags)


def prepare(
    corpus: Corpus, tagsets: Tagsets, tagset: str | None = None, punct: bool = True
) -> Gold:
    """Bridge a corpus's tags to the tagset being scored, and choose the words that count."""
    for name in corpus.tagsets.values():
        tagsets.check_name(name)
    name = tagsets.check_name(tagset) if tagset else tagsets.default_tagset(corpus)
    target = tagsets.tagset(name)
    bridged = tagsets.convert(corpus, target.name)
    gold = Gold(corpus, tagsets, target, bridged, bridged.tags.where(bool), punct)
    if not punct:
        gold = replace(gold, scored=gold.scored & ~gold.is_punctuation())
    if not gold.scored.any():
        advice = "Gold data needs tags: CoNLL-U, word/TAG, or a word and its tag on each row."
        raise ObviousError("there is no labelled word to score", advice, Place(corpus.name))
    return gold
