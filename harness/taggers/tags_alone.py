"""Predictions that have a tag for each gold word, but not the words."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Column, Ints, Tokens

from ..corpus import Corpus
from ..names import how_many
from ..scoring.signature import content_hash
from ..tagsets.registry import Tagsets
from .answers import as_labels
from .protocol import Tagger

# A tag of an unknown tagset must recur this often on average, which the words of a text seldom do.
LEAST_USES = 10
# The format of such a file, as a report names it.
TAGS_ALONE = "tags alone"


class TagsAlone(Tagger):
    """`lengths` are those of the sentences. `tagset` is that of the tags, if it is stated."""

    is_live, format = False, ""

    def __init__(self, name: str, tags: Column, lengths: Ints, tagset: str | None = None) -> None:
        self.name, self.tags, self.lengths, self.tagset = name, tags, lengths[lengths > 0], tagset
        self.version = content_hash(Tokens(tags, starts_of(lengths)))

    @classmethod
    def read_as_words(cls, found: Corpus, tagset: str | None) -> "TagsAlone":
        """From text with a sentence a line, or with a tag a line."""
        tokens = found.around(0, found.total)[1].tokens
        lengths = tokens.lengths if tokens.sentence_count < len(tokens) else np.array([len(tokens)])
        tags = as_labels(tokens.words.values).take(tokens.words.ids)
        made = cls(found.name, tags, lengths, tagset)
        made.format = found.format
        return made

    def tag(self, text: Corpus) -> Corpus:
        if self.tags.equals(text.tokens.words):
            advice = "Give each word's tag, alone or as word/TAG."
            raise ObviousError("it has the gold's words, but no tags", advice, Place(self.name))
        check_lengths(self.lengths, text.tokens.lengths, self.name)
        tagged = text.with_tags({"tag": self.tags}).in_tagset(self.tagset)
        return replace(tagged, name=self.name, format=self.format)

    def run(self, corpus: Corpus, tagsets: Tagsets, raw: bool = False) -> tuple[Corpus, float]:
        return self.tag(corpus.without_answers()), 0

    def for_pieces(self, corpus: Corpus, tagsets: Tagsets) -> Iterator[Tagger]:
        lengths = np.concatenate([piece.tokens.lengths for _, piece in corpus.pieces()])
        check_lengths(self.lengths, lengths, self.name)
        for words, piece in corpus.pieces():
            part = copy(self)
            part.tags, part.lengths = self.tags.take(words), piece.tokens.lengths
            yield part


def are_tags(found: Corpus, tagsets: Tagsets) -> bool:
    """Whether text that was read as untagged words is really tags."""
    words = found.tokens.words
    if found.layers or not len(words):
        return False
    is_known = bool(tagsets.recognise(found.with_tags({"tag": words})))
    return is_known or len(words) >= LEAST_USES * len(words.values)


def starts_of(lengths: Ints) -> Ints:
    """Empty sentences are left out."""
    return np.append(0, lengths[lengths > 0].cumsum())


def check_lengths(given: Ints, gold: Ints, name: str) -> None:
    """With no words to align by, sentences must be as long as the gold's, or one side flat."""
    is_flat = 1 in (len(given), len(gold))
    if np.array_equal(given, gold) or (is_flat and given.sum() == gold.sum()):
        return
    if is_flat:
        cause = f"there are {given.sum():,}, for {how_many(gold.sum(), 'gold tag')}"
    elif len(given) != len(gold):
        cause = f"there are {how_many(len(given), 'sentence')}, and the gold has {len(gold):,}"
    else:
        at = int(np.argmax(given != gold))
        cause = f"sentence {at + 1:,} has {given[at]:,}, for {how_many(gold[at], 'gold tag')}"
    advice = "Give one for each gold word, in the same order."
    if len(given) > 1 and (given == gold.sum()).all():
        advice = "If these are several taggers' tags, give each a list for each sentence."
    raise ObviousError(cause, advice, Place(name))
