"""Adds a rule or an example to the text of a rule file, and leaves all else as it was typed."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from textwrap import indent

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.labels import compose
from obvious_tagger.language.digest import digest
from obvious_tagger.language.document import Value, read_document
from obvious_tagger.language.draft import Draft
from obvious_tagger.language.loader import Checker, read_rules
from obvious_tagger.language.model import RuleSet
from obvious_tagger.language.named_patterns import NamedPatterns
from obvious_tagger.language.parsing import bare_names, parse, unquote
from obvious_tagger.language.schema import BLOCK_KEYS

from ...rule_text import as_line, as_role
from .yaml_edits import Edit, appended, as_written, field, in_flow_style, plain, with_field


def rule_for(pattern: str, role: str, rules: RuleSet) -> str:
    """A search as an item of `rules`. As in a search, a pattern with no <...> marks it all."""
    pattern, taken = pattern.strip(), {part.id for part in (*rules.steps, *rules.rules)}
    if "<" not in re.sub(r'"(\\.|[^"\\])*"', "", pattern):
        pattern = f"<{pattern}>"
    name = next(id for number in count(1) if (id := f"my-{role}-{number}") not in taken)
    return f"- id: {as_line(name)}\n  match: {as_line(pattern)}\n  set: {as_role(role)}"


def with_rule(text: str, rule: str) -> Edit:
    """Put a rule, written as `- id: ...`, after the file's last."""
    return appended(read_document("the rules", text), "rules", rule)


def with_example(path: Path, text: str, name: str, sentence: str, key: str = "examples") -> Edit:
    """Give the rule `name` one more of its `examples` or `not-examples`.

    An inherited rule is named in the file, with the examples that it had, or it would lose them.
    """
    had = _merged(path, text, name).rules.by_id[name].fields.get(key)
    old = [] if had is None or had.is_blank else [had] if had.is_text else had.items(key)
    sentences = [value.text("an example") for value in old]
    if sentence in sentences:
        raise ObviousError(f"rule '{name}' already has this sentence among its {key}")
    own = _own_rule(text, name)
    carried = [] if own and field(own, key) else sentences
    items = "\n".join(f"- {as_line(line)}" for line in [*carried, sentence])
    if own:
        return appended(own, key, items)
    return with_rule(text, f"- id: {as_line(name)}\n  {key}:\n{indent(items, '    ')}")


def with_copy(path: Path, text: str, name: str) -> Edit:
    """Write an inherited rule out in the file, where it replaces itself until it is changed."""
    checker = Checker(draft := _merged(path, text, name))
    rules, fields = checker.rule_set(path.stem), draft.rules.by_id[name].fields
    if name not in (rule.id for rule in rules.rules):
        raise ObviousError(f"'{name}' is a block, or is switched off", "Copy a rule that runs.")
    # It keeps its place without `before` and `after`, and with them might move.
    keys = sorted((key for key in fields if key not in ("before", "after")), key="id".__ne__)
    lines = {key: _copied(key, fields[key], checker.patterns, rules) for key in keys}
    if own := _own_rule(text, name):
        edit = Edit(text, own.place().line)
        for key in (key for key in keys if not field(own, key)):
            longer = with_field(_own_rule(edit.text, name) or own, lines[key])
            edit = edit._replace(text=longer.text)
    else:
        edit = with_rule(text, "- " + indent("\n".join(lines.values()), "  ").lstrip())
    if digest(read_rules(path, edit.text)) != digest(rules):
        cause = f"a copy of '{name}' would not mean the same in this file"
        raise ObviousError(cause, "Rename the patterns of your own that have an inherited name.")
    return edit


def _copied(key: str, value: Value, named: NamedPatterns, rules: RuleSet) -> str:
    """A rule's key as it was written, unless it names a pattern that the edited file hides."""

    def spelt_out(pattern: Value) -> str:
        text = pattern.text("a pattern")
        for token in sorted(bare_names(parse(pattern)), key=lambda t: -(t.start_pos or 0)):
            meant = named.seen_from(pattern)(name := compose(unquote(token)))
            if meant and meant is not rules.patterns.get(name):
                body = spelt_out(meant.written).strip()
                text = f"{text[: token.start_pos]}({body}){text[token.end_pos :]}"
        return text

    def meaning(key: str, value: Value) -> object:
        if key == "cases":
            cases = (case.entries("a case") for case in value.items(key))
            return [{k.text(key): meaning(k.text(key), v) for k, v in case} for case in cases]
        return spelt_out(value) if key in ("match", "unless") else plain(value.node)

    data = meaning(key, value)
    return as_written(key, value) if data == plain(value.node) else f"{key}: {in_flow_style(data)}"


def _merged(path: Path, text: str, name: str) -> Draft:
    """The file laid over those that it extends, which must have a rule of this name."""
    (draft := Draft()).read(path, text=text)
    if name not in draft.rules.by_id:
        raise ObviousError(f"there is no rule '{name}'", suggest(name, draft.rules.by_id, "rules"))
    return draft


def _own_rule(text: str, name: str) -> Value | None:
    def rules(holder: Value) -> Iterator[Value]:
        for key in ("rules", *BLOCK_KEYS):
            for rule in found[1].items(key) if (found := field(holder, key)) else ():
                yield from (rule, *rules(rule))

    named = ((rule, field(rule, "id")) for rule in rules(read_document("the rules", text)))
    return next((rule for rule, id in named if id and compose(id[1].text("an id")) == name), None)
