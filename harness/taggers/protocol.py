"""What a tagger is to the harness, and the adapter that makes one."""

import re
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.util import find_spec
from itertools import repeat
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from obvious_tagger.errors import ObviousError, Place, TaggerError, suggest
from obvious_tagger.labels import compose
from obvious_tagger.language.tokenising import language_conventions
from obvious_tagger.tokeniser.conventions import Conventions
from obvious_tagger.tokens import Column, Ints

from ..corpus import Corpus
from ..corpus.respelling import clitics_apart, restored
from ..derived.writing import Written
from ..files.reading import read_source
from ..files.source import Source, Wanted
from ..opening import locate_corpus, open_corpus
from ..options import TIMEOUT, Reading
from ..scoring.gold import Gold
from ..scoring.prediction import Prediction
from ..scoring.signature import content_hash
from ..scoring.training import Training
from ..tagsets.registry import Tagsets
from ..tagsets.traces import without_traces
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


@dataclass(frozen=True)
class Context:
    """What a run tells an adapter. The paths in a spec start from `folder`.

    >>> Context(folder="project").path("model.bin").as_posix()
    'project/model.bin'
    """

    folder: str = "."
    timeout: float = TIMEOUT
    encoding: str = "utf-8"
    tagsets: Tagsets = field(default_factory=Tagsets)
    tagset: str | None = None  # the one being scored, if the user chose it
    prediction_format: str | None = None
    prediction_tagset: str | None = None
    words: int = 0  # how many there are to tag
    prediction_columns: str | None = None
    blanks: Mapping[str, str] = field(default_factory=dict)  # what `{name}` and its kin stand for
    annotated: bool = False  # lemmas and features will be scored
    shelve: bool = False  # a very large file of predictions may stay on disk

    def path(self, name: str) -> Path:
        return Path(self.folder, Path(name).expanduser())

    def training(self, name: str) -> Corpus:
        """A corpus for a tagger to learn from, with its words as the tagger will be given them."""
        path, reading = locate_corpus(name, self.folder), Reading(encoding=self.encoding)
        corpus = open_corpus(path, reading, annotated=self.annotated)
        if not corpus.layers:
            advice = "Name a tagged corpus."
            raise ObviousError("there is no tag to learn from", advice, Place(name))
        return _composed(self.tagsets.unescaped(corpus))


class Tagger(ABC):
    """Anything that tags, as the harness uses it. Only `name` and `tag` must be given."""

    name: str
    version: str = ""
    language: str | None = None  # None if it does not say, or suits any
    splits_clitics = False  # it learned from a treebank that writes `ca n't` for `can't`
    composes = False  # it knows each accented letter only as one character
    training: Training | None = None  # the text that it learned from, if we know it
    may_be_trained = True  # --train may say what it learned from
    has_rules = False
    is_live = True  # it tags now, and is not a record of earlier output
    # For a record of a piece of a corpus: the `partner` and `repeated` of its `Prediction`.
    placed: tuple[Ints, int] | None = None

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

    def for_pieces(self, corpus: Corpus, tagsets: Tagsets) -> Iterator["Tagger"]:
        """What tags each of the pieces of a corpus that is on a shelf, in turn."""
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
        """What it may see of a corpus."""
        text = tagsets.unescaped(corpus).without_answers()
        return _composed(text) if self.composes else text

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

    def last_rules(self, text: Corpus) -> Column:
        """The id of the last rule that changed each word, if it `has_rules`."""
        return Column.repeat("", len(text))

    def whys(self) -> dict[str, str]:
        """The reason for each of the rules that it last tagged with, by the rule's id."""
        return {}

    def derived_rules(self) -> list[Written]:
        """Its rules, if it derived them, for the page."""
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


@dataclass(frozen=True)
class Adapter:
    """A kind of tagger, named by a spec `prefix` or `prefix:ARGUMENT`.

    `create` gets the argument and a `Context`, and returns anything that tags. It is called only
    if the tagger is `available`. `adopt` makes a tagger of a Python object, if it knows its kind.

    >>> always = Adapter("always", "TAG", "One tag", lambda tag, _: lambda ws: [tag] * len(ws))
    >>> always.form
    'always:TAG'
    """

    prefix: str
    argument: str
    about: str
    create: Callable[[str, Context], object]
    install: str = ""
    available: Callable[[], bool] = lambda: True
    adopt: Callable[[object], Tagger | None] = lambda thing: None
    has_data: Callable[[], bool] = lambda: True  # a slower check, made only for the list

    @property
    def form(self) -> str:
        """An argument in brackets may be left out."""
        return f"{self.prefix}:{self.argument}".removesuffix(":").replace(":[", "[:")


def importable(*modules: str) -> Callable[[], bool]:
    """An adapter's `available`, which does not pay for the import."""
    return lambda: all(find_spec(module) for module in modules)


def split_options(spec: str, choices: Mapping[str, Collection[str]]) -> tuple[dict[str, str], str]:
    """The options at the front of an argument, as in `cmd:in=conllu PROGRAM`, and the rest.

    `choices` has each option's values, or none if any will do.
    """
    options = {}
    while found := re.match(r"(\w+)=(\S*)\s*", spec):
        key, value = found[1].lower(), found[2].lower()
        if key not in choices:
            advice = f"{suggest(key, choices, 'options')} Set a variable before running obvious."
            raise ObviousError(f"this tagger has no option '{found[1]}'", advice)
        if choices[key] and value not in choices[key]:
            raise ObviousError(f"'{key}' cannot be '{value}'", suggest(value, choices[key]))
        if key in options:
            raise ObviousError(f"'{key}' is given twice", "Keep one of them.")
        options[key], spec = value, spec[found.end() :]
    return options, spec


def _composed(corpus: Corpus) -> Corpus:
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
