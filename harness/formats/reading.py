"""From a file, a folder or a string to a corpus, in whichever format it is written."""

from collections.abc import Iterator
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import STDIN, display_name, read_text, text_blocks
from obvious_tagger.tokens import Column, Tokens

from .. import progress
from ..corpus import DETAILS, Corpus
from .base import Source, check_words, formats, intern, reader

_NOT_CORPORA = ("readme", "license", "licence", "contributing", "changelog", "contents", "cats")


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
    return Corpus.join(source.name, list(stream(source, format or recognise(source, fallback))))


def stream(source: Source, format: str) -> Iterator[Corpus]:
    """The corpus in pieces of whole sentences."""
    return (as_corpus(source, frame) for frame in reader(format)(source))


def as_corpus(source: Source, frame: pl.DataFrame) -> Corpus:
    """A reader's frame, with its strings interned."""
    check_words(source, frame)
    columns = {
        column.name: intern(column)
        for column in frame.drop("line", "first")
        if column.null_count() < len(frame) or column.name == "word"
    }
    starts = np.append(frame["first"].arg_true().to_numpy().astype(np.int64), len(frame))
    tokens = Tokens(columns.pop("word"), starts)
    columns = {name: column for name, column in columns.items() if any(column.values)}
    details = {name: columns.pop(name) for name in DETAILS if name in columns}
    details["file"] = Column.repeat(source.name, len(frame))
    return Corpus(source.name, tokens, columns, details, frame["line"].to_numpy().copy())


def _read_folder(folder: Path, format: str | None, encoding: str, fallback: str) -> Corpus:
    """The files in name order. Each is a document, and a subfolder is a genre, unless they say."""
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.name.lower().partition(".")[0] not in _NOT_CORPORA
    ]
    # A treebank's folder also holds its statistics, logs and plain text.
    paths = [path for path in paths if ".conllu" in path.name.lower()] or paths
    if not paths:
        raise ObviousError("this folder holds no corpus", "Check the path.", Place(str(folder)))
    # NLTK's corpora, Brown among them, list each file's genre in cats.txt.
    listing = read_text(folder / "cats.txt") if (folder / "cats.txt").is_file() else ""
    genres = dict(line.split()[:2] for line in listing.split("\n") if len(line.split()) > 1)
    parts = []
    for path in paths:
        part = read_source(open_source(path, encoding), format, fallback)
        relative = path.relative_to(folder)
        genre = genres.get(relative.as_posix()) or "".join(relative.parts[:-1][:1])
        named = {"document": relative.as_posix(), "genre": genre}
        defaults = {key: Column.repeat(name, len(part)) for key, name in named.items() if name}
        parts.append(replace(part, details=defaults | part.details))
    return Corpus.join(str(folder), parts)
