"""Cuts one stretch of text between spaces into tokens."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from unicode_segmentation_rs import split_word_bounds

from .conventions import Conventions

# Unicode's rules would cut these up, and they are one token in any language.
_SHAPES = re.compile(
    r"""(?:https?://|www\.)[^\s<>"«»“”]*[\w/]       # an address
    | \w[\w.+-]{0,63}@\w[\w.-]*\w                   # an e-mail address
    | (?<!\w)[@\#][^\W\d]\w+                        # a user's name, or a hashtag
    | (?:[^\W\d_]{1,2}\.(?:-(?=\w\.))?){2,}(?!\w|\.\.)  # U.S., Ph.D., J.-C.
    | [^\W\d_]+\.(?=[,;])                           # only an abbreviation has a stop before a comma
    | \d+(?:[.,]\d+)*(?:[:/]\d+)+(?!\w)             # a time or a date
    | \d+(?:-\d+){2,}(?!\w)                         # a date, or a telephone number
    | \d+(?:[\xa0\u2009\u202f]\d{3})+(?:[.,]\d+)?   # 10 000
    | (?<!\d)[:;]-?[()DP](?!\w)                     # an emoticon
    | [.?!]{2,} | ([-*=+~<>'`\#/\\|$])\1+              # a run of marks
    """,
    re.VERBOSE,
)


class _Stretch(NamedTuple):
    """Text as `written` and in small letters, with the places at which Unicode would cut it."""

    written: str
    key: str
    bounds: list[int]

    def bound_after(self, position: int) -> int:
        return self.bounds[bisect_right(self.bounds, position)]

    def is_bound(self, position: int) -> bool:
        return self.bound_after(position - 1) == position


class _Listed:
    """Words to look for inside a stretch, however their accents are stored."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = {unicodedata.normalize(f, word) for word in words for f in ("NFC", "NFD")}
        self.sizes = sorted({*map(len, self.words)}, reverse=True)
        self.initials = {word[0] for word in self.words}

    def ends(self, text: str, start: int) -> list[int]:
        """Where each listed word that starts here ends, the longest first."""
        if text[start : start + 1] not in self.initials:
            return []
        ends = (start + size for size in self.sizes if start + size <= len(text))
        return [end for end in ends if text[start:end] in self.words]

    def tail(self, text: str) -> int:
        """The size of the longest listed word that ends this text and is not all of it, or 0."""
        return next((n for n in self.sizes if n < len(text) and text[-n:] in self.words), 0)


class WordCutter:
    def __init__(self, conventions: Conventions) -> None:
        self._conventions = conventions
        self._elisions = _Listed(map(self.lower, conventions.elisions))
        self._clitics = _Listed(map(self.lower, conventions.clitics))
        self._prefixes = _Listed(map(self.lower, conventions.prefixes)).words
        whole = conventions.whole | {token for token, _ in conventions.contractions}
        self._whole = _Listed(map(self.lower, whole | conventions.abbreviations))
        # With a capital, as in `Sat.`, an abbreviation is not the small word before a full stop.
        capitalised = {word for word in conventions.abbreviations if word[0].isupper()}
        others = map(self.lower, whole | (conventions.abbreviations - capitalised))
        self._need_capital = _Listed(map(self.lower, capitalised)).words - _Listed(others).words
        parts = self._elisions.words | self._clitics.words
        self._cuts_letters = any(map(str.isalpha, parts))

    def lower(self, text: str) -> str:
        """Text as the lists are looked up. Unlike folding, this keeps each character's place."""
        text = text.replace("’", "'").replace("İ", "i")
        text = text.replace("I", "ı") if self._conventions.dotless_i else text
        return text.lower().replace("ς", "σ")

    def cut(self, stretch: str) -> list[str]:
        if stretch.isalpha() and not self._cuts_letters:
            return [stretch]
        bounds = list(accumulate(map(len, split_word_bounds(stretch))))
        text, tokens, start = _Stretch(stretch, self.lower(stretch), bounds), [], 0
        while start < len(stretch):
            fixed = max(_shape_end(text, start), self._whole_end(text, start))
            fixed = fixed or self._affix_end(text, start)
            for end in [fixed] if fixed else self._word_ends(text, start):
                tokens.append(stretch[start:end])
                start = end
        return tokens

    def _whole_end(self, text: _Stretch, start: int) -> int:
        """The end of the listed word or abbreviation that starts here, or 0."""
        for end in self._whole.ends(text.key, start):
            if text.key[start:end] in self._need_capital and not text.written[start].isupper():
                continue
            after = text.written[end : end + 2]
            if text.key[end - 1] == ".":
                # Not the start of `mr.com`, nor of `etc...`.
                stands_alone = after != ".." and not after[:1].islower()
            else:
                stands_alone = text.is_bound(end) and not self._is_joined(text, start, end)
            if stands_alone or self._clitic_end(text, end):
                return end
        return 0

    def _affix_end(self, text: _Stretch, start: int) -> int:
        """The end of the elision or clitic that starts here, or 0."""
        if ends := self._elisions.ends(text.key, start):
            return ends[0]
        follows_word = start and (text.key[start - 1].isalnum() or text.key[start - 1] in ".)")
        return self._clitic_end(text, start) if follows_word else 0

    def _clitic_end(self, text: _Stretch, start: int) -> int:
        ends = self._clitics.ends(text.key, start)
        return next((n for n in ends if text.is_bound(n) or self._clitics.ends(text.key, n)), 0)

    def _word_ends(self, text: _Stretch, start: int) -> list[int]:
        """The end of the word that starts here, and of any clitics that it has."""
        end = text.bound_after(start)
        while self._is_joined(text, start, end):
            end = text.bound_after(end + 1)
        ends = [end]
        while text.key[start:end] not in self._whole.words:
            if not (size := self._clitics.tail(text.key[start:end])):
                break
            ends.append(end := end - size)
        return ends[::-1]

    def _is_joined(self, text: _Stretch, start: int, end: int) -> bool:
        """Whether a word goes on across the mark that follows it."""
        key = text.key
        if not (key[start].isalnum() and key[end + 1 : end + 2].isalnum()):
            return False
        return key[end] in self._conventions.joiners or key[start : end + 1] in self._prefixes


def _shape_end(text: _Stretch, start: int) -> int:
    """The end of the address, number or the like that starts here, or 0."""
    shape = _SHAPES.match(text.written, start)
    # An accent or a vowel sign may follow its last letter.
    return 0 if shape is None else text.bound_after(shape.end() - 1)
