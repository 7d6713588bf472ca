"""Whether a tagger suits a corpus's language."""

import re

from ..corpus import Corpus
from .protocol import Tagger
from .rules import built_in

ENOUGH_WORDS = 200
SAMPLED_WORDS = 10_000
# The obvious grammar's lists hold a quarter or more of any English text, and under a tenth of
# the German, Czech and Vietnamese that we tried.
LISTED_SHARE = 0.16
# A rule set with fewer listed words than this may miss most of its own language.
ENOUGH_LISTED = 100


def mismatch(tagger: Tagger, corpus: Corpus) -> str | None:
    """Why the tagger is for another language than the corpus, if it is."""
    if tagger.language is None:
        return None
    language = _code(tagger.language)
    if corpus.language is not None:
        suits = _code(corpus.language) == language
        return None if suits else f"{tagger.name} is for '{language}', not '{corpus.language}'"
    listed = tagger.listed_words()
    if language == "en" and tagger.name != "obvious":
        listed = built_in("obvious").listed_words()
    if len(corpus) < ENOUGH_WORDS or len(listed) < ENOUGH_LISTED:
        return None
    words = corpus.tokens.words.take(slice(None, None, len(corpus) // SAMPLED_WORDS + 1)).compact()
    lettered = words.where(str.isalpha)
    common = lettered & words.where(lambda word: word.casefold() in listed)
    share = common.sum() / max(lettered.sum(), 1)
    if share >= LISTED_SHARE:
        return None
    return (
        f"{tagger.name} is for '{language}', but only {share:.0%} of these words are common "
        f"there (if the text is in it, say --language {language})"
    )


def _code(language: str) -> str:
    code = re.split(r"[-_]", language.strip().lower())[0]
    return "en" if code in ("eng", "english") else code
