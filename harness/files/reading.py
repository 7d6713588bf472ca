"""Reads a file, a folder or a string as a corpus, in whichever format it is written."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from obvious_tagger.errors import ObviousError
from obvious_tagger.files import BLOCK_BYTES

from .. import progress
from ..corpus import Corpus
from ..corpus.shelf import Shelf
from .folders import Bundle, bundles, members
from .format import formats, reader
from .frames import as_corpus
from .source import GOLD, PREDICTION, Source, Wanted, open_source


def read_path(
    name: str,
    format: str | None = None,
    encoding: str = "utf-8",
    plain: str | None = None,
    wanted: Wanted = GOLD,
) -> Corpus:
    """Read a file or a folder whole. `plain` is as for `recognise`."""

    def read(path: str | Path) -> Corpus:
        return read_source(open_source(path, encoding, wanted), format, plain)

    with progress.task(f"Reading {name}"):
        if not Path(name).is_dir():
            return replace(read(name), inputs=(Path(name).resolve(),))
        parts, found = Shelf[Corpus](wanted.shelve), members(Path(name))
        for bundle in bundles(found, encoding, wanted, lambda s: format or recognise(s, plain)):
            for part in _read_bundle(bundle, read, wanted):
                parts.append(part)
    inputs = tuple(member.path.absolute() for member in found)
    return replace(Corpus.gather(_with_same_layers(parts), name, wanted.shelve), inputs=inputs)


def parse(
    text: str,
    name: str,
    format: str | None = None,
    plain: str | None = "words",
    wanted: Wanted = PREDICTION,
) -> Corpus:
    """Read a string, such as a tagger's output. `name` stands for the file in messages."""
    corpus = read_source(Source(name, _blocks(text), wanted), format, plain)
    return replace(corpus, format="", columns={})  # there is no file to say this of


def _blocks(text: str) -> Iterator[str]:
    """A string in blocks, so that a long one is read a piece at a time as a file is."""
    return (text[n : n + BLOCK_BYTES] for n in range(0, len(text), BLOCK_BYTES))


def recognise(source: Source, plain: str | None = None) -> str:
    """The name of the source's format, judged by its first lines.

    Where text with no tags will do, `plain` is the format to read it in. Otherwise it is refused.
    """
    for name, format in formats().items():
        if format.signature and source.starts_with(format.signature):
            return name
    for name, format in formats().items():
        if format.recognise(source.sample):
            return name
    if source.wanted.columns:
        return "columns"
    if plain != "text":
        for name, format in formats().items():
            if format.hints(source.sample):
                return name
    filled = [(number, line) for number, line in enumerate(source.sample, 1) if line.strip()]
    if plain or not filled:
        return plain or "words"
    line, text = filled[0]
    known = ", ".join(sorted(name for name, format in formats().items() if format.read))
    raise source.error(
        line,
        f"format not recognised. It begins: {text.strip()[:80]}",
        f"We read {known}.\nFor a table, name its columns, as in "
        f"{source.wanted.option('columns')} word=1,tag=2. Otherwise write it as word/TAG.",
    )


def read_source(source: Source, format: str | None = None, plain: str | None = None) -> Corpus:
    pieces = stream(source, format or recognise(source, plain))
    # Joined a few at a time, since each piece has its own copy of the common words.
    parts = (Corpus.join(few, source.name) for few in iter(lambda: list(islice(pieces, 4)), []))
    return Corpus.gather(parts, source.name, source.wanted.shelve)


def stream(source: Source, format: str) -> Iterator[Corpus]:
    """The corpus in pieces of whole sentences."""
    frames = reader(format)(source)
    return (replace(as_corpus(source, frame), format=format.lower()) for frame in frames)


def _read_bundle(
    bundle: Bundle, read: Callable[[Path], Corpus], wanted: Wanted
) -> Iterator[Corpus]:
    # If that fails, read each file by itself: it may be good, or else its error has its own line.
    with suppress(ObviousError):
        if bundle.texts:
            source = Source("", iter([bundle.text()]), replace(wanted, shelve=False))
            return iter([bundle.label(read_source(source, bundle.format))])
    files = ((Bundle([member]), read(member.path)) for member in bundle.members)
    return (own.label(part) for own, corpus in files for part in corpus.shelf or [corpus])


def _with_same_layers(parts: Shelf[Corpus]) -> Iterator[Corpus]:
    """The parts with the same names for their layers. Where those differ, they go by position."""
    names = max((list(part.layers) for part in parts), key=len)
    for part in parts:
        if part.layers.keys() <= set(names):
            yield part
            continue
        new = dict(zip(part.layers, names, strict=False))
        layers = {new[key]: tags for key, tags in part.layers.items()}
        columns = {new.get(key, key): place for key, place in part.columns.items()}
        yield replace(part, layers=layers, columns=columns)
