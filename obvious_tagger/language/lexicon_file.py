"""A lexicon file: a row for each word and its roles, as a spreadsheet or an editor saved it."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

from ..errors import ObviousError, Place, RuleFileError, suggest
from ..files import read_text, shipped_yaml
from ..labels import compose

SEPARATORS = "\t,;|: "
# The rows that are looked at for the separator and the header.
SAMPLE = 50
MAX_FAULTS = 10
_BETWEEN_ROLES = re.compile(r"[\s,;|]+")
_COMMENT = re.compile(r"\s*#(?:$|[\s#])")
_EXAMPLE = "Give each row a word, then a tab or a comma, then its roles."
Roles = frozenset[str]
# What a name in the file stands for. It raises an error for one that it does not know.
RolesOf = Callable[[str], Roles]


class LexiconLayout(NamedTuple):
    """How rows are cut, the line that they start at, and the columns of the word and the roles."""

    separator: str
    start: int = 0
    word: int = 0
    roles: slice = slice(1, None)


def role_finder(roles: Mapping[str, str], groups: Mapping[str, Roles]) -> RolesOf:
    """A name may be a role or a group, in any letter case, or a tag that only one role has."""
    exact = {**groups, **{role: frozenset([role]) for role in roles}}

    @cache
    def roles_of(name: str) -> Roles:
        alike = [found for known, found in exact.items() if known.casefold() == name.casefold()]
        scored = [role for role, tag in roles.items() if tag.casefold() == name.casefold()]
        if name in exact or len(alike) == 1:
            return exact.get(name, alike[0])
        if len(scored) == 1:
            return frozenset(scored)
        advice = suggest(name, exact, "roles")
        if scored:
            advice = f"It is the tag of several roles. Write one of: {', '.join(scored)}."
        elif re.fullmatch(r"[\d.]+", name):
            advice = "To have other columns left out, add a header that names 'word' and 'roles'."
        raise ObviousError(f"unknown role '{name}'", advice)

    return roles_of


def read_lexicon(path: Path, roles_of: RolesOf) -> dict[Roles, list[str]]:
    """The words of the rows that give each set of roles."""
    lines = compose(read_text(path)).split("\n")
    layout = _Sample(lines, roles_of).layout()
    rows: defaultdict[str, list[str]] = defaultdict(list)
    roles: dict[str, Roles] = {}
    faults: list[ObviousError] = []
    separator, start, word_column, role_columns = layout
    for number, line in enumerate(islice(lines, start, None), start + 1):
        cells = _cells(line, separator)
        word = cells[word_column].strip() if word_column < len(cells) else ""
        given = " ".join(cells[role_columns])
        if not (word and given in roles):
            try:
                if not any(map(str.strip, cells)):
                    continue
                roles[given] = _roles_in(word, given, roles_of)
            except ObviousError as error:
                if _COMMENT.match(line):
                    continue
                faults.append(_placed(error, path, number, is_first=not (start or rows or faults)))
                if len(faults) == MAX_FAULTS:
                    break
                continue
        rows[given].append(word)
    if faults and not rows and path.suffix.lower() not in (".tsv", ".csv"):
        # A file that was named by mistake may hold secrets, so nothing of it is quoted.
        raise ObviousError("no row has a word and known roles", _EXAMPLE, faults[0].place)
    if faults:
        raise RuleFileError(faults)
    if not rows:
        raise ObviousError("the lexicon has no words", _EXAMPLE, Place(str(path), 1))
    words: defaultdict[Roles, list[str]] = defaultdict(list)
    for given, listed in rows.items():
        words[roles[given]] += listed
    return words


def _cells(line: str, separator: str) -> list[str]:
    if separator == " " or (separator == "\t" and "\t" not in line and not _COMMENT.match(line)):
        # Someone who types the rows may mix tabs and spaces.
        line, separator = " ".join(line.split()), " "
    # A quotation mark that has no partner is a word.
    if '"' in line and line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator)


def _roles_in(word: str, given: str, roles_of: RolesOf) -> Roles:
    if not word:
        raise ObviousError("this row has no word", 'Put a mark in double quotes, as in ",".')
    if not (names := list(filter(None, _BETWEEN_ROLES.split(given)))):
        raise ObviousError(f"'{word[:100]}' has no roles", _EXAMPLE)
    return frozenset().union(*map(roles_of, names))


def _placed(error: ObviousError, path: Path, number: int, is_first: bool) -> ObviousError:
    advice = error.advice
    if is_first and not advice.startswith("Did you mean"):
        advice += "\nIf this is a title or a header, start the line with '# '."
    return ObviousError(error.cause, advice, Place(str(path), number))


class _Sample:
    """The first rows of a file, by which its layout is told."""

    def __init__(self, lines: list[str], roles_of: RolesOf) -> None:
        filled = ((n, line) for n, line in enumerate(lines) if line.strip(SEPARATORS))
        self.lines, self.roles_of = dict(islice(filled, SAMPLE)), roles_of

    def layout(self) -> LexiconLayout:
        text = "".join(self.lines.values()) + " "
        layouts = [self._header(mark) or LexiconLayout(mark) for mark in SEPARATORS if mark in text]
        return max(layouts, key=lambda layout: (self._good_rows(layout), layout.start))

    def _good_rows(self, layout: LexiconLayout) -> int:
        lines = filterfalse(_COMMENT.match, self.lines.values())
        rows = (_cells(line, layout.separator) for line in lines)
        return sum(self._is_row(cells, layout) for cells in rows)

    def _is_row(self, cells: list[str], layout: LexiconLayout) -> bool:
        words = " ".join(cells[layout.word : layout.word + 1]).split()
        # Cut at its comma, `run noun, verb` would give the word `run noun`.
        holds_role = len(words) > 1 and self._are_roles(words[-1])
        return bool(words) and not holds_role and self._are_roles(" ".join(cells[layout.roles]))

    def _are_roles(self, text: str) -> bool:
        try:
            return bool(_roles_in("word", text, self.roles_of))
        except ObviousError:
            return False

    def _header(self, separator: str) -> LexiconLayout | None:
        """A row that names the columns, if it comes before the first row of words."""
        for number, line in self.lines.items():
            cells = _cells(line, separator)
            if self._is_row(cells, LexiconLayout(separator)):
                break
            kinds = list(map(_kind_of_column, cells))
            if "roles" in kinds and (
                word := next((k for k in ("word", "other") if k in kinds), "")
            ):
                # Further roles may follow in columns that have no heading.
                first = kinds.index("roles")
                ends = (n for n in range(first, len(kinds)) if kinds[n] not in ("roles", ""))
                return LexiconLayout(
                    separator, number + 1, kinds.index(word), slice(first, next(ends, None))
                )
        return None


def _kind_of_column(heading: str) -> str:
    name = re.sub(r"[\W\d_]", "", unicodedata.normalize("NFD", heading.casefold()))
    kinds = (kind for kind, known in _headings().items() if known.fullmatch(name))
    return next(kinds, "other" if name else "")


@cache
def _headings() -> dict[str, re.Pattern[str]]:
    known = shipped_yaml("data/formats.yaml")["headings"]
    word, roles = known["word"] + known["text"], known["tag"] + known["upos"] + known["xpos"]
    return {"word": re.compile("|".join(word)), "roles": re.compile("|".join(roles))}
