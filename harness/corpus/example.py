"""A word of a corpus as a report quotes it: among its neighbours, with its file and line."""

from functools import lru_cache
from itertools import count
from pathlib import PurePath
from typing import NamedTuple, Self

from . import Corpus

# How many neighbours are quoted on each side.
REACH = 3


class Example(NamedTuple):
    """`text` has the word in <...>. `line` is 0 for words that came from no file.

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


def whereabouts(corpus: Corpus, position: int) -> tuple[str, int, str]:
    """The `file`, `line` and `place` of a word."""
    place = corpus.place(position)
    names = _short_names(tuple(corpus.files.values)) if corpus.files else {}
    return place.path, place.line, str(place._replace(path=names.get(place.path, place.path)))


@lru_cache(maxsize=4)
def _short_names(files: tuple[str, ...]) -> dict[str, str]:
    paths = {file: PurePath(file).parts for file in files}
    depth = next(
        depth
        for depth in count(1)
        if len({parts[-depth:] for parts in paths.values()}) == len(set(paths.values()))
    )
    return {file: str(PurePath(*parts[-depth:])) for file, parts in paths.items()}
