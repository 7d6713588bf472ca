"""Where the phrases of a long list begin."""

import numpy as np

from ..language.model import Phrase
from ..tokens import Column, Flags, Tokens


def starts_in_sentence(test: Phrase, folded: tuple[str, ...]) -> int:
    size = len(test.columns)
    return sum(1 << n for n in range(len(folded)) if folded[n : n + size] in test.phrases)


def starts_in_batch(test: Phrase, tokens: Tokens, words: Column) -> Flags:
    """`words` are those of the tokens, folded."""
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
