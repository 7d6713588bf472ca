"""What a tagger is to the harness."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import repeat
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from obvious_tagger.errors import ObviousError, TaggerError
from obvious_tagger.labels import compose
from obvious_tagger.language.tokenising import language_conventions
from obvious_tagger.tokeniser.conventions import Conventions
from obvious_tagger.tokens import Column, Ints

from ..corpus import Corpus
from ..corpus.respelling import clitics_apart, restored
from ..corpus.traces import without_traces
from ..derived.writing import Written
from ..files.reading import read_source
from ..files.source import Source, Wanted
from ..scoring.gold import Gold
from ..scoring.prediction import Prediction
from ..scoring.signature import content_hash
from ..scoring.training import Training
from ..tagsets.registry import Tagsets
from .miscounts import without_miscounted

# What a tagger is given: words with no tags, or the raw text of each sentence.
Given = Corpus | list[str]
MAX_MESSAGE_CHARACTERS = 1000


class Probabilities(NamedTuple):
    """A row for each word and a column for each of `tags`, which are in the tagger's own tagset.

    `tagset` is None where it has to be recognised from the tags. Where there are many tags,
    `values` may be one of scipy's sparse arrays, and `rows` may let words share a row.
    """

    tags: list[str]
    values: Any
    tagset: str | None = None
    rows: Ints | None = None


class Tagger(ABC):
    """Anything that tags, as the harness uses it. Only `name` and `tag` must be given."""

    name: str
    version: str = ""
    language: str | None = None  # None if it does not say, or suits any
    splits_clitics = False  # it learned from a treebank that writes `ca n't` for `can't`
    composes = False  # it needs each accented letter as one character
    training: Training | None = None  # the text that it learned from, if we know it
    may_be_trained = True  # --train may say what it learned from
    has_rules = False
    is_live = True  # it tags now, and is not a record of earlier output

    @abstractmethod
    def tag(self, text: Corpus) -> Corpus:
        """Tag the words of a corpus that has no tags. The output may have other words."""

    def tag_raw(self, sentences: list[str]) -> Corpus:
        """Tag raw text. A tagger with no tokeniser of its own gets ours."""
        return self.tag(_tokenised(sentences, "the text", self.conventions()))

    def conventions(self, language: str | None = None) -> Conventions:
        """How we cut raw text for it. `language` is the text's, if that is known."""
        return language_conventions(language or self.language)

    def probabilities(self, text: Corpus) -> Probabilities | None:
        """How likely each tag is for each of these very words, if the tagger can say."""
        return None

    def for_corpus(self, corpus: Corpus, tagsets: Tagsets) -> "Tagger":
        """The tagger to run on a corpus. `derived` makes its rules from that corpus here."""
        return self

    def for_pieces(self, corpus: Corpus, tagsets: Tagsets) -> Iterator["Tagger"]:
        """The same for a corpus that is too large for memory: a tagger for each of its pieces."""
        return repeat(self)

    def annotating(self) -> "Tagger":
        """The same tagger, set to give its lemmas and features too, where that costs extra."""
        return self

    def for_layer(self, layer: str) -> "Tagger | None":
        """A baseline that is made in the same way for another layer, if there is one."""
        return None

    @cached_property
    def has_tokeniser(self) -> bool:
        return type(self).tag_raw is not Tagger.tag_raw

    def view(self, corpus: Corpus, tagsets: Tagsets) -> Corpus:
        """The corpus as this tagger is given it, with no gold tags."""
        text = tagsets.unescaped(corpus).without_answers()
        return composed(text) if self.composes else text

    def run(self, corpus: Corpus, tagsets: Tagsets, raw: bool = False) -> tuple[Corpus, float]:
        """Its output for a corpus, and the seconds that it took. Every command tags this way."""
        text = self.view(corpus, tagsets)
        with guarded():
            output, seconds = self._timed_raw(text) if raw else self._timed_words(text)
        output = without_miscounted(output)
        if not len(output):
            raise TaggerError("it returned no words")
        output = without_traces(output)
        return replace(output if raw else restored(output, text, corpus), name=self.name), seconds

    def _timed_raw(self, text: Corpus) -> tuple[Corpus, float]:
        """`timed`, on each sentence's text. If we cut it, the time for that counts too."""
        sentences = text.texts()
        if self.has_tokeniser:
            return self.timed(sentences)
        conventions, start = self.conventions(text.language), perf_counter()
        words = replace(_tokenised(sentences, text.name, conventions), language=text.language)
        cutting = perf_counter() - start
        output, seconds = self.timed(words)
        return restored(output, words, words), cutting + seconds

    def _timed_words(self, text: Corpus) -> tuple[Corpus, float]:
        """`timed`, with English contractions cut as the tagger knows them."""
        if not (self.splits_clitics and (self.language or text.language) == "en"):
            return self.timed(text)
        seconds = 0.0

        def tag(given: Corpus) -> Corpus:
            nonlocal seconds
            output, seconds = self.timed(given)
            if given is not text and len(output) != len(given):
                raise TaggerError("it changed the words that it was given", "Use --raw.")
            return output

        return clitics_apart(tag, text), seconds

    def timed(self, text: Given) -> tuple[Corpus, float]:
        """The output, and the seconds spent on tagging."""
        start = perf_counter()
        output = self.tag_raw(text) if isinstance(text, list) else self.tag(text)
        return output, perf_counter() - start

    def prediction(self, output: Corpus, gold: Gold) -> Prediction:
        """Its output, aligned with the gold and bridged to the gold's tagset."""
        return Prediction.of(output, gold)

    def last_rules(self, text: Corpus) -> Column:
        """The id of the last rule that changed each word, if it `has_rules`."""
        return Column.repeat("", len(text))

    def whys(self) -> dict[str, str]:
        """The reason for each of its rules, by the rule's id."""
        return {}

    def derived_rules(self) -> list[Written]:
        """Its rules, if it derived them from a corpus, for the report."""
        return []

    def listed_words(self) -> set[str]:
        """The words that it knows by name, folded, by which its language can be told."""
        return set()

    def identity(self, prediction: Prediction, gold: Gold) -> str:
        """How a signature names it as a baseline. Only its tags say for sure what it is."""
        return f"tags@{content_hash(gold.corpus.tokens, prediction.tags)}"

    def close(self) -> None:  # noqa: B027 (most taggers have none)
        """Stop any process that the tagger keeps."""


class BadInput(TaggerError):
    """One tagger's file is at fault. That is bad input, but it costs only its own row."""

    exit_status = 2


class External(Tagger):
    """A tagger that runs in other processes, and so keeps its own clock."""

    @abstractmethod
    def timed(self, text: Given) -> tuple[Corpus, float]: ...

    def tag(self, text: Corpus) -> Corpus:
        return self.timed(text)[0]

    def tag_raw(self, sentences: list[str]) -> Corpus:
        return self.timed(sentences)[0]


def composed(corpus: Corpus) -> Corpus:
    """The corpus with each accented letter as one character."""
    return replace(corpus, tokens=replace(corpus.tokens, words=corpus.tokens.words.map(compose)))


def _tokenised(sentences: list[str], name: str, conventions: Conventions) -> Corpus:
    blocks = ("\n".join(sentences[n : n + 1000]) + "\n" for n in range(0, len(sentences), 1000))
    source = Source(f"the sentences of {name}", blocks, Wanted(tokens=conventions))
    return replace(read_source(source, "lines"), format="")


@contextmanager
def guarded() -> Iterator[None]:
    """Other people's code may raise anything. Say what, and where."""
    try:
        yield
    except ObviousError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        where = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}"
        message = str(error).strip()[:MAX_MESSAGE_CHARACTERS]
        raise TaggerError(f"{type(error).__name__}: {message} (raised at {where})") from error
