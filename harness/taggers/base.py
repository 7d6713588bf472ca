"""What a tagger is to the harness, and how one is made from its spec."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from obvious_tagger.errors import ObviousError, TaggerError

from ..corpus import Corpus
from ..settings import Settings

# What a tagger is given: words with no tags, or the raw text of each sentence.
Text = Corpus | list[str]
MAX_MESSAGE_CHARACTERS = 1000


class Probabilities(NamedTuple):
    """A row for each word and a column for each of `tags`, which are in the tagger's own tagset.

    `tagset` is None where it has to be recognised from the tags.
    """

    tags: list[str]
    values: NDArray[np.floating[Any]]
    tagset: str | None = None


class Tagger(ABC):
    """`language` is None for a tagger that does not say, or that suits any.

    One that `splits_clitics` learned from a treebank that writes `ca n't` for `can't`.
    """

    name: str
    version: str = ""
    language: str | None = None
    splits_clitics = False

    @abstractmethod
    def tag(self, text: Corpus) -> Corpus:
        """Tag the words of a corpus that has no tags. The output may have other words."""

    def tag_raw(self, sentences: list[str]) -> Corpus:
        """Tag raw text. A tagger with no tokeniser of its own gets ours."""
        return self.tag(tokenised(sentences))

    def probabilities(self, text: Corpus) -> Probabilities | None:
        """How likely each tag is for each of these very words, if the tagger can say."""
        return None

    def timed(self, text: Text) -> tuple[Corpus, float]:
        """The output, and the seconds spent on tagging."""
        if isinstance(text, list) and type(self).tag_raw is Tagger.tag_raw:
            tokenised(["Loading the tokeniser is start-up."])
        start = perf_counter()
        output = self.tag_raw(text) if isinstance(text, list) else self.tag(text)
        return output, perf_counter() - start

    def close(self) -> None:  # noqa: B027 (most taggers have none)
        """Stop any process that the tagger keeps."""


class External(Tagger):
    """A tagger that runs in other processes, and so keeps its own clock."""

    @abstractmethod
    def timed(self, text: Text) -> tuple[Corpus, float]: ...

    def tag(self, text: Corpus) -> Corpus:
        return self.timed(text)[0]

    def tag_raw(self, sentences: list[str]) -> Corpus:
        return self.timed(sentences)[0]


@dataclass(frozen=True)
class Adapter:
    """A kind of tagger, named by a spec `prefix` or `prefix:ARGUMENT`.

    `create` gets the argument. It raises `TaggerError` if the tagger cannot start. `adopt` makes
    a tagger of a Python object that it knows, and returns None for any other.
    """

    prefix: str
    argument: str
    about: str
    create: Callable[[str, Settings], Tagger]
    install: str = ""
    available: Callable[[], bool] = lambda: True
    adopt: Callable[[object], Tagger | None] = lambda thing: None

    @property
    def form(self) -> str:
        return f"{self.prefix}:{self.argument}".removesuffix(":")


def importable(*modules: str) -> Callable[[], bool]:
    """An adapter's `available`, which does not pay for the import."""
    return lambda: all(find_spec(module) for module in modules)


def tokenised(sentences: list[str]) -> Corpus:
    from ..formats.reading import parse

    return parse("\n".join(sentences), "the text", "lines")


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
