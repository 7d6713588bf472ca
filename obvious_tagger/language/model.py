"""The model of a rule set: its tests on one word, its patterns and its rules.

The loader builds these from a rule file, and the engine compiles them.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple

from ..cohorts import COHORTS
from ..errors import ObviousError, Place
from ..folding import Folding, folding
from ..tokeniser.conventions import Conventions
from .document import Value
from .inflection import Inflected

# Tests on one word.


@dataclass(frozen=True)
class Spelling:
    """The word as written. `values` are folded, except for `exactly` and `regex`."""

    kind: Literal["word", "starts", "ends", "exactly", "regex"]
    values: frozenset[str]
    inflected: tuple[Inflected, ...] = ()  # more values, too many to list


@dataclass(frozen=True)
class Phrase:
    """The word and those after it spell one of these phrases, which are folded and equally long."""

    phrases: frozenset[tuple[str, ...]]

    @cached_property
    def columns(self) -> list[frozenset[str]]:
        """The words that may come first, those that may come second, and so on."""
        return list(map(frozenset, zip(*self.phrases, strict=True)))


@dataclass(frozen=True)
class Has:
    """The word has one of these roles."""

    roles: frozenset[str]


@dataclass(frozen=True)
class Was:
    """The word's input tag has one of these features, which are folded."""

    features: frozenset[str]


@dataclass(frozen=True)
class Given:
    """The input gives the word one of these lemmas, features or gold tags, which are folded."""

    layer: Literal["lemma", "feats", "gold"]
    values: frozenset[str]


@dataclass(frozen=True)
class Position:
    """`any`, `first` or `last`; or `inside`, `opens` or `closes` with a bracket's name."""

    kind: str
    bracket: str = ""


@dataclass(frozen=True)
class Not:
    test: Test

    @property
    def tests(self) -> tuple[Test, ...]:
        """Its one test, in the form that `And` and `Or` have theirs."""
        return (self.test,)


@dataclass(frozen=True)
class Only:
    """The word has input readings left, and each of them passes a test."""

    test: Test


@dataclass(frozen=True)
class And:
    tests: tuple[Test, ...]


@dataclass(frozen=True)
class Or:
    tests: tuple[Test, ...]


Test = Spelling | Phrase | Has | Was | Given | Position | Only | Not | And | Or
ANY = Position("any")

# Patterns over words.


@dataclass(slots=True, eq=False, repr=False)
class Origin:
    """Where a test stands in the text of a pattern.

    If it is the name of a pattern, `meaning` is the test's place in that pattern's text. If it has
    an `and`, an `or` or a `not`, `parts` has the origin of each test that this applies to.
    """

    written: Value
    start: int
    end: int
    meaning: Origin | None = None
    parts: tuple[Origin, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(self.written.text("a pattern")[self.start : self.end].split())

    @property
    def place(self) -> Place:
        return self.written.place(self.start, self.end - self.start)

    @property
    def chain(self) -> list[Origin]:
        """The names that lead to the test, and last the test itself."""
        return [self, *self.meaning.chain] if self.meaning else [self]

    def error(self, cause: str, advice: str) -> ObviousError:
        """An error that points at the test itself, and names any patterns on the way to it."""
        *names, test = self.chain
        return ObviousError(cause + within(names), advice, test.place)


def leaves(test: Test, origin: Origin) -> Iterator[tuple[Test, Origin]]:
    """The smallest tests that were written within a test, each with its own origin."""
    parts = origin.chain[-1].parts
    if not (parts and isinstance(test, And | Or | Not)):
        yield test, origin
        return
    for inner, part in zip(test.tests, parts, strict=True):
        for name in reversed(origin.chain[:-1]):
            part = replace(name, meaning=part)
        yield from leaves(inner, part)


def within(names: list[Origin]) -> str:
    """Some nested patterns for the end of a message, the innermost first."""
    return "".join(f", in the pattern '{name.text}'" for name in reversed(names))


@dataclass(frozen=True)
class Step:
    """One word that passes a test."""

    test: Test
    origin: Origin


@dataclass(frozen=True)
class Edge:
    side: Literal["start", "end"]


@dataclass(frozen=True)
class Series:
    parts: tuple[Node, ...]


@dataclass(frozen=True)
class Choice:
    parts: tuple[Node, ...]


@dataclass(frozen=True)
class Repetition:
    body: Node
    optional: bool
    many: bool


@dataclass(frozen=True)
class Mark:
    """`<...>`: the words to change."""

    body: Node


@dataclass(frozen=True)
class Except:
    """A case with its own `unless`: the words that `body` marks and `spared` does not."""

    body: Node
    spared: Node


Node = Step | Edge | Series | Choice | Repetition | Mark | Except


def alternatives(root: Node) -> list[Node]:
    """The sides of a pattern's outermost `|`, each of which has its own <...>."""
    if not isinstance(root, Choice):
        return [root]
    return [side for part in root.parts for side in alternatives(part)]


def walk(node: Node | Test, into_tests: bool = True) -> Iterator[Node | Test]:
    """A pattern or test and everything inside it, from left to right."""
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        if isinstance(part, (Step, Not, Only)):
            if into_tests:
                waiting.append(part.test)
        elif isinstance(part, (And, Or)):
            waiting += part.tests[::-1]
        elif isinstance(part, (Series, Choice)):
            waiting += part.parts[::-1]
        elif isinstance(part, (Repetition, Mark)):
            waiting.append(part.body)
        elif isinstance(part, Except):
            waiting += part.spared, part.body


@dataclass(frozen=True)
class Pattern:
    """A `match` or an `unless`."""

    root: Node
    written: Value = field(compare=False, repr=False)

    @property
    def meaning(self) -> object:
        """Equal for patterns that differ only in their layout and in the names of their parts."""
        return _bare(self.root)


def _bare(node: Node) -> object:
    match node:
        case Step(test):
            return test
        case Series(parts) | Choice(parts):
            return type(node), *map(_bare, parts)
        case Repetition(body, optional, many):
            return _bare(body), optional, many
        case Mark(body):
            return Mark, _bare(body)
        case Except(body, spared):
            return Except, _bare(body), _bare(spared)
    return node


class Size(NamedTuple):
    """How large a pattern is, with its names and counts written out."""

    words: int
    parts: int
    depth: int


@dataclass(frozen=True, eq=False)
class NamedPattern:
    """An entry of `patterns:`. Unlike a rule's pattern, it need not mark any word."""

    name: str
    root: Node
    size: Size
    brackets: dict[str, Origin]  # those that it tests
    written: Value


# Rules.


@dataclass(frozen=True, eq=False)
class Case:
    """One of the ways in which a rule may match. They are numbered from 1."""

    number: int
    match: Pattern
    unless: Pattern | None
    why: str
    examples: tuple[Value, ...]
    not_examples: tuple[Value, ...]
    written: Value
    has_lost_examples: bool  # an extending file has changed its rule, or the rule's examples

    @property
    def cited(self) -> str:
        return f"case {self.number} ({self.written.line.cited})"


@dataclass(frozen=True, eq=False)
class Rule:
    """A pattern, and the action to take on the words that it marks.

    `targets` are the roles that the action names, or the one name of a bracket.
    If it has `cases`, `match` is all of them joined, and its examples include theirs.
    If it keeps or removes input readings, `readings` is its test on them, and `targets` the text.
    """

    id: str
    match: Pattern
    unless: Pattern | None
    action: str
    targets: tuple[str, ...]
    why: str
    examples: tuple[Value, ...]
    not_examples: tuple[Value, ...]
    written: Value
    cases: tuple[Case, ...] = ()
    readings: Test | None = None
    kind: ClassVar[Literal["rule"]] = "rule"

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Itself alone. With `kind`, this lets a rule stand wherever a block may."""
        return (self,)

    @property
    def place(self) -> Place:
        return self.written.line

    @property
    def patterns(self) -> list[Pattern]:
        """Each `match` and `unless` as it was written, those of its cases included."""
        inner = [pattern for case in self.cases for pattern in (case.match, case.unless)]
        return list(filter(None, [*(inner or [self.match]), self.unless]))

    @property
    def cited(self) -> str:
        """Its id, with the file and line that it stands at."""
        return f"{self.id} ({self.place.cited})"


@dataclass(frozen=True, eq=False)
class Block:
    """Rules that run together."""

    id: str
    kind: Literal["sweep", "repeat"]
    rules: tuple[Rule, ...]
    why: str
    written: Value


class Amendment(NamedTuple):
    """A `new` entry with the id of an `old`, inherited one."""

    id: str
    how: Literal["replaces", "changes", "switches off", "moves"]
    new: Value
    old: Value


@dataclass(frozen=True, eq=False)
class RuleSet:
    """A rule file, merged with those that it extends and checked.

    `defined` says where each role, group, list and pattern is written. A key such as
    `("lists", "nouns")` gives its name in each file that has a part in it.
    """

    name: str
    language: str | None
    tagset: str
    source: str | None  # the tagset of the input
    roles: dict[str, str]  # the tag that each is scored as
    groups: dict[str, frozenset[str]]
    lists: dict[str, frozenset[str]]
    patterns: dict[str, NamedPattern]  # those that its own file may name
    steps: tuple[Rule | Block, ...]  # in the order that they run
    files: tuple[Path, ...]  # all that it was read from, its own first
    defined: dict[tuple[str, str], list[Value]]
    amendments: tuple[Amendment, ...]  # what its files do to the rules that they inherit
    doubts: tuple[ObviousError, ...]  # notes on what has no effect, such as an unused list
    trained_on: bytes = b""  # four bytes for each sentence that it was learned from
    together: bool = False  # each word starts with all its input readings
    tokens: Conventions | None = None  # its own; without them, raw text is cut as its language is

    @property
    def gives_readings(self) -> bool:
        """Whether a word's label is the tags of its surviving readings, as there are no roles."""
        return self.together and all(r.readings or r.action == "bracket" for r in self.rules)

    @property
    def fold(self) -> Folding:
        """How its tests compare spellings."""
        return folding(self.language, apostrophes=self.tokens is not None)

    @property
    def rules(self) -> list[Rule]:
        """Every rule in file order, those of blocks included."""
        return [rule for step in self.steps for rule in step.rules]

    @property
    def sweeps(self) -> dict[Rule, str]:
        """The id of the sweep that holds each rule, for those in one."""
        return {rule: step.id for step in self.steps if step.kind == "sweep" for rule in step.rules}

    @cached_property
    def layers(self) -> frozenset[str]:
        """Which of `Tokens.layers` its rules test."""
        if self.together:
            return frozenset(["lemma", "feats", COHORTS])
        return frozenset(test.layer for test in self.tests() if isinstance(test, Given))

    def written_tests(self) -> Iterator[tuple[Rule, Test, Origin]]:
        """Each test such as `noun` or `ends(ly)`, wherever a rule uses it."""
        for rule in self.rules:
            for part in (part for pattern in rule.patterns for part in walk(pattern.root)):
                if isinstance(part, Step):
                    yield from ((rule, *leaf) for leaf in leaves(part.test, part.origin))

    def tests(self) -> Iterator[Node | Test]:
        """Every part of every pattern."""
        for rule in self.rules:
            for pattern in filter(None, (rule.match, rule.unless)):
                yield from walk(pattern.root)
