"""Names and counts as they are shown."""

from collections.abc import Collection, Iterable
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


def free_name(name: str, taken: Collection[str]) -> str:
    """A name that is taken gets the number of its place in the list."""
    return free_name(f"{name} ({len(taken) + 1})", taken) if name in taken else name


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
