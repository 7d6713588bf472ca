"""A pattern's text, parsed by `pattern.lark` and checked against the names in scope."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from ..errors import ObviousError, Place, RuleFileError, suggest
from ..labels import compose
from . import model
from .document import Value
from .model import Choice, Edge, Mark, Node, Pattern, Repetition, Series, Step, walk
from .wordlists import CURLY_ADVICE
from .wordtests import CALLS, PLAIN_TESTS, Scope, any_of

MAX_DEPTH = 40
MAX_STEPS = 200
Parsed = Tree[Token]
_QUOTED = r'"(?:\\.|[^"\\])*"'
_LOOK_BACK = 500
_EXAMPLE = "Write, for example, article <untagged>."


@cache
def _parser() -> Lark:
    return Lark.open_from_package(__package__, "pattern.lark", start="choice", parser="lalr")


@lru_cache(maxsize=4096)
def _parse(text: str) -> Parsed:
    """When a file is loaded again after an edit, only its new patterns are parsed."""
    return _parser().parse(text)


def parse_pattern(written: Value, scope: Scope) -> Pattern:
    text = written.text("a pattern")
    try:
        tree = _parse(text)
    except UnexpectedInput as error:
        raise _syntax_error(written, text, error) from None
    builder = _Builder(written, scope)
    root = builder.node(tree, 0)
    if builder.problems:
        raise RuleFileError(builder.problems)
    if scope.searching and not any(isinstance(part, Mark) for part in walk(root)):
        root = Mark(root)
    for alternative in root.parts if isinstance(root, Choice) else (root,):
        _check_mark(alternative, written)
    return Pattern(root, written)


def _syntax_error(written: Value, text: str, error: UnexpectedInput) -> ObviousError:
    ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    offset = len(text) if ended else error.pos_in_stream or 0
    mark, before = text[offset : offset + 1], re.sub(_QUOTED, "_", text[:offset])
    cause = "the pattern ends too soon" if ended else f"unexpected '{mark}' in the pattern"
    in_call = re.search(r"\w\([^()]*$", before[-_LOOK_BACK:])
    if not text.strip():
        cause, advice = "the pattern is empty", _EXAMPLE
    elif ended and written.comment and in_call:
        cause, advice = "'#' starts a comment", 'Write it with no space in front: word(a,"#").'
    elif mark and mark in "“”„":
        cause, advice = "curly quotes in the pattern", CURLY_ADVICE
    elif mark == '"' and text.count('"') % 2:
        cause, advice = "this quote is never closed", 'For the mark itself, write word("\\"").'
    elif in_call and mark not in ("", ">"):
        advice = 'Put commas between words, and marks in double quotes: word(a, ",", "(").'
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


def conjuncts(text: str) -> list[str]:
    """The text of each test that `and` joins in a test on one word, or else of the whole."""
    tree = _parse(text)
    parts = [part for part in tree.children if isinstance(part, Tree)]
    return [text[slice(*_span(part))] for part in parts] if tree.data == "both" else [text]


def _check_mark(node: Node, written: Value) -> None:
    marks = [part for part in walk(node) if isinstance(part, Mark)]
    if len(marks) != 1:
        cause = f"a pattern needs one <...> round the words to change, but this has {len(marks)}"
        advice = f"{_EXAMPLE} Put parentheses round a choice: (a | b) <c>."
        raise written.error(cause, advice)
    if marks[0] not in (node.parts if isinstance(node, Series) else (node,)):
        cause = "<...> cannot be optional, repeated or one side of a choice"
        raise written.error(cause, "Put ?, *, + or | inside it, as in <noun+>.")
    if not any(isinstance(part, Step) for part in walk(marks[0])):
        raise written.error("<...> marks no word", "Use <first> or <last> for a word at an edge.")


def _span(tree: Parsed) -> tuple[int, int]:
    first: Parsed | Token = tree
    last: Parsed | Token = tree
    while isinstance(first, Tree):
        first = first.children[0]
    while isinstance(last, Tree):
        last = last.children[-1]
    return first.start_pos or 0, last.end_pos or 0


def _unquote(token: Token, is_regex: bool = False) -> str:
    if token.type != "QUOTED":
        return str(token)
    # A regular expression has its own use for backslashes.
    return token[1:-1] if is_regex else re.sub(r'\\(["\\])', r"\1", token[1:-1])


class _Builder:
    def __init__(self, written: Value, scope: Scope) -> None:
        self.written, self.scope = written, scope
        self.problems: list[ObviousError] = []
        self.steps = 0

    def node(self, tree: Parsed, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise self.written.error("the pattern is nested too deeply", "Split the rule.")
        parts = [self.node(part, depth + 1) for part in tree.children if isinstance(part, Tree)]
        tokens = [part for part in tree.children if isinstance(part, Token)]
        steps = [part for part in parts if isinstance(part, Step)]
        tests = [step.test for step in steps]
        match tree.data:
            case "name" | "call":
                return self._test(tree, tokens)
            case "group":
                return parts[0]
            case "mark":
                return Mark(parts[0])
            case "repetition":
                return Repetition(parts[0], optional=tokens[0] != "+", many=tokens[0] != "?")
            case "series":
                nested = (part.parts if isinstance(part, Series) else (part,) for part in parts)
                return Series(tuple(item for items in nested for item in items))
            case "choice" | "either" if len(steps) == len(parts):
                return Step(any_of(tests), _span(tree))
            case "choice":
                return Choice(tuple(parts))
            case "either" if all(isinstance(p, Step | Edge | Choice) for p in parts):
                return Choice(tuple(parts))
            case "both" if len(steps) == len(parts):
                return Step(model.And(tuple(tests)), _span(tree))
            case "negation" if steps:
                return Step(model.Not(tests[0]), _span(tree))
        advice = "Use | between sequences, first or last for a word at an edge, and <not a>."
        self._report(tokens[0], f"'{tokens[0]}' works only on tests of one word", advice)
        return Step(model.Position("any"), _span(tree))

    def _test(self, tree: Parsed, tokens: list[Token]) -> Node:
        name = tokens[0]
        if name.type == "NAME" and name in ("start", "end"):
            return Edge("start" if name == "start" else "end")
        self.steps += 1
        if self.steps > MAX_STEPS:
            cause = f"more than {MAX_STEPS} tests in a pattern"
            raise self.written.error(cause, "Put words in a list.")
        if name.type == "NAME" and name in PLAIN_TESTS:
            return Step(PLAIN_TESTS[name](self.scope), _span(tree))
        if name.type == "NAME" and name in CALLS and not self._names_roles(name):
            advice = f"Write {name}(...), with no space before the parenthesis."
            raise ObviousError(f"'{name}' needs its parenthesis", advice, self._place(name))
        if name.type != "CALL":
            return Step(model.Has(self._look_up(name, Scope.role)), _span(tree))
        call = CALLS.get(name[:-1])
        if call is None:
            advice = suggest(name[:-1], CALLS, "tests with arguments")
            if self._names_roles(name[:-1]) or name[:-1] in PLAIN_TESTS:
                advice = "Put a space between a role and a parenthesis."
            self._report(name, f"unknown test '{name[:-1]}'", advice)
            return Step(model.Position("any"), _span(tree))
        found = [self._look_up(token, call.argument, name == "regex(") for token in tokens[1:-1]]
        # One list is shared with every other rule that uses it, not copied.
        values = found[0] if len(found) == 1 else frozenset().union(*found)
        return Step(call.build(self.scope, values), _span(tree))

    def _look_up(
        self, token: Token, find: Callable[[Scope, str], frozenset[str]], is_regex: bool = False
    ) -> frozenset[str]:
        try:
            if token.type == "BARE" and re.fullmatch(r"['‘].+['’]", token):
                advice = f'Write {token[1:-1]}, or "{token}" if the quotes are part of the word.'
                raise ObviousError("single quotes round a word", advice)
            if not is_regex and token.type == "QUOTED" and re.search(r"\w, +\w", token):
                raise ObviousError("several words stand as one", "Leave out the quotes.")
            return find(self.scope, compose(_unquote(token, is_regex)))
        except ObviousError as error:
            self._report(token, error.cause, error.advice)
            return frozenset()

    def _names_roles(self, name: str) -> bool:
        return name in self.scope.roles or name in self.scope.groups

    def _place(self, token: Token) -> Place:
        return self.written.place(token.start_pos or 0, len(token))

    def _report(self, token: Token, cause: str, advice: str) -> None:
        self.problems.append(ObviousError(cause, advice, self._place(token)))
