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
    """A kind of file, and how to recognise, read and write it.

    - `recognise` is given a file's first lines. The formats are asked in order of `rank`, lowest
      first. A binary format has a `signature` instead: the bytes that its files start with.
    - `hints` is a weaker test, which prose may pass. It is tried last, and not if raw text will do.
    - `read` yields frames of whole sentences, a row for each word. The columns are `line`, `word`,
      `first` (true if a sentence starts there) and any fields of `Corpus`. Every other column is a
      layer of tags, in which null, "" or "_" is no tag.
    - `write` is given a corpus with a layer named `tag`. If the format `has_brackets`, it writes
      the tokens' brackets too.
    - `continues` is given the first lines of two files. It says whether they can be read as one
      text, which is quicker for a folder of small files.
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
