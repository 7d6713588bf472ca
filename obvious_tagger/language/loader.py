"""A rule file, checked and with every name looked up."""

from os import PathLike, fspath
from typing import Literal

from ..errors import ObviousError, RuleFileError, suggest
from ..labels import compose, label_of, readings
from ..tagsets import Tagset, tagset
from .actions import SHRINKING
from .document import Value
from .draft import Draft, Entry, locate, names
from .model import Block, Mark, Pattern, Rule, RuleSet, Step, walk
from .patterns import parse_pattern
from .schema import ACTION_KEYS, BLOCK_KEYS
from .wordtests import RESERVED, Scope

_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def read_rules(name_or_path: str | PathLike[str]) -> RuleSet:
    """Read a built-in rule set or a rule file, or raise an error with all its problems."""
    path = locate(fspath(name_or_path))
    draft = Draft()
    with draft.problems.caught():
        draft.read(path)
        rules = Checker(draft).rule_set(path.stem)
    if draft.problems:
        raise RuleFileError(sorted(draft.problems, key=lambda fault: fault.place or ()))
    return rules


class Checker:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.problems = draft, draft.problems
        lists = {name: frozenset(words) for name, words in draft.lists.items()}
        self.scope = Scope(draft.roles, {}, lists, draft.brackets, "from" in draft.header)

    def rule_set(self, default_name: str) -> RuleSet:
        scored_as = tagset((self._header("tagset") or "upos").lower())
        roles = {name: self._role(name, scored_as) for name in self.draft.roles}
        for name in self.draft.groups:
            self._group(name)
        steps = [self._step(entry) for entry in self.draft.entries]
        source = self._header("from")
        return RuleSet(
            name=self._header("name") or default_name,
            language=self._header("language"),
            tagset=scored_as.name,
            source=source and source.lower(),
            roles=roles,
            groups=self.scope.groups,
            lists=self.scope.lists,
            steps=tuple(filter(None, steps)),
        )

    def _header(self, key: str) -> str | None:
        with self.problems.caught():
            if key in self.draft.header:
                return self.draft.header[key].text(f"'{key}'") or None
        return None

    def _role(self, name: str, scored_as: Tagset) -> str:
        key, value = self.draft.roles[name]
        with self.problems.caught():
            if name in RESERVED or not name or "|" in name or name.startswith("!"):
                raise key.error(f"a role cannot be called '{name}'", "Choose another name.")
            tags = readings(value.text("a role's tag")) or [""]
            for tag in tags:
                if not (tag and scored_as.spell(tag)):
                    advice = suggest(tag, scored_as.tags, f"{scored_as.name} tags")
                    cause = f"role '{name}' is scored as '{tag}', which is no {scored_as.name} tag"
                    raise value.error(cause, advice)
            return label_of(scored_as.spell(tag) or tag for tag in tags)
        return ""

    def _group(self, name: str) -> None:
        with self.problems.caught():
            if name in RESERVED or name in self.draft.roles:
                cause = f"'{name}' already names a role or a test"
                raise self.draft.keys["groups", name].error(cause, "Rename the group.")
        self.scope.groups[name] = self._roles(self.draft.groups[name])

    def _roles(self, named: list[tuple[str, Value]], rule: str = "") -> frozenset[str]:
        roles: frozenset[str] = frozenset()
        for name, value in named:
            with self.problems.caught(value, rule):
                roles |= self.scope.role(name)
        return roles

    def _step(self, entry: Entry, inside: str = "") -> Rule | Block | None:
        with self.problems.caught(entry.written, entry.id):
            if switch := entry.fields.get("enabled"):
                if (state := switch.text("'enabled'").lower()) not in _SWITCH:
                    raise switch.error(f"'enabled' cannot be '{state}'", "Write yes or no.")
                if not _SWITCH[state]:
                    return None
            if not entry.fields.keys() & BLOCK_KEYS:
                return self._rule(entry, inside)
            if inside:
                raise ObviousError(f"a {inside} cannot hold a block", "Move it out.")
            return self._block(entry)
        return None

    def _block(self, entry: Entry) -> Block:
        kind: Literal["sweep", "repeat"] = "sweep" if "sweep" in entry.fields else "repeat"
        steps = [self._step(child, kind) for child in entry.children]
        for key in entry.fields.keys() - {kind, "id", "why", "before", "after", "enabled"}:
            advice = f"Put it on one of the rules of the {kind}."
            raise entry.fields[key].error(f"a {kind} cannot have '{key}'", advice)
        rules = tuple(step for step in steps if isinstance(step, Rule))
        return Block(entry.id, kind, rules, _why(entry), entry.written)

    def _rule(self, entry: Entry, inside: str) -> Rule | None:
        fields = entry.fields
        match, unless = self._pattern(entry, "match"), self._pattern(entry, "unless")
        actions = [key for key in fields if key in ACTION_KEYS]
        if len(actions) != 1:
            cause = f"it has {' and '.join(actions) or 'no action'}"
            raise ObviousError(cause, f"Give a rule exactly one of: {', '.join(ACTION_KEYS)}.")
        action, value = actions[0], fields[actions[0]]
        if not value.node.value:
            raise value.error(f"'{action}' names nothing", f"Write a name after '{action}:'.")
        if action == "bracket":
            targets = [compose(value.text("a bracket's name"))]
            self.scope.brackets.update(targets)
        else:
            targets = sorted(self._roles(names(value, "a role"), entry.id))
        if "match" not in fields:
            raise ObviousError("it has no 'match'", "Add one, as in 'match: <ends(ly)>'.")
        if inside == "repeat" and action not in SHRINKING:
            raise value.error(f"a repeat cannot {action}", "Use keep or remove, or move it out.")
        if inside == "sweep" and action == "bracket":
            raise value.error("a sweep cannot bracket", "Move the rule out of the sweep.")
        if match is None:
            return None
        marked = [part.body for part in walk(match.root) if isinstance(part, Mark)]
        if inside == "sweep" and not all(isinstance(body, Step) for body in marked):
            advice = "Leave one test inside <...>, or move the rule out of the sweep."
            raise match.written.error("a rule of a sweep marks exactly one word", advice)
        examples, not_examples = _sentences(entry, "examples"), _sentences(entry, "not-examples")
        return Rule(
            entry.id, match, unless, action, tuple(targets),
            _why(entry), examples, not_examples, entry.written,
        )  # fmt: skip

    def _pattern(self, entry: Entry, key: str) -> Pattern | None:
        with self.problems.caught(rule=entry.id):
            if key in entry.fields:
                return parse_pattern(entry.fields[key], self.scope)
        return None


def _why(entry: Entry) -> str:
    return entry.fields["why"].text("'why'").strip() if "why" in entry.fields else ""


def _sentences(entry: Entry, key: str) -> tuple[Value, ...]:
    value = entry.fields.get(key)
    if value is None or value.is_blank:
        return ()
    sentences = [value] if value.is_text else value.items(f"'{key}'")
    for sentence in sentences:
        sentence.text("an example")
    return tuple(sentences)
