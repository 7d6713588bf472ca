"""A pattern's text, parsed by `pattern.lark` and checked against the names in scope."""

import re
from collections.abc import Callable
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from ..errors import ObviousError, RuleFileError, suggest
from ..labels import compose
from .document import Value
from .model import (
    And,
    Choice,
    Edge,
    Has,
    Mark,
    Node,
    Not,
    Pattern,
    Position,
    Repetition,
    Series,
    Step,
    walk,
)
from .wordtests import CALLS, PLAIN_TESTS, Scope, any_of

MAX_DEPTH = 40
MAX_STEPS = 200
Parsed = Tree[Token]


@cache
def _parser() -> Lark:
    return Lark.open_from_package(__package__, "pattern.lark", start="choice", parser="lalr")


def parse_pattern(written: Value, scope: Scope) -> Pattern:
    text = written.text("a pattern")
    try:
        tree = _parser().parse(text)
    except UnexpectedInput as error:
        raise _syntax_error(written, text, error) from None
    builder = _Builder(written, scope)
    root = builder.node(tree, 0)
    if builder.problems:
        raise RuleFileError(builder.problems)
    if builder.steps > MAX_STEPS:
        raise written.error(f"more than {MAX_STEPS} tests in a pattern", "Put words in a list.")
    for alternative in root.parts if isinstance(root, Choice) else (root,):
        _check_mark(alternative, written)
    return Pattern(root, written)


def _syntax_error(written: Value, text: str, error: UnexpectedInput) -> ObviousError:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        offset, cause = len(text), "the pattern ends too soon"
    else:
        offset = error.pos_in_stream or 0
        cause = f"unexpected '{text[offset : offset + 1]}' in the pattern"
    advice = 'Close each < and (, and put odd words in double quotes, as in word(",").'
    return ObviousError(cause, advice, written.place(offset, 1))


def _check_mark(node: Node, written: Value) -> None:
    marks = [part for part in walk(node) if isinstance(part, Mark)]
    if len(marks) != 1:
        raise written.error(
            f"a pattern needs one <...> round the words to change, but this has {len(marks)}",
            "Write, for example, article <untagged>. Put parentheses round a choice: (a | b) <c>.",
        )
    if marks[0] not in (node.parts if isinstance(node, Series) else (node,)):
        raise written.error(
            "<...> cannot be optional, repeated or one side of a choice",
            "Put ?, *, + or | inside it, as in <noun+>.",
        )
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
                return Step(And(tuple(tests)), _span(tree))
            case "negation" if steps:
                return Step(Not(tests[0]), _span(tree))
        advice = "Use | between sequences, first or last for a word at an edge, and <not a>."
        self._report(tokens[0], f"'{tokens[0]}' works only on tests of one word", advice)
        return Step(Position("any"), _span(tree))

    def _test(self, tree: Parsed, tokens: list[Token]) -> Node:
        name = tokens[0]
        if name.type == "NAME" and name in ("start", "end"):
            return Edge("start" if name == "start" else "end")
        self.steps += 1
        if name.type == "NAME" and name in PLAIN_TESTS:
            return Step(PLAIN_TESTS[name](self.scope), _span(tree))
        if name.type != "CALL":
            return Step(Has(self._look_up(name, Scope.role)), _span(tree))
        call = CALLS.get(name[:-1])
        if call is None:
            advice = suggest(name[:-1], CALLS, "tests with arguments")
            if name[:-1] in self.scope.roles or name[:-1] in self.scope.groups:
                advice = "Put a space between a role and a parenthesis."
            self._report(name, f"unknown test '{name[:-1]}'", advice)
            return Step(Position("any"), _span(tree))
        found = [self._look_up(token, call.argument, name == "regex(") for token in tokens[1:-1]]
        # One list is shared with every other rule that uses it, not copied.
        values = found[0] if len(found) == 1 else frozenset().union(*found)
        return Step(call.build(self.scope, values), _span(tree))

    def _look_up(
        self, token: Token, find: Callable[[Scope, str], frozenset[str]], is_regex: bool = False
    ) -> frozenset[str]:
        try:
            return find(self.scope, compose(_unquote(token, is_regex)))
        except ObviousError as error:
            self._report(token, error.cause, error.advice)
            return frozenset()

    def _report(self, token: Token, cause: str, advice: str) -> None:
        place = self.written.place(token.start_pos or 0, len(token))
        self.problems.append(ObviousError(cause, advice, place))
