"""The files that a command is asked to write: checked before it starts, and never its inputs."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from obvious_tagger.errors import ObviousError, Place

from ..report.base import Report
from .app import tell


class Destinations:
    """`given` is the command's other arguments and options."""

    def __init__(
        self,
        pages: Sequence[str],
        images: Sequence[str],
        tables: Sequence[str],
        run: str | None,
        given: dict[str, Any],
    ) -> None:
        from ..report import added, saving

        self.paths = [*pages, *tables, *images]
        self.run = run
        if run:
            added.check_run(run)
        self._read: set[str] = set()
        self._watching = False
        kinds = (pages, saving.PAGES), (images, saving.IMAGES), (tables, saving.TABLES)
        for paths, extensions in kinds:
            for path in paths:
                saving.check_extension(path, extensions)
        # The command itself makes the folder that it saves a run in.
        made = Path(given["out"]).resolve() if given.get("out") else None
        for path in self.paths:
            if (folder := Path(path).resolve().parent) != made or folder.exists():
                saving.check_writable(path)
        self._existing = [path for path in self.paths if Path(path).is_file()]
        self._spare(named_files(given.values()))

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Note what the command opens, since a config or a folder can lead it to any file."""
        self._watching = True
        if self._existing:
            sys.addaudithook(self._note)
        try:
            yield
        finally:
            self._watching = False

    def write(self, report: Report, details: bool, sentences: bool) -> None:
        from ..report import added, saving

        self._spare(self._read)
        if self.run:
            added.add(report if sentences else report.without_sentences(), self.run)
            tell(f"Added to {self.run}.")
        for path in self.paths:
            saving.save(report, path, details, sentences)
            tell(f"Wrote {path}.")

    def _note(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and self._watching:
            path, _, flags = arguments
            if not isinstance(path, int) and not flags & os.O_WRONLY:
                self._read.add(os.fsdecode(path))

    def _spare(self, inputs: Iterable[str]) -> None:
        for name in inputs:
            for path in self._existing:
                with suppress(OSError, ValueError):  # many of the names are of no file
                    if Path(path).samefile(name):
                        cause = "is one of this command's inputs, so it was not written over"
                        raise ObviousError(cause, "Choose another path.", Place(path))


def named_files(values: Iterable[object]) -> Iterator[str]:
    """Whatever could be a file's name, as in `gold.csv`, `frequent:a.csv` or `cmd:cat 'a.csv'`."""
    for value in values:
        if isinstance(value, tuple | list):
            yield from named_files(value)
        elif isinstance(value, str | Path):
            argument = str(value).partition(":")[2]
            words = (word.rpartition("=")[2].strip("'\"") for word in argument.split())
            yield from (str(value), argument, *words)
