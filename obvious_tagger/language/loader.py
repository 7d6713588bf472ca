"""A rule file, checked and with every name looked up."""

from collections.abc import Iterator
from dataclasses import replace
from os import PathLike, fspath
from os.path import relpath
from pathlib import Path
from typing import Literal

from ..collector import collector_paused
from ..errors import ObviousError, RuleFileError, suggest
from ..files import shipped
from ..folding import folding
from ..labels import compose, label_of, readings
from ..tagsets import Tagset, tagset
from .actions import SHRINKING
from .amending import MATCH_KEYS, DraftRule
from .document import MAX_DEPTH, Value
from .draft import Draft, locate
from .lexicon import lexicon_rules
from .model import Block, Case, Choice, Except, Mark, Node, Pattern, Rule, RuleSet, Step, Test, walk
from .naming import NamedPatterns
from .patterns import alternatives, parse_named, parse_pattern
from .problems import MAX_PROBLEMS, Fields, TooManyProblems
from .schema import ACTION_KEYS, BLOCK_KEYS, CASE_KEYS, SWITCH
from .together import has_input_test, is_together, reading_test
from .tokenising import read_conventions
from .wordlists import names, not_one_word
from .wordtests import RESERVED, Scope, any_of

# What stands for the file's name where rules come as a string.
TEXT = "<text>"
MAX_CASES = 100


@collector_paused()
def read_rules(name_or_path: str | PathLike[str], text: str | None = None) -> RuleSet:
    """Read a built-in rule set, a rule file or its `text`, or raise an error with all problems."""
    path = locate(fspath(name_or_path)) if text is None else Path(name_or_path)
    draft, more = Draft(), []
    try:
        with draft.problems.caught():
            draft.read(path, text=text)
            if not draft.unread:
                rules = Checker(draft).rule_set(path.stem)
    except TooManyProblems:
        more = [ObviousError(f"There are more problems than these {MAX_PROBLEMS}.")]
    if draft.problems:
        problems = sorted(draft.problems, key=lambda fault: fault.place or ())
        raise RuleFileError(problems + more, draft.files)
    return rules


def link_to(parent: RuleSet, child: Path) -> str:
    """How `child` names a rule set in `extends`, where a path starts from its own folder."""
    path, built_in = parent.files[0], shipped("rules").resolve()
    if not path.is_file():
        raise ObviousError("rules that are in no file cannot be extended", "Save them first.")
    if path.is_relative_to(built_in):
        return path.relative_to(built_in).with_suffix("").as_posix()
    link = Path(relpath(path, child.parent.resolve())).as_posix()
    return link if Path(link).suffix else f"./{link}"


class Checker:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.problems = draft, draft.problems
        lists = {name: frozenset(words) for name, words in draft.lists.items()}
        self.scope = Scope(draft.roles, {}, lists, draft.brackets, "from" in draft.header)
        self.language = self._header("language")
        self.scope.fold = folding(self.language, apostrophes=bool(draft.tokens))
        with self.problems.caught():
            self.scope.together = is_together(draft.header.get("readings"), self.scope.has_input)
        self.patterns = NamedPatterns(draft, self.scope)

    def rule_set(self, default_name: str) -> RuleSet:
        scored_as = tagset((self._header("tagset") or "upos").lower())
        roles = {name: self._role(name, scored_as) for name in self.draft.roles}
        for name in self.draft.groups:
            self._group(name, ())
        self.patterns.build()
        steps = [
            *lexicon_rules(self.draft, roles, self.scope),
            *map(self._step, self.draft.entries),
        ]
        source = self._header("from")
        tokens = read_conventions(self.draft, self.language)
        rules = RuleSet(
            name=self._header("name") or default_name,
            language=self.language,
            tagset=scored_as.name,
            source=source and source.lower(),
            roles=roles,
            groups=self.scope.groups,
            lists=self.scope.lists,
            patterns=self.patterns.of_last_file(),
            steps=tuple(filter(None, steps)),
            files=tuple(self.draft.files),
            defined=self.draft.defined,
            amendments=tuple(self.draft.amendments),
            doubts=(*self.draft.doubts, *self._list_doubts(), *self.patterns.unused()),
            trained_on=self.draft.trained_on,
            together=self.scope.together,
            tokens=tokens,
        )
        return (
            replace(rules, tagset=rules.source) if rules.gives_readings and rules.source else rules
        )

    def _list_doubts(self) -> Iterator[ObviousError]:
        for name, words in self.draft.lists.items():
            key = self.draft.defined["lists", name][-1]
            if name in self.scope.phrase_lists:
                continue
            if name not in self.scope.word_lists:
                advice = "Use it with in(...), or delete it."
                advice += " To add to an inherited list, give it that name."
                yield key.error(f"no rule uses the list '{name}'", advice)
            elif spaced := [word for word in words if " " in word]:
                typed = self.draft.spaced.get(name, [])
                # Without quotes, it is far likelier that a comma is missing.
                for item in (item for item in typed if not item.is_quoted):
                    with self.problems.caught():
                        raise not_one_word(item, name)
                entry = typed[0].node.value if typed else min(spaced)
                cause = f"'{entry}' in the list '{name}' matches only one word with a space in it"
                advice = f"To match several words in a row, write phrase-in({name})."
                yield (typed[0] if typed else key).error(cause, advice)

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
                if not (
                    tag and (scored_as.spell(tag) or (" " in tag and scored_as.spell_label(tag)))
                ):
                    advice = suggest(tag, scored_as.tags, f"{scored_as.name} tags")
                    cause = f"role '{name}' is scored as '{tag}', which is no {scored_as.name} tag"
                    raise value.error(cause, advice)
            return label_of(scored_as.spell(tag) or tag for tag in tags)
        return ""

    def _group(self, name: str, within: tuple[str, ...]) -> None:
        """Look a group's members up, after any groups among them."""
        if name in self.scope.groups:
            return
        key, members = self.draft.defined["groups", name][-1], self.draft.groups[name]
        with self.problems.caught():
            if name in RESERVED or name in self.draft.roles:
                raise key.error(f"'{name}' already names a role or a test", "Rename the group.")
            if name in within or len(within) > MAX_DEPTH:
                self.scope.groups[name] = frozenset()
                cause = "holds itself" if name in within else "is nested too deeply"
                raise key.error(f"the group '{name}' {cause}", "List its roles one by one.")
            for member, _ in members:
                if member in self.draft.groups:
                    self._group(member, (*within, name))
        if name not in self.scope.groups:
            self.scope.groups[name] = self._roles(members)

    def _roles(self, named: list[tuple[str, Value]], rule: str = "") -> frozenset[str]:
        roles: frozenset[str] = frozenset()
        for name, value in named:
            with self.problems.caught(value, rule):
                roles |= self.scope.role(name)
        return roles

    def _step(self, entry: DraftRule, inside: str = "") -> Rule | Block | None:
        with self.problems.caught(entry.written, entry.id):
            if switch := entry.fields.get("enabled"):
                if (state := switch.text("'enabled'").lower()) not in SWITCH:
                    raise switch.error(f"'enabled' cannot be '{state}'", "Write yes or no.")
                if not SWITCH[state]:
                    return None
            if not entry.fields.keys() & BLOCK_KEYS:
                return self._rule(entry, inside)
            if inside:
                raise ObviousError(f"a {inside} cannot hold a block", "Move it out.")
            return self._block(entry)
        return None

    def _block(self, entry: DraftRule) -> Block:
        kind: Literal["sweep", "repeat"] = "sweep" if "sweep" in entry.fields else "repeat"
        steps = [self._step(child, kind) for child in entry.children]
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
            targets = [", ".join(item.text("a test") for item in _items(value))]
        else:
            targets = sorted(self._roles(names(value, "a role"), entry.id))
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
        items, named = _items(value), self.patterns.seen_from(value)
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


def _items(value: Value) -> list[Value]:
    return [value] if value.is_text else value.items("an action")


def _why(fields: Fields) -> str:
    return fields["why"].text("'why'").strip() if "why" in fields else ""


def _examples(fields: Fields) -> tuple[tuple[Value, ...], tuple[Value, ...]]:
    return _sentences(fields, "examples"), _sentences(fields, "not-examples")


def _sentences(fields: Fields, key: str) -> tuple[Value, ...]:
    value = fields.get(key)
    if value is None or value.is_blank:
        return ()
    sentences = [value] if value.is_text else value.items(f"'{key}'")
    for sentence in sentences:
        sentence.text("an example")
    return tuple(sentences)
