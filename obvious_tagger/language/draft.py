"""A rule file merged with the files that it extends, before any name in it is looked up."""

from __future__ import annotations

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ObviousError, nearest, suggest
from ..files import shipped
from ..folding import folding
from ..labels import compose
from .amending import EXAMPLE_KEYS, MATCH_KEYS, DraftRule, amend, how_amended, without_keys
from .document import Value
from .foreign import read_rule_file
from .model import Amendment
from .problems import MAX_PROBLEMS, Fields, Problems
from .schema import (
    ACTION_KEYS,
    BLOCK_KEYS,
    FILE_KEYS,
    FORMAT,
    LEXICON_KEYS,
    LIST_EDIT_KEYS,
    LIST_KEYS,
    RULE_KEYS,
)  # fmt: skip
from .wordlists import names, spaced_entries, typed_words, words_in_file
from .wordtests import RESERVED

MAX_FILES = 100
_ADD_ID = "Add a line such as 'id: my-rule'. Only a rule's first line has a dash."


def built_in_rule_sets() -> dict[str, Path]:
    paths = sorted(shipped("rules").glob("*.yaml"))
    return {path.stem: path for path in paths if path.stem != "tagsets"}


def locate(name: str, folder: Path = Path()) -> Path:
    """The file of a built-in rule set, or of a path from `folder`."""
    built_in = built_in_rule_sets()
    if name in built_in:
        return built_in[name]
    for path in (folder / name, shipped("rules") / f"{name}.yaml"):
        if path.is_file():
            return path
    # Notepad adds .txt to a name, and Windows then hides it.
    nearby = [str(Path(name).parent / p.name) for p in (folder / name).parent.glob("*.y*ml*")]
    advice = suggest(name, [*built_in, *nearby], "rule sets")
    raise ObviousError(f"there is no rule set or rule file '{name}'", advice)


@dataclass(frozen=True, eq=False)
class DraftPattern:
    name: str
    key: Value
    body: Value


@dataclass
class FileNames:
    """The names that one file defines, with None for a role or a group, and its ancestors."""

    own: dict[str, DraftPattern | None] = field(default_factory=dict)
    ancestors: set[Path] = field(default_factory=set)


@dataclass
class Draft:
    problems: Problems = field(default_factory=Problems)
    files: list[Path] = field(default_factory=list)
    header: Fields = field(default_factory=dict)
    roles: dict[str, tuple[Value, Value]] = field(default_factory=dict)
    groups: dict[str, list[tuple[str, Value]]] = field(default_factory=dict)
    lists: dict[str, set[str]] = field(default_factory=dict)
    spaced: dict[str, list[Value]] = field(default_factory=dict)  # a list's entries with spaces
    lexicons: list[tuple[Value, Path]] = field(default_factory=list)
    defined: dict[tuple[str, str], list[Value]] = field(default_factory=dict)
    amendments: list[Amendment] = field(default_factory=list)
    doubts: list[ObviousError] = field(default_factory=list)
    names: dict[Path, FileNames] = field(default_factory=dict)  # parents before children
    brackets: set[str] = field(default_factory=set)
    entries: list[DraftRule] = field(default_factory=list)
    by_id: dict[str, DraftRule] = field(default_factory=dict)
    # While a parent is missing, so are its names, and to report each use would bury the cause.
    unread: int = 0
    trained_on: bytes = b""
    # Each `tokens:`, with the language that its file inherits.
    tokens: list[tuple[Value, Value | None]] = field(default_factory=list)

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
        ancestors: set[Path] = set()
        if (parents := fields.get("extends")) and not parents.is_blank:
            for parent in [parents] if parents.is_text else parents.items("'extends'"):
                self.unread += 1
                with self.problems.caught(parent):
                    found = locate(parent.text("'extends'"), path.parent)
                    self.read(found, (*extending, real))
                    self.unread -= 1
                    if read := self.names.get(found := found.resolve()):
                        ancestors |= {found, *read.ancestors}
        self.header.pop("name", None)
        if "tokens" in fields:
            self.tokens.append((fields.pop("tokens"), self.header.get("language")))
        sources = {str(f["from"].node.value).lower() for f in (fields, self.header) if "from" in f}
        # Inherited examples are written in the parent's input tags.
        for entry in self.by_id.values() if len(sources) > 1 else ():
            entry.fields = without_keys(entry.fields, EXAMPLE_KEYS)
            entry.dropped_from_cases = EXAMPLE_KEYS
        self.names[real] = FileNames({}, ancestors)
        if "language" in fields:  # it says which words are the same to `without`
            self.header["language"] = fields["language"]
        for key, value in fields.items():
            with self.problems.caught():
                self._section(key, value, path)
        if "patterns" in fields:
            with self.problems.caught():
                self._patterns(fields["patterns"], self.names[real])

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

    def _section(self, key: str, value: Value, path: Path) -> None:
        if key == "rules":
            self._rules(value, self.entries, {})
        elif key == "trained-on":
            self.trained_on += _checksums(value)
        elif key == "brackets":
            self.brackets.update(name for name, _ in names(value, "a bracket's name"))
        elif key == "roles" and not value.is_mapping:
            if value.is_text and not value.is_blank:
                advice = "Give each an indented line with a colon and a space, as in 'noun: NOUN'."
                raise value.error("the roles have no tags", advice)
            for role in value.items("'roles'"):
                self.roles[self._define(key, role, path)] = role, role
        elif key in ("roles", "groups", "lists"):
            for label, item in self.problems.entries(value, f"'{key}'"):
                name = self._define(key, label, path)
                with self.problems.caught(item):
                    if key == "roles":
                        self.roles[name] = label, item
                    elif key == "groups":
                        self.groups.setdefault(name, []).extend(names(item, "a role"))
                    else:
                        self._list(name, item, path.parent)
        elif key == "lexicon":
            self._lexicon(value, path.parent)
        elif key != "patterns":
            self.header[key] = value

    def _define(self, section: str, label: Value, path: Path) -> str:
        """Record where a role, a group or a list is written, and return its name."""
        name = compose(label.text("a name"))
        self.defined.setdefault((section, name), []).append(label)
        if section != "lists":
            self.names[path.resolve()].own[name] = None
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
        if "without" in fields and not self.unread:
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
        self.files.append(path.resolve())
        if not path.is_file():
            nearby = suggest(path.name, (p.name for p in path.parent.glob("*")), "files there")
            raise name.error(f"there is no file '{path}'", nearby)
        return path

    def _rules(self, value: Value, siblings: list[DraftRule], seen: dict[str, Value]) -> None:
        for item in value.items("'rules'"):
            with self.problems.caught():
                ids = [v for k, v in item.entries("a rule") if k.node.value == "id"]
                name = compose(ids[0].text("an id")) if ids else ""
                fields = self.problems.fields(item, "a rule", RULE_KEYS, name)
                if not (name := name or ("id" in fields and fields["id"].text("an id")) or ""):
                    raise item.error("this rule has no id", _ADD_ID)
                with self.problems.caught(rule=name):
                    self._rule(name, fields, siblings, seen)

    def _rule(
        self, name: str, fields: Fields, siblings: list[DraftRule], seen: dict[str, Value]
    ) -> None:
        """Add a rule, or change the inherited one with this id; then move it if it asks."""
        if name in seen:
            advice = f"Line {seen[name].place().line} has it too. Rename one."
            raise fields["id"].error("duplicate id", advice)
        seen[name] = fields["id"]
        entry = self.by_id.get(name)
        if entry is not None:
            if how := how_amended(entry, fields):
                self.amendments.append(Amendment(name, how, fields["id"], entry.written))
            held = entry.children.copy()
            amend(entry, fields)
            for dropped in held if not entry.children else ():
                del self.by_id[dropped.id]
            if siblings is not self.entries and siblings is not entry.siblings:
                self._move(entry, siblings, fields["id"])
        elif fields.keys() & {*MATCH_KEYS, *ACTION_KEYS, *BLOCK_KEYS}:
            entry = self.by_id[name] = DraftRule(name, fields["id"], fields, siblings)
            siblings.append(entry)
        elif self.unread:
            return
        else:
            near = nearest(name, self.by_id)
            advice = f"Did you mean '{near}'?" if near else "Give it a 'match' and a 'set'."
            raise fields["id"].error("it has no 'match', and no inherited rule has its id", advice)
        for kind in fields.keys() & BLOCK_KEYS:
            self._rules(fields[kind], entry.children, seen)
        if "before" in fields and "after" in fields:
            raise fields["after"].error("it has both 'before' and 'after'", "Keep one.")
        if (beside := fields.get("before") or fields.get("after")) and not self.unread:
            other = self.by_id.get(wanted := compose(beside.text("a rule's id")))
            if other is None or other is entry:
                advice = suggest(wanted, self.by_id.keys() - {name}, "ids")
                raise beside.error(f"no earlier rule has the id '{wanted}'", advice)
            self._move(entry, other.siblings, beside)
            position = other.siblings.index(other) + (1 if "after" in fields else 0)
            other.siblings.insert(position, other.siblings.pop())

    def _move(self, entry: DraftRule, siblings: list[DraftRule], asked: Value) -> None:
        """Put an entry last among these siblings."""
        if entry.fields.keys() & BLOCK_KEYS and siblings is not self.entries:
            raise asked.error("a block cannot go inside a block", "Name a rule outside them.")
        entry.siblings.remove(entry)
        entry.siblings = siblings
        siblings.append(entry)


def _checksums(value: Value) -> bytes:
    with suppress(ValueError):
        found = b64decode("".join(value.text("'trained-on'").split()), validate=True)
        if len(found) % 4 == 0:
            return found
    raise value.error("the checksums are damaged", "Learn the file again, or delete 'trained-on'.")
