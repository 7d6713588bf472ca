"""What a file that is passed on should not tell: its maker's folders, or a corpus's sentences."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from .blocks import Content, Failed, Table

C = TypeVar("C", bound=Content)
# The folders of an absolute path, but not those of a URL or of a word such as and/or.
_FOLDERS = re.compile(r"(?<![\w/.~<-])(?:/|[A-Za-z]:\\)(?:[^\s/\\'\"]+(?: [^\s/\\'\":]+)?[/\\])+")


def without_folders(text: str) -> str:
    """Text in which each absolute path is cut down to its file's name."""
    for folder in sorted({Path.cwd(), Path.home()}, key=lambda path: -len(path.parts)):
        if len(folder.parts) > 2:  # a name with many spaces in it would escape the pattern
            text = text.replace(f"{folder}{os.sep}", f"{folder.anchor}folder{os.sep}")
    return _FOLDERS.sub("", text)


def shareable(report: C, sentences: bool = True) -> C:
    """Notes pass on other programs' messages, which name files and may quote what was tagged."""

    def cell(value: Any) -> Any:
        if isinstance(value, Failed):
            return Failed(
                without_folders(value.tagger), without_folders(value.cause) if sentences else ""
            )
        return value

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
