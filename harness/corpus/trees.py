"""A corpus's dependency trees."""

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Flags, Ints

from . import NO_HEAD, Corpus


def attached(corpus: Corpus) -> Flags:
    """The words that have a head and a relation."""
    if corpus.heads is None or corpus.relations is None:
        return np.zeros(len(corpus), bool)
    found: Flags = (corpus.heads != NO_HEAD) & corpus.relations.where(bool)
    return found


def has_tree(corpus: Corpus) -> Flags:
    """For each sentence, whether all its words are attached."""
    complete: Flags = np.diff(np.append(0, (~attached(corpus)).cumsum())[corpus.tokens.starts]) == 0
    return complete


def head_positions(corpus: Corpus, among: Flags) -> Ints:
    """The position of each word's head; -1 for a root, and for a word that is not `among` these."""
    lengths = corpus.tokens.lengths
    numbers = np.zeros(len(corpus), int) if corpus.heads is None else corpus.heads * among
    if len(bad := np.flatnonzero((numbers < 0) | (numbers > np.repeat(lengths, lengths)))):
        head = "this word's head" if numbers[bad[0]] < 0 else f"the head '{numbers[bad[0]]}'"
        advice = "Give a word's ID, or 0 for the root."
        raise ObviousError(f"{head} is no word of this sentence", advice, corpus.place(bad[0]))
    return np.where(numbers > 0, np.repeat(corpus.tokens.starts[:-1], lengths) + numbers - 1, -1)
