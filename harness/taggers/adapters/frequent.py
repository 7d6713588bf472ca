"""The tag that each word has most often in a training corpus."""

from itertools import repeat

import numpy as np

from obvious_tagger.tokens import Column, Ints, pair_up

from ...corpus import Corpus
from ...scoring.signature import content_hash
from ...tagsets.registry import NATIVE
from ..protocol import Adapter, Context, Probabilities, Tagger


class Frequent(Tagger):
    """A lookup table for each layer of tags. An unseen word gets the commonest tag of all."""

    def __init__(self, train: str, context: Context) -> None:
        self.context = context
        self.corpus = corpus = context.training(train)
        words = corpus.tokens.words
        self.name, self.language = f"frequent:{train}", corpus.language
        self.version = content_hash(corpus.tokens, *corpus.layers.values())
        self.numbers = {word: number for number, word in enumerate(words.values)}
        self.usual = {name: _usual(words, tags) for name, tags in corpus.layers.items()}

    def tag(self, text: Corpus) -> Corpus:
        numbers = self._numbers(text)
        return text.with_tags({name: tags.take(numbers) for name, tags in self.usual.items()})

    def probabilities(self, text: Corpus) -> Probabilities:
        """A word's share of each tag. For an unseen word, the shares among words seen once."""
        words, tagsets = self.corpus.tokens.words, self.context.tagsets
        layers, wanted = self.corpus.layers, (self.context.tagset or "upos").lower()
        found = {name: layer for layer, name in tagsets.recognise(self.corpus).items()}
        layer = "xpos" if wanted == NATIVE else found.get(wanted, "upos")
        tags = layers[layer if layer in layers else next(iter(layers))]
        labelled = tags.where(bool)
        words, tags = words.take(labelled), tags.take(labelled).compact()
        counts = np.zeros((len(words.values) + 1, len(tags.values)))
        np.add.at(counts, (words.ids, tags.ids), 1)
        totals = counts.sum(axis=1)
        counts[totals == 0] = counts[totals == totals[totals > 0].min()].sum(axis=0)
        shares = counts / counts.sum(axis=1, keepdims=True)
        return Probabilities(tags.values, shares[self._numbers(text)])

    def _numbers(self, text: Corpus) -> Ints:
        """Each word's number in the training corpus, or -1."""
        words = text.tokens.words
        return np.fromiter(map(self.numbers.get, words.values, repeat(-1)), np.intp)[words.ids]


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
