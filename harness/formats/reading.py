"""From a file, a folder or a string to a corpus, in whichever format it is written."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from obvious_tagger.errors import ObviousError

from .. import progress
from ..corpus import Corpus
from .folders import Bundle, bundles, members
from .format import formats, reader
from .frames import as_corpus
from .source import Source, open_source


def read_path(
    name: str,
    format: str | None = None,
    encoding: str = "utf-8",
    fallback: str = "inline",
    annotated: bool = False,
) -> Corpus:
    """Read a file or a folder whole. `fallback` is the format of text that fits no other."""

    def read(path: str | Path) -> Corpus:
        return read_source(open_source(path, encoding, annotated), format, fallback)

    with progress.task(f"Reading {name}"):
        if not Path(name).is_dir():
            return replace(read(name), inputs=(Path(name).resolve(),))
        parts, found = list[Corpus](), members(Path(name))
        for bundle in bundles(found, encoding, lambda first: format or recognise(first, fallback)):
            parts += _read_bundle(bundle, read, annotated)
    inputs = tuple(member.path.absolute() for member in found)
    return replace(Corpus.join(list(_with_same_layers(parts)), name), inputs=inputs)


def parse(text: str, name: str, format: str | None = None, fallback: str = "inline") -> Corpus:
    """Read a string. `name` stands for the file in messages."""
    return read_source(Source(name, iter([text])), format, fallback)


def recognise(source: Source, fallback: str) -> str:
    return next((name for name, f in formats().items() if f.recognise(source.sample)), fallback)


def read_source(source: Source, format: str | None = None, fallback: str = "inline") -> Corpus:
    pieces, parts = stream(source, format or recognise(source, fallback)), []
    # Joined a few at a time, since each piece has its own copy of the common words.
    while few := list(islice(pieces, 4)):
        parts.append(Corpus.join(few, source.name))
    return Corpus.join(parts, source.name)


def stream(source: Source, format: str) -> Iterator[Corpus]:
    """The corpus in pieces of whole sentences."""
    return (as_corpus(source, frame) for frame in reader(format)(source))


def _read_bundle(bundle: Bundle, read: Callable[[Path], Corpus], annotated: bool) -> list[Corpus]:
    # After a fault, each file by itself may be good, or gets a message with its own line.
    with suppress(ObviousError):
        if bundle.texts:
            source = Source("", iter([bundle.text()]), annotated)
            return [bundle.label(read_source(source, bundle.format))]
    return [Bundle([member]).label(read(member.path)) for member in bundle.members]


def _with_same_layers(parts: list[Corpus]) -> Iterator[Corpus]:
    """Formats name their layers differently, so a file's first goes with the others' first."""
    names = max((list(part.layers) for part in parts), key=len)
    for part in parts:
        renamed = dict(zip(names, part.layers.values(), strict=False))
        yield part if part.layers.keys() <= set(names) else replace(part, layers=renamed)
