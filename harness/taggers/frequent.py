"""The tag that each word has most often in a training corpus."""

from itertools import repeat

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Column, pair_up

from ..corpus import Corpus
from ..corpus_names import open_corpus
from ..scoring.reference import content_digest
from ..settings import Settings
from .base import Adapter, Tagger


class Frequent(Tagger):
    """An unseen word gets the commonest tag of all. Each layer of tags is learned by itself."""

    def __init__(self, train: str, settings: Settings) -> None:
        corpus = open_corpus(train, Settings(encoding=settings.encoding))
        if not corpus.layers:
            raise ObviousError(
                "there is no tag to learn from", "Name a tagged corpus.", Place(train)
            )
        words = corpus.tokens.words
        self.name, self.language = f"frequent:{train}", corpus.language
        self.version = content_digest(corpus.tokens, *corpus.layers.values())
        self.numbers = {word: number for number, word in enumerate(words.values)}
        self.usual = {name: _usual(words, tags) for name, tags in corpus.layers.items()}

    def tag(self, text: Corpus) -> Corpus:
        words = text.tokens.words
        known = np.fromiter(map(self.numbers.get, words.values, repeat(-1)), np.intp)
        return text.with_tags(
            {name: tags.take(known).take(words.ids) for name, tags in self.usual.items()}
        )


def _usual(words: Column, tags: Column) -> Column:
    """A tag for each distinct word, and a last one for unseen words."""
    labelled = tags.where(bool)
    words, tags = words.take(labelled), tags.take(labelled)
    overall = tags.counts()
    numbers, word_ids, tag_ids = pair_up(words, tags)
    # A tie goes to the tag that is commoner overall.
    order = np.lexsort((-overall[tag_ids], -np.bincount(numbers), word_ids))
    seen, best = np.unique(word_ids[order], return_index=True)
    usual = np.full(len(words.values) + 1, overall.argmax(), tags.ids.dtype)
    usual[seen] = tag_ids[order][best]
    return Column(usual, tags.values)


FREQUENT = Adapter("frequent", "TRAIN", "Each word's most frequent tag in a corpus", Frequent)
