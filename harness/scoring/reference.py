"""A gold corpus made ready to score against, and a tagger's output laid beside it."""

from __future__ import annotations

import hashlib
import unicodedata
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from ..corpus import Corpus
from .align import align
from .bridge import Bridged, Bridges
from .outcomes import outcomes


@dataclass(frozen=True, eq=False)
class Marked:
    """A tagger's output on the gold words.

    `tags` has a label for every gold word, and `partner` its position in the output, or -1.
    `outcomes` is for the scored words only.
    """

    tags: Column
    partner: Ints
    outcomes: Ints
    bridged: Bridged


class Reference:
    """`tags` are the gold labels in the tagset being scored; `scored` says which words count."""

    def __init__(
        self, corpus: Corpus, bridges: Bridges, tagset: str | None = None, punct: bool = True
    ) -> None:
        self.corpus, self.bridges = corpus, bridges
        self.tagset = bridges.tagset(tagset or bridges.default_tagset(corpus))
        self.bridged = bridges.convert(corpus, self.tagset.name)
        self.tags = self.bridged.tags
        self.scored = self.tags.where(bool)
        if not punct:
            self.scored &= ~self.is_punctuation()
        if not self.scored.any():
            raise ObviousError(
                "there is no labelled word to score",
                "Gold data needs tags: CoNLL-U, word/TAG, or a word and its tag on each row.",
                Place(corpus.name),
            )

    def is_punctuation(self) -> Flags:
        if marks := set(self.tagset.punctuation):
            return self.tags.where(lambda tag: not is_negated(tag) and marks >= set(readings(tag)))
        return self.corpus.tokens.words.where(
            lambda word: all(unicodedata.category(character)[0] == "P" for character in word)
        )

    @cached_property
    def sentences(self) -> Ints:
        """For each scored word, the number of its sentence among those that have any."""
        starts = self.corpus.tokens.starts
        counts = np.add.reduceat(self.scored, starts[:-1][np.diff(starts) > 0], dtype=np.int32)
        return np.arange(np.count_nonzero(counts), dtype=np.int32).repeat(counts[counts > 0])

    @cached_property
    def _word_for_word(self) -> Ints:
        """The alignment of every output that has the gold words, which they all share."""
        return np.arange(len(self.corpus), dtype=np.int32)

    @property
    def sentence_count(self) -> int:
        return int(self.sentences[-1]) + 1

    @cached_property
    def digest(self) -> str:
        return content_digest(self.corpus.tokens, self.tags)

    def mark(self, output: Corpus) -> Marked:
        same = _same_words(self.corpus, output)
        partner = self._word_for_word if same else align(self.corpus, output)
        bridged = self.bridges.convert(output, self.tagset.name, self.bridged)
        tags = bridged.tags if same else on_gold_words(bridged.tags, partner)
        return Marked(tags, partner, self.outcomes(tags), bridged)

    def outcomes(self, tags: Column) -> Ints:
        """The outcome of each scored word, from a label for every gold word."""
        return outcomes(self.tags.take(self.scored), tags.take(self.scored), self.tagset.tags)


def _same_words(gold: Corpus, predicted: Corpus) -> bool:
    ours, theirs = gold.tokens.words, predicted.tokens.words
    return ours is theirs or (ours.values == theirs.values and np.array_equal(ours.ids, theirs.ids))


def on_gold_words(tags: Column, partner: Ints) -> Column:
    # Position -1 is the extra, empty label at the end.
    return Column.join([tags, Column.repeat("", 1)]).take(partner)


def content_digest(tokens: Tokens, *layers: Column) -> str:
    """A hash of words, sentences and tags, whatever file they came in."""
    digest = hashlib.sha256(tokens.starts.astype("<i8").data)
    for column in (tokens.words, *layers):
        # Sorted, so that the order in which a reader met the values does not matter.
        used = column.compact()
        order = sorted(range(len(used.values)), key=used.values.__getitem__)
        digest.update("\n".join(map(used.values.__getitem__, order)).encode(errors="replace"))
        digest.update(np.argsort(order).astype("<i4")[used.ids].data)
    return digest.hexdigest()[:12]
