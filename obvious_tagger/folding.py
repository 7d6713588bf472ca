"""Which differences of spelling a rule set overlooks."""

import re
from dataclasses import dataclass

from .labels import compose, fold

DOTLESS_LANGUAGES = ("tr", "az")
_LONG_CODES = {
    "eng": "en", "english": "en", "fra": "fr", "fre": "fr", "french": "fr",
    "deu": "de", "ger": "de", "german": "de", "tur": "tr", "turkish": "tr",
    "aze": "az", "azeri": "az", "azerbaijani": "az",
}  # fmt: skip


def language_code(language: str) -> str:
    """The short code of a language: `en` for `en-GB`, `eng` or `English`."""
    code = re.split(r"[-_]", language.strip().lower())[0]
    return _LONG_CODES.get(code, code)


@dataclass(frozen=True)
class Folding:
    """Call it for a word as tests that ignore letter case compare it.

    With `dotless_i`, I is the capital of ı, and İ of i. With `apostrophes`, ’ is the same as '.
    """

    dotless_i: bool = False
    apostrophes: bool = False

    def __call__(self, word: str) -> str:
        if word.isascii() and not self.dotless_i:
            return word.lower()
        word = self.exact(word)
        return fold(word.replace("I", "ı").replace("İ", "i") if self.dotless_i else word)

    def exact(self, word: str) -> str:
        """A word as tests that heed letter case compare it."""
        return compose(word.replace("’", "'") if self.apostrophes else word)


PLAIN = Folding()


def folding(language: str | None, apostrophes: bool = False) -> Folding:
    return Folding(language_code(language or "") in DOTLESS_LANGUAGES, apostrophes)
