"""Where the phrases of a long list begin."""

import numpy as np

from ..language.model import Phrase
from ..tokens import Flags, Tokens


def starts_in_sentence(test: Phrase, words: list[str]) -> int:
    folded, size = tuple(map(test.fold, words)), len(test.columns)
    return sum(1 << n for n in range(len(words)) if folded[n : n + size] in test.phrases)


def starts_in_batch(test: Phrase, tokens: Tokens) -> Flags:
    words = tokens.words.compact().map(test.fold)
    size = len(test.columns)
    ends = np.repeat(tokens.starts[1:], tokens.lengths)
    starts = np.flatnonzero(np.arange(len(tokens)) + size <= ends)
    # Few places have a likely word at each position, and only those are looked up whole.
    for offset, column in enumerate(test.columns):
        starts = starts[words.where(column.__contains__)[starts + offset]]
    found = zip(*(words.take(starts + offset).to_list() for offset in range(size)), strict=True)
    flags = np.zeros(len(tokens), bool)
    flags[starts] = np.fromiter(map(test.phrases.__contains__, found), bool, len(starts))
    return flags
