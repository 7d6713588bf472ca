"""Whether a tagger suits a corpus's language."""

from obvious_tagger.errors import ObviousError
from obvious_tagger.files import is_built_in, shipped_yaml
from obvious_tagger.folding import language_code
from obvious_tagger.labels import is_negated, readings

from ..corpus import Corpus
from ..scoring.gold import Gold
from .protocol import Tagger
from .rules import Rules, built_in

ENOUGH_WORDS = 200
SAMPLED_WORDS = 10_000
# The obvious grammar's lists hold a quarter or more of any English text, and under a tenth of
# the German, Czech and Vietnamese that we tried.
LISTED_SHARE = 0.16
# A rule set with fewer listed words than this may miss most of its own language.
ENOUGH_LISTED = 100
# The obvious grammar knows over 90% of the function words of English treebanks, 81% in tweets, and
# about half in Naija.
KNOWN_SHARE = 0.7
ENOUGH_FUNCTION_WORDS = 10


def mismatch(tagger: Tagger, corpus: Corpus, gold: Gold | None = None) -> str | None:
    """Why the tagger is for another language than the corpus, if it is.

    A stated language decides. Else any `gold` tags are the best evidence, and then the words.
    """
    if tagger.language is None:
        return None
    language = language_code(tagger.language)
    if corpus.language is not None:
        suits = language_code(corpus.language) == language
        return None if suits else f"{tagger.name} is for '{language}', not '{corpus.language}'"
    is_users = isinstance(tagger, Rules) and not is_built_in(tagger.rules.files[0])
    if gold and language == "en" and not is_users and (known := _known_share(gold)) is not None:
        evidence = f"only {known:.0%} of the function words are English"
        return None if known >= KNOWN_SHARE else _foreign(tagger, evidence)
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
    return _foreign(tagger, f"only {share:.0%} of these words are common there")


def _foreign(tagger: Tagger, evidence: str) -> str:
    hint = f"if the text is in it, say --language {language_code(tagger.language or '')}"
    return f"{tagger.name} is for '{tagger.language}', but {evidence} ({hint})"


def _known_share(gold: Gold) -> float | None:
    """The share of the gold's function words that the obvious grammar takes for such words.

    None where there are too few, or where they are probes, which were chosen to be hard.
    """
    tagsets, step = gold.tagsets, len(gold.corpus) // (10 * SAMPLED_WORDS) + 1
    corpus = gold.corpus.select(slice(None, None, step)) if step > 1 else gold.corpus
    function_tags = set(shipped_yaml("data/function-words.yaml"))

    def is_function(label: str) -> bool:
        return bool(label) and not is_negated(label) and function_tags >= {*readings(label)}

    try:
        wanted = tagsets.convert(corpus, "upos").tags.where(is_function)
    except ObviousError:
        return None
    if wanted.sum() < ENOUGH_FUNCTION_WORDS or gold.units.kind in ("pairs", "sentences"):
        return None
    given = built_in("obvious").run(corpus, tagsets)[0].layers["tag"]
    return float(given.where(is_function)[wanted].mean())
