"""From a file, a folder or a string to a corpus, in whichever format it is written."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from os import PathLike, fspath
from pathlib import Path

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import STDIN, display_name, text_blocks
from obvious_tagger.tokens import Column, Tokens

from ..corpus import DETAILS, Corpus
from ..support import progress
from .base import Source, check_words, formats, intern, reader
from .folders import Member, Run, members, runs


def read_corpus(
    path: str | PathLike[str],
    format: str | None = None,
    encoding: str = "utf-8",
    fallback: str = "inline",
) -> Corpus:
    """Read a file or a folder whole. `fallback` is the format of text that fits no other."""
    name = fspath(path)
    with progress.task(f"Reading {name}"):
        if Path(name).is_dir():
            return _read_folder(Path(name), format, encoding, fallback)
        return read_source(open_source(name, encoding), format, fallback)


def parse(text: str, name: str, format: str | None = None, fallback: str = "inline") -> Corpus:
    """Read a string. `name` stands for the file in messages."""
    return read_source(Source(name, iter([text])), format, fallback)


def open_source(path: str | Path, encoding: str = "utf-8") -> Source:
    if str(path) != STDIN and not (file := Path(path)).exists():
        nearby = [str(other) for other in file.parent.glob("*")]
        advice = suggest(str(path), nearby, "files there") if nearby else "Check the path."
        raise ObviousError("no such file", advice, Place(str(path)))
    return Source(display_name(path), text_blocks(path, encoding))


def recognise(source: Source, fallback: str) -> str:
    return next((name for name, f in formats().items() if f.recognise(source.sample)), fallback)


def read_source(source: Source, format: str | None = None, fallback: str = "inline") -> Corpus:
    pieces, parts = stream(source, format or recognise(source, fallback)), []
    # Joined a few at a time, since each piece has its own copy of the common words.
    while few := list(islice(pieces, 4)):
        parts.append(Corpus.join(source.name, few))
    return Corpus.join(source.name, parts)


def stream(source: Source, format: str) -> Iterator[Corpus]:
    """The corpus in pieces of whole sentences."""
    return (as_corpus(source, frame) for frame in reader(format)(source))


def as_corpus(source: Source, frame: pl.DataFrame) -> Corpus:
    """A reader's frame, with its strings interned."""
    check_words(source, frame)
    columns = intern(frame.drop("line", "first"))
    starts = np.append(frame["first"].arg_true().to_numpy().astype(np.int64), len(frame))
    tokens = Tokens(columns.pop("word"), starts)
    columns |= {name: columns[name].map(_unless_blank) for name in columns.keys() - {"surface"}}
    columns = {name: column for name, column in columns.items() if any(column.values)}
    details = {name: columns.pop(name) for name in DETAILS if name in columns}
    details["file"] = Column.repeat(source.name, len(frame))
    return Corpus(source.name, tokens, columns, details, frame["line"].to_numpy().copy())


def _unless_blank(text: str) -> str:
    return "" if text.strip() == "_" else text.strip()


def _read_folder(folder: Path, format: str | None, encoding: str, fallback: str) -> Corpus:
    def format_of(source: Source) -> str:
        return format or recognise(source, fallback)

    def read_alone(member: Member) -> Corpus:
        return Run([member]).label(
            read_source(open_source(member.path, encoding), format, fallback)
        )

    parts: list[Corpus] = []
    for run in runs(members(folder), encoding, format_of):
        try:
            joined = run.label(parse(run.text(), "", run.format)) if run.texts else None
        except ObviousError:
            joined = None  # each file by itself may be good, or gets a message with its own line
        parts += map(read_alone, run.members) if joined is None else [joined]
    # Formats name their layers differently, so a file's first layer goes with the others' first.
    names = max((list(part.layers) for part in parts), key=len)
    for number, part in enumerate(parts):
        if not part.layers.keys() <= set(names):
            parts[number] = replace(
                part, layers=dict(zip(names, part.layers.values(), strict=False))
            )
    return Corpus.join(str(folder), parts)
