"""A file that is passed on should not tell how its maker's machine is laid out."""

import os
import re
from dataclasses import replace
from pathlib import Path

from .base import Report

# The folders of an absolute path, but not those of a URL or of a word such as and/or.
_FOLDERS = re.compile(r"(?<![\w/.~<-])(?:/|[A-Za-z]:\\)(?:[^\s/\\'\"]+(?: [^\s/\\'\":]+)?[/\\])+")


def without_folders(text: str) -> str:
    """Text in which each absolute path is cut down to its file's name."""
    for folder in sorted({Path.cwd(), Path.home()}, key=lambda path: -len(path.parts)):
        if len(folder.parts) > 2:  # a name with many spaces in it would escape the pattern
            text = text.replace(f"{folder}{os.sep}", f"{folder.anchor}folder{os.sep}")
    return _FOLDERS.sub("", text)


def shareable(report: Report) -> Report:
    """Notes pass on other programs' messages, which name the files that they came from."""
    tables = [
        table if table.quotes else replace(table, notes=list(map(without_folders, table.notes)))
        for table in report.tables
    ]
    notes, studies = list(map(without_folders, report.notes)), list(map(shareable, report.studies))
    return replace(report, tables=tables, notes=notes, studies=studies)
