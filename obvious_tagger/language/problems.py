"""The faults of a rule file, collected so that one run reports them all."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from ..errors import ObviousError, RuleFileError, nearest, suggest
from ..labels import compose
from .document import Value
from .schema import CASE_KEYS, FILE_KEYS, OTHER_WORDS, RULE_KEYS
from .yaml_advice import QUOTE_PATTERN

MAX_PROBLEMS = 100
Fields = dict[str, Value]


class TooManyProblems(Exception):
    """Stops the check. Nobody would read more, and each costs a search for a suggestion."""


class Problems(list[ObviousError]):
    """The faults found so far."""

    def report(
        self, error: ObviousError, at: Value | None = None, rule: str = "", part: str = ""
    ) -> None:
        """Add an error, naming its `rule` and `part`. One with no place of its own is put `at`."""
        lead = ", ".join(filter(None, [rule and f"rule '{rule}'", part]))
        for fault in error.problems if isinstance(error, RuleFileError) else [error]:
            if len(self) == MAX_PROBLEMS:
                raise TooManyProblems from None
            cause = f"{lead}: {fault.cause}" if lead else fault.cause
            place = fault.place or (at.place() if at else None)
            self.append(ObviousError(cause, fault.advice, place))

    @contextmanager
    def caught(self, at: Value | None = None, rule: str = "", part: str = "") -> Iterator[None]:
        """`report` any error that the block raises, and go on."""
        try:
            yield
        except ObviousError as error:
            self.report(error, at, rule, part)

    def entries(self, value: Value, what: str, rule: str = "") -> list[tuple[Value, Value]]:
        """The entries of a mapping, each key once."""
        found: dict[str, tuple[Value, Value]] = {}
        _check_not_cut(value, entries := value.entries(what))
        for key, item in entries:
            try:
                name = compose(key.text("a name"))
                if name in found:
                    advice = f"Join it with the one on line {found[name][0].place().line}."
                    if what == "a rule":
                        advice += " If a new rule starts here, begin it with '- id:'."
                    raise key.error(f"duplicate key '{name}'", advice)
                found[name] = key, item
            except ObviousError as error:  # `caught` is too slow for every key of a file
                self.report(error, rule=rule)
        return list(found.values())

    def fields(self, value: Value, what: str, keys: Mapping[str, object], rule: str = "") -> Fields:
        """A mapping's values by key.

        A misspelt key is reported and then read as meant, so that one slip is one message.
        """
        given = {key.text("a key"): (key, item) for key, item in self.entries(value, what, rule)}
        found = {name: item for name, (_, item) in given.items() if name in keys}
        for name, (key, item) in given.items():
            if name not in keys:
                meant = OTHER_WORDS.get(name.lower()) if keys is RULE_KEYS else None
                if meant := meant or nearest(name, keys):
                    found.setdefault(meant, item)
                self.report(key.error(f"unknown key '{name}'", _key_advice(name, keys)), rule=rule)
        return found


def _check_not_cut(value: Value, entries: list[tuple[Value, Value]]) -> None:
    """Within {...}, YAML cuts `match: word(a, b)` at its comma and takes `b)` for a key."""
    for (_, item), (_, following) in pairwise(entries):
        text = item.node.value if item.is_text and not item.is_quoted else ""
        if value.is_flow and following.is_blank and text.count("(") > text.count(")"):
            raise item.error("inside {...}, a comma ends this text", QUOTE_PATTERN)


def _key_advice(name: str, keys: Mapping[str, object]) -> str:
    if keys is RULE_KEYS and name in FILE_KEYS:
        return "It belongs to the file, not to a rule: start it at the left margin."
    if keys is CASE_KEYS and name in RULE_KEYS:
        return "It belongs to the rule, not to one case: line it up under the rule's 'id'."
    if keys is FILE_KEYS and name in RULE_KEYS:
        return "It belongs to a rule: indent it to stand under the rule's 'id'."
    if keys is FILE_KEYS and not nearest(name, keys):
        return f"If it belongs to the section above, indent it. {suggest(name, keys, 'keys')}"
    if keys is RULE_KEYS and name.lower() in OTHER_WORDS:
        return f"Did you mean '{OTHER_WORDS[name.lower()]}'?"
    return suggest(name, keys, "keys")
