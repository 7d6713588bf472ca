"""A rule file merged with the files that it extends, before any name in it is looked up."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ObviousError, RuleFileError, nearest, suggest
from ..files import shipped
from ..labels import compose
from .document import Value
from .foreign import read_rule_file
from .schema import ACTION_KEYS, BLOCK_KEYS, CASE_KEYS, FILE_KEYS, FORMAT, LIST_KEYS, RULE_KEYS
from .wordlists import names, typed_words, words_in_file
from .wordtests import RESERVED

MAX_FILES = 100
MAX_PROBLEMS = 100
EXAMPLE_KEYS = {"examples", "not-examples"}
MATCH_KEYS = {"match", "cases"}
Fields = dict[str, Value]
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


class TooManyProblems(Exception):
    """More than anyone would read, and each costs a search for a suggestion."""


class Problems(list[ObviousError]):
    """The faults found so far, collected so that one run reports them all."""

    @contextmanager
    def caught(self, at: Value | None = None, rule: str = "", part: str = "") -> Iterator[None]:
        """Collect any error, with the `rule` and the `part` of the file that it is in."""
        try:
            yield
        except ObviousError as error:
            for fault in error.problems if isinstance(error, RuleFileError) else [error]:
                lead = ", ".join(filter(None, [rule and f"rule '{rule}'", part]))
                cause = f"{lead}: {fault.cause}" if lead else fault.cause
                place = fault.place or (at.place() if at else None)
                if len(self) == MAX_PROBLEMS:
                    raise TooManyProblems from None
                self.append(ObviousError(cause, fault.advice, place))

    def entries(self, value: Value, what: str, rule: str = "") -> list[tuple[Value, Value]]:
        """The entries of a mapping, each key once."""
        found: dict[str, tuple[Value, Value]] = {}
        for key, item in value.entries(what):
            with self.caught(rule=rule):
                name = compose(key.text("a name"))
                if name in found:
                    advice = f"Join it with the one on line {found[name][0].place().line}."
                    if what == "a rule":
                        advice += " If a new rule starts here, begin it with '- id:'."
                    raise key.error(f"duplicate key '{name}'", advice)
                found[name] = key, item
        return list(found.values())

    def fields(self, value: Value, what: str, keys: Mapping[str, object], rule: str = "") -> Fields:
        """A misspelt key is reported and then read as meant, so that one slip is one message."""
        given = {key.text("a key"): (key, item) for key, item in self.entries(value, what, rule)}
        found = {name: item for name, (_, item) in given.items() if name in keys}
        for name, (key, item) in given.items():
            if name not in keys:
                if meant := nearest(name, keys):
                    found.setdefault(meant, item)
                with self.caught(rule=rule):
                    raise key.error(f"unknown key '{name}'", _key_advice(name, keys))
        return found


def _key_advice(name: str, keys: Mapping[str, object]) -> str:
    if keys is RULE_KEYS and name in FILE_KEYS:
        return "It belongs to the file, not to a rule: start it at the left margin."
    if keys is CASE_KEYS and name in RULE_KEYS:
        return "It belongs to the rule, not to one case: line it up under the rule's 'id'."
    if keys is FILE_KEYS and name in RULE_KEYS:
        return "It belongs to a rule: indent it to stand under the rule's 'id'."
    if keys is FILE_KEYS and not nearest(name, keys):
        return f"If it belongs to the section above, indent it. {suggest(name, keys, 'keys')}"
    return suggest(name, keys, "keys")


@dataclass(eq=False)
class DraftRule:
    """A rule, or a block with the entries that it holds."""

    id: str
    written: Value
    fields: Fields
    siblings: list[DraftRule]
    children: list[DraftRule] = field(default_factory=list)
    stale_cases: bool = False  # the examples of its cases describe the rule as it was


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
    keys: dict[tuple[str, str], Value] = field(default_factory=dict)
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
        if path.resolve() in extending:
            chain = " -> ".join(file.name for file in (*extending, path))
            raise ObviousError(f"a cycle in 'extends': {chain}", "Remove one of these links.")
        if path.resolve() in self.files:
            return
        if len(self.files) >= MAX_FILES:
            raise ObviousError(f"more than {MAX_FILES} files in 'extends'", "Join some of them.")
        self.files.append(path.resolve())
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
                    self.read(found, (*extending, path.resolve()))
                    self.unread -= 1
                    if read := self.names.get(found.resolve()):
                        ancestors |= {found.resolve(), *read.ancestors}
        self.header.pop("name", None)
        if "tokens" in fields:
            self.tokens.append((fields.pop("tokens"), self.header.get("language")))
        sources = {str(f["from"].node.value).lower() for f in (fields, self.header) if "from" in f}
        # Inherited examples are written in the parent's input tags.
        for entry in self.by_id.values() if len(sources) > 1 else ():
            entry.fields, entry.stale_cases = _without(entry.fields, EXAMPLE_KEYS), True
        for key, value in fields.items():
            with self.problems.caught():
                self._section(key, value, path.parent)
        own: dict[str, DraftPattern | None] = dict.fromkeys(
            name for name, label in self._role_and_group_keys() if label.source.path == str(path)
        )
        self.names[path.resolve()] = FileNames(own, ancestors)
        if "patterns" in fields:
            with self.problems.caught():
                self._patterns(fields["patterns"], own)

    def _role_and_group_keys(self) -> Iterator[tuple[str, Value]]:
        yield from ((name, label) for name, (label, _) in self.roles.items())
        yield from ((name, self.keys["groups", name]) for name in self.groups)

    def _patterns(self, value: Value, own: dict[str, DraftPattern | None]) -> None:
        for label, body in self.problems.entries(value, "'patterns'"):
            name = compose(label.text("a name"))
            with self.problems.caught():
                if name in RESERVED or name in own or name in self.roles:
                    cause = f"'{name}' already names a role, a group or a test"
                    raise label.error(cause, "Rename the pattern.")
                if not re.fullmatch(r"\w[\w-]*", name):
                    advice = "Use letters, digits and hyphens, as in noun-phrase."
                    raise label.error(f"a pattern cannot be called '{name}'", advice)
                own[name] = DraftPattern(name, label, body)

    def _section(self, key: str, value: Value, folder: Path) -> None:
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
            self.roles |= {compose(r.text("a role")): (r, r) for r in value.items("'roles'")}
        elif key in ("roles", "groups", "lists"):
            for label, item in self.problems.entries(value, f"'{key}'"):
                name = compose(label.text("a name"))
                self.keys[key, name] = label
                with self.problems.caught(item):
                    if key == "roles":
                        self.roles[name] = label, item
                    elif key == "groups":
                        self.groups.setdefault(name, []).extend(names(item, "a role"))
                    else:
                        self.lists.setdefault(name, set()).update(self.words(item, folder))
        elif key != "patterns":
            self.header[key] = value

    def words(self, value: Value, folder: Path) -> list[str]:
        if not value.is_mapping:
            return typed_words(value)
        words: list[str] = []
        for name in self.problems.fields(value, "a list", LIST_KEYS).values():
            path = folder / name.text("a file's name")
            self.files.append(path.resolve())
            if not path.is_file():
                nearby = suggest(path.name, (p.name for p in path.parent.glob("*")), "files there")
                raise name.error(f"there is no file '{path}'", nearby)
            words += words_in_file(path)
        return words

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
            held = entry.children.copy()
            _amend(entry, fields)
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


def _without(fields: Fields, keys: set[str]) -> Fields:
    return {key: value for key, value in fields.items() if key not in keys}


def _amend(entry: DraftRule, fields: Fields) -> None:
    """Lay a child's keys over an inherited rule or block."""
    acts, blocks = fields.keys() & ACTION_KEYS, fields.keys() & BLOCK_KEYS
    matches = fields.keys() & MATCH_KEYS
    if (acts and matches) or (blocks and not blocks <= entry.fields.keys()):
        entry.fields, entry.written = fields, fields["id"]
        entry.children.clear()
        entry.stale_cases = False
    elif acts or matches or "unless" in fields:
        # The old examples describe the old rule.
        stale = {*EXAMPLE_KEYS, *(ACTION_KEYS if acts else ()), *(MATCH_KEYS if matches else ())}
        entry.fields = _without(entry.fields, stale) | fields
        entry.stale_cases = not matches
        entry.written = fields["id"]
    else:
        entry.fields = entry.fields | fields
