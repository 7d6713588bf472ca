"""Which files of a folder make up a corpus, and the document and genre that each stands for."""

import re
from pathlib import Path
from typing import NamedTuple

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import read_text

_PAPERWORK = re.compile(
    r"(readme|licen[cs]e|contributing|changelog|contents|cats|thumbs|desktop|sha\d+sums)(\..*)?"
    r"|.*\.(md|xml|log|pdf|ya?ml|py|sh|bak)|.*~",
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
    if not found:
        raise ObviousError("this folder holds no corpus", "Check the path.", Place(str(folder)))
    return found
