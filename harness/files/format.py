"""What a format is, and which there are."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import resolve_name

import polars as pl

from obvious_tagger.errors import ObviousError, suggest

from ..corpus import Corpus
from ..plugins import instances
from .source import Source


@dataclass(frozen=True)
class Format:
    """A kind of file. Each is asked if it can `recognise` a sample, the lowest `rank` first.
    One that is not text is known by its first bytes, its `signature`. `hints` takes weaker
    evidence, of a kind that prose may show too, so it is asked only where raw text will not do.

    `read` yields frames of whole sentences, a row for each word, with `line`, `word`, `first`
    (true if a sentence starts there) and any of `Corpus`'s columns. Others are layers of
    tags, where null, "" or "_" is no tag. `write` gets a corpus with a layer named `tag`. If it
    `has_brackets`, it writes any brackets of the corpus's tokens too.

    A folder's small files are read as one text, where `continues` says that this is safe. It is
    given the first file's sample and another's.
    """

    name: str
    about: str
    rank: int = 50
    recognise: Callable[[list[str]], bool] = lambda sample: False
    read: Callable[[Source], Iterator[pl.DataFrame]] | None = None
    write: Callable[[Corpus], str] | None = None
    continues: Callable[[list[str], list[str]], bool] | None = None
    signature: bytes = b""
    hints: Callable[[list[str]], bool] = lambda sample: False
    has_brackets: bool = False


def alike(recognise: Callable[[list[str]], bool]) -> Callable[[list[str], list[str]], bool]:
    """The `continues` of a format whose files can always be put end to end."""
    return lambda first, sample: recognise(sample)


@cache
def formats() -> dict[str, Format]:
    package = resolve_name("..formats", __package__)
    found = sorted(instances(package, Format), key=lambda format: format.rank)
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
