"""Which files of a folder make up a corpus, and which of them can be read as one text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import read_text
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from .format import formats
from .source import PASSAGE_BYTES, Source, Wanted

SMALL_FILE = 100_000
_NOT_TEXT = (".gz", ".parquet")

_PAPERWORK = re.compile(
    r"(readme|licen[cs]e|contributing|changelog|contents|cats|thumbs|desktop|sha\d+sums)(\..*)?"
    r"|.*\.(md|log|pdf|ya?ml|py|sh|bak)|.*~",
    re.IGNORECASE,
)


class Member(NamedTuple):
    path: Path
    document: str
    genre: str


def members(folder: Path) -> list[Member]:
    """The files in name order. Each is a document, and each subfolder a genre."""
    # NLTK's corpora, Brown among them, list each file's genre in cats.txt.
    listing = read_text(folder / "cats.txt") if (folder / "cats.txt").is_file() else ""
    genres = dict(line.split()[:2] for line in listing.split("\n") if len(line.split()) > 1)
    found = []
    for path in sorted(folder.rglob("*")):
        *folders, name = parts = path.relative_to(folder).parts
        hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in parts)
        # A treebank ships the raw text of each file beside it.
        is_raw_copy = path.suffix == ".txt" and path.with_suffix(".conllu").exists()
        if path.is_file() and not (hidden or is_raw_copy or _PAPERWORK.fullmatch(name)):
            document = "/".join(parts)
            found.append(Member(path, document, genres.get(document, "".join(folders[:1]))))
    # Beside other files, XML is paperwork too, such as a treebank's stats.xml.
    found = [member for member in found if member.path.suffix.lower() != ".xml"] or found
    if not found:
        raise ObviousError("this folder holds no corpus", "Check the path.", Place(str(folder)))
    return found


@dataclass
class Bundle:
    """Files to be read as one, since a reader's start costs more than a small file does.

    A large file is a bundle by itself, with no `texts`.
    """

    members: list[Member]
    format: str = ""
    texts: list[str] = field(default_factory=list)

    def text(self) -> str:
        return "".join(f"{text}\n\n" for text in self.texts)

    def label(self, corpus: Corpus) -> Corpus:
        """What was read, with each word's own file and line, and its file's document and genre."""
        assert corpus.lines is not None
        offsets = np.cumsum([0, *(text.count("\n") + 2 for text in self.texts[:-1])])
        files = np.searchsorted(offsets, corpus.lines) - 1
        columns = (Column.of(map(str, names)) for names in zip(*self.members, strict=True))
        paths, documents, genres = (column.map(str).take(files) for column in columns)
        starts = np.union1d(corpus.tokens.starts, np.flatnonzero(np.diff(files)) + 1)
        return replace(
            corpus,
            tokens=replace(corpus.tokens, starts=starts),
            documents=corpus.documents or documents,
            genres=corpus.genres or (genres if any(genres.values) else None),
            files=paths,
            lines=(corpus.lines - offsets[files]).astype(np.uint32),
        )


def bundles(
    found: list[Member], encoding: str, wanted: Wanted, format_of: Callable[[Source], str]
) -> Iterator[Bundle]:
    bundle, first, size = Bundle([]), list[str](), 0
    for member in found:
        is_small = member.path.stat().st_size < SMALL_FILE and member.path.suffix not in _NOT_TEXT
        text = read_text(member.path, encoding) if is_small else ""
        source = Source(str(member.path), iter([text]), wanted)
        size += len(text)
        if is_small and bundle.texts and size < PASSAGE_BYTES and _continues(bundle, first, source):
            bundle.members.append(member)
            bundle.texts.append(text)
            continue
        yield bundle
        bundle = Bundle([member], format_of(source), [text]) if is_small else Bundle([member])
        first, size = source.sample, len(text)
    yield bundle


def _continues(bundle: Bundle, first: list[str], source: Source) -> bool:
    if (format := formats().get(bundle.format)) is None:
        return False
    return bool(format.continues and format.continues(first, source.sample))
