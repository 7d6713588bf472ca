"""A pattern's text, parsed by `pattern.lark`, or a message on what is wrong with its form."""

import re
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from ..errors import ObviousError
from .document import Value
from .quick_parser import QuickParser
from .wordlists import CURLY_ADVICE

Parsed = Tree[Token]
EXAMPLE = "Write, for example, article <untagged>."
COUNT_ADVICE = "Write a count as {2}, {0,2} or {2,}, right after a test or a (...)."
_QUOTED = r'"(?:\\.|[^"\\])*"'
_LOOK_BACK = 500


def _tree(name: str, children: list[Any]) -> Parsed:
    """Lark would name it with a token, which is slow to compare."""
    return Tree(str(name), children)


@cache
def _parser() -> Lark:
    options: dict[str, Any] = {"start": "choice", "parser": "lalr", "tree_class": _tree}
    return Lark.open_from_package(__package__, "pattern.lark", **options)


@cache
def _quick_parser() -> QuickParser:
    return QuickParser(_parser())


@lru_cache(maxsize=4096)
def _parse(text: str) -> Parsed:
    """When a file is loaded again after an edit, only its new patterns are parsed."""
    return _quick_parser().parse(text) or _parser().parse(text)


def parse(written: Value) -> Parsed:
    text = written.text("a pattern")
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
    else:
        advice = (
            "Between tests go spaces, 'and', 'or' or '|'. A word goes in a test, as in word(the)."
        )
    return ObviousError(cause, advice, written.place(offset, 1))


def span(tree: Parsed) -> tuple[int, int]:
    first: Parsed | Token = tree
    last: Parsed | Token = tree
    while isinstance(first, Tree):
        first = first.children[0]
    while isinstance(last, Tree):
        last = last.children[-1]
    return first.start_pos or 0, last.end_pos or 0


def unquote(token: Token, is_regex: bool = False) -> str:
    if token.type != "QUOTED":
        return str(token)
    # A regular expression has its own use for backslashes.
    return token[1:-1] if is_regex else re.sub(r'\\(["\\])', r"\1", token[1:-1])


def bare_names(tree: Parsed) -> list[Token]:
    """The names in a pattern that stand by themselves, as those of roles and patterns do."""
    leaves = (part.children[0] for part in tree.iter_subtrees() if part.data == "name")
    calls = (part.children for part in tree.iter_subtrees() if part.data == "call")
    in_only = (leaf for name, *arguments, _ in calls if name == "only(" for leaf in arguments)
    return [leaf for leaf in (*leaves, *in_only) if isinstance(leaf, Token)]
