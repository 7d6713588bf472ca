"""A hash of what a rule set does. Comments, reasons, examples and layout do not change it."""

import hashlib
import json
from dataclasses import fields, is_dataclass
from typing import Any

from .model import RuleSet

_WITHOUT_EFFECT = {"id", "name", "why", "examples", "not_examples", "written", "span"}
_SPELT_OUT_IN_PATTERNS = {"groups", "lists"}


def digest(rules: RuleSet) -> str:
    sets: dict[frozenset[str], str] = {}

    def plain(item: Any) -> Any:
        if isinstance(item, frozenset):
            # A long list is hashed once, however many rules use it.
            if item not in sets:
                sets[item] = _hash(json.dumps(sorted(item)))
            return sets[item]
        if not is_dataclass(item):
            raise TypeError(item)
        ignored = _WITHOUT_EFFECT | _SPELT_OUT_IN_PATTERNS
        names = [field.name for field in fields(item) if field.name not in ignored]
        return [type(item).__name__, *(getattr(item, name) for name in names)]

    return _hash(json.dumps(rules, default=plain, sort_keys=True))[:12]


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
