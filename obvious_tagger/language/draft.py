"""A rule file merged with the files that it extends, before any name in it is looked up."""

from __future__ import annotations

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ObviousError, suggest
from ..folding import folding
from ..labels import compose
from .amending import DraftRules
from .document import Value
from .foreign import read_rule_file
from .locating import check_exists, locate
from .problems import MAX_PROBLEMS, Fields, Problems
from .schema import FILE_KEYS, FORMAT, LEXICON_KEYS, LIST_EDIT_KEYS, LIST_KEYS
from .wordlists import names, spaced_entries, typed_words, words_in_file
from .wordtests import RESERVED

MAX_FILES = 100


@dataclass(frozen=True, eq=False)
class DraftPattern:
    """An entry of `patterns:`, as it is written."""

    name: str
    key: Value
    body: Value


@dataclass
class FileNames:
    """The names that one file defines, with None for a role or a group, and its ancestors."""

    own: dict[str, DraftPattern | None] = field(default_factory=dict)
    ancestors: set[Path] = field(default_factory=set)


class Draft:
    """What the files that have been read so far say, and the `problems` found in them."""

    def __init__(self) -> None:
        self.problems = Problems()
        self.files: list[Path] = []
        self.header: Fields = {}  # the keys with one value, such as `language`
        self.roles: dict[str, tuple[Value, Value]] = {}  # the name and the tag of each
        self.groups: dict[str, list[tuple[str, Value]]] = {}
        self.lists: dict[str, set[str]] = {}
        self.spaced: dict[str, list[Value]] = {}  # a list's entries with spaces
        self.lexicons: list[tuple[Value, Path]] = []
        self.defined: dict[tuple[str, str], list[Value]] = {}
        self.doubts: list[ObviousError] = []
        self.names: dict[Path, FileNames] = {}  # parents before children
        self.brackets: set[str] = set()
        self.rules = DraftRules(self.problems)
        self.trained_on = b""
        # Each `tokens:`, with the language that its file inherits.
        self.tokens: list[tuple[Value, Value | None]] = []
        # While a parent is missing, so are its names, and to report each use would bury the cause.
        self.missing_parents = 0

    def read(self, path: Path, extending: tuple[Path, ...] = (), text: str | None = None) -> None:
        """Lay a file over what has been read so far, after the files that it extends."""
        real = path.resolve()
        if real in extending:
            chain = " -> ".join(file.name for file in (*extending, path))
            raise ObviousError(f"a cycle in 'extends': {chain}", "Remove one of these links.")
        if real in self.files:
            return
        if len(self.files) >= MAX_FILES:
            raise ObviousError(f"more than {MAX_FILES} files in 'extends'", "Join some of them.")
        self.files.append(real)
        fields = self.problems.fields(
            read_rule_file(path, text, bool(extending)), "a rule file", FILE_KEYS
        )
        if "format" in fields and fields["format"].text("the format") != FORMAT:
            advice = f"This version reads 'format: {FORMAT}'. Upgrade obvious for a later one."
            raise fields["format"].error("unknown format", advice)
        ancestors = self._parents(fields.get("extends"), path.parent, (*extending, real))
        self.header.pop("name", None)
        if "tokens" in fields:
            self.tokens.append((fields.pop("tokens"), self.header.get("language")))
        sources = {str(f["from"].node.value).lower() for f in (fields, self.header) if "from" in f}
        if len(sources) > 1:  # inherited examples are written in the parent's input tags
            self.rules.drop_examples()
        self.names[real] = own = FileNames(ancestors=ancestors)
        if "language" in fields:  # it says which words are the same to `without`
            self.header["language"] = fields["language"]
        for key, value in fields.items():
            with self.problems.caught():
                self._section(key, value, path.parent, own)
        if "patterns" in fields:
            with self.problems.caught():
                self._patterns(fields["patterns"], own)

    def _parents(self, value: Value | None, folder: Path, extending: tuple[Path, ...]) -> set[Path]:
        """Read the files that `extends` names, and return them with their own ancestors."""
        ancestors: set[Path] = set()
        for parent in value.one_or_more("'extends'") if value and not value.is_blank else ():
            self.missing_parents += 1
            with self.problems.caught(parent):
                self.read(path := locate(parent.text("'extends'"), folder), extending)
                self.missing_parents -= 1
                if read := self.names.get(real := path.resolve()):
                    ancestors |= {real, *read.ancestors}
        return ancestors

    def _patterns(self, value: Value, file: FileNames) -> None:
        # The roles of a file that merely stands beside this one are no obstacle.
        owns = (self.names[path].own for path in file.ancestors)
        inherited = {name for own in owns for name, pattern in own.items() if not pattern}
        taken = {*RESERVED, *file.own, *(inherited & self.roles.keys())}
        for label, body in self.problems.entries(value, "'patterns'"):
            name = compose(label.text("a name"))
            with self.problems.caught():
                if name in taken:
                    cause = f"'{name}' already names a role, a group or a test"
                    raise label.error(cause, "Rename the pattern.")
                if not re.fullmatch(r"\w[\w-]*", name):
                    advice = "Use letters, digits and hyphens, as in noun-phrase."
                    raise label.error(f"a pattern cannot be called '{name}'", advice)
                file.own[name] = DraftPattern(name, label, body)
                self.defined["patterns", name] = [label]

    def _section(self, key: str, value: Value, folder: Path, file: FileNames) -> None:
        if key == "rules":
            self.rules.read(value, has_all_parents=not self.missing_parents)
        elif key == "trained-on":
            self.trained_on += _checksums(value)
        elif key == "brackets":
            self.brackets.update(name for name, _ in names(value, "a bracket's name"))
        elif key == "roles" and not value.is_mapping:
            if value.is_text and not value.is_blank:
                advice = "Give each an indented line with a colon and a space, as in 'noun: NOUN'."
                raise value.error("the roles have no tags", advice)
            for role in value.items("'roles'"):
                self.roles[self._define(key, role, file)] = role, role
        elif key in ("roles", "groups", "lists"):
            for label, item in self.problems.entries(value, f"'{key}'"):
                name = self._define(key, label, file)
                with self.problems.caught(item):
                    if key == "roles":
                        self.roles[name] = label, item
                    elif key == "groups":
                        self.groups.setdefault(name, []).extend(names(item, "a role"))
                    else:
                        self._list(name, item, folder)
        elif key == "lexicon":
            self._lexicon(value, folder)
        elif key != "patterns":
            self.header[key] = value

    def _define(self, section: str, label: Value, file: FileNames) -> str:
        """Record where a role, a group or a list is written, and return its name."""
        name = compose(label.text("a name"))
        self.defined.setdefault((section, name), []).append(label)
        if section != "lists":
            file.own[name] = None
        return name

    def _list(self, name: str, value: Value, folder: Path) -> None:
        is_new, words = name not in self.lists, self.lists.setdefault(name, set())
        fields = {"with": value}
        if value.is_mapping:
            fields = self.problems.fields(value, "a list", LIST_EDIT_KEYS)
        if "file" in fields:
            words.update(words_in_file(self._file(fields["file"], folder)))
        if "with" in fields:
            words.update(typed_words(fields["with"]))
            self.spaced.setdefault(name, []).extend(spaced_entries(fields["with"]))
        if "without" in fields and not self.missing_parents:
            if is_new and len(fields) == 1:
                cause = f"no list '{name}' is inherited, so nothing can be taken out of it"
                raise value.error(
                    cause, suggest(name, self.lists.keys() - {name}, "inherited lists")
                )
            self._take_out(name, fields["without"])

    def _take_out(self, name: str, value: Value) -> None:
        language = self.header["language"].text("'language'") if "language" in self.header else ""
        fold = folding(language, apostrophes=bool(self.tokens))
        unwanted, words = {fold(word): word for word in typed_words(value)}, self.lists[name]
        found = {word for word in words if fold(word) in unwanted}
        words -= found
        # No error, since a later version of the parent may have dropped the word itself.
        for absent in sorted(unwanted.keys() - set(map(fold, found)))[:MAX_PROBLEMS]:
            cause = f"the list '{name}' has no '{unwanted[absent]}' to take out"
            advice = (
                "Check its spelling. For an inflected form, name the stem that it is made from."
            )
            self.doubts.append(value.error(cause, advice))

    def words(self, value: Value, folder: Path) -> list[str]:
        """The words of a list that is typed, or that is in a file."""
        if not value.is_mapping:
            return typed_words(value)
        name = self.problems.fields(value, "a list", LIST_KEYS).get("file")
        return words_in_file(self._file(name, folder)) if name else []

    def _lexicon(self, value: Value, folder: Path) -> None:
        fields = self.problems.fields(value, "'lexicon'", LEXICON_KEYS) if value.is_mapping else {}
        if "file" not in fields:
            name = value.node.value if value.is_text and not value.is_blank else "words.tsv"
            raise value.error("a lexicon is read from a file", f"Write lexicon: {{file: {name}}}.")
        self.lexicons.append((fields["file"], self._file(fields["file"], folder)))

    def _file(self, name: Value, folder: Path) -> Path:
        path = folder / name.text("a file's name")
        with suppress(ValueError):  # no file has a null character in its name
            self.files.append(path.resolve())
        try:
            check_exists(path)
        except ObviousError as error:
            raise name.error(error.cause, error.advice) from None
        return path


def _checksums(value: Value) -> bytes:
    with suppress(ValueError):
        found = b64decode("".join(value.text("'trained-on'").split()), validate=True)
        if len(found) % 4 == 0:
            return found
    raise value.error("the checksums are damaged", "Learn the file again, or delete 'trained-on'.")
