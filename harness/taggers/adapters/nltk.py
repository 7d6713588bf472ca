"""NLTK's averaged perceptron, and its Brill tagger trained on a corpus."""

import sys
from collections import Counter
from typing import Any

from obvious_tagger.errors import ObviousError, Place, TaggerError
from obvious_tagger.tokens import Tokens

from ...corpus import Corpus
from ...scoring.signature import content_hash
from ...scoring.training import Training
from ..adapter import Adapter, Context, importable
from ..function import Function
from ..processes.hosted import hosted
from ..protocol import Tagger

BRILL_RULES = 300
INSTALL = "pip install 'obvious-tagger[nltk]'"
WEIGHTS = "averaged_perceptron_tagger_eng"
DOWNLOAD = f"python -m nltk.downloader {WEIGHTS}"


class Perceptron(Function):
    """NLTK's English model. It gets its words spelled as in the Wall Street Journal."""

    language, spelling, tagset = "en", "wsj", "ptb"
    splits_clitics = True

    def tag_raw(self, sentences: list[str]) -> Corpus:
        from nltk.tokenize import NLTKWordTokenizer

        words = filter(None, map(NLTKWordTokenizer().tokenize, sentences))
        return self.tag(Corpus(self.name, Tokens.of(list(words))))


def load(argument: str, context: Context) -> Tagger:
    from nltk.tag import PerceptronTagger

    try:
        tagger = Perceptron(PerceptronTagger())
    except LookupError:
        advice = f"Run '{DOWNLOAD}', or point NLTK_DATA at the folder that has them."
        raise TaggerError("NLTK cannot find the perceptron's weights", advice) from None
    tagger.name = "nltk"
    return tagger


def has_weights() -> bool:
    from nltk.data import find

    try:
        return bool(find(f"taggers/{WEIGHTS}/"))
    except LookupError:
        return False


def adopt(thing: Any) -> Tagger | None:
    """NLTK's own English model, as against one that was trained on other spellings or tags."""
    module = sys.modules.get("nltk.tag.perceptron")
    if not (module and isinstance(thing, module.PerceptronTagger)):
        return None
    is_wsj = thing.tagdict.get("``") == "``" and {"(", "PRP$"} <= thing.classes
    return Perceptron(thing) if is_wsj else None


class Brill(Function):
    """A Brill tagger, which learns the training corpus's tags in the tagset being scored."""

    composes = True

    def __init__(self, train: str, context: Context) -> None:
        from nltk.tag import BrillTaggerTrainer
        from nltk.tag.brill import fntbl37

        corpus, tagsets = context.training(train), context.tagsets
        self.tagset = (context.tagset or tagsets.default_tagset(corpus)).lower()
        tags = tagsets.convert(corpus, self.tagset).tags
        pairs = list(zip(corpus.tokens.words.to_list(), tags.to_list(), strict=True))
        sentences = [s for s in corpus.tokens.by_sentence(pairs) if all(tag for _, tag in s)]
        if not sentences:
            cause = "no sentence has a tag on every word"
            raise ObviousError(cause, "Name a fully tagged corpus.", Place(train))
        trainer = BrillTaggerTrainer(_first_guess(sentences), fntbl37(), deterministic=True)
        super().__init__(trainer.train(sentences, max_rules=BRILL_RULES))
        self.name, self.language = f"brill:{train}", corpus.language
        self.training = Training.of(corpus.tokens)
        self.version += f"+{content_hash(corpus.tokens, tags)}"


def _first_guess(sentences: list[list[tuple[str, str]]]) -> Any:
    """A word's usual tag; for an unseen word, that of its shape, or else of its ending."""
    from nltk.tag import AffixTagger, DefaultTagger, UnigramTagger

    class ShapeTagger(UnigramTagger):  # type: ignore[misc]
        def context(self, tokens: list[str], index: int, history: list[str]) -> str | None:
            initial = tokens[index][0]
            return "capital" if initial.isupper() else "digit" if initial.isdigit() else None

    counts = Counter(pair for sentence in sentences for pair in sentence)
    # Rare words are the best guide to unseen ones.
    rare = [pair for pair, count in counts.items() if count == 1] or list(counts)
    default = DefaultTagger(Counter(tag for _, tag in rare).most_common(1)[0][0])
    by_shape = ShapeTagger([rare], backoff=AffixTagger([rare], backoff=default))
    return UnigramTagger(sentences, backoff=by_shape)


NLTK = Adapter(
    "nltk", "", "NLTK's averaged perceptron, for English", hosted(load),
    f"{INSTALL} && {DOWNLOAD}", importable("nltk"), adopt, has_weights,
)  # fmt: skip
BRILL = Adapter(
    "brill", "TRAIN", "NLTK's Brill tagger, trained on a corpus", hosted(Brill), INSTALL,
    importable("nltk"),
)  # fmt: skip
