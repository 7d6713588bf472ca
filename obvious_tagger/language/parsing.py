"""Parses a pattern's text by `pattern.lark`, and explains any fault in its syntax."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from itertools import islice
from typing import Any, cast

from lark import Lark, Token, UnexpectedInput, UnexpectedToken

from ..errors import ObviousError
from .document import Value
from .wordlists import CURLY_ADVICE

EXAMPLE = "Write, for example, article <untagged>."
COUNT_ADVICE = "Write a count as {2}, {0,2} or {2,}, right after a test or a (...)."
_QUOTED = r'"(?:\\.|[^"\\])*"'
_LOOK_BACK = 500
# A test with all its words counts as one piece, since a list of words may be any length.
_PIECE = re.compile(rf'[\w-]++(?:\((?:{_QUOTED}|[^()"])*+\))?|\S')
MAX_PIECES = 20_000
# How regular expressions and programming languages write what we spell out.
_OTHER_NOTATION = {"&": "and", "!": "not", "~": "not", "^": "start", "$": "end", ".": "any"}


class Parsed:
    """A node of a pattern's tree. `kind` is the name of its rule in `pattern.lark`."""

    __slots__ = ("children", "end_pos", "kind", "start_pos")

    def __init__(self, kind: str, children: list[Parsed | Token]) -> None:
        self.kind, self.children = str(kind), children
        # Where it stands in the text, under the names that a token has for the same.
        self.start_pos: int = children[0].start_pos or 0
        self.end_pos: int = children[-1].end_pos or 0


@cache
def _parser() -> Lark:
    options: dict[str, Any] = {"start": "choice", "parser": "lalr", "tree_class": Parsed}
    return Lark.open_from_package(__package__, "pattern.lark", **options)


@lru_cache(maxsize=4096)
def _parse(text: str) -> Parsed:
    """When a file is loaded again after an edit, only its new patterns are parsed."""
    return cast(Parsed, _parser().parse(text))


def parse(written: Value) -> Parsed:
    text = written.text("a pattern")
    if len(text) > MAX_PIECES and any(islice(_PIECE.finditer(text), MAX_PIECES, None)):
        cause = f"the pattern has more than {MAX_PIECES:,} tests, operators and parentheses"
        raise written.error(cause, "Split the rule.")
    try:
        return _parse(text)
    except UnexpectedInput as error:
        raise _syntax_error(written, text, error) from None


def _syntax_error(written: Value, text: str, error: UnexpectedInput) -> ObviousError:
    ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    offset = len(text) if ended else error.pos_in_stream or 0
    mark, before = text[offset : offset + 1], re.sub(_QUOTED, "_", text[:offset])
    cause = "the pattern ends too soon" if ended else f"unexpected '{mark}' in the pattern"
    in_call = re.search(r"\w\([^()]*$", before[-_LOOK_BACK:])
    if not text.strip():
        cause, advice = "the pattern is empty", EXAMPLE
    elif ended and written.comment and in_call:
        cause, advice = "'#' starts a comment", 'Write it with no space in front: word(a,"#").'
    elif mark and mark in "“”„":
        cause, advice = "curly quotes in the pattern", CURLY_ADVICE
    elif mark == '"' and text.count('"') % 2:
        cause, advice = "this quote is never closed", 'For the mark itself, write word("\\"").'
    elif in_call and mark not in ("", ">"):
        advice = 'Put commas between words, and marks in double quotes: word(a, ",", "(").'
        if mark.isalpha() and re.search(r"\bword\([^()]*$", before[-_LOOK_BACK:]):
            advice += " For several words in a row, write phrase(as well as)."
    elif mark and mark in "{}":
        advice = COUNT_ADVICE
    elif before.count("(") > before.count(")") and mark in ("", ">"):
        cause, advice = "a '(' is never closed", "Add a ')' here."
    elif before.count("<") > before.count(">") and ended:
        cause, advice = "a '<' is never closed", "Add a '>' after the words to change."
    elif mark == ">" and before.count("<") <= before.count(">"):
        advice = "Add a '<' before the words to change."
    elif mark == "," and re.search(r"\w \([^()]*$", before[-_LOOK_BACK:]):
        advice = "Leave no space between a test and its parenthesis: word(a, b)."
    elif mark in _OTHER_NOTATION:
        advice = f"Write '{_OTHER_NOTATION[mark]}'. For the mark itself, write word({mark})."
    else:
        advice = (
            "Between tests go spaces, 'and', 'or' or '|'. A word goes in a test, as in word(the)."
        )
    return ObviousError(cause, advice, written.place(offset, 1))


def unquote(token: Token, is_regex: bool = False) -> str:
    if token.type != "QUOTED":
        return str(token)
    # A regular expression has its own use for backslashes.
    return token[1:-1] if is_regex else re.sub(r'\\(["\\])', r"\1", token[1:-1])


def bare_names(tree: Parsed) -> list[Token]:
    """The names in a pattern that stand by themselves, as those of roles and patterns do."""
    names, waiting = list[Token](), [tree]
    while waiting:
        part = waiting.pop()
        if part.kind == "name":
            names += cast(list[Token], part.children)
        elif part.kind != "call":
            waiting += [child for child in reversed(part.children) if isinstance(child, Parsed)]
        elif part.children[0] == "only(":
            names += cast(list[Token], part.children[1:-1])
    return names
