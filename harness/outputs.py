"""The one guard on the files that we write: none is ever one of the inputs."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from os import PathLike, fspath
from pathlib import Path

from obvious_tagger.errors import ObviousError, Place

from .privacy import command_words


def check_writable(path: str) -> None:
    target = Path(path).resolve()
    if target.is_dir():
        cause = "it is a folder"
    elif not target.parent.is_dir():
        cause = "its folder does not exist"
    elif not all(os.access(p, os.W_OK) for p in (target, target.parent) if p.exists()):
        cause = "permission is denied"
    else:
        return
    raise ObviousError(f"cannot be written: {cause}", "Choose another path.", Place(path))


def spare(inputs: Iterable[Path], *outputs: str | PathLike[str]) -> None:
    """Refuse an output that is one of the inputs, or a file within an input folder."""
    existing = [Path(output) for output in outputs if Path(output).is_file()]
    for given in filter(Path.exists, inputs if existing else ()):
        for path in existing:
            if path.samefile(given) or (given.is_dir() and path.resolve().is_relative_to(given)):
                cause = "is an input, and none of this command's inputs is ever written over"
                raise ObviousError(cause, "Choose another path.", Place(fspath(path)))


def named_files(spec: object, folder: str = ".") -> Iterator[Path]:
    """The files that a spec names, as in `gold.csv`, `frequent:folder` or `cmd:cat 'a.csv'`."""
    if not isinstance(spec, str | PathLike):
        return
    whole = [fspath(spec), argument := fspath(spec).partition(":")[2].strip()]
    words = (word.rpartition("=")[2] for word in command_words(argument))
    for name in filter(None, [*whole, *words]):
        with suppress(OSError, ValueError, RuntimeError):  # many of the names are of no file
            path = Path(folder, Path(name).expanduser()).resolve()
            if path.is_file() or (path.is_dir() and name in whole):
                yield path
