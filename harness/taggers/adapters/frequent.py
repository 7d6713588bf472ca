"""The tag that each word has most often in a training corpus."""

from itertools import repeat

import numpy as np

from obvious_tagger.tokens import Column, Flags, Ints, pair_up

from ...corpus import Corpus
from ...scoring.signature import content_hash
from ...scoring.training import Training
from ...tagsets.registry import NATIVE
from ..adapter import Adapter, Context
from ..protocol import Probabilities, Tagger

# Raise this when the same corpus would give other tags.
VERSION = 2


class Frequent(Tagger):
    """Words that were seen once stand for the unseen. Each layer of tags is learned by itself."""

    composes = True

    def __init__(self, train: str, context: Context) -> None:
        self.context = context
        self.corpus = corpus = context.training(train)
        words = corpus.tokens.words
        self.name, self.language = f"frequent:{train}", corpus.language
        self.version = f"{VERSION}+{content_hash(corpus.tokens, *corpus.layers.values())}"
        self.training = Training.of(corpus.tokens)
        self.numbers = {word: number for number, word in enumerate(words.values)}
        self.usual = {name: _usual(words, tags) for name, tags in corpus.layers.items()}

    def tag(self, text: Corpus) -> Corpus:
        numbers = self._numbers(text)
        return text.with_tags({name: tags.take(numbers) for name, tags in self.usual.items()})

    def probabilities(self, text: Corpus) -> Probabilities:
        """A word's share of each tag."""
        from scipy.sparse import csc_array

        layers, wanted = self.corpus.layers, (self.context.tagset or "upos").lower()
        found = {name: at for at, name in self.context.tagsets.recognise(self.corpus).items()}
        layer = "xpos" if wanted == NATIVE else found.get(wanted, "upos")
        tags = layers[layer if layer in layers else next(iter(layers))]
        words, tags = _examples(self.corpus.tokens.words, tags)
        totals, tags = words.counts(), tags.compact()
        shape = len(words.values), len(tags.values)
        shares = csc_array((np.ones(len(words)), (words.ids, tags.ids)), shape)
        shares.data /= totals[shares.indices]
        rows = self._numbers(text)
        return Probabilities(tags.values, shares, rows=np.where(totals[rows], rows, -1))

    def _numbers(self, text: Corpus) -> Ints:
        """Each word's number in the training corpus, or -1."""
        words = text.tokens.words
        return np.fromiter(map(self.numbers.get, words.values, repeat(-1)), np.intp)[words.ids]


def _examples(words: Column, tags: Column) -> tuple[Column, Column]:
    """The labelled words with their tags, and the rarest again as a last word for the unseen."""
    labelled = tags.where(bool)
    words, tags = words.take(labelled), tags.take(labelled)
    uses = words.counts()[words.ids]
    rarest: Flags = uses == uses.min(initial=len(uses))
    ids = np.append(words.ids, np.full(rarest.sum(), len(words.values)))
    tag_ids = np.append(tags.ids, tags.ids[rarest])
    return Column(ids, [*words.values, ""]), Column(tag_ids, tags.values)


def _usual(words: Column, tags: Column) -> Column:
    """A tag for each distinct word, and a last one for unseen words."""
    overall = tags.counts()
    words, tags = _examples(words, tags)
    numbers, word_ids, tag_ids = pair_up(words, tags)
    # A tie goes to the tag that is commoner overall.
    order = np.lexsort((-overall[tag_ids], -np.bincount(numbers), word_ids))
    seen, best = np.unique(word_ids[order], return_index=True)
    usual = np.full(len(words.values), tag_ids[order][best[-1]] if len(best) else 0)
    usual[seen] = tag_ids[order][best]
    return Column(usual, tags.values)


FREQUENT = Adapter("frequent", "TRAIN", "Each word's most frequent tag in a corpus", Frequent)
