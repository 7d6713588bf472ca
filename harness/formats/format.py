"""What a format is, and which there are."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import polars as pl

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.tagsets import tagsets

from ..corpus import Corpus
from ..plugins import instances
from .source import Source


@dataclass(frozen=True)
class Format:
    """A kind of file. Each is asked if it can `recognise` a sample, the lowest `rank` first.

    `read` yields frames of whole sentences, a row for each word, with `line`, `word`, `first`
    (true if a sentence starts there) and any of `Corpus`'s columns. Others are layers of
    tags, where null, "" or "_" is no tag. `write` gets a corpus with a layer named `tag`.

    A folder's small files are read as one text, if each is recognised as the first one's format.
    `continues` is a stricter test of that, on the first file's sample and another's.
    """

    name: str
    about: str
    rank: int = 50
    recognise: Callable[[list[str]], bool] = lambda sample: False
    read: Callable[[Source], Iterator[pl.DataFrame]] | None = None
    write: Callable[[Corpus], str] | None = None
    continues: Callable[[list[str], list[str]], bool] | None = None


@cache
def formats() -> dict[str, Format]:
    found = sorted(instances(__package__, Format), key=lambda format: format.rank)
    return {format.name: format for format in found}


def reader(name: str) -> Callable[[Source], Iterator[pl.DataFrame]]:
    readers = {key: format.read for key, format in formats().items() if format.read}
    if name.lower() not in readers:
        raise ObviousError(f"cannot read the format '{name}'", suggest(name, readers, "formats"))
    return readers[name.lower()]


def writer(name: str) -> Callable[[Corpus], str]:
    writers = {key: format.write for key, format in formats().items() if format.write}
    if name.lower() not in writers:
        raise ObviousError(f"cannot write the format '{name}'", suggest(name, writers, "formats"))
    return writers[name.lower()]


def is_known_tag(text: str) -> bool:
    return " " not in text and any(t.spell(text) for t in tagsets().values() if t.tags)


def mostly(flags: Iterable[object], share: float = 0.5) -> bool:
    truths = list(map(bool, flags))
    return sum(truths) > share * len(truths)
