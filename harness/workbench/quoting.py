"""A few words of a corpus, chosen to stand for many."""

import numpy as np

from obvious_tagger.tokens import Ints

from ..corpus import Corpus
from ..corpus.example import Example

EXAMPLES = 3


def typical(corpus: Corpus, positions: Ints) -> list[int]:
    """The commonest words say the most, so this is the first instance of each of a few."""
    words = corpus.tokens.words.ids[positions]
    _, firsts, sizes = np.unique(words, return_index=True, return_counts=True)
    chosen: list[int] = positions[firsts[np.lexsort((firsts, -sizes))[:EXAMPLES]]].tolist()
    return chosen


def examples(corpus: Corpus, positions: Ints) -> list[Example]:
    return [Example.at(corpus, position) for position in typical(corpus, positions)]
