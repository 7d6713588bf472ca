"""Corpora that may be plain text, and the tags that `english` gives to such text."""

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.language.model import RuleSet

from ..corpus import Corpus
from ..opening import Corpora, open_corpora
from ..options import Reading
from ..taggers.languages import mismatch
from ..taggers.protocol import Tagger
from ..taggers.rules import built_in
from ..tagsets.registry import Tagsets


class OtherLanguage(ObviousError):
    """The text is not in the language that a tagger or some rules are for."""


def check_language(tagger: Tagger, corpus: Corpus, advice: str) -> None:
    if reason := mismatch(tagger, corpus):
        raise OtherLanguage(reason, advice, Place(corpus.name))


def open_texts(corpora: Corpora, reading: Reading, rules: RuleSet | None = None) -> list[Corpus]:
    """Open corpora with any trees that they have. Plain text is cut into words to suit `rules`."""
    texts = open_corpora(corpora, reading, "text", annotated=True, rules=rules)
    if empty := [text.name for text in texts if not len(text)]:
        raise ObviousError("there are no words", "Check the file.", Place(empty[0]))
    return texts


def tag_in_english(corpus: Corpus, tagsets: Tagsets) -> Corpus:
    english = built_in("english")
    check_language(english, corpus, "Give text that has UPOS tags, such as CoNLL-U.")
    return english.run(corpus, tagsets)[0]
