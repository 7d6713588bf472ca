"""Any Python function from a sentence's words to their tags, or any tagger in NLTK's style."""

import sys
from collections.abc import Iterator
from inspect import getmodule
from itertools import islice
from pathlib import Path
from time import perf_counter
from typing import Any

from ..checksums import files_digest
from ..corpus import Corpus
from ..corpus.respelling import respelled
from .answers import as_labels, as_probabilities, gather
from .protocol import Given, Probabilities, Tagger


class Function(Tagger):
    """A Python tagger. It wants its words in `spelling`, and answers in `tagset` if that is set."""

    spelling = ""
    tagset: str | None = None

    def __init__(self, tagger: Any) -> None:
        self.tagger = tagger
        self.name = getattr(tagger, "__name__", type(tagger).__name__)
        self.version = module_version(getmodule(tagger) or getmodule(type(tagger)))
        self._first_call: tuple[int, float] | None = None

    def timed(self, text: Given) -> tuple[Corpus, float]:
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
        return output.with_tags({"tag": as_labels(verdicts)}, tagsets)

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


def module_version(module: Any) -> str:
    """Its package's version, or else a hash of its file."""
    package = sys.modules.get(getattr(module, "__name__", "").partition(".")[0])
    if version := getattr(package, "__version__", None):
        return str(version)
    file = Path(getattr(module, "__file__", None) or "")
    return files_digest(file) if file.is_file() else ""
