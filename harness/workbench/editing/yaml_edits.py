"""Additions to YAML text that leave its comments and its layout alone."""

import json
from collections.abc import Sequence
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from obvious_tagger.errors import ObviousError
from obvious_tagger.language.document import LOADER, Value, read_document


class Edit(NamedTuple):
    """The new `text`, and the `line` to look at."""

    text: str
    line: int


def field(mapping: Value, key: str) -> tuple[Value, Value] | None:
    return next((pair for pair in mapping.entries("a rule") if pair[0].node.value == key), None)


def as_written(key: str, value: Value) -> str:
    """`key: value` at the left margin, in its author's layout where that means the same here."""
    start = value.node.start_mark
    first, *rest = value.source.text[_offset(value, start) : _end(value)].split("\n")
    if _is_block(value):
        first, rest = "", [" " * start.column + first, *rest]
    margin = min((len(line) - len(line.lstrip()) for line in rest if line.strip()), default=0)
    text = "\n".join([f"{key}: {first}".rstrip(), *(f"  {r[margin:]}".rstrip() for r in rest)])
    data = plain(value.node)
    if first.startswith("&") or _parsed(text + "\n") != {key: data}:
        return f"{key}: {in_flow_style(data)}"
    return text


def appended(mapping: Value, key: str, items: str) -> Edit:
    """Add `- item` lines to the list under a key, whatever form it has or if there is none."""
    if not (found := field(mapping, key)):
        edit = with_field(mapping, f"{key}:\n{indent(items, '  ')}")
        return edit._replace(line=edit.line + (1 if _is_block(mapping) else 0))
    (label, value), text = found, mapping.source.text
    old = [value] if value.is_text and not value.is_blank else value.items(f"'{key}'")
    added, start, end = _parsed(items + "\n"), _offset(value, value.node.start_mark), _end(value)
    listed = [*(plain(item.node) for item in old), *added]
    if _is_block(value):
        edit = _below(value, indent(items, " " * value.node.start_mark.column), key == "rules")
    elif not old and _is_block(mapping) and "#" not in text[start:end]:
        start, margin = len(text[:start].rstrip(" ")), " " * (label.node.start_mark.column + 2)
        edit = _lines_after(text[:start] + text[end:], start, indent(items, margin))
    elif value.is_text:
        edit = _spliced(text, start, end, " " * value.is_blank + in_flow_style(listed))
    else:
        edit = _in_flow(value, old, in_flow_style(added))
    return _checked(edit, mapping, {key: listed})


def with_field(mapping: Value, lines: str) -> Edit:
    """Add `key: value`, written at the left margin, to a mapping."""
    data = _parsed(lines + "\n")
    if _is_block(mapping):
        first_key = mapping.entries("a rule")[0][0]
        edit = _below(mapping, indent(lines, " " * first_key.node.start_mark.column))
    else:
        edit = _in_flow(
            mapping, [value for _, value in mapping.entries("a rule")], in_flow_style(data)
        )
    return _checked(edit, mapping, data)


def _below(block: Value, lines: str, spaced: bool = False) -> Edit:
    edit = _lines_after(block.source.text, _end(block), "\n" + lines if spaced else lines)
    return edit._replace(line=edit.line + spaced)


def _lines_after(text: str, offset: int, lines: str) -> Edit:
    """Lines of their own, after the line that holds `offset`."""
    text += "" if "\n" in text[offset:] else "\n"
    at = text.index("\n", offset) + 1
    return _spliced(text, at, at, lines + "\n")


def _in_flow(holder: Value, members: Sequence[Value], more: str) -> Edit:
    at = _end(members[-1]) if members else _end(holder) - 1
    return _spliced(holder.source.text, at, at, (", " if members else "") + more[1:-1])


def _spliced(text: str, start: int, end: int, new: str) -> Edit:
    return Edit(text[:start] + new + text[end:], text.count("\n", 0, start) + 1)


def _checked(edit: Edit, mapping: Value, fields: dict[str, Any]) -> Edit:
    """The edit, if it gives `mapping` these `fields` and changes nothing else."""
    root = read_document("the rules", mapping.source.text).node
    if _parsed(edit.text) != plain(root, mapping.node, fields):
        cause = "this cannot be inserted, because of the way that the YAML here is written"
        raise ObviousError(cause, f"Type it in by hand: {in_flow_style(fields)}")
    return edit


def plain(node: yaml.Node, changed: yaml.Node | None = None, fields: Any = None) -> Any:
    """A node as strings, lists and dicts, with any `fields` laid over the mapping `changed`."""
    if isinstance(node, yaml.SequenceNode):
        return [plain(item, changed, fields) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        data = {str(key.value): plain(item, changed, fields) for key, item in node.value}
        is_changed = changed and changed.start_mark.index == node.start_mark.index
        return data | fields if is_changed else data
    return node.value


def _parsed(text: str) -> Any:
    try:
        return yaml.load(text, LOADER)
    except yaml.YAMLError:
        return None


def in_flow_style(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False)


def _is_block(value: Value) -> bool:
    return isinstance(value.node, yaml.CollectionNode) and not value.node.flow_style


def _offset(value: Value, mark: Any) -> int:
    return sum(len(line) + 1 for line in value.source.lines[: mark.line]) + int(mark.column)


def _end(value: Value) -> int:
    """Where its last character is. YAML takes a block to run on through later comments."""
    while _is_block(value):
        last = value.node.value[-1]
        value = Value(last[1] if value.is_mapping else last, value.source)
    return len(value.source.text[: _offset(value, value.node.end_mark)].rstrip())
