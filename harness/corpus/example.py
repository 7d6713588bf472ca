"""A word of a corpus as a report quotes it: among its neighbours, with its file and line."""

from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from obvious_tagger.tokens import Ints

from ..names import short_names
from . import Corpus

# How many neighbours are quoted on each side.
REACH = 3
# How many words are quoted to stand for a group.
EXAMPLES = 3


class Example(NamedTuple):
    """A quoted word. `text` has it in <...>. `line` is 0 for a word that came from no file.

    `place` is the file and line for a table, with no more folders than tell the files apart.
    """

    file: str
    line: int
    place: str
    text: str

    @classmethod
    def at(cls, corpus: Corpus, position: int, reach: int = REACH) -> Self:
        words, index = corpus.tokens.around(position, reach)
        words[index] = f"<{words[index]}>"
        return cls(*whereabouts(corpus, position), " ".join(words))


def typical(corpus: Corpus, positions: Ints) -> list[int]:
    """A few positions to stand for many: the first of each of their commonest spellings."""
    words = corpus.tokens.words.ids[positions]
    _, firsts, sizes = np.unique(words, return_index=True, return_counts=True)
    chosen: list[int] = positions[firsts[np.lexsort((firsts, -sizes))[:EXAMPLES]]].tolist()
    return chosen


def typical_examples(corpus: Corpus, positions: Ints) -> list[Example]:
    return [Example.at(corpus, position) for position in typical(corpus, positions)]


def whereabouts(corpus: Corpus, position: int) -> tuple[str, int, str]:
    """The `file`, `line` and `place` of a word."""
    place = corpus.place(position)
    names = short_files(tuple(corpus.files.values)) if corpus.files else {}
    return place.path, place.line, str(place._replace(path=names.get(place.path, place.path)))


@lru_cache(maxsize=4)
def short_files(files: tuple[str, ...]) -> dict[str, str]:
    """`short_names`, remembered, since every word of a corpus asks about the same files."""
    return short_names(files)
