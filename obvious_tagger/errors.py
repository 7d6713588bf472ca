"""Errors that say where the fault is, what it is and how to fix it."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, Self

EXCERPT_WIDTH = 160


class Place(NamedTuple):
    """A position in a user's file. Lines and columns count from 1; 0 means unknown."""

    path: str
    line: int = 0
    column: int = 0
    width: int = 1
    source: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.path, self.line, self.column) if part)

    @property
    def cited(self) -> str:
        """The file's name and the line, as in `my.yaml:12`."""
        return f"{Path(self.path).name}:{self.line}"

    def excerpt(self) -> str:
        """The source line with a caret under the fault, or nothing if the line is not known."""
        if not (self.source.strip() and self.column):
            return ""
        indent = len(self.source) - len(self.source.lstrip())
        left = max(min(indent, self.column - 1), self.column - EXCERPT_WIDTH // 2)
        shown = self.source[left : left + EXCERPT_WIDTH].replace("\t", " ")
        offset = self.column - 1 - left
        carets = "^" * max(1, min(self.width, len(shown) - offset))
        return f"    {shown}\n    {' ' * offset}{carets}"


class ObviousError(Exception):
    """Bad input, and the root of all our errors. It has a `cause`, `advice` and any `place`.

    >>> print(ObviousError("a word is missing", "Add it.", Place("gold.txt", 3)))
    gold.txt:3: a word is missing
    Add it.
    """

    exit_status = 2
    output: Any = None  # what a tagger gave that could not be scored, to be saved

    def __init__(self, cause: str, advice: str = "", place: Place | None = None) -> None:
        super().__init__(cause, advice, place)
        self.cause, self.advice, self.place = cause, advice, place

    @classmethod
    def of(cls, error: "ObviousError") -> Self:
        """The same message as an error of this class, with no traceback."""
        return cls(error.cause, error.advice, error.place)

    def __str__(self) -> str:
        lead = [f"{self.place}: {self.cause}", self.place.excerpt()] if self.place else [self.cause]
        return "\n".join(filter(None, [*lead, self.advice]))


class RuleFileError(ObviousError):
    """Every problem found in a rule file, and the `files` that had been read by then."""

    def __init__(self, problems: Sequence[ObviousError], files: Sequence[Path] = ()) -> None:
        super().__init__("\n\n".join(map(str, problems)))
        self.args = (problems,)
        self.problems, self.files = problems, files


class TaggerError(ObviousError):
    """A tagger could not start, crashed, or gave output that cannot be scored."""

    exit_status = 1


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that a misspelt one most likely stands for."""
    by_folded = {choice.casefold(): choice for choice in known}
    near = get_close_matches(name.casefold(), by_folded, n=1)
    return by_folded[near[0]] if near else None


def suggest(name: str, known: Iterable[str], kind: str = "choices") -> str:
    """Advice for a misspelt name: the nearest known one, or else the choices."""
    choices = sorted(set(known))
    if near := nearest(name, choices):
        return f"Did you mean '{near}'?"
    if not choices:
        return f"There are no {kind}."
    return f"The {kind} are: {', '.join(choices[:30])}{', ...' if len(choices) > 30 else '.'}"
