"""Names and counts as they are shown."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from .options import UPOS
from .privacy import safe_argument


def shorten(name: str, folders: int = 0) -> str:
    """A path or a tagger's spec with only so many of its folders, and with no secret."""
    if re.match(r"(?i)cmd:|py:|hf:", name):  # a slash in these need not be a folder's
        return safe_argument(name)
    kind = found[0] if (found := re.match(r"[\w-]{2,}:", name)) else ""
    parts = Path(name.removeprefix(kind)).parts
    return kind + str(Path(*parts[-1 - folders :])) if parts else name


def stem(name: str) -> str:
    """A file's name without its folders and its extension."""
    return re.sub(r"(?i)(?<=.)\.(conllu?|txt|tsv|csv|ya?ml)$", "", shorten(name))


def short_names(names: Iterable[str], cut: Callable[[str], str] = shorten) -> dict[str, str]:
    """Each name shortened. Those that would then be alike keep some folders, or get a number."""
    short = {name: cut(name) for name in names}
    for folders in range(max((len(Path(name).parts) for name in short), default=0)):
        uses = Counter(short.values())
        short |= {name: shorten(name, folders) for name in short if uses[short[name]] > 1}
    distinct: dict[str, str] = {}
    for name, brief in short.items():
        distinct[free_name(brief, distinct)] = name
    return {name: brief for brief, name in distinct.items()}


def safe_names(names: Iterable[str]) -> dict[str, str]:
    """Each name as it is, unless it has an absolute path or a secret. Then it is shortened."""
    short = short_names(names)
    return {name: name if safe_argument(name) == name else short[name] for name in short}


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
