"""Where sentences end: where Unicode says, but not at an abbreviation or inside a quotation."""

import unicodedata
from functools import reduce
from operator import itemgetter

import numpy as np
from unicode_segmentation_rs import unicode_sentences

from ..tokens import Column, Flags

_KINDS = ("stop", "abbreviation", "word", "number", "closing", "quote")
_STRAIGHT_QUOTES = ('"', "'", "''")


def sentence_ends(tokens: Column, joined: Flags, first: Flags, starters: Flags) -> Flags:
    """Which tokens end a sentence, beside those before one that is known to be `first`.

    After an abbreviation, a sentence starts only with one of the `starters`.
    """
    size = len(tokens)
    kinds = tokens.map(_kind)
    stop, abbreviation, word, number, closing, quote = map(kinds.where, (k.__eq__ for k in _KINDS))
    # A quotation mark belongs to what it touches. French also puts a space before its closing one.
    opens = joined & np.append((word | number | abbreviation)[1:], False)
    touches = np.insert(joined[:-1], 0, False)
    closes = ~first & (((closing | quote) & touches) | (closing & ~opens))
    # The number of an item in a list is no sentence.
    stop[1:] &= ~(first & number)[:-1]
    places = np.arange(size, dtype=np.int32)
    last = np.maximum.accumulate(np.where(closes, 0, places))
    at = np.flatnonzero((stop | abbreviation)[last][:-1] & ~(closes | stop | first)[1:])
    # Unicode looks at the next character, and past any marks and figures to the next letter.
    halts = np.flatnonzero(word | abbreviation | stop | np.append(first[1:], True))
    ahead = halts[halts.searchsorted(at + 1)]
    spacing = Column(2 * closes[at] + ~joined[at], ["", " ", ")", ") "])
    following = (tokens.take(n).compact().map(itemgetter(0)) for n in (at + 1, ahead))
    contexts = reduce(Column.beside, [tokens.take(last[at]).compact(), spacing, *following])
    ends = np.zeros(size, bool)
    ends[at] = np.where(abbreviation[last[at]], starters[ahead], contexts.where(_ends_sentence))
    return ends


def _kind(token: str) -> str:
    if token[0].isdigit() and token[-1] != ".":
        return "number"
    if token[0].isalnum():
        return "abbreviation" if token[-1] == "." else "word"
    category = unicodedata.category(token[0])
    if category in ("Pe", "Pf"):
        return "closing"
    if category == "Pi" or token in _STRAIGHT_QUOTES:
        return "quote"
    return "stop" if category[0] == "P" and _ends_sentence(f"{token} A") else "other"


def _ends_sentence(context: str) -> bool:
    """`context` is a stop, any closing mark and space, the next character and the next letter."""
    # "Why?" she asked.
    if context[-4:-2] == ") " and context[-2].islower():
        return False
    return len(unicode_sentences("a" + context.replace("…", "."))) > 1
