"""Builds the model of a pattern from its parsed text, and checks every name in it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from lark import Token

from ..errors import ObviousError, RuleFileError, suggest
from ..labels import compose
from . import model
from .document import Value
from .expansion import Budget, check_repeated, counted, in_series, measure, spelt_out, through
from .model import (
    ANY,
    Choice,
    Edge,
    Mark,
    NamedPattern,
    Node,
    Origin,
    Pattern,
    Repetition,
    Series,
    Size,
    Step,
    alternatives,
    walk,
)
from .parsing import COUNT_ADVICE, EXAMPLE, Parsed, parse, unquote
from .together import reading_test
from .wordtests import CALLS, PHRASES, PLAIN_TESTS, Phrases, Scope, any_of

MAX_DEPTH = 40
MAX_TESTS = 200
_COUNT = re.compile(r"\{\s*([0-9]*)\s*(?:(,)\s*([0-9]*)\s*)?\}")
_WITHOUT_END = re.compile(r"[*+]|,\s*\}")
_SINGLE_QUOTES = re.compile(r"['‘].+['’]")
Lookup = Callable[[str], NamedPattern | None]


def parse_pattern(written: Value, scope: Scope, named: Lookup) -> Pattern:
    """A `match` or an `unless`. `named` finds the patterns that its file may name."""
    builder = _Builder(written, scope, named)
    root = builder.whole()
    _check_brackets(builder.brackets, scope)
    if scope.searching and not any(isinstance(part, Mark) for part in walk(root)):
        root = Mark(root)
    for alternative in alternatives(root):
        _check_mark(alternative, written)
    return Pattern(root, written)


def parse_named(name: str, written: Value, scope: Scope, named: Lookup) -> NamedPattern:
    builder = _Builder(written, scope, named)
    root = builder.whole()
    return NamedPattern(name, root, measure(root), builder.brackets, written)


def _check_brackets(tested: dict[str, Origin], scope: Scope) -> None:
    """A bracket must be made before it is tested, so a named pattern is checked at each use."""
    problems = [
        origin.error(
            f"unknown bracket '{name}'",
            suggest(name, scope.brackets, "brackets made by earlier rules"),
        )
        for name, origin in tested.items()
        if name not in scope.brackets
    ]
    if problems:
        raise RuleFileError(problems)


def _check_mark(node: Node, written: Value) -> None:
    marks = [part for part in walk(node, into_tests=False) if isinstance(part, Mark)]
    if len(marks) != 1:
        cause = f"a pattern needs one <...> round the words to change, but this has {len(marks)}"
        advice = f"{EXAMPLE} Put parentheses round a choice: (a | b) <c>."
        raise written.error(cause, advice)
    if not any(part is marks[0] for part in (node.parts if isinstance(node, Series) else (node,))):
        cause = "<...> cannot be optional, repeated or one side of a choice"
        raise written.error(cause, "Put ?, *, + or | inside it, as in <noun+>.")
    if not any(isinstance(part, Step) for part in walk(marks[0])):
        raise written.error("<...> marks no word", "Use <first> or <last> for a word at an edge.")


class _Builder:
    """Builds one pattern. It collects the `problems` in it, and the `brackets` that it tests."""

    def __init__(self, written: Value, scope: Scope, named: Lookup) -> None:
        self.written, self.scope, self.named = written, scope, named
        self.problems: list[ObviousError] = []
        self.brackets: dict[str, Origin] = {}
        self.budget = Budget(scope)
        self.tests = 0

    def whole(self) -> Node:
        root = self.node(parse(self.written), 0)
        if self.problems:
            raise RuleFileError(self.problems)
        return root

    def node(self, tree: Parsed, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise self.written.error("the pattern is nested too deeply", "Split the rule.")
        if _is_leaf(tree):
            return self._leaf(tree, self._origin(tree), depth)
        branches = [part for part in tree.children if isinstance(part, Parsed)]
        parts = [self.node(branch, depth + 1) for branch in branches]
        if tree.kind == "group":
            return parts[0]
        if tree.kind == "mark":
            return Mark(parts[0])
        if tree.kind == "series":
            return in_series(parts)
        if tree.kind == "repetition":
            return self._repetition(tree, parts[0])
        return self._joined(tree, branches, parts)

    def _repetition(self, tree: Parsed, body: Node) -> Node:
        times = cast(Token, tree.children[-1])
        if _WITHOUT_END.search(times):
            check_repeated(body, self.tests, self._origin(tree))
        if times.type == "COUNT":
            return self._count(body, times)
        return Repetition(body, optional=times != "+", many=times != "?")

    def _joined(self, tree: Parsed, branches: list[Parsed], parts: list[Node]) -> Node:
        """What `|`, `or`, `and`, `not` or `only` makes of some parts."""
        steps = [part for part in parts if isinstance(part, Step)]
        tests = [step.test for step in steps]
        origin = self._origin(tree, tuple([step.origin for step in steps]))
        match tree.kind:
            case "only":
                return Step(self._only(parts, origin), origin)
            case "choice" | "either" if len(steps) == len(parts):
                return Step(any_of(tests), origin)
            case "choice":
                return Choice(tuple(parts))
            case "either" if all(map(_may_follow_or, parts, branches)):
                return Choice(tuple(parts))
            case "both" if len(steps) == len(parts):
                return Step(model.And(tuple(tests)), origin)
            case "negation" if steps:
                return Step(model.Not(tests[0]), origin)
        operator = next(part for part in tree.children if isinstance(part, Token))
        cause = f"'{operator}' works only on tests of one word"
        advice = "Use | between sequences, first or last for a word at an edge, and <not a>."
        for part, branch in zip(parts, branches, strict=True):
            if _is_leaf(branch) and not isinstance(part, Step | Edge):
                cause += f", which '{self._origin(branch).text}' is not"
                advice = "To rule out a stretch of words, give the rule an 'unless'."
                break
        self._report(operator, cause, advice)
        return Step(ANY, origin)

    def _only(self, parts: list[Node], origin: Origin) -> model.Test:
        try:
            return model.Only(any_of([reading_test(p, self.scope.together) for p in parts]))
        except ObviousError as error:
            # A part that is at fault already has a better message.
            self.problems = self.problems or [origin.error(error.cause, error.advice)]
            return ANY

    def _count(self, body: Node, count: Token) -> Node:
        found = _COUNT.fullmatch(count)
        if not (found and (found[1] or found[3])):
            self._report(count, f"'{count}' is not a count", COUNT_ADVICE)
            return body
        # A number of ten digits is past the limit already.
        least, most = (int(n.lstrip("0")[:10] or 0) for n in (found[1], found[3] or found[1]))
        is_open = bool(found[2] and not found[3])
        if not is_open and not (most and least <= most):
            cause = "matches no word" if least <= most else "has its larger number first"
            self._report(count, f"the count {count} {cause}", COUNT_ADVICE)
            return body
        words, parts, _ = measure(body)
        copies = max(most - 1, 0)
        self.budget.spend(Size(words * copies, (parts + 1) * copies, 0), self._origin(count))
        return counted(body, least, None if is_open else most)

    def _leaf(self, tree: Parsed, origin: Origin, depth: int) -> Node:
        """A name, or a test with arguments."""
        token, *arguments = cast(list[Token], tree.children)
        name = str(token)  # a token is slow to compare
        if name in ("start", "end"):
            return Edge("start" if name == "start" else "end")
        self.tests += 1
        if self.tests > MAX_TESTS:
            cause = f"more than {MAX_TESTS} tests in a pattern"
            raise self.written.error(cause, "Put words in a list, or split it into cases.")
        if tree.kind == "name" and (pattern := self.named(compose(unquote(token)))):
            self.budget.spend(pattern.size, origin, depth)
            for bracket, inner in pattern.brackets.items():
                self.brackets.setdefault(bracket, replace(origin, meaning=inner))
            return through(origin, pattern.root)
        if tree.kind != "name" and name[:-1] in PHRASES:
            return self._phrases(tree, origin)
        self.budget.spend(Size(1, 0, 0), origin)
        if self.scope.together and name == "only(":
            found = [self.named(compose(unquote(argument))) for argument in arguments[:-1]]
            if all(found):
                for pattern in filter(None, found):
                    self.budget.spend(pattern.size, origin, depth)
                return Step(self._only([each.root for each in found if each], origin), origin)
        text = self.written.node.value[origin.start : origin.end]
        if (test := self.scope.tests.get(text)) is None:
            test = self._plain(token) if tree.kind == "name" else self._call(token, arguments[:-1])
            # Each use of a bracket is checked, since it must have been made by then.
            if not (self.problems or self.brackets):
                self.scope.tests[text] = test
        return Step(test, origin)

    def _phrases(self, tree: Parsed, origin: Origin) -> Node:
        found: list[Phrases] = []
        for argument in tree.children[1:-1]:
            if isinstance(argument, Token):
                found.append(self._look_up(argument, Scope.phrases))
            else:
                tokens = (token for token in argument.children if isinstance(token, Token))
                texts = (text for token in tokens for text in self._look_up(token, Scope.word))
                found.append(frozenset([tuple(" ".join(texts).split())]))
        node = spelt_out(_union(found), origin)
        self.budget.spend(measure(node), origin)
        return node

    def _plain(self, name: Token) -> model.Test:
        if name.type == "NAME" and name in PLAIN_TESTS:
            return PLAIN_TESTS[name](self.scope)
        if name.type == "NAME" and name in {*CALLS, *PHRASES} and not self._names_roles(name):
            advice = f"Write {name}(...), with no space before the parenthesis."
            raise self._origin(name).error(f"'{name}' needs its parenthesis", advice)
        return model.Has(self._look_up(name, Scope.bare_name))

    def _call(self, name: Token, arguments: list[Token]) -> model.Test:
        call = CALLS.get(name[:-1])
        if call is None:
            advice = suggest(name[:-1], [*CALLS, *PHRASES], "tests with arguments")
            if self._names_roles(name[:-1]) or name[:-1] in PLAIN_TESTS or self.named(name[:-1]):
                advice = "Put a space between a role or a pattern and a parenthesis."
            self._report(name, f"unknown test '{name[:-1]}'", advice)
            return ANY
        is_regex = name == "regex("
        found = [self._look_up(token, call.argument, is_regex) for token in arguments]
        if call.argument is Scope.bracket:
            for token, names in zip(arguments, found, strict=True):
                self.brackets.update(dict.fromkeys(names, self._origin(token)))
        return call.build(self.scope, _union(found))

    def _look_up(
        self, token: Token, find: Callable[[Scope, str], frozenset[Any]], is_regex: bool = False
    ) -> frozenset[Any]:
        try:
            if token.type == "BARE" and _SINGLE_QUOTES.fullmatch(token):
                advice = f'Write {token[1:-1]}, or "{token}" if the quotes are part of the word.'
                raise ObviousError("single quotes round a word", advice)
            if not is_regex and token.type == "QUOTED" and re.search(r"\w, +\w", token):
                raise ObviousError("several words stand as one", "Leave out the quotes.")
            return find(self.scope, compose(unquote(token, is_regex)))
        except ObviousError as error:
            self._report(token, error.cause, error.advice)
            return frozenset()

    def _names_roles(self, name: str) -> bool:
        return name in self.scope.roles or name in self.scope.groups

    def _origin(self, part: Parsed | Token, parts: tuple[Origin, ...] = ()) -> Origin:
        return Origin(self.written, part.start_pos or 0, part.end_pos or 0, None, parts)

    def _report(self, token: Token, cause: str, advice: str) -> None:
        self.problems.append(self._origin(token).error(cause, advice))


def _union(sets: list[frozenset[Any]]) -> frozenset[Any]:
    """One list is shared with every other rule that uses it, not copied."""
    return sets[0] if len(sets) == 1 else frozenset().union(*sets)


def _is_leaf(tree: Parsed) -> bool:
    return tree.kind in ("name", "call", "phrases")


def _may_follow_or(node: Node, tree: Parsed) -> bool:
    """A name or a phrase reads as one thing, however many words it stands for."""
    return isinstance(node, Step | Edge | Choice) or _is_leaf(tree)
