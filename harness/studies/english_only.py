"""Keeps the built-in probes, words and frames, which are English, from other languages."""

from collections.abc import Sequence

from obvious_tagger.errors import ObviousError
from obvious_tagger.folding import language_code

from ..corpus import Corpus
from ..evaluation import score_pool
from ..names import shorten
from ..options import Options
from ..scoreboard.result import Result
from ..taggers.languages import mismatch
from ..taggers.pool import Pool
from ..taggers.protocol import Tagger
from ..taggers.rules import built_in


def score_in_english(
    taggers: object, corpora: Sequence[Corpus], options: Options, material: str, advice: str
) -> Result:
    """Score taggers, unless one of them, a corpus or --language is for another language.

    `material` names the English sentences for the message, as in "the built-in probes".
    """

    def refusal(reason: str) -> ObviousError:
        return ObviousError(f"{material} are English, but {reason}", advice)

    if language_code(stated := options.reading.language or "en") != "en":
        raise refusal(f"the language is given as '{stated}'")
    with Pool(taggers, options, corpora) as pool:
        for corpus in corpora:
            if mismatch(built_in("obvious"), corpus):
                raise refusal(f"{shorten(corpus.name)} is not (if it is, say --language en)")
            for name, tagger in pool.taggers(corpus).items():
                if isinstance(tagger, Tagger) and language_code(tagger.language or "en") != "en":
                    raise refusal(f"{shorten(name)} is for '{tagger.language}'")
        return score_pool(pool, corpora, options)
