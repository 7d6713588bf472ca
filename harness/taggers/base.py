"""What a tagger is to the harness, and how one is made from its spec."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..corpus import Corpus
from ..formats.reading import parse
from ..settings import Settings


class Probabilities(NamedTuple):
    """A row for each word and a column for each of `tags`, which are in the tagger's own tagset."""

    tags: list[str]
    values: NDArray[np.floating[Any]]


class Tagger(ABC):
    """`language` is None for a tagger that does not say, or that suits any."""

    name: str
    version: str = ""
    language: str | None = None

    @abstractmethod
    def tag(self, text: Corpus) -> Corpus:
        """Tag the words of a corpus that has no tags. The output may have other words."""

    def tag_raw(self, sentences: list[str]) -> Corpus:
        """Tag raw text. A tagger with no tokeniser of its own gets ours."""
        return self.tag(parse("\n".join(sentences), self.name, "lines"))

    def probabilities(self, text: Corpus) -> Probabilities | None:
        """How likely each tag is for each of these very words, if the tagger can say."""
        return None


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
