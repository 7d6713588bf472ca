"""Writes out names, counts and phrases as plain patterns, and limits how far they may grow."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from .model import (
    ANY,
    And,
    Choice,
    Edge,
    Mark,
    Node,
    Not,
    Only,
    Or,
    Origin,
    Phrase,
    Repetition,
    Series,
    Size,
    Spelling,
    Step,
    Test,
)
from .wordtests import Phrases, Scope

MAX_WORDS = 200
MAX_REPEATED = 50
MAX_PARTS = 5_000
MAX_DEPTH = 100
MAX_PARTS_IN_FILE = 500_000
MAX_PHRASE = 20
# Part of what is hashed, so it must not change.
FEW_PHRASES = 2


class Budget:
    """Counts what one pattern grows to, and refuses before too much is built."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.words, self.parts = scope, 0, 0

    def spend(self, size: Size, origin: Origin, depth: int = 0) -> None:
        """Count a part of this size, which stands at `depth` in the pattern."""
        self.words += size.words
        self.parts += size.parts
        # Optional words may each follow any earlier one, so a long pattern costs extra.
        cost = size.parts and size.parts + size.words * self.words // 4
        advice = "Use a smaller count, * in place of a large one, or several rules."
        if self.words > MAX_WORDS:
            cause = f"the pattern is over the limit of {MAX_WORDS} words"
        elif self.parts > MAX_PARTS:
            cause = f"the pattern is over the limit of {MAX_PARTS:,} tests and operators"
        elif depth + size.depth > MAX_DEPTH:
            cause = f"the pattern is over the limit of {MAX_DEPTH} levels of nesting"
            advice = "Let fewer patterns name each other."
        elif self.scope.written_out + cost > MAX_PARTS_IN_FILE:
            cause = "the file is over the limit for all its patterns together"
        else:
            self.scope.written_out += cost
            return
        raise origin.error(f"with '{origin.text}' written out, {cause}", advice)


def check_repeated(body: Node, written_tests: int, origin: Origin) -> None:
    """The time to go round a loop grows as the cube of its words. Typed ones are exempt."""
    if measure(body).words > max(MAX_REPEATED, written_tests):
        cause = f"written out, what is repeated here is over the limit of {MAX_REPEATED} words"
        raise origin.error(cause, "Use * in place of a large count.")


def measure(node: Node | Test) -> Size:
    match node:
        case Series(children) | Choice(children) | And(children) | Or(children):
            words, parts, depths = zip(*map(measure, children), strict=True)
            return Size(sum(words), sum(parts) + 1, max(depths) + 1)
        case Repetition(inner) | Mark(inner) | Not(inner) | Only(inner):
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
            return Step(test, Origin(name.written, name.start, name.end, origin))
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


def spelt_out(phrases: Phrases, origin: Origin) -> Node:
    """A choice of phrases."""
    if any(len(tests) > MAX_PHRASE for tests in _phrase_tests(phrases)):
        cause = f"a phrase has more than {MAX_PHRASE} words"
        raise origin.error(cause, "Put commas between the phrases.")
    parts = [in_series([Step(t, origin) for t in tests]) for tests in _phrase_tests(phrases)]
    return Choice(tuple(parts)) if len(parts) > 1 else parts[0]


@lru_cache(maxsize=8)  # a long list is sorted once, however many rules use it
def _phrase_tests(phrases: Phrases) -> list[list[Test]]:
    """The tests of each choice. Many phrases of one length are one, so a list may be any size."""
    choices: list[list[Test]] = []
    for size, group in groupby(sorted(sorted(phrases - {()}), key=len), len):
        alike = list(group)
        if size == 1:
            choices.append([_one_of(word for (word,) in alike)])
        elif len(alike) <= FEW_PHRASES:
            choices += ([_one_of([word]) for word in phrase] for phrase in alike)
        else:
            choices.append([Phrase(frozenset(alike)), *[ANY] * (size - 1)])
    return choices or [[_one_of([])]]


def _one_of(words: Iterable[str]) -> Spelling:
    return Spelling("word", frozenset(words))


def in_series(parts: list[Node]) -> Node:
    flat = [item for p in parts for item in (p.parts if isinstance(p, Series) else (p,))]
    return flat[0] if len(flat) == 1 else Series(tuple(flat))
