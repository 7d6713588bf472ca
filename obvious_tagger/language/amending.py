"""The rules of a draft: each file adds its own, and changes or moves those that it inherits."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ..errors import nearest, suggest
from ..labels import compose
from .document import Value
from .model import Amendment
from .problems import Fields, Problems
from .schema import ACTION_KEYS, BLOCK_KEYS, RULE_KEYS, SWITCH

EXAMPLE_KEYS = {"examples", "not-examples"}
MATCH_KEYS = {"match", "cases"}
_ADD_ID = "Add a line such as 'id: my-rule'. Only a rule's first line has a dash."


@dataclass(eq=False)
class DraftRule:
    """A rule, or a block with the entries that it holds."""

    id: str
    written: Value
    fields: Fields
    siblings: list[DraftRule]
    children: list[DraftRule] = field(default_factory=list)
    dropped_from_cases: set[str] = field(default_factory=set)  # keys of outdated examples


class DraftRules:
    """The `entries` of `rules:` in order, and each of them `by_id`, those in blocks included."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.entries: list[DraftRule] = []
        self.by_id: dict[str, DraftRule] = {}
        self.amendments: list[Amendment] = []
        self._has_all_parents = True

    def read(self, value: Value, has_all_parents: bool) -> None:
        """Lay one file's `rules:` over those so far. An unknown id may be in a missing parent."""
        self._has_all_parents = has_all_parents
        self._rules(value, self.entries, {})

    def drop_examples(self) -> None:
        for entry in self.by_id.values():
            entry.fields = _without_keys(entry.fields, EXAMPLE_KEYS)
            entry.dropped_from_cases = EXAMPLE_KEYS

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
            if how := _how_amended(entry, fields):
                self.amendments.append(Amendment(name, how, fields["id"], entry.written))
            held = entry.children.copy()
            _amend(entry, fields)
            if not entry.children:
                for dropped in held:
                    del self.by_id[dropped.id]
            if siblings is not self.entries and siblings is not entry.siblings:
                self._move(entry, siblings, fields["id"])
        elif fields.keys() & {*MATCH_KEYS, *ACTION_KEYS, *BLOCK_KEYS}:
            entry = self.by_id[name] = DraftRule(name, fields["id"], fields, siblings)
            siblings.append(entry)
        elif not self._has_all_parents:
            return
        else:
            near = nearest(name, self.by_id)
            advice = f"Did you mean '{near}'?" if near else "Give it a 'match' and a 'set'."
            raise fields["id"].error("it has no 'match', and no inherited rule has its id", advice)
        for kind in fields.keys() & BLOCK_KEYS:
            self._rules(fields[kind], entry.children, seen)
        if "before" in fields and "after" in fields:
            raise fields["after"].error("it has both 'before' and 'after'", "Keep one.")
        if (beside := fields.get("before") or fields.get("after")) and self._has_all_parents:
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


def _without_keys(fields: Fields, keys: set[str]) -> Fields:
    return {key: value for key, value in fields.items() if key not in keys}


def _replaces(entry: DraftRule, fields: Fields) -> bool:
    """Whether a child's keys make a whole rule, or a block of another kind."""
    is_whole = bool(fields.keys() & ACTION_KEYS and fields.keys() & MATCH_KEYS)
    return is_whole or not fields.keys() & BLOCK_KEYS <= entry.fields.keys()


def _how_amended(
    entry: DraftRule, fields: Fields
) -> Literal["replaces", "changes", "switches off", "moves"] | None:
    if "enabled" in fields and not SWITCH.get(str(fields["enabled"].node.value).lower()):
        return "switches off"
    if _replaces(entry, fields):
        return "replaces"
    if fields.keys() & {*ACTION_KEYS, *MATCH_KEYS, "unless"}:
        return "changes"
    return "moves" if fields.keys() & {"before", "after"} else None


def _amend(entry: DraftRule, fields: Fields) -> None:
    """Lay a child's keys over an inherited rule or block."""
    acts, matches = fields.keys() & ACTION_KEYS, fields.keys() & MATCH_KEYS
    if _replaces(entry, fields):
        entry.fields, entry.written = fields, fields["id"]
        entry.children.clear()
        entry.dropped_from_cases = set()
    elif acts or matches or "unless" in fields:
        # The old examples describe the old rule.
        stale = {*EXAMPLE_KEYS, *(ACTION_KEYS if acts else ()), *(MATCH_KEYS if matches else ())}
        entry.fields = _without_keys(entry.fields, stale) | fields
        entry.dropped_from_cases = set() if matches else EXAMPLE_KEYS
        entry.written = fields["id"]
    else:
        entry.fields = entry.fields | fields
        entry.dropped_from_cases = entry.dropped_from_cases | (fields.keys() & EXAMPLE_KEYS)
