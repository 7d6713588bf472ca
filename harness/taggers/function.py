"""Any Python function from a sentence's words to their tags, or any tagger in NLTK's style."""

import sys
from collections.abc import Iterator
from importlib import import_module
from inspect import getmodule
from itertools import islice
from operator import attrgetter
from pathlib import Path
from time import perf_counter
from typing import Any

from obvious_tagger.errors import ObviousError, TaggerError, suggest

from ..corpus import Corpus
from ..respelling import spellings
from ..settings import Settings
from ..support.checksums import files_digest
from .answers import as_probabilities, as_tags, gather
from .base import Adapter, Probabilities, Tagger, Text
from .hosted import hosted
from .spec_options import split_options
from .words import respelled


class Function(Tagger):
    """`spelling` is how it wants its words, and `tagset` what it answers in, if that is known."""

    spelling = ""
    tagset: str | None = None

    def __init__(self, tagger: Any) -> None:
        self.tagger = tagger
        self.name = getattr(tagger, "__name__", type(tagger).__name__)
        self.version = _version(getmodule(tagger) or getmodule(type(tagger)))
        self._first_call: tuple[int, float] | None = None

    def timed(self, text: Text) -> tuple[Corpus, float]:
        """Many functions load their model when first called, so that call is not timed."""
        warm = self._first_call
        output, seconds = super().timed(text)
        if self._first_call and not warm and len(output) > (words := self._first_call[0]):
            seconds = (seconds - self._first_call[1]) * len(output) / (len(output) - words)
        return output, seconds

    def tag(self, text: Corpus) -> Corpus:
        given = respelled(text, self.spelling).tokens
        tokens, verdicts = gather(given, self._ask(given.sentences()))
        output = text if tokens is given else Corpus(self.name, tokens)
        tagsets = {"tag": self.tagset} if self.tagset else {}
        return output.with_tags({"tag": as_tags(verdicts)}, tagsets)

    def probabilities(self, text: Corpus) -> Probabilities | None:
        given = respelled(text, self.spelling).tokens
        tokens, verdicts = gather(given, self._ask(given.sentences()))
        found = as_probabilities(verdicts) if tokens is given else None
        return found and found._replace(tagset=self.tagset)

    def _ask(self, sentences: list[list[str]]) -> Iterator[Any]:
        if hasattr(self.tagger, "tag_sents"):
            yield from islice(self.tagger.tag_sents(sentences), len(sentences) + 1)
            return
        tag = getattr(self.tagger, "tag", self.tagger)
        for words in sentences:
            size, start = len(words), perf_counter()
            answer = tag(words)
            self._first_call = self._first_call or (size, perf_counter() - start)
            # A function may fill and return the same list each time.
            yield answer.copy() if type(answer) is list else answer


def _version(module: Any) -> str:
    """Its package's version, or else a hash of its file."""
    package = sys.modules.get(getattr(module, "__name__", "").partition(".")[0])
    if version := getattr(package, "__version__", None):
        return str(version)
    file = Path(getattr(module, "__file__", None) or "")
    return files_digest(file) if file.is_file() else ""


def adopt(thing: object) -> Tagger | None:
    tags = callable(thing) or hasattr(thing, "tag") or hasattr(thing, "tag_sents")
    return Function(thing) if tags else None


def load(argument: str, settings: Settings) -> Tagger:
    from ..scoring.bridge import Bridges
    from .specs import make_tagger

    options, target = split_options(argument, {"tagset": [], "spelling": [*spellings()]})
    where, _, name = target.rpartition(":")
    if not (where and name):
        raise ObviousError(f"the tagger 'py:{argument}' is incomplete", "Write py:MODULE:CALLABLE.")
    if "tagset" in options:
        Bridges(settings.bridges).check_name(options["tagset"])
    folder = Path(settings.folder)
    if where.endswith(".py"):
        folder, where = settings.path(where).parent, Path(where).stem
    sys.path.insert(0, str(folder.resolve()))
    try:
        module = import_module(where)
    except ModuleNotFoundError as error:
        advice = f"Install it, or put it in {folder.resolve()}."
        raise TaggerError(f"there is no module '{error.name}'", advice) from None
    try:
        thing = attrgetter(name)(module)
    except AttributeError:
        names = [key for key in vars(module) if not key.startswith("_")]
        raise TaggerError(f"{where} has no '{name}'", suggest(name, names, "names")) from None
    if isinstance(thing, str | Path):
        raise TaggerError(f"{where}.{name} is text, not a tagger")
    tagger = make_tagger(thing() if isinstance(thing, type) else thing, settings)
    tagger.name, tagger.version = f"py:{argument}", _version(module)
    if isinstance(tagger, Function):
        tagger.spelling = options.get("spelling", tagger.spelling)
        if tagset := options.get("tagset", settings.prediction_tagset):
            tagger.tagset = tagset.lower()
    return tagger


# One copy only: a function may remember the sentences before, or write to a file.
PY = Adapter(
    "py", "MODULE:CALLABLE", "A Python function, or an object with NLTK's tag method",
    hosted(load, copies=1, slow_start=False),
)  # fmt: skip
