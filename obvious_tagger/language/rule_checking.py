"""Checks each rule and block of a draft, and builds its model."""

from typing import Literal

from ..errors import ObviousError
from ..labels import compose
from .actions import SHRINKING
from .amending import MATCH_KEYS, DraftRule
from .document import Value
from .model import (
    Block,
    Case,
    Choice,
    Except,
    Mark,
    Node,
    Pattern,
    Rule,
    Step,
    Test,
    alternatives,
    walk,
)
from .named_patterns import NamedPatterns
from .patterns import parse_named, parse_pattern
from .problems import Fields, Problems
from .schema import ACTION_KEYS, BLOCK_KEYS, CASE_KEYS
from .together import has_input_test, reading_test
from .wordlists import names
from .wordtests import Scope, any_of

MAX_CASES = 100


class RuleChecker:
    """Reports each fault to `problems`. In its methods, `inside` is the kind of a rule's block."""

    def __init__(self, scope: Scope, patterns: NamedPatterns, problems: Problems) -> None:
        self.scope, self.patterns, self.problems = scope, patterns, problems

    def roles(self, named: list[tuple[str, Value]], rule: str = "") -> frozenset[str]:
        """The roles that some names of roles and groups stand for."""
        roles: frozenset[str] = frozenset()
        for name, value in named:
            with self.problems.caught(value, rule):
                roles |= self.scope.role(name)
        return roles

    def step(self, entry: DraftRule, inside: str = "") -> Rule | Block | None:
        """A rule or a block, or None if it is switched off or at fault."""
        with self.problems.caught(entry.written, entry.id):
            if "enabled" in entry.fields and not entry.fields["enabled"].yes_or_no("'enabled'"):
                return None
            if not entry.fields.keys() & BLOCK_KEYS:
                return self._rule(entry, inside)
            if inside:
                raise ObviousError(f"a {inside} cannot hold a block", "Move it out.")
            return self._block(entry)
        return None

    def _block(self, entry: DraftRule) -> Block:
        kind: Literal["sweep", "repeat"] = "sweep" if "sweep" in entry.fields else "repeat"
        steps = [self.step(child, kind) for child in entry.children]
        if stray := entry.fields.keys() - {kind, "id", "why", "before", "after", "enabled"}:
            key = next(key for key in entry.fields if key in stray)
            advice = f"Put it on one of the rules of the {kind}."
            raise entry.fields[key].error(f"a {kind} cannot have '{key}'", advice)
        rules = tuple(step for step in steps if isinstance(step, Rule))
        return Block(entry.id, kind, rules, _why(entry.fields), entry.written)

    def _rule(self, entry: DraftRule, inside: str) -> Rule | None:
        fields = entry.fields
        cases = self._cases(entry, inside) if "cases" in fields else []
        match = self._pattern(fields, "match", entry.id, inside=inside)
        unless = self._pattern(fields, "unless", entry.id)
        actions = [key for key in fields if key in ACTION_KEYS]
        if len(actions) != 1:
            cause = f"it has {' and '.join(actions) or 'no action'}"
            raise ObviousError(cause, f"Give a rule exactly one of: {', '.join(ACTION_KEYS)}.")
        action, value = actions[0], fields[actions[0]]
        if not names(value, "a role"):
            raise value.error(f"'{action}' names nothing", f"Write a name after '{action}:'.")
        chosen = None
        if action == "bracket":
            targets = [compose(value.text("a bracket's name"))]
            self.scope.brackets.update(targets)
        elif chosen := self._readings(action, value):
            targets = [", ".join(item.text("a test") for item in value.one_or_more("an action"))]
        else:
            targets = sorted(self.roles(names(value, "a role"), entry.id))
        if fields.keys() >= MATCH_KEYS:
            raise fields["match"].error("it has both 'match' and 'cases'", "Make this a case too.")
        if not fields.keys() & MATCH_KEYS:
            raise ObviousError("it has no 'match'", "Add one, as in 'match: <ends(ly)>'.")
        if inside == "repeat" and action not in SHRINKING:
            raise value.error(f"a repeat cannot {action}", "Use keep or remove, or move it out.")
        if inside == "sweep" and action == "bracket":
            raise value.error("a sweep cannot bracket", "Move the rule out of the sweep.")
        if cases:
            match = Pattern(_joined(cases), fields["cases"])
        if match is None:
            return None
        examples, not_examples = _examples(fields)
        for case in cases:
            examples, not_examples = examples + case.examples, not_examples + case.not_examples
        return Rule(
            entry.id, match, unless, action, tuple(targets),
            _why(fields), examples, not_examples, entry.written, tuple(cases), chosen,
        )  # fmt: skip

    def _readings(self, action: str, value: Value) -> Test | None:
        """The test on input readings that an action names, if it does not name roles."""
        items, named = value.one_or_more("an action"), self.patterns.seen_from(value)
        is_pattern = self.scope.together and any(named(name) for name, _ in names(value, "a role"))
        if not (is_pattern or any(has_input_test(item.text("a role")) for item in items)):
            return None
        if action not in SHRINKING:
            raise value.error(f"'{action}' gives roles, not readings", "Use keep or remove.")
        roots = [parse_named("", item, self.scope, named).root for item in items]
        try:
            return any_of([reading_test(root, self.scope.together) for root in roots])
        except ObviousError as error:
            raise value.error(error.cause, error.advice) from None

    def _cases(self, entry: DraftRule, inside: str) -> list[Case]:
        value, cases = entry.fields["cases"], []
        if not 0 < len(items := value.items("'cases'")) <= MAX_CASES:
            if items:
                raise value.error(f"more than {MAX_CASES} cases", "Split the rule.")
            raise value.error("'cases' is empty", "Give it a line such as '- match: <ends(ly)>'.")
        for number, item in enumerate(items, 1):
            with self.problems.caught(item, entry.id, part := f"case {number}"):
                if item.is_text:
                    raise item.error("it has no 'match'", "Start the case with '- match: '.")
                fields = self.problems.fields(item, "a case", CASE_KEYS, entry.id)
                if "match" not in fields:
                    raise item.error("it has no 'match'", "Only a case's first line has a dash.")
                match = self._pattern(fields, "match", entry.id, part, inside)
                unless = self._pattern(fields, "unless", entry.id, part)
                dropped = entry.dropped_from_cases
                examples = _examples({key: fields[key] for key in fields.keys() - dropped})
                if match:
                    why = _why(fields)
                    cases.append(Case(number, match, unless, why, *examples, item, bool(dropped)))
        return cases

    def _pattern(
        self, fields: Fields, key: str, rule: str, part: str = "", inside: str = ""
    ) -> Pattern | None:
        if (written := fields.get(key)) is None:
            return None
        with self.problems.caught(rule=rule, part=part):
            pattern = parse_pattern(written, self.scope, self.patterns.seen_from(written))
            marked = (node.body for node in walk(pattern.root) if isinstance(node, Mark))
            if inside == "sweep" and not all(isinstance(body, Step) for body in marked):
                advice = "Leave one test inside <...>, or move the rule out of the sweep."
                raise written.error("a rule of a sweep marks exactly one word", advice)
            return pattern
        return None


def _joined(cases: list[Case]) -> Node:
    """The cases as if written with | between them."""
    parts: list[Node] = []
    for case in cases:
        root = case.match.root
        parts += [Except(root, case.unless.root)] if case.unless else alternatives(root)
    return parts[0] if len(parts) == 1 else Choice(tuple(parts))


def _why(fields: Fields) -> str:
    return fields["why"].text("'why'").strip() if "why" in fields else ""


def _examples(fields: Fields) -> tuple[tuple[Value, ...], tuple[Value, ...]]:
    return _sentences(fields, "examples"), _sentences(fields, "not-examples")


def _sentences(fields: Fields, key: str) -> tuple[Value, ...]:
    value = fields.get(key)
    if value is None or value.is_blank:
        return ()
    sentences = value.one_or_more(f"'{key}'")
    for sentence in sentences:
        sentence.text("an example")  # refuses a list or a mapping
    return tuple(sentences)
