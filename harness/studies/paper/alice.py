"""The paper's two passages of Alice: our labels, which are stored by their places in the text."""

import hashlib
import re
from os import PathLike, fspath
from pathlib import Path

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import display_name, read_text, shipped
from obvious_tagger.tokens import Column, Tokens

from ...corpus import Corpus
from ...corpus.catalogue import fetch

# Several times the size of the text, even as UTF-16.
LARGEST_COPY = 1 << 20


def chapters(path: str | PathLike[str] | None = None, encoding: str = "utf-8") -> list[Corpus]:
    """`path` is the text or a folder that holds it; by default it comes from the catalogue."""
    labels = read_text(shipped("corpora") / "alice.tsv")
    checksum = re.findall(r"(?m)^# sha256 = (\w+)", labels)[0]
    text = _text(_from_catalogue() if path is None else Path(path), checksum, encoding)
    table = pl.read_csv(labels.encode(), separator="\t", comment_prefix="#")
    return [_chapter(text, part) for part in table.partition_by("chapter", maintain_order=True)]


def _from_catalogue() -> Path:
    try:
        return fetch("alice")
    except ObviousError as error:
        advice = f"{error.advice}\nOr name your copy of carroll-alice.txt with --text PATH."
        raise ObviousError(error.cause, advice.strip(), error.place) from None


def _text(path: Path, checksum: str, encoding: str) -> str:
    files = [path]
    if path.is_dir():
        files = [f for f in sorted(path.glob("*.txt")) if f.stat().st_size < LARGEST_COPY]
    for file in files:
        try:
            text = read_text(file, encoding)
        except ObviousError:
            if file == path:
                raise
            continue  # the folder's other books may be in any encoding
        # Editors differ on what a file ends with.
        text = text.rstrip() + "\n"
        if hashlib.sha256(text.encode()).hexdigest() == checksum:
            return text
    subject = "this folder does not hold" if path.is_dir() else "this is not"
    raise ObviousError(
        f"{subject} the edition of Alice that the labels were made for",
        "They are offsets into carroll-alice.txt of NLTK's gutenberg package, and fit no other "
        "text. Name an unedited copy of it, or leave out --text to download one.",
        Place(display_name(fspath(path))),
    )


def _chapter(text: str, labels: pl.DataFrame) -> Corpus:
    spans = labels.select("start", "end").rows()
    firsts = np.flatnonzero(np.diff(labels["sentence"].to_numpy(), prepend=0))
    return Corpus(
        f"Alice {labels['chapter'][0]}",
        Tokens(Column.of(text[start:end] for start, end in spans), np.append(firsts, len(spans))),
        {"upos": Column.of(labels["tags"].to_list())},
        joined=np.array([not text[end].isspace() for _, end in spans]),
        tagsets={"upos": "upos"},
        language="en",
        credit="Text by Lewis Carroll; model-labelled for obvious",
        licence="public domain (text), MIT (labels)",
    )
