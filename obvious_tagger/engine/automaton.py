"""A pattern as a position automaton (Glushkov's construction): a state for each test in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..language.model import Choice, Edge, Except, Mark, Node, Repetition, Series, Step

START, END = 1, 2


class _Fragment(NamedTuple):
    """Part of a pattern: the states that it can start and end in, and its ways to match no word.

    Each comes with the edges of the sentence that it needs: `START`, `END`, both or 0.
    """

    first: set[tuple[int, int]]
    last: set[tuple[int, int]]
    empty: set[int]


@dataclass
class Side:
    """The automaton as read in one direction.

    A match may begin at an `anywhere` state on any word, and at an `at_edge` state on the
    sentence's outermost word. `sources[s]` are the states that may hold the word read before.
    """

    anywhere: set[int] = field(default_factory=set)
    at_edge: set[int] = field(default_factory=set)
    sources: list[list[int]] = field(default_factory=list)


class Automaton:
    """A pattern's states, from left to right. `loops` are the ranges that `*` or `+` repeats."""

    def __init__(self, root: Node) -> None:
        self.steps: list[Step] = []
        self.marked: list[int] = []
        self.loops: list[range] = []
        self.required: list[int] = []  # the states that every match passes through
        self.exceptions: list[tuple[range, Node]] = []  # the states of a case, and its `unless`
        self.forward, self.backward = Side(), Side()
        whole = self._build(root, True)
        directions = (self.forward, whole.first, START), (self.backward, whole.last, END)
        for side, ways, edge in directions:
            side.anywhere = {state for state, needs in ways if not needs}
            side.at_edge = {state for state, needs in ways if needs == edge}

    def _build(self, node: Node, required: bool) -> _Fragment:
        begin = len(self.steps)
        match node:
            case Step():
                self.steps.append(node)
                if required:
                    self.required.append(begin)
                self.forward.sources.append([])
                self.backward.sources.append([])
                return _Fragment({(begin, 0)}, {(begin, 0)}, set())
            case Edge(side):
                return _Fragment(set(), set(), {START if side == "start" else END})
            case Mark(body):
                fragment = self._build(body, required)
                self.marked += range(begin, len(self.steps))
                return fragment
            case Repetition(body, optional, many):
                fragment = self._build(body, required and not optional)
                if many and begin < len(self.steps):
                    self._link(fragment, fragment)
                    self.loops = [loop for loop in self.loops if loop.start < begin]
                    self.loops.append(range(begin, len(self.steps)))
                return fragment._replace(empty=fragment.empty | ({0} if optional else set()))
            case Except(body, spared):
                fragment = self._build(body, required)
                self.exceptions.append((range(begin, len(self.steps)), spared))
                return fragment
            case Choice(parts):
                fragments = [self._build(part, False) for part in parts]
                return _Fragment(*(set().union(*ways) for ways in zip(*fragments, strict=True)))
            case Series(parts):
                left = self._build(parts[0], required) if parts else _Fragment(set(), set(), {0})
                for part in parts[1:]:
                    right = self._build(part, required)
                    self._link(left, right)
                    if not (left.empty or right.empty):  # the usual case, done quickly
                        left = _Fragment(left.first, right.last, right.empty)
                        continue
                    left = _Fragment(
                        left.first | {(s, n | e) for s, n in right.first for e in left.empty},
                        right.last | {(s, n | e) for s, n in left.last for e in right.empty},
                        {a | b for a in left.empty for b in right.empty},
                    )
                return left

    def _link(self, left: _Fragment, right: _Fragment) -> None:
        # No edge of the sentence lies between two words, so a way that needs one is no link.
        afters = sorted([state for state, needs in right.first if not needs])
        for before in sorted([state for state, needs in left.last if not needs]):
            for after in afters:
                if before not in self.forward.sources[after]:
                    self.forward.sources[after].append(before)
                    self.backward.sources[before].append(after)
