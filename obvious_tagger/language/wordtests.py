"""The names that a pattern may use, and the test on one word that each stands for."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Literal

from .. import regexes
from ..errors import ObviousError, suggest
from ..folding import PLAIN, Folding
from ..labels import fold
from .document import MAX_DEPTH
from .inflection import Inflected
from .model import ANY, And, Given, Has, Not, Or, Position, Spelling, Test, Was

Kind = Literal["word", "starts", "ends", "exactly"]
Phrases = frozenset[tuple[str, ...]]
CAPITAL = r"^[\p{Lu}\p{Lt}]"


@dataclass
class Scope:
    """The names that a rule file has defined, and the methods that look them up.

    An unknown name raises an error with no place, which the caller adds.
    """

    roles: Mapping[str, str]  # the tag of each
    groups: dict[str, frozenset[str]]
    lists: dict[str, frozenset[str]]
    brackets: set[str]
    has_input: bool
    together: bool = False  # rules may choose among the input readings
    searching: bool = False  # the pattern is that of `obvious search`
    fold: Folding = PLAIN
    pattern_names: Collection[str] = ()  # for advice
    word_lists: set[str] = field(default_factory=set)  # those used by tests on one word
    phrase_lists: dict[str, Phrases] = field(default_factory=dict)
    written_out: int = 0  # the parts that names and counts have added to its patterns
    unlisted: list[Inflected] = field(default_factory=list)
    tests: dict[str, Test] = field(default_factory=dict)  # by their text, to be shared
    _lists: dict[tuple[str, Kind], frozenset[str]] = field(default_factory=dict)
    _spelt: dict[tuple[str, Kind], frozenset[str | Inflected]] = field(default_factory=dict)

    @cached_property
    def all_roles(self) -> frozenset[str]:
        return frozenset(self.roles)

    def role(self, name: str) -> frozenset[str]:
        if name in self.roles:
            return frozenset([name])
        if name in self.groups:
            return self.groups[name]
        advice = suggest(name, [*self.roles, *self.groups], "roles")
        if name in self.pattern_names:
            advice = f"'{name}' is a pattern, but only a role or a group can stand here."
        advice = self._roles_of_tag(name) or advice
        raise ObviousError(f"unknown role '{name}'", advice)

    def _roles_of_tag(self, name: str) -> str:
        """Advice for someone who has written a tag in place of a role, or else nothing."""
        roles = " or ".join(f"'{role}'" for role, tag in self.roles.items() if tag == name)
        return roles and f"'{name}' is a tag. Write its role: {roles}."

    def bare_name(self, name: str) -> frozenset[str]:
        """A name that stands by itself in a pattern, and is no test or named pattern."""
        if name in self.roles or name in self.groups:
            return self.role(name)
        word = name if re.fullmatch(r"[\w'’-]+", name) else json.dumps(name, ensure_ascii=False)
        known = [*self.roles, *self.groups, *self.pattern_names, *RESERVED]
        advice = suggest(name, known, "roles, patterns and tests")
        is_slip = get_close_matches(name, known, 1, 0.9)
        if not is_slip or any(name in words for words in self.lists.values()):
            advice += f" For the word itself, write word({word})."
        if name in self.lists:
            advice = f"'{name}' is a list: write in({name})."
        elif name in self.pattern_names:
            advice = "A pattern of that name is in a later file. Define it here, or in a parent."
        advice = self._roles_of_tag(name) or advice
        raise ObviousError(f"unknown role '{name}'", advice)

    def words(self, name: str, kind: Kind) -> frozenset[str | Inflected]:
        """A list's words; or for `stems+endings`, the words that one list makes from another."""
        if (name, kind) not in self._spelt:
            self.word_lists.update(self._parts(name))
            stems, *endings = (self._list(part, kind) for part in self._parts(name))
            made = Inflected(stems, tuple(endings))
            if (listed := made.listed()) is None:
                self.unlisted.append(made)
            self._spelt[name, kind] = frozenset([made]) if listed is None else listed
        return self._spelt[name, kind]

    def _parts(self, name: str) -> list[str]:
        """A list's own name may have a + in it."""
        parts = [name]
        while parts[0] not in self.lists and all(split := parts[0].rpartition("+")):
            parts[:1] = split[::2]
            if len(parts) > MAX_DEPTH:
                raise ObviousError(f"more than {MAX_DEPTH} lists are joined", "Use fewer.")
        return parts

    def _list(self, name: str, kind: Kind) -> frozenset[str]:
        if name not in self.lists:
            raise ObviousError(f"unknown list '{name}'", suggest(name, self.lists, "lists"))
        if (name, kind) not in self._lists:
            self._lists[name, kind] = self.spelt(self.lists[name], kind)
        return self._lists[name, kind]

    def word(self, text: str) -> frozenset[str]:
        return self.spelt([text.strip()], "word")

    def phrases(self, name: str) -> Phrases:
        """A list's entries, each cut into its words."""
        if name not in self.phrase_lists:
            entries = self._list(name, "word")
            self.phrase_lists[name] = frozenset(tuple(entry.split()) for entry in entries)
        return self.phrase_lists[name]

    def bracket(self, name: str) -> frozenset[str]:
        """Any name will do here, since only a rule knows which brackets are made before it."""
        return self.spelt([name], "exactly", PLAIN)

    def feature(self, name: str) -> frozenset[str]:
        if not self.has_input:
            advice = "Name the input's tagset at the top of the file, as in 'from: ptb'."
            raise ObviousError("was(...) needs tagged input", advice)
        return frozenset([fold(name)])

    def gold(self, tag: str) -> frozenset[str]:
        if not self.searching:
            advice = "It is for 'obvious search' only. To test an input tag, write was(...)."
            raise ObviousError("a rule cannot see gold(...)", advice)
        return self.spelt([tag], "word", PLAIN)

    def spelt(
        self, words: Collection[str], kind: Kind, how: Folding | None = None
    ) -> frozenset[str]:
        how = how or self.fold
        if "" in words:
            raise ObviousError("a word cannot be empty", "Write the word between the quotes.")
        return frozenset(map(how.exact if kind == "exactly" else how, words))


def _regex(scope: Scope, expression: str) -> frozenset[str]:
    regexes.check(expression := scope.fold.exact(expression))
    return frozenset([expression])


@dataclass(frozen=True)
class Call:
    """A test with arguments: how to look each one up, and how to build the test from them all."""

    argument: Callable[[Scope, str], frozenset[Any]]
    build: Callable[[Scope, frozenset[Any]], Test]


def _written(kind: Kind) -> Call:
    return Call(lambda s, word: s.spelt([word], kind), lambda _, words: Spelling(kind, words))


def _listed(kind: Kind) -> Call:
    def build(scope: Scope, words: frozenset[Any]) -> Test:
        if unlisted := tuple(made for made in scope.unlisted if made in words):
            return Spelling(kind, words.difference(unlisted), unlisted)
        return Spelling(kind, words)

    return Call(lambda scope, name: scope.words(name, kind), build)


def _given(layer: Literal["lemma", "feats"]) -> Call:
    return Call(
        lambda s, value: s.spelt([value], "word", s.fold if layer == "lemma" else PLAIN),
        lambda _, values: Given(layer, values),
    )


def _bracketed(kind: str) -> Call:
    def build(_: Scope, names: frozenset[str]) -> Test:
        return any_of([Position(kind, name) for name in sorted(names)])

    return Call(Scope.bracket, build)


def any_of(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else Or(tuple(tests))


CALLS: dict[str, Call] = {
    "word": _written("word"),
    "exactly": _written("exactly"),
    "starts": _written("starts"),
    "ends": _written("ends"),
    "in": _listed("word"),
    "exactly-in": _listed("exactly"),
    "starts-in": _listed("starts"),
    "ends-in": _listed("ends"),
    "regex": Call(_regex, lambda _, expressions: Spelling("regex", expressions)),
    "only": Call(Scope.role, lambda s, roles: And((Has(roles), Not(Has(s.all_roles - roles))))),
    "was": Call(Scope.feature, lambda _, features: Was(features)),
    "lemma": _given("lemma"),
    "has": _given("feats"),
    "gold": Call(Scope.gold, lambda _, tags: Given("gold", tags)),
    "inside": _bracketed("inside"),
    "opens": _bracketed("opens"),
    "closes": _bracketed("closes"),
}

# These take up several words.
PHRASES = ("phrase", "phrase-in")

PLAIN_TESTS: dict[str, Callable[[Scope], Test]] = {
    "any": lambda _: ANY,
    "first": lambda _: Position("first"),
    "last": lambda _: Position("last"),
    "untagged": lambda scope: Not(Has(scope.all_roles)),
    "capitalised": lambda _: Spelling("regex", frozenset([CAPITAL])),
}

RESERVED = frozenset({*PLAIN_TESTS, "start", "end", "not", "and", "or"})
