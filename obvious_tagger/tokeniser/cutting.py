"""Cuts raw text into words and sentences.

A *stretch* is the text between two spaces. It is cut into *tokens*, and a token that is a
contraction stands for several words. Each distinct stretch is cut once.
What depends on its neighbours is then done for all at once.
"""

import re
from functools import lru_cache
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..folding import Folding
from ..tokens import Column, Flags, Ints, spans
from .conventions import Conventions
from .sentences import sentence_ends
from .words import WordCutter

# Raise it when the cuts change.
VERSION = 2
# A space that keeps digits together, as in 10 000, is part of the number.
STRETCH = r"(?:\d+(?:[\xa0\u2009\u202f]\d{3})+\b|[^\s\u200b])+"
_REMEMBERED = 1 << 18
_ORDINAL = re.compile(r"\d{1,3}|\d\d?\.\d\d?")


class Cut(NamedTuple):
    """Each word, with the number of the `stretch` that it came from.

    `first` starts a sentence, and no space follows a word that is `joined`. A contraction is in
    `written` beside its first word, and its other words are `continued`.
    """

    words: Column
    stretch: Ints
    first: Flags
    joined: Flags
    written: Column
    continued: Flags


class Tokeniser:
    """Cuts text by one set of conventions."""

    def __init__(self, conventions: Conventions) -> None:
        self._conventions = conventions
        self._contractions = {
            t: w for t, w in conventions.contractions if t not in conventions.whole
        }
        self._fold = Folding(conventions.dotless_i, apostrophes=True)
        self.tokens_of = lru_cache(_REMEMBERED)(WordCutter(conventions).cut)

    def cut(self, stretches: Column, first: Flags, find_sentences: bool = True) -> Cut:
        """Cut a text. `first` marks the stretches known to start a sentence, as in a paragraph."""
        tokens, stretch, starts = _expand(stretches, list(map(self.tokens_of, stretches.values)))
        first, joined = first[stretch] & starts, np.append(~starts[1:], False)
        starters = tokens.where(self._is_starter)
        tokens, kept = self._with_stops(tokens, joined, first | (starters & find_sentences))
        joined = joined[np.append(kept[1:], True)]
        stretch, first, starters = stretch[kept], first[kept], starters[kept]
        if find_sentences:
            first[1:] |= sentence_ends(tokens, joined, first, starters)[:-1]
        tokens, meant = self._meant(tokens, first)
        words, token, starts = _expand(tokens, meant)
        several = np.array([len(parts) > 1 for parts in meant])[tokens.ids]
        written = Column((tokens.ids + 1) * several, ["", *tokens.values]).take(token)
        written = Column(written.ids * starts, written.values).compact().map(str)
        first, joined = first[token] & starts, joined[token] & starts
        return Cut(words, stretch[token], first, joined, written, ~starts)

    def _is_starter(self, token: str) -> bool:
        return token[0].isupper() and self._fold(token) in self._conventions.starters

    def _with_stops(self, tokens: Column, joined: Flags, opens: Flags) -> tuple[Column, Flags]:
        """An initial or an ordinal number takes its full stop, unless a sentence `opens` after it.

        Returns the new tokens, and which of the old ones are left.
        """

        def may_take(token: str) -> bool:
            is_ordinal = self._conventions.ordinals and bool(_ORDINAL.fullmatch(token))
            return is_ordinal or (len(token) == 1 and token.isupper())

        at = np.flatnonzero(tokens.where(".".__eq__)[1:-1] & joined[:-2] & ~opens[2:])
        # In `plan B.)` and `A."` the stop is the sentence's.
        goes_on = ~joined[at + 1] | tokens.take(at + 2).compact().where(_follows_initial)
        at = at[tokens.take(at).compact().where(may_take) & goes_on]
        stopped = tokens.take(at).compact()
        ids, kept = tokens.ids.astype(np.int32), np.ones(len(tokens), bool)
        ids[at], kept[at + 1] = stopped.ids.astype(np.int32) + len(tokens.values), False
        return Column(ids[kept], tokens.values + [f"{token}." for token in stopped.values]), kept

    def _meant(self, tokens: Column, first: Flags) -> tuple[Column, list[list[str]]]:
        """The words of each distinct token. A contraction that stays whole becomes one more."""
        folded = tokens.map(self._fold)
        meant = [self._words(token) for token in tokens.values]
        ids, values = tokens.ids.astype(np.int32), list(tokens.values)
        for contraction in {token for token, _ in self._conventions.whole_after}:
            at = np.flatnonzero(folded.where(contraction.__eq__) & ~first)
            before = {word for token, word in self._conventions.whole_after if token == contraction}
            at = at[folded.take(at - 1).where(before.__contains__)]
            whole = tokens.take(at).compact()
            ids[at] = whole.ids.astype(np.int32) + len(values)
            values += whole.values
            meant += [[token] for token in whole.values]
        return Column(ids, values), meant

    def _words(self, token: str) -> list[str]:
        """A contraction's words, in its own letter case."""
        if (words := self._contractions.get(self._fold(token))) is None:
            return [token]
        if self._fold("".join(words)) == self._fold(token) and sum(map(len, words)) == len(token):
            letters = iter(token)
            return ["".join(next(letters) for _ in word) for word in words]
        if token.isupper() and len(token) > 1:
            return list(map(self._upper, words))
        head = self._upper(words[0][0]) + words[0][1:] if token[0].isupper() else words[0]
        return [head, *words[1:]]

    def _upper(self, text: str) -> str:
        return (text.replace("i", "İ") if self._conventions.dotless_i else text).upper()


@lru_cache(8)
def tokeniser(conventions: Conventions) -> Tokeniser:
    """One for each set of conventions, since it remembers what it has cut."""
    return Tokeniser(conventions)


def tokeniser_version(conventions: Conventions) -> str:
    """It changes whenever the cuts may: with our code, the conventions or Unicode's rules."""
    from importlib import metadata

    lists = sha256(repr(conventions.form()).encode()).hexdigest()[:6]
    return f"tokeniser{VERSION}.{lists}.unicode{metadata.version('unicode-segmentation-rs')}"


def _follows_initial(token: str) -> bool:
    return token[0].isalnum() or token in ",;:-/"


def _expand(items: Column, parts: list[list[str]]) -> tuple[Column, Ints, Flags]:
    """Each item's parts in its place: the parts, the item of each, and which start an item."""
    distinct, sizes = Column.of(list(chain.from_iterable(parts))), np.fromiter(map(len, parts), int)
    lengths = sizes[items.ids]
    owner = np.repeat(np.arange(len(items), dtype=np.int32), lengths)
    positions = spans((sizes.cumsum() - sizes)[items.ids], lengths)
    return distinct.take(positions), owner, np.diff(owner, prepend=-1) > 0
