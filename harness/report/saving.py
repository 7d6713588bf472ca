"""A report as a file to pass on: without its maker's folders and, if asked, without sentences."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeVar

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import written_whole

from . import charts, frames, markup
from .blocks import Content, Failed, Table

PAGES = (".html", ".htm")
IMAGES = (".svg", ".png")
TABLES = (".md", ".tex", ".csv", ".parquet")
_RENDERERS: dict[str, Callable[[Content, bool], str | bytes]] = {
    ".svg": charts.svg,
    ".png": charts.png,
    ".md": markup.markdown,
    ".tex": markup.latex,
    ".csv": frames.csv,
    ".parquet": frames.parquet,
}
C = TypeVar("C", bound=Content)
# The folders of an absolute path, but not those of a URL or of a word such as and/or.
_FOLDERS = re.compile(r"(?<![\w/.~<-])(?:/|[A-Za-z]:\\)(?:[^\s/\\'\"]+(?: [^\s/\\'\":]+)?[/\\])+")


def check_extension(path: str | PathLike[str], allowed: Sequence[str]) -> str:
    extension = Path(path).suffix.lower()
    if extension not in allowed:
        advice = f"End its name with {', '.join(allowed[:-1])} or {allowed[-1]}."
        raise ObviousError("cannot write this kind of file", advice, Place(fspath(path)))
    return extension


def save(report: Content, path: str | PathLike[str], details: bool, sentences: bool) -> None:
    extension = check_extension(path, PAGES + IMAGES + TABLES)
    report = shareable(report, sentences)
    if extension in PAGES:
        from .page import page

        content: str | bytes = page(report)
    else:
        content = _RENDERERS[extension](report, details)
    data = content.encode(errors="replace") if isinstance(content, str) else content
    with written_whole(fspath(path)) as scratch:
        scratch.write_bytes(data)


def without_folders(text: str) -> str:
    """Text in which each absolute path is cut down to its file's name."""
    for folder in sorted({Path.cwd(), Path.home()}, key=lambda path: -len(path.parts)):
        if len(folder.parts) > 2:  # a name with many spaces in it would escape the pattern
            text = text.replace(f"{folder}{os.sep}", f"{folder.anchor}folder{os.sep}")
    return _FOLDERS.sub("", text)


def shareable(report: C, sentences: bool = True) -> C:
    """A copy to pass on. Other programs' messages, in notes, name folders and may quote text."""

    def cell(value: Any) -> Any:
        if not isinstance(value, Failed):
            return value
        cause = without_folders(value.cause) if sentences else ""
        return Failed(without_folders(value.tagger), cause)

    def edit(table: Table) -> Table | None:
        if table.quotes:
            return table if sentences else None
        notes = [without_folders(n) if isinstance(n, str) else cell(n) for n in table.notes]
        if any(isinstance(value, Failed) for row in table.rows for value in row):
            table = replace(table, rows=[list(map(cell, row)) for row in table.rows])
        return replace(table, notes=notes)

    blocks = [shareable(b) if isinstance(b, Content) else b for b in report.blocks]
    notes = list(map(without_folders, report.notes))
    return replace(report, blocks=blocks, notes=notes, sentences=sentences).edited(edit)
