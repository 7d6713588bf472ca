"""YAML as text, lists and mappings that remember where they stand in their file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from ..errors import ObviousError, Place, RuleFileError
from ..files import is_built_in, read_text
from .schema import FILE_KEYS, RULE_KEYS, SWITCH
from .yaml_advice import SPECIAL, diagnoses, is_balanced, quote_it

# The base loader resolves nothing, so `no`, `null` and `010` stay words.
LOADER = yaml.CBaseLoader
MAX_DEPTH = 20
MAX_VALUES = 2_000_000
# Long text counts as several values, so that aliases cannot multiply it without limit.
CHARACTERS_A_VALUE = 16
MAX_SYNTAX_ERRORS = 10
_WORD = re.compile(r"[^\s,\]]+")
# A comment's # has a space after it, or at least starts its line.
_HASH_WORD = re.compile(r"(?:[\s,]*(?=#[^\s,]*\s*,)|\s*,\s*(?=#\S*\s*$))(#[^\s,\]]*)")
_SPECIAL_SPACE = re.compile(
    r"^ *(?:-|(?:- +)?[\w-]+(?:: *|(?=.:)))?[\xa0\u2000-\u200b\u202f\u3000]", re.MULTILINE
)


class PastLimit(ObviousError):
    """A file that is too large or too deep to be read."""


@dataclass(frozen=True)
class Source:
    """The text of one YAML file."""

    path: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        # YAML counts these as line ends too.
        return re.split("[\n\x85\u2028\u2029]", self.text)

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
    def is_flow(self) -> bool:
        """Whether it is written between brackets or braces."""
        return isinstance(self.node, yaml.CollectionNode) and bool(self.node.flow_style)

    @property
    def is_blank(self) -> bool:
        return bool(self.node.value == "")

    @property
    def is_quoted(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode) and self.node.style in ("'", '"')

    @property
    def line(self) -> Place:
        return Place(self.source.path, self.node.start_mark.line + 1)

    @property
    def comment(self) -> str:
        """The comment that follows on the same line, with its #."""
        end, lines = self.node.end_mark, self.source.lines
        rest = lines[end.line][end.column :].strip() if end.line < len(lines) else ""
        return rest if rest.startswith("#") else ""

    def text(self, what: str) -> str:
        if not self.is_text:
            raise self.error(f"{what} must be plain text", "Put single quotes round all of it.")
        return str(self.node.value)

    def items(self, what: str) -> list[Value]:
        return [Value(node, self.source) for node in self.nodes(what)]

    def one_or_more(self, what: str) -> list[Value]:
        """The items of a list, or one text that stands in place of a list."""
        return [self] if self.is_text else self.items(what)

    def yes_or_no(self, what: str) -> bool:
        if (answer := self.text(what).lower()) not in SWITCH:
            raise self.error(f"{what} cannot be '{answer}'", "Write yes or no.")
        return SWITCH[answer]

    def nodes(self, what: str) -> list[yaml.Node]:
        """The bare items, which are quicker to go through in a long list."""
        if not (isinstance(self.node, yaml.SequenceNode) or self.is_blank):
            raise self.error(f"{what} must be a list", "Start each item with '- '.")
        return list(self.node.value)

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
        if wanted and offset < len(text):
            column -= 1
        return self.source.place(line, column, len(text) - offset if width is None else width)

    def error(self, cause: str, advice: str = "") -> ObviousError:
        return ObviousError(cause, advice, self.place())


def read_document(path: str | Path, text: str | None = None) -> Value:
    """Parse a YAML file, or the `text` that stands for it."""
    given = read_text(path) if text is None else re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))
    parse = _parsed_once if text is None and is_built_in(Path(path)) else _parsed
    return parse(Source(str(path), given))


def _parsed(source: Source) -> Value:
    if found := _SPECIAL_SPACE.search(source.text):
        place = source.place(source.text.count("\n", 0, found.start()), len(found[0]) - 1)
        cause = "a special space, as when text is copied from a page"
        raise ObviousError(cause, "Delete each such space and type it again.", place)
    try:
        if swallowed := list(_screen(source)):
            raise RuleFileError(swallowed)
        node = yaml.compose(source.text, LOADER)
    except yaml.MarkedYAMLError as error:
        raise RuleFileError(list(_syntax_errors(source, error))) from None
    except yaml.reader.ReaderError as error:
        line = source.text.encode().count(b"\n", 0, error.position) + 1
        advice = "Delete it, and save the file as plain UTF-8 text."
        raise ObviousError("a control character", advice, Place(source.path, line)) from None
    if node is None:
        advice = "Check that it was saved. For a rule file to start from: obvious rules new FILE"
        raise ObviousError("the file is empty", advice, Place(source.path, 1))
    return Value(node, source)


# A file that extends one of ours is loaded again after every edit.
_parsed_once = cache(_parsed)


def _syntax_errors(source: Source, error: yaml.MarkedYAMLError) -> Iterator[ObviousError]:
    """YAML stops at its first fault, so we blank that line and look for more further down."""
    lines, previous = source.lines.copy(), -1
    for _ in range(MAX_SYNTAX_ERRORS):
        found = next(diagnoses(error, lines, {*FILE_KEYS, *RULE_KEYS}))
        # Any other fault may be of our own making.
        if previous >= 0 and not (found.local and found.line > previous):
            return
        yield ObviousError(found.cause, found.advice, source.place(found.line, found.column))
        if not (found.local and is_balanced(lines[found.line])):
            return
        lines[previous := found.line] = ""
        try:
            list(_screen(Source(source.path, "\n".join(lines))))
            return
        except yaml.MarkedYAMLError as another:
            error = another
        except (ObviousError, yaml.YAMLError):
            return


def _screen(source: Source) -> Iterator[ObviousError]:
    """Refuse what would exhaust the stack or the memory, before any of it is built, and yield the
    words that YAML would silently take for its own tags, anchors and comments."""
    opened: list[tuple[yaml.CollectionStartEvent, int]] = []
    sizes: dict[str | None, int] = {}
    unused: dict[str | None, Any] = {}
    total, last = 0, None
    for event in yaml.parse(source.text, LOADER):
        cause, before, start = "", total, event.start_mark
        total += 1
        if opened and opened[-1][0].flow_style and start and last and last.line < start.line:
            yield from _commented_words(source, last, start)
        last = event.end_mark
        if isinstance(event, (yaml.ScalarEvent, yaml.CollectionStartEvent)):
            if event.tag:
                yield _swallowed(source, start)
            if event.anchor:
                unused[event.anchor] = start
        if isinstance(event, yaml.ScalarEvent):
            total += len(event.value) // CHARACTERS_A_VALUE
            sizes[event.anchor] = total - before
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event, total))
            if len(opened) > MAX_DEPTH:
                cause = f"nested more than {MAX_DEPTH} levels deep"
        elif isinstance(event, yaml.CollectionEndEvent):
            opening, before = opened.pop()
            sizes[opening.anchor] = total - before
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes and event.anchor not in unused:
                yield _swallowed(source, start)
            elif any(opening.anchor for opening, _ in opened):
                cause = "YAML aliases may not be nested"
            total += sizes.get(event.anchor, 0)
            unused.pop(event.anchor, None)
        if total > MAX_VALUES:
            cause = f"more than {MAX_VALUES:,} values"
        if cause and start:
            place = Place(source.path, start.line + 1, start.column + 1)
            raise PastLimit(cause, "Simplify the file.", place)
    yield from (_swallowed(source, mark) for mark in unused.values())


def _swallowed(source: Source, mark: Any) -> ObviousError:
    word = _WORD.match(source.lines[mark.line], mark.column)
    text = word[0] if word else ""
    place = source.place(mark.line, mark.column, len(text))
    return ObviousError(SPECIAL.format(text[:1]), quote_it(text), place)


def _commented_words(source: Source, start: Any, end: Any) -> Iterator[ObviousError]:
    """Between two items of a [...] list, a # that looks more like a word than a comment."""
    for line in range(start.line, end.line):
        column = start.column if line == start.line else 0
        if found := _HASH_WORD.match(source.lines[line], column):
            advice = f"{quote_it(found[1])} If it is a comment, put a space after the #."
            place = source.place(line, found.start(1), len(found[1]))
            yield ObviousError("'#' hides the rest of this line of the list", advice, place)
