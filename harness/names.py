"""Names and counts as they are shown."""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from .options import UPOS


def shorten(name: str) -> str:
    """A name without its folders, which only differ from machine to machine."""
    kind, colon, rest = name.partition(":")
    if not colon:
        return Path(name).name or name
    return name if kind in ("cmd", "py", "hf") else f"{kind}:{Path(rest).name}"


def stem(name: str) -> str:
    """A file's name without its folders and its extension."""
    return re.sub(r"(?i)(?<=.)\.(conllu?|txt|tsv|csv|ya?ml)$", "", shorten(name))


def short_names(names: Iterable[str], cut: Callable[[str], str] = shorten) -> dict[str, str]:
    """Each name shortened, where that leaves it distinct from the others."""
    short = {name: cut(name) for name in names}
    taken = list(short.values())
    return {name: brief if taken.count(brief) == 1 else name for name, brief in short.items()}


def free_name(name: str, taken: Collection[str]) -> str:
    """A name that is taken gets the number of its place in the list."""
    return free_name(f"{name} ({len(taken) + 1})", taken) if name in taken else name


def task_name(corpus: str, layer: str) -> str:
    """A task is one layer of one corpus. That of the part of speech goes by the corpus's name."""
    return corpus if layer == UPOS else f"{corpus}, {layer}"


def how_many(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[str], last_joint: str = "and") -> str:
    """As in "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} {last_joint} {last}" if others else last
