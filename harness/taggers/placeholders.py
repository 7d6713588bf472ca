"""`{name}`, `{language}` and `{train}` in a tagger's spec, which each corpus fills in."""

import re
from collections.abc import Mapping
from os import PathLike, fspath
from pathlib import Path

from obvious_tagger.errors import ObviousError, Place

from ..corpus import Corpus

# `${name}` is a shell's.
PLACEHOLDER = re.compile(r"(?<!\$)\{(name|language|train)\}")


def placeholders_of(spec: object, corpus: Corpus, train: object) -> dict[str, str]:
    """What a corpus has for each placeholder in a spec."""
    if not isinstance(spec, str | PathLike):
        return {}
    known = {"name": _name(corpus), "language": corpus.language, "train": _path(train)}
    found = {}
    for key in PLACEHOLDER.findall(fspath(spec)):
        if not (value := known[key]):
            cause = f"it has no {key} to put in {fspath(spec)}"
            advice = f"Name it with --{key}, or in a config as this corpus's own '{key}'."
            raise ObviousError(cause, advice, Place(corpus.name))
        found[key] = value
    return found


def fill(text: str, placeholders: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: placeholders.get(found[1], found[0]), text)


def _name(corpus: Corpus) -> str:
    """A corpus that goes by its path stands for its file's name, without the extension."""
    path = Path(corpus.name)
    if path.resolve() in corpus.inputs:
        return Path(path.name.removesuffix(".gz")).stem
    return path.name if path.is_dir() else corpus.name


def _path(train: object) -> str | None:
    """The spec may come from a config in another folder."""
    if not isinstance(train, str | PathLike):
        return None
    return str(Path(train).absolute()) if Path(train).exists() else fspath(train)
