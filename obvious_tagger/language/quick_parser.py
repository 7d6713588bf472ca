"""Runs lark's tables in a bare loop, which is several times quicker than lark's own.

It knows nothing of our grammar, counts no lines and explains no faults: for those, ask lark.
"""

import re
from functools import cache
from typing import Any

from lark import Lark, Token, Tree
from lark.parsers.lalr_analysis import Shift

from ..memo import Lazy


class QuickParser:
    def __init__(self, lark: Lark) -> None:
        tables = lark.parse_interactive("").parser_state.parse_conf
        self._start, self._end = tables.start_state, tables.end_state
        # A move is a state to go to, or else a rule's name, its size and what builds its tree.
        self._moves: dict[Any, dict[str, Any]] = {
            state: {
                name: to if action is Shift else _reduction(to, tables.callbacks[to])
                for name, (action, to) in moves.items()
            }
            for state, moves in tables.states.items()
        }
        terminals = sorted(lark.terminals, key=lambda t: (-t.priority, -t.pattern.max_width))
        named = [(t.name, t.pattern.to_regexp()) for t in terminals]
        self._lexers: Lazy[Any, re.Pattern[str]] = Lazy(
            lambda state: _lexer(*(t for t in named if t[0] in self._moves[state]))
        )

    def parse(self, text: str) -> Tree[Token] | None:
        """None if the text is at fault."""
        states, values, moves, at = [self._start], list[Any](), self._moves, 0
        while found := self._lexers[states[-1]].match(text, at):
            name, at = found.lastgroup or "$END", found.end()
            while type(move := moves[states[-1]].get(name)) is tuple:
                rule, size, build = move
                if build:
                    values[-size:] = [build(values[-size:])]
                del states[-size:]
                states.append(moves[states[-1]][rule])
                if states[-1] == self._end and name == "$END":
                    tree: Tree[Token] = values[-1]
                    return tree
            if move is None:
                break
            states.append(move)
            values.append(token := str.__new__(Token, found[name]))
            token.type, token.value = name, found[name]
            token.start_pos, token.end_pos = found.span(name)
            token.line = token.column = token.end_line = token.end_column = None
        return None


def _reduction(rule: Any, build: Any) -> tuple[str, int, Any]:
    """A `?rule` with one other rule in it only passes that one's tree on."""
    first, *others = rule.expansion
    is_one_tree = not (others or first.is_term or first.name.startswith("_"))
    passes_on = rule.options.expand1 and is_one_tree and not rule.alias
    return str(rule.origin.name), len(rule.expansion), None if passes_on else build


@cache
def _lexer(*terminals: tuple[str, str]) -> re.Pattern[str]:
    """The next of some terminals, after any white space, or else the end."""
    choices = [f"(?P<{name}>{expression})" for name, expression in terminals]
    return re.compile(rf"\s*(?:{'|'.join(choices) or '(?!)'}|\Z)")
