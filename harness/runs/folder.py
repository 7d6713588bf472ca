"""The folder of `--out`: written whole, and never over an input or a file that is not ours."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from obvious_tagger.errors import ObviousError, Place

from ..checksums import sha256
from ..names import stem
from ..outputs import spare
from ..report.presentable import FORMAT

RESULTS, INDEX = "results.json", "run.json"
# Reports that other commands added to the run, and those of the runs that it replaced.
STUDIES, EARLIER_STUDIES = "studies", "earlier-studies"
_OURS = re.compile(r"results\.json|(words|predictions/\w[\w.-]*)/\w[\w.-]*")


class RunFolder:
    """A folder to save a run in. It replaces the files that an earlier run's index lists."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._taken: set[str] = set()
        self._earlier = self._earlier_files()
        nearest = next(folder for folder in (self.path, *self.path.parents) if folder.exists())
        if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
            raise self._refusal(nearest, "is not a folder that can be written to")
        for name in (RESULTS, INDEX):
            if self._is_someone_elses(name):
                cause = "was not saved by obvious, or has been changed, so it was not written over"
                raise self._refusal(self.path / name, cause)

    def spare(self, inputs: Iterable[Path]) -> None:
        """Refuse to replace any of these."""
        spare(inputs, *(self.path / name for name in self._earlier))

    def keep_out_of(self, corpora: Iterable[str]) -> None:
        """A later run would read the saved files as part of such a corpus."""
        for name in corpora:
            if Path(name).is_dir() and self.path.resolve().is_relative_to(Path(name).resolve()):
                raise self._refusal(self.path, f"is within the corpus {name}")

    def new_name(self, parent: str, title: str, suffix: str) -> str:
        """A free path within the folder, named after a corpus or a tagger."""
        base = re.sub(r"[^\w.]+", "-", stem(title), flags=re.ASCII)[:60].strip("-.") or "unnamed"
        names = (f"{parent}/{base}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
        # Some file systems ignore letter case.
        name = next(
            n for n in names if n.lower() not in self._taken and not self._is_someone_elses(n)
        )
        self._taken.add(name.lower())
        return name

    @contextmanager
    def replacing(self, index: dict[str, Any]) -> Iterator[Path]:
        """A scratch folder, whose files and `index` are moved in only once all are written."""
        missing = [folder for folder in (self.path, *self.path.parents) if not folder.exists()]
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self.path, prefix=".obvious-") as scratch:
                yield Path(scratch)
                self._move_in(Path(scratch), index)
        except OSError as error:
            raise self._refusal(self.path, f"cannot be written: {error.strerror}") from None
        finally:
            _remove_if_empty(missing)

    def _move_in(self, scratch: Path, index: dict[str, Any]) -> None:
        files = [path for path in sorted(scratch.rglob("*")) if path.is_file()]
        checksums = {path.relative_to(scratch).as_posix(): sha256(path) for path in files}
        write_json(scratch / INDEX, {"format": FORMAT, **index, "files": checksums})
        # The run may have been long, so look again.
        self._earlier = self._earlier_files()
        if other := next(filter(self._is_someone_elses, [*checksums, INDEX]), None):
            raise self._refusal(self.path / other, "is in the way, so the run was not saved")
        moves = {scratch / name: self.path / name for name in [*checksums, INDEX]}
        for study in (self.path / STUDIES).glob(f"*-{'[0-9a-f]' * 8}.json"):
            moves[study] = self.path / EARLIER_STUDIES / study.name
        for target in moves.values():
            target.parent.mkdir(parents=True, exist_ok=True)
        try:
            _move(moves)
        except KeyboardInterrupt:
            _move(moves)  # half of each run would be worth nothing
            raise
        stale = [self.path / name for name in self._earlier - {*checksums, INDEX}]
        for path in stale:
            path.unlink()
        _remove_if_empty([*(path.parent for path in stale), self.path / STUDIES])

    def _earlier_files(self) -> set[str]:
        """The files of the run that is here, but for any that have been edited since."""
        try:
            listed = json.loads((self.path / INDEX).read_bytes())["files"].items()
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return set()
        ours = ((name, self.path / name, was) for name, was in listed if _OURS.fullmatch(name))
        files = {name for name, path, was in ours if path.is_file() and sha256(path) == was}
        return files | {INDEX} if RESULTS in dict(listed) else set()

    def _is_someone_elses(self, name: str) -> bool:
        path = self.path / name
        return name not in self._earlier and (path.is_symlink() or path.is_file())

    def _refusal(self, path: Path, cause: str) -> ObviousError:
        return ObviousError(cause, "Choose another folder for --out.", Place(str(path)))


def _move(moves: dict[Path, Path]) -> None:
    for source in filter(Path.exists, moves):
        source.replace(moves[source])


def write_json(path: Path, data: object) -> None:
    text = json.dumps(data, indent=2, ensure_ascii=False, allow_nan=False)
    path.write_bytes(f"{text}\n".encode(errors="replace"))


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
