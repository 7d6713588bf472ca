"""A file that is being edited. Unsaved work is kept elsewhere, and saving loses nothing."""

import codecs
import json
import os
import re
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher, unified_diff
from hashlib import sha256
from pathlib import Path
from typing import Any

import psutil
from platformdirs import user_state_path

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import is_built_in, read_text, shipped, written_whole

from ...outputs import check_writable, spare

_LINE_END = re.compile(r"(\r\n|\r|\n)")
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"": "utf-8",
}


class ChangedOnDisk(ObviousError):
    """Another program has changed the file. `version` names what it holds now."""

    def __init__(self, path: Path, version: str, changes: list[str]) -> None:
        super().__init__("was changed by another program", "Nothing was saved.", Place(str(path)))
        self.name, self.version, self.changes = path.name, version, changes


class KeptFile:
    """A file that may be saved, and a `draft` of any JSON value that outlives the program.

    Each process has a draft of its own, and starts with the newest that an ended process left.
    The file is never one of the `inputs`, nor built in, and need not exist yet.
    """

    def __init__(self, path: Path, inputs: Sequence[Path] = ()) -> None:
        self.path, self._inputs = path, inputs
        self._check()
        name = sha256(os.fsencode(path.resolve())).hexdigest()[:32]
        drafts = user_state_path("obvious", appauthor=False) / "drafts"
        self._store = drafts / f"{name}.{os.getpid()}.json"
        if not self._store.exists():
            _take_over(drafts.glob(f"{name}*.json"), self._store)
        self.draft: Any = None
        self._opened: bytes | None = None  # the file as it was when last read or saved
        try:
            kept = json.loads(self._store.read_bytes())
            self._opened = None if kept["opened"] is None else b64decode(kept["opened"])
            self.draft = kept["draft"]
        except (OSError, ValueError, LookupError, TypeError):
            self.reopen()

    @property
    def exists(self) -> bool:
        return self._opened is not None

    @property
    def saved(self) -> str:
        """The text as it was last read or saved, with every line end as a line feed."""
        return _LINE_END.sub("\n", _decoded(self._opened or b""))

    def reopen(self) -> None:
        """Read the file again."""
        if self.path.exists():
            read_text(self.path)  # refuses what is too large, or is no text
        self._opened = self._on_disk()

    def keep(self, draft: Any) -> None:
        """Remember unsaved work, or with None forget it."""
        self.draft = draft
        opened = None if self._opened is None else b64encode(self._opened).decode()
        kept = {"file": str(self.path.resolve()), "opened": opened, "draft": draft}
        if draft is None:
            with suppress(OSError):
                self._store.unlink()
            return
        try:
            self._store.parent.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            cause = f"unsaved edits cannot be kept here: {error.strerror}"
            raise ObviousError(cause, "Save often.", Place(str(self._store.parent))) from None
        with written_whole(self._store) as scratch:
            scratch.write_text(json.dumps(kept), "ascii")

    def save(self, text: str, over: str | None = None) -> None:
        """Write all of `text` or nothing. To replace another program's work, name its version."""
        self._check()
        data, found = in_style_of(self._opened or b"", text), self._on_disk()
        version = "gone" if found is None else sha256(found).hexdigest()
        if found not in (self._opened, data) and over != version:
            old, new = self.saved.splitlines(), _decoded(found or b"").splitlines()
            raise ChangedOnDisk(self.path, version, [*unified_diff(old, new, lineterm="", n=1)][2:])
        with written_whole(self.path) as scratch:
            scratch.write_bytes(data)
        self._opened = data

    def _on_disk(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            cause = f"cannot be read: {error.strerror}"
            raise ObviousError(cause, "Check the file.", Place(str(self.path))) from None

    def _check(self) -> None:
        place = Place(str(self.path))
        if is_built_in(self.path) or shipped("corpora").resolve() in self.path.resolve().parents:
            raise ObviousError("is built in, and is never written", "Choose another path.", place)
        check_writable(str(self.path))
        if self.path.exists() and not self.path.is_file():
            raise ObviousError("is not an ordinary file", "Choose another path.", place)
        spare(self._inputs, self.path)


def _take_over(drafts: Iterable[Path], own: Path) -> None:
    """Rename to `own` the newest of the drafts whose processes have ended."""
    with suppress(OSError):  # another process may be doing the same
        if left := [draft for draft in drafts if not _is_in_use(draft)]:
            max(left, key=os.path.getmtime).rename(own)
            own.touch()


def _is_in_use(draft: Path) -> bool:
    try:
        process = psutil.Process(int(draft.stem.rpartition(".")[2]))
        # A process that started after the draft was written only has the same number.
        return process.create_time() <= draft.stat().st_mtime
    except (psutil.Error, ValueError):
        return False


def in_style_of(old: bytes, text: str) -> bytes:
    """`text` with the encoding, byte-order mark and line ends of a file that held `old`.

    Where that file mixes line ends, each line that stays keeps its own.
    """
    parts, lines = _LINE_END.split(_decoded(old)), _LINE_END.split(text)[::2]
    old_lines, old_ends = parts[:-1:2], parts[1::2]
    kinds = Counter(old_ends)
    ends = [max(kinds, key=kinds.__getitem__, default="\n")] * (len(lines) - 1)
    if len(kinds) > 1:
        for was, now, size in SequenceMatcher(None, old_lines, lines[:-1]).get_matching_blocks():
            ends[now : now + size] = old_ends[was : was + size]
    for number in range(1, len(ends)):
        # A return and then an empty line's feed would read as one line end.
        if ends[number - 1] == "\r" and not lines[number] and ends[number] == "\n":
            ends[number] = "\r"
    mark = next(filter(old.startswith, _MARKS))
    whole = "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))
    return mark + whole.encode(_MARKS[mark], "replace")


def _decoded(data: bytes) -> str:
    mark = next(filter(data.startswith, _MARKS))
    return data[len(mark) :].decode(_MARKS[mark], "replace")
