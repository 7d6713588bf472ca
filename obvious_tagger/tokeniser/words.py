"""Cuts one stretch of text between spaces into tokens."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate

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
        self._whole = _Listed(map(self.lower, conventions.whole | conventions.abbreviations))
        # With a capital, as in `Sat.`, an abbreviation is not the small word before a full stop.
        capitalised = {word for word in conventions.abbreviations if word[0].isupper()}
        others = map(self.lower, conventions.whole | (conventions.abbreviations - capitalised))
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
        key, tokens, start = self.lower(stretch), [], 0
        bounds = list(accumulate(map(len, split_word_bounds(stretch))))
        # For each character, the next place at which Unicode would cut.
        following = [
            end for at, end in zip([0, *bounds], bounds, strict=False) for _ in range(at, end)
        ]
        while start < len(stretch):
            for end in self._next_ends(stretch, key, start, following):
                tokens.append(stretch[start:end])
                start = end
        return tokens

    def _next_ends(self, stretch: str, key: str, start: int, following: list[int]) -> list[int]:
        """Where the token that starts here ends, and any clitics after it."""

        def is_bound(end: int) -> bool:
            return following[end - 1] == end

        shape = _SHAPES.match(stretch, start)
        shape_end = shape.end() if shape else 0
        for end in self._whole.ends(key, start):
            fits = stretch[start].isupper() or key[start:end] not in self._need_capital
            is_free = is_bound(end) or key[end - 1] == "." or self._clitics.ends(key, end)
            if fits and is_free and end >= shape_end and not self._runs_on(stretch, end):
                return [end]
        if shape:
            return [following[shape_end - 1] if stretch[shape_end - 1].isalnum() else shape_end]
        if ends := self._elisions.ends(key, start):
            return ends[:1]
        if start and (key[start - 1].isalnum() or key[start - 1] in ".)"):
            for end in self._clitics.ends(key, start):
                if is_bound(end) or self._clitics.ends(key, end):
                    return [end]
        end = following[start]
        while key[start].isalnum() and end + 1 < len(key) and key[end + 1].isalnum():
            if (
                key[end] not in self._conventions.joiners
                and key[start : end + 1] not in self._prefixes
            ):
                break
            end = following[end + 1]
        return sorted(self._before_clitics(key, start, end))

    def _runs_on(self, stretch: str, end: int) -> bool:
        """Whether an abbreviation is only the start of `mr.com` or `etc...`."""
        after = stretch[end : end + 2]
        return stretch[end - 1] == "." and (after == ".." or after[:1].islower())

    def _before_clitics(self, key: str, start: int, end: int) -> Iterator[int]:
        yield end
        while key[start:end] not in self._whole.words and (n := self._clitics.tail(key[start:end])):
            yield (end := end - n)
