"""Builds the source of a Python function line by line, and compiles it.

The source holds only our own names and numbers. A rule file's text stays in tables outside it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from itertools import count
from operator import and_, lshift, or_, rshift
from types import CodeType
from typing import Any

from .loops import go_round, run_back, run_on

HELPERS = and_, or_, lshift, rshift, reduce, go_round, run_back, run_on
# Python's compiler recurses once for each operator of a chain.
LONGEST_CHAIN = 30


class Namespace:
    """The globals of one rule set's functions."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {helper.__name__: helper for helper in HELPERS}
        self._numbers = count()

    def name(self, value: object, kind: str) -> str:
        """Give generated code a name for a value, such as `loop3`."""
        name = f"{kind}{next(self._numbers)}"
        self.values[name] = value
        return name

    def function(self, source: str) -> Callable[..., Any]:
        made: dict[str, Any] = {}
        exec(_compiled(source), self.values, made)
        function: Callable[..., Any] = made["run"]
        return function

    def returning(self, expression: str) -> Callable[..., Any]:
        """The function of the roles and the facts that returns an expression's value."""
        code = Code()
        code.write(f"return {expression}")
        return self.function(code.source)


@lru_cache(256)
def _compiled(source: str) -> CodeType:
    return compile(source, "<compiled rules>", "exec")


class Code:
    """A function of `r`, the roles, and `f`, the facts. It computes no expression twice."""

    def __init__(self, *parameters: str) -> None:
        self.lines = [f"def run({', '.join(['r', 'f', *parameters])}):", "    words = f[0]"]
        self._indent = "    "
        self._known: dict[str, str] = {}
        self._names = count()

    @property
    def source(self) -> str:
        return "\n".join(self.lines)

    def write(self, line: str) -> None:
        self.lines.append(self._indent + line)

    def start_afresh(self, comment: str) -> None:
        """End every `if` and forget every variable, since the roles may have changed."""
        self._indent, self._known, self._names = "    ", {}, count()
        self.write(f"# {comment}")

    def new_name(self) -> str:
        return f"v{next(self._names)}"

    def let(self, expression: str) -> str:
        """Store an expression in a variable, and return its name. One with no space needs none."""
        if " " not in expression:
            return expression
        if expression not in self._known:
            self._known[expression] = self.new_name()
            self.write(f"{self._known[expression]} = {_bare(expression)}")
        return self._known[expression]

    def recall(self, expression: str) -> str:
        """The variable that holds an expression's value, if one does, or else the expression."""
        return self._known.get(expression, expression)

    def only_if(self, condition: str) -> None:
        """Put all that follows inside an `if`, until `leave`."""
        if self.lines[-1] == f"{self._indent[4:]}if {condition}:":
            return  # it has just been asked
        self.write(f"if {condition}:")
        self._indent += "    "

    def only_if_any(self, expression: str) -> str:
        """`let` and `only_if` in one."""
        if " " in expression and expression not in self._known:
            name = self._known[expression] = self.new_name()
            self.only_if(f"{name} := {_bare(expression)}")
            return name
        self.only_if(name := self.recall(expression))
        return name

    def place(self) -> tuple[str, int]:
        return self._indent, len(self._known)

    def leave(self, place: tuple[str, int]) -> None:
        """End each `if` that began after a `place`, and forget the variables set in them."""
        self._indent, known = place
        while len(self._known) > known:
            self._known.popitem()


def _bare(expression: str) -> str:
    """Without its outer parentheses, which are slow to compile."""
    return expression[1:-1] if expression[0] == "(" else expression


def joined(operator: str, parts: Sequence[str]) -> str:
    """Expressions joined by `&` or `|`. Like every expression, it can be an operand as it is."""
    if len(parts) > LONGEST_CHAIN:
        return f"reduce({'or_' if operator == '|' else 'and_'}, {listed(parts)})"
    if len(parts) > 1:
        return f"({f' {operator} '.join(parts)})"
    return parts[0] if parts else "0"


def narrowed(words: str, expression: str) -> str:
    """`words & expression`. A call such as `only3(r, words)` is given just those words instead."""
    if expression.startswith("only"):
        return expression.replace("words", words)
    return f"({words} & {expression})"


def listed(parts: Sequence[str]) -> str:
    return f"[{', '.join(parts)}]"
