"""Names, counts and phrases written out as plain patterns, and the limits on how far they grow."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from .model import (
    And,
    Choice,
    Edge,
    Mark,
    Node,
    Not,
    Or,
    Origin,
    Repetition,
    Series,
    Size,
    Spelling,
    Step,
    Test,
)  # fmt: skip
from .wordtests import Scope

MAX_WORDS = 500
MAX_PARTS = 5_000
MAX_DEPTH = 100
MAX_PARTS_IN_FILE = 500_000
MAX_PHRASE = 20


class Budget:
    """Counts what one pattern grows to, and refuses before too much is built."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.words, self.parts = scope, 0, 0

    def spend(self, size: Size, origin: Origin) -> None:
        self.words += size.words
        self.parts += size.parts
        advice = "Use a smaller count, * in place of a large one, or several rules."
        if self.words > MAX_WORDS:
            cause = f"the pattern is over the limit of {MAX_WORDS} words"
        elif self.parts > MAX_PARTS:
            cause = f"the pattern is over the limit of {MAX_PARTS:,} tests and operators"
        elif size.depth > MAX_DEPTH:
            cause = f"the pattern is over the limit of {MAX_DEPTH} levels of nesting"
            advice = "Let fewer patterns name each other."
        elif self.scope.written_out + size.parts > MAX_PARTS_IN_FILE:
            cause = f"the file is over the limit of {MAX_PARTS_IN_FILE:,} tests and operators"
        else:
            self.scope.written_out += size.parts
            return
        raise origin.error(f"with '{origin.text}' written out, {cause}", advice)


def measure(node: Node | Test) -> Size:
    match node:
        case Series(children) | Choice(children) | And(children) | Or(children):
            words, parts, depths = zip(*map(measure, children), strict=True)
            return Size(sum(words), sum(parts) + 1, max(depths) + 1)
        case Repetition(inner) | Mark(inner) | Not(inner):
            size = measure(inner)
            return Size(size.words, size.parts + 1, size.depth + 1)
        case Step(test, origin):
            size = measure(test)
            return Size(1, size.parts, size.depth + len(origin.chain))
    return Size(int(isinstance(node, Edge)), 1, 0)


def through(name: Origin, node: Node) -> Node:
    """A named pattern where it is used, with each step knowing the name that led to it."""
    match node:
        case Step(test, origin):
            return Step(test, replace(name, meaning=origin))
        case Series(parts) | Choice(parts):
            return type(node)(tuple(through(name, part) for part in parts))
        case Repetition(body) | Mark(body):
            return replace(node, body=through(name, body))
    return node


def counted(body: Node, least: int, most: int | None) -> Node:
    """`a{1,3}` is `a a? a?`, and `a{2,}` is `a a+`."""
    if most is None:
        return in_series([*[body] * (least - 1), Repetition(body, optional=not least, many=True)])
    return in_series(
        [body] * least + [Repetition(body, optional=True, many=False)] * (most - least)
    )


def spelt_out(phrases: Collection[tuple[str, ...]], origin: Origin) -> Node:
    """A choice of phrases. First words that go on in the same ways share one test."""
    if max(map(len, phrases), default=0) > MAX_PHRASE:
        raise origin.error(f"a phrase has more than {MAX_PHRASE} words", "Put commas between them.")
    endings: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for phrase in phrases:
        endings[phrase[0]].add(phrase[1:])
    openers: defaultdict[frozenset[tuple[str, ...]], list[str]] = defaultdict(list)
    for word in sorted(endings):
        openers[frozenset(endings[word])].append(word)
    parts = []
    for rests, words in openers.items() or [(frozenset(), [])]:
        series: list[Node] = [Step(Spelling("word", frozenset(words)), origin)]
        if longer := rests - {()}:
            rest = spelt_out(longer, origin)
            series.append(Repetition(rest, optional=True, many=False) if () in rests else rest)
        parts.append(in_series(series))
    return parts[0] if len(parts) == 1 else Choice(tuple(parts))


def in_series(parts: list[Node]) -> Node:
    flat = [item for p in parts for item in (p.parts if isinstance(p, Series) else (p,))]
    return flat[0] if len(flat) == 1 else Series(tuple(flat))
