"""The tags that `english` gives to plain text, once it is known to be English."""

from obvious_tagger.errors import ObviousError, Place

from ..corpus import Corpus
from ..taggers.languages import mismatch
from ..taggers.protocol import Tagger
from ..taggers.rules import built_in
from ..tagsets.registry import Tagsets


class OtherLanguage(ObviousError):
    """The text is not in the language that a tagger or some rules are for."""


def check_language(tagger: Tagger, corpus: Corpus, advice: str) -> None:
    if reason := mismatch(tagger, corpus):
        raise OtherLanguage(reason, advice, Place(corpus.name))


def tag_in_english(corpus: Corpus, tagsets: Tagsets) -> Corpus:
    english = built_in("english")
    check_language(english, corpus, "Give text that has UPOS tags, such as CoNLL-U.")
    return english.run(corpus, tagsets)[0]
