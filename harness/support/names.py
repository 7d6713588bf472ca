"""Short names for taggers and corpora."""

from collections.abc import Iterable
from pathlib import Path


def shorten(name: str) -> str:
    """A name without its folders, which only differ from machine to machine."""
    kind, colon, rest = name.partition(":")
    if not colon:
        return Path(name).name or name
    return name if kind in ("cmd", "py", "hf") else f"{kind}:{Path(rest).name}"


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Each name shortened, where that leaves it distinct from the others."""
    short = {name: shorten(name) for name in names}
    taken = list(short.values())
    return {name: brief if taken.count(brief) == 1 else name for name, brief in short.items()}
