"""A rule as it is written, and what an extending file does to it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from .document import Value
from .problems import Fields
from .schema import (
    ACTION_KEYS,
    BLOCK_KEYS,
    SWITCH,
)  # fmt: skip

EXAMPLE_KEYS = {"examples", "not-examples"}
MATCH_KEYS = {"match", "cases"}


@dataclass(eq=False)
class DraftRule:
    """A rule, or a block with the entries that it holds."""

    id: str
    written: Value
    fields: Fields
    siblings: list[DraftRule]
    children: list[DraftRule] = field(default_factory=list)
    dropped_from_cases: set[str] = field(default_factory=set)  # keys of outdated examples


def without_keys(fields: Fields, keys: set[str]) -> Fields:
    return {key: value for key, value in fields.items() if key not in keys}


def _replaces(entry: DraftRule, fields: Fields) -> bool:
    """Whether a child's keys make a whole rule, or a block of another kind."""
    is_whole = bool(fields.keys() & ACTION_KEYS and fields.keys() & MATCH_KEYS)
    return is_whole or not fields.keys() & BLOCK_KEYS <= entry.fields.keys()


def how_amended(
    entry: DraftRule, fields: Fields
) -> Literal["replaces", "changes", "switches off", "moves"] | None:
    if "enabled" in fields and not SWITCH.get(str(fields["enabled"].node.value).lower()):
        return "switches off"
    if _replaces(entry, fields):
        return "replaces"
    if fields.keys() & {*ACTION_KEYS, *MATCH_KEYS, "unless"}:
        return "changes"
    return "moves" if fields.keys() & {"before", "after"} else None


def amend(entry: DraftRule, fields: Fields) -> None:
    """Lay a child's keys over an inherited rule or block."""
    acts, matches = fields.keys() & ACTION_KEYS, fields.keys() & MATCH_KEYS
    if _replaces(entry, fields):
        entry.fields, entry.written = fields, fields["id"]
        entry.children.clear()
        entry.dropped_from_cases = set()
    elif acts or matches or "unless" in fields:
        # The old examples describe the old rule.
        stale = {*EXAMPLE_KEYS, *(ACTION_KEYS if acts else ()), *(MATCH_KEYS if matches else ())}
        entry.fields = without_keys(entry.fields, stale) | fields
        entry.dropped_from_cases = set() if matches else EXAMPLE_KEYS
        entry.written = fields["id"]
    else:
        entry.fields = entry.fields | fields
        entry.dropped_from_cases = entry.dropped_from_cases | (fields.keys() & EXAMPLE_KEYS)
