"""Probes and their controls: neighbouring sentences that test one word in two roles."""

from pathlib import PurePath

import numpy as np

from obvious_tagger.labels import fold
from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus import Corpus


def families(corpus: Corpus) -> Column:
    """A family is a genre where the corpus marks them, and otherwise a file."""
    files = corpus.or_blank(corpus.files)
    return corpus.groups("genre") or files.map(lambda path: PurePath(path or corpus.name).stem)


def find_pairs(corpus: Corpus, tags: Column, scored: Flags, sentences: Ints) -> Ints:
    """The numbers, among the scored words, of the probes. Each one's control is the next."""
    alone = np.bincount(sentences)[sentences] == 1
    fits = alone[:-1] & alone[1:]
    fits &= np.diff(corpus.tokens.words.take(scored).compact().map(fold).ids) == 0
    fits &= np.diff(tags.take(scored).map(str).ids) != 0
    fits &= np.diff(families(corpus).ids[scored]) == 0
    # Where pairs with one word follow each other, every second candidate straddles two.
    numbers = np.arange(len(fits))
    since_misfit = numbers - np.maximum.accumulate(np.where(fits, -1, numbers))
    probes = np.flatnonzero(since_misfit % 2 == 1)
    # In a file that is not made of pairs, such neighbours are an accident.
    return probes if 4 * len(probes) > len(sentences) else probes[:0]
