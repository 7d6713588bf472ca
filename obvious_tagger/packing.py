"""A tagger with a copy of its user's files, to be saved and loaded on another machine."""

from __future__ import annotations

from base64 import b64decode, b64encode
from dataclasses import dataclass
from os.path import commonpath, relpath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .errors import ObviousError
from .files import is_built_in, shipped
from .language.schema import FORMAT
from .tagger import RuleTagger, load


@dataclass(frozen=True)
class Packed:
    """A tagger, and the contents of the user's files that it was loaded from.

    `main` is the name of one of the `files`, or of a built-in rule set if there are none.
    """

    tagger: RuleTagger
    main: str
    files: dict[str, bytes]

    @classmethod
    def load(cls, name_or_path: str) -> Packed:
        tagger = load(name_or_path)
        paths = [path for path in tagger.rules.files if not is_built_in(path)]
        if not paths:
            name = tagger.rules.files[0].relative_to(shipped("rules").resolve()).with_suffix("")
            return cls(tagger, name.as_posix(), {})
        root = commonpath([path.parent for path in paths])
        files = {path.relative_to(root).as_posix(): _portable(path, paths) for path in paths}
        return cls(tagger, next(iter(files)), files)

    def to_dict(self) -> dict[str, Any]:
        """As JSON. It is unpacked once here, so that a fault shows when it can still be mended."""
        files = {name: b64encode(data).decode() for name, data in self.files.items()}
        saved = {"format": int(FORMAT), "main": self.main, "files": files}
        try:
            is_whole = not files or self.from_dict(saved).tagger.digest == self.tagger.digest
        except ObviousError:
            is_whole = False
        if not is_whole:
            advice = "Name each of its files by a plain relative path, with no link on the way."
            raise ObviousError(f"the rules {self.main} cannot be copied", advice)
        return saved

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Packed:
        main, files = saved["main"], {name: b64decode(t) for name, t in saved["files"].items()}
        if not files:
            return cls.load(main)
        with TemporaryDirectory() as folder:
            root = Path(folder).resolve()
            for name, data in files.items():
                if not (path := (root / name).resolve()).is_relative_to(root):
                    raise ObviousError("the saved rules are damaged", "Save the pipeline again.")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            return cls(load(root / main), main, files)


def _portable(path: Path, others: list[Path]) -> bytes:
    """A file's bytes, with any full path of the others made relative."""
    data = path.read_bytes()
    for other in others:
        link = "./" + Path(relpath(other, path.parent)).as_posix()
        data = data.replace(bytes(other), link.encode())
    return data
