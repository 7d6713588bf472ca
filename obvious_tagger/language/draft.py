"""A rule file merged with the files that it extends, before any name in it is looked up."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ObviousError, RuleFileError, suggest
from ..files import read_text, shipped
from ..labels import compose
from .document import Value, read_document
from .schema import ACTION_KEYS, BLOCK_KEYS, FILE_KEYS, FORMAT, RULE_KEYS

MAX_FILES = 100
Fields = dict[str, Value]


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
    nearby = [str(Path(name).with_name(p.name)) for p in (folder / name).parent.glob("*.yaml")]
    advice = suggest(name, [*built_in, *nearby], "rule sets")
    raise ObviousError(f"there is no rule set or rule file '{name}'", advice)


class Problems(list[ObviousError]):
    """Faults are collected, so that one run reports them all."""

    @contextmanager
    def caught(self, at: Value | None = None, rule: str = "") -> Iterator[None]:
        try:
            yield
        except ObviousError as error:
            for fault in error.problems if isinstance(error, RuleFileError) else [error]:
                cause = f"rule '{rule}': {fault.cause}" if rule else fault.cause
                place = fault.place or (at.place() if at else None)
                self.append(ObviousError(cause, fault.advice, place))

    def entries(self, value: Value, what: str, rule: str = "") -> list[tuple[Value, Value]]:
        """The entries of a mapping, each key once."""
        found: dict[str, tuple[Value, Value]] = {}
        for key, item in value.entries(what):
            with self.caught(rule=rule):
                name = compose(key.text("a name"))
                if name in found:
                    advice = f"Join it with the one on line {found[name][0].place().line}."
                    raise key.error(f"duplicate key '{name}'", advice)
                found[name] = key, item
        return list(found.values())

    def fields(self, value: Value, what: str, keys: Mapping[str, object], rule: str = "") -> Fields:
        found = {}
        for key, item in self.entries(value, what, rule):
            with self.caught(rule=rule):
                if (name := key.text("a key")) not in keys:
                    raise key.error(f"unknown key '{name}'", suggest(name, keys, "keys"))
                found[name] = item
        return found


def names(value: Value, what: str) -> list[tuple[str, Value]]:
    """The items of a list, or of one string with commas, bars or spaces between them."""
    if value.is_text:
        return [(compose(name), value) for name in re.findall(r"[^\s,|]+", value.text(what))]
    return [(compose(item.text(what)), item) for item in value.items(what)]


@dataclass(eq=False)
class Entry:
    """A rule, or a block with the entries that it holds."""

    id: str
    written: Value
    fields: Fields
    siblings: list[Entry]
    children: list[Entry] = field(default_factory=list)


@dataclass
class Draft:
    problems: Problems = field(default_factory=Problems)
    files: list[Path] = field(default_factory=list)
    header: Fields = field(default_factory=dict)
    roles: dict[str, tuple[Value, Value]] = field(default_factory=dict)
    groups: dict[str, list[tuple[str, Value]]] = field(default_factory=dict)
    lists: dict[str, set[str]] = field(default_factory=dict)
    keys: dict[tuple[str, str], Value] = field(default_factory=dict)
    brackets: set[str] = field(default_factory=set)
    entries: list[Entry] = field(default_factory=list)
    by_id: dict[str, Entry] = field(default_factory=dict)

    def read(self, path: Path, extending: tuple[Path, ...] = ()) -> None:
        """Lay a file over what has been read so far, after the files that it extends."""
        if path.resolve() in extending:
            chain = " -> ".join(file.name for file in (*extending, path))
            raise ObviousError(f"a cycle in 'extends': {chain}", "Remove one of these links.")
        if path.resolve() in self.files:
            return
        if len(self.files) >= MAX_FILES:
            raise ObviousError(f"more than {MAX_FILES} files in 'extends'", "Join some of them.")
        self.files.append(path.resolve())
        fields = self.problems.fields(read_document(path), "a rule file", FILE_KEYS)
        if "format" in fields and fields["format"].text("the format") != FORMAT:
            advice = f"This version reads 'format: {FORMAT}'. Upgrade obvious for a later one."
            raise fields["format"].error("unknown format", advice)
        if parents := fields.get("extends"):
            for parent in [parents] if parents.is_text else parents.items("'extends'"):
                with self.problems.caught(parent):
                    found = locate(parent.text("'extends'"), path.parent)
                    self.read(found, (*extending, path.resolve()))
        self.header.pop("name", None)
        for key, value in fields.items():
            with self.problems.caught():
                self._section(key, value, path.parent)

    def _section(self, key: str, value: Value, folder: Path) -> None:
        if key == "rules":
            self._rules(value, self.entries, {})
        elif key == "brackets":
            self.brackets.update(name for name, _ in names(value, "a bracket's name"))
        elif key == "roles" and not value.is_mapping:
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
                        self.lists.setdefault(name, set()).update(self._words(item, folder))
        else:
            self.header[key] = value

    def _words(self, value: Value, folder: Path) -> list[str]:
        if value.is_mapping:
            words: list[str] = []
            for name in self.problems.fields(value, "a list", {"file": None}).values():
                self.files.append(path := (folder / name.text("a file's name")).resolve())
                words += filter(None, map(str.strip, read_text(path).split("\n")))
            return words
        return [word for word, _ in names(value, "a word")]

    def _rules(self, value: Value, siblings: list[Entry], seen: dict[str, Value]) -> None:
        for item in value.items("'rules'"):
            ids = [v for k, v in item.entries("a rule") if k.node.value == "id"]
            name = str(ids[0].node.value) if ids and ids[0].is_text else ""
            fields = self.problems.fields(item, "a rule", RULE_KEYS, name)
            with self.problems.caught(rule=name):
                if not name:
                    raise item.error("this rule has no id", "Add a line such as 'id: my-rule'.")
                if name in seen:
                    advice = f"Line {seen[name].place().line} has it too. Rename one."
                    raise fields["id"].error("duplicate id", advice)
                seen[name] = fields["id"]
                entry = self._place(name, fields, siblings)
                for kind in fields.keys() & BLOCK_KEYS:
                    self._rules(fields[kind], entry.children, seen)

    def _place(self, name: str, fields: Fields, siblings: list[Entry]) -> Entry:
        """Add a rule, or change the inherited one with this id; then move it if it asks."""
        entry = self.by_id.get(name)
        if entry is None:
            entry = self.by_id[name] = Entry(name, fields["id"], fields, siblings)
            siblings.append(entry)
        elif fields.keys() & {"match", "unless", *ACTION_KEYS}:
            acts = bool(fields.keys() & ACTION_KEYS)
            stale = {"examples", "not-examples", *(ACTION_KEYS if acts else ())}
            kept = {} if acts and "match" in fields else entry.fields
            entry.fields = {key: kept[key] for key in kept if key not in stale} | fields
            entry.written = fields["id"]
        else:
            entry.fields |= fields
        for side in ("before", "after"):
            if side in fields:
                self._move(entry, fields[side], after=side == "after")
        return entry

    def _move(self, entry: Entry, beside: Value, after: bool) -> None:
        name = beside.text("a rule's id")
        others = {id: other for id, other in self.by_id.items() if other is not entry}
        if name not in others:
            raise beside.error(f"no earlier rule has the id '{name}'", suggest(name, others, "ids"))
        if entry.children and others[name].siblings is not self.entries:
            raise beside.error("a block cannot go inside a block", "Name a rule outside them.")
        entry.siblings.remove(entry)
        entry.siblings = others[name].siblings
        entry.siblings.insert(entry.siblings.index(others[name]) + after, entry)
