"""YAML as text, lists and mappings that remember where they stand in their file."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from ..errors import ObviousError, Place
from ..files import read_text

# The base loader resolves nothing, so `no`, `null` and `010` stay words.
LOADER = yaml.CBaseLoader
MAX_DEPTH = 20
MAX_VALUES = 2_000_000


@dataclass(frozen=True)
class Source:
    path: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int, column: int, width: int = 1) -> Place:
        """A place from a line and a column that count from 0."""
        line = min(line, len(self.lines) - 1)
        return Place(self.path, line + 1, column + 1, width, self.lines[line])


@dataclass(frozen=True, slots=True)
class Value:
    """A YAML node. Asking it for the wrong shape raises an error that points at it."""

    node: yaml.Node
    source: Source

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_blank(self) -> bool:
        return bool(self.node.value == "")

    def text(self, what: str) -> str:
        if not self.is_text:
            raise self.error(f"{what} must be plain text", "Put quotes round it.")
        return str(self.node.value)

    def items(self, what: str) -> list[Value]:
        if not (isinstance(self.node, yaml.SequenceNode) or self.is_blank):
            raise self.error(f"{what} must be a list", "Start each item with '- '.")
        return [Value(node, self.source) for node in self.node.value]

    def entries(self, what: str) -> list[tuple[Value, Value]]:
        if not (self.is_mapping or self.is_blank):
            advice = "Put a colon and a space after each name."
            raise self.error(f"{what} must be lines of the form 'name: value'", advice)
        return [(Value(k, self.source), Value(v, self.source)) for k, v in self.node.value]

    def place(self, offset: int = 0, width: int | None = None) -> Place:
        """Where a stretch of this value's text stands, however it was quoted or wrapped."""
        line, column = self.node.start_mark.line, self.node.start_mark.column
        if not isinstance(self.node, yaml.ScalarNode):
            return self.source.place(line, column)
        text, lines = self.node.value, self.source.lines
        if self.node.style in ("|", ">"):
            line, column = line + 1, 0
        elif self.node.style:
            column += 1
        wanted = "".join(text[: offset + 1].split())
        last = min(self.node.end_mark.line, len(lines) - 1)
        for character in wanted:
            while line < last and lines[line].find(character, column) < 0:
                line, column = line + 1, 0
            column = max(column, lines[min(line, last)].find(character, column) + 1)
        column -= bool(wanted) and offset < len(text)
        return self.source.place(line, column, len(text) - offset if width is None else width)

    def error(self, cause: str, advice: str = "") -> ObviousError:
        return ObviousError(cause, advice, self.place())


def read_document(path: str | Path) -> Value:
    return parse_document(Source(str(path), read_text(path)))


def parse_document(source: Source) -> Value:
    try:
        _check_size(source)
        node = yaml.compose(source.text, LOADER)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = source.place(mark.line, mark.column) if mark else Place(source.path)
        advice = "Check the indentation, colons and quotes on this line and the one above."
        raise ObviousError(f"not valid YAML: {error.problem}", advice, place) from None
    except yaml.reader.ReaderError as error:
        line = source.text.encode().count(b"\n", 0, error.position) + 1
        advice = "Delete it, and save the file as plain UTF-8 text."
        raise ObviousError("a control character", advice, Place(source.path, line)) from None
    if node is None:
        raise ObviousError("the file is empty", place=Place(source.path, 1))
    return Value(node, source)


def _check_size(source: Source) -> None:
    """Refuse what would exhaust the stack or the memory, before any of it is built."""
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    total = 0
    for event in yaml.parse(source.text, LOADER):
        cause = ""
        total += 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            if len(opened) > MAX_DEPTH:
                cause = f"nested more than {MAX_DEPTH} levels deep"
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 0)
            if any(anchor for anchor, _ in opened):
                cause = "YAML aliases may not be nested"
        if total > MAX_VALUES:
            cause = f"more than {MAX_VALUES:,} values"
        if cause and (mark := event.start_mark):
            raise ObviousError(cause, "Simplify the file.", source.place(mark.line, mark.column))
