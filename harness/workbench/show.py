"""`rules show`: a rule set as it is after `extends`, with the place that each part comes from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.files import is_built_in
from obvious_tagger.language.document import Value
from obvious_tagger.language.model import Block, Pattern, Rule, RuleSet

from ..corpus.example import short_files
from ..names import how_many
from ..public import public
from ..report.blocks import Heading, Records, Table, columns
from ..report.presentable import Presentable, Report
from ..taggers.rules import RuleSpec, load_rules

FIRST_WORDS = 5


class FileLine(NamedTuple):
    file: str
    line: int


class Definition(NamedTuple):
    """A role's tag, a group's roles, a list's words or a pattern's text.

    `sources` are the places that define it or add to it, the earliest first.
    """

    name: str
    value: list[str]
    sources: list[FileLine]


class Branch(NamedTuple):
    """A rule's pattern, or one of its cases."""

    match: str
    unless: str | None
    why: str


class ShownRule(NamedTuple):
    """A rule. `block` is the id of any sweep or repeat that holds it, and `kind` says which."""

    id: str
    action: str
    targets: list[str]
    block: str | None
    kind: str | None
    why: str
    match: str | None
    unless: str | None
    cases: list[Branch]
    file: str
    line: int


class ShownEdit(NamedTuple):
    """What a file does to a rule that it inherits."""

    id: str
    how: str
    new: FileLine
    old: FileLine


@dataclass(frozen=True, repr=False)
class Outline(Presentable):
    """The parts of a merged rule set. Its `rules` are in the order that they run."""

    name: str
    hash: str
    language: str | None
    tagset: str
    input_tagset: str | None
    tokens: dict[str, object] | None
    files: list[str]
    roles: list[Definition]
    groups: list[Definition]
    lists: list[Definition]
    patterns: list[Definition]
    rules: list[ShownRule]
    edits: list[ShownEdit]
    in_full: bool = field(repr=False, default=False)  # only a few parts were asked for

    def report(self) -> Report:
        order = self._order()
        tables = [*self._definitions(), order, self._edits(), self._rules_in_full()]
        blocks = [self._heading(), *(table for table in tables if table.rows)]
        hint = "Add names, or --details, to see a list's words and a rule's pattern."
        return Report(
            f"Rules of {self.name}", [*blocks, Records(order)], [] if self.in_full else [hint],
            inputs=list(map(Path, self.files)),
        )  # fmt: skip

    def _short(self, file: str) -> str:
        names = short_files(tuple(self.files))
        return names.get(file) or names.get(str(Path(file).resolve()), file)

    def _cited(self, *sources: FileLine) -> str:
        return ", ".join(f"{self._short(file)}:{line}" for file, line in sources)

    def _heading(self) -> Table:
        if self.in_full:
            return Table("")
        facts = [how_many(len(self.rules), "rule"), f"scored as {self.tagset}"]
        facts += [f"from {self.input_tagset} tags"] if self.input_tagset else []
        facts += [f"language {self.language}"] if self.language else []
        facts += ["with its own tokens"] if self.tokens is not None else []
        own = [self._short(file) for file in self.files if not is_built_in(Path(file))]
        built_in = len(self.files) - len(own)
        files = [*own, how_many(built_in, "built-in file")] if built_in else own
        title = f"{self.name}@{self.hash}: {', '.join(facts)}"
        return Table(title, notes=[f"Read from {', '.join(files)}."])

    def _definitions(self) -> Iterator[Table]:
        def table(title: str, names: Sequence[str], found: list[Definition]) -> Table:
            rows = [[one.name, ", ".join(one.value), self._cited(*one.sources)] for one in found]
            return Table(title, columns("text", *names, "From"), rows)

        yield table("Roles", ["Role", "Tag"], self.roles)
        yield table("Groups", ["Group", "Roles"], self.groups)
        if not self.in_full:
            headings = [Heading("List"), Heading("Words", "count")]
            rows = [
                [name, len(words), _first(words), self._cited(*sources)]
                for name, words, sources in self.lists
            ]
            yield Table("Lists", [*headings, *columns("text", "Such as", "From")], rows)
        every_word = table("Lists in full", ["List", "Words"], self.lists)
        yield replace(every_word, detail=not self.in_full)
        yield table("Patterns", ["Pattern", "Means"], self.patterns)

    def _order(self) -> Table:
        rows = [
            [
                rule.id,
                f"{rule.action} {', '.join(rule.targets)}",
                f"{rule.kind} {rule.block}" if rule.block else None,
                self._cited(FileLine(rule.file, rule.line)),
            ]
            for rule in self.rules
        ]
        headings = columns("text", "Rule", "Action", "Block", "From")
        return Table("Rules, in the order that they run", headings, rows)

    def _edits(self) -> Table:
        rows = [[self._cited(e.new), e.how, e.id, self._cited(e.old)] for e in self.edits]
        return Table(
            "Changes to inherited rules", columns("text", "At", "It", "Rule", "From"), rows
        )

    def _rules_in_full(self) -> Table:
        rows: list[list[str]] = []
        for rule in self.rules:
            parts = [("why", rule.why), ("match", rule.match), ("unless", rule.unless)]
            for number, case in enumerate(rule.cases, 1):
                parts += [
                    (f"case {number}", case.why),
                    ("match", case.match),
                    ("unless", case.unless),
                ]
            rows += [[rule.id, key, text] for key, text in parts if text]
        return Table("", columns("text", "Rule", "Key", "Text"), rows, detail=not self.in_full)


@public
def show_rules(rules: RuleSpec, names: str | Sequence[str] = ()) -> Outline:
    """List a rule set's roles, groups, lists, patterns and rules, and where each comes from.

    With `names`, it gives only those, in full. A block's id stands for its rules.

    >>> show_rules("obvious", "articles").lists[0].value
    ['a', 'an', 'the']
    """
    tagger, wanted = load_rules(rules), [names] if isinstance(names, str) else list(names)
    merged = tagger.rules
    sections = _sections(merged)
    entries = [_entry(rule, step) for step in merged.steps for rule in step.rules]
    edits = [
        ShownEdit(one.id, one.how, _source(one.new), _source(one.old)) for one in merged.amendments
    ]
    if wanted:
        known = {one.name for section in sections for one in section} | {e.id for e in edits}
        known.update(name for entry in entries for name in (entry.id, entry.block) if name)
        if unknown := [name for name in wanted if name not in known]:
            cause = f"nothing in {merged.name} is called '{unknown[0]}'"
            raise ObviousError(cause, suggest(unknown[0], known, "names"))
        sections = [[one for one in section if one.name in wanted] for section in sections]
        entries = [entry for entry in entries if entry.id in wanted or entry.block in wanted]
        edits = [edit for edit in edits if edit.id in wanted]
    roles, groups, lists, patterns = sections
    files = list(dict.fromkeys(map(str, merged.files)))
    return Outline(
        merged.name, tagger.digest, merged.language, merged.tagset, merged.source,
        merged.tokens.form() if merged.tokens else None, files,
        roles, groups, lists, patterns, entries, edits, in_full=bool(wanted),
    )  # fmt: skip


def _sections(rules: RuleSet) -> list[list[Definition]]:
    """The roles, the groups, the lists and the patterns."""
    values = {
        "roles": {name: [tag] for name, tag in rules.roles.items()},
        "groups": {name: sorted(roles) for name, roles in rules.groups.items()},
        "lists": {name: sorted(words) for name, words in rules.lists.items()},
        "patterns": {name: [_text(pattern.written)] for name, pattern in rules.patterns.items()},
    }
    return [
        [
            Definition(name, value, list(map(_source, rules.defined.get((section, name), ()))))
            for name, value in named.items()
        ]
        for section, named in values.items()
    ]


def _entry(rule: Rule, step: Rule | Block) -> ShownRule:
    block, kind = (None, None) if step is rule else (step.id, step.kind)
    cases = [Branch(_text(c.match.written), _written(c.unless), c.why) for c in rule.cases]
    return ShownRule(
        rule.id, rule.action, list(rule.targets), block, kind, rule.why,
        None if cases else _written(rule.match), _written(rule.unless), cases,
        *_source(rule.written),
    )  # fmt: skip


def _written(pattern: Pattern | None) -> str | None:
    return _text(pattern.written) if pattern else None


def _text(value: Value) -> str:
    return " ".join(value.text("a pattern").split())


def _source(value: Value) -> FileLine:
    return FileLine(value.line.path, value.line.line)


def _first(words: list[str]) -> str:
    return ", ".join(words[:FIRST_WORDS]) + (", ..." if len(words) > FIRST_WORDS else "")
