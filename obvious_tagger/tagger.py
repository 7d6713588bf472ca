"""A rule set as a tagger, with NLTK's methods and a columnar one."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from .collector import collector_paused
from .engine.program import Program
from .labels import label_of, readings
from .language.digest import digest
from .language.model import RuleSet
from .tokens import Column, Tokens, pair_up

Tagged = list[tuple[str, str | None]]


class RuleTagger:
    """Gives `(word, role)` pairs: None for no role, and roles joined by `|` for several."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        with collector_paused():
            self.program = Program(rules)

    def __repr__(self) -> str:
        return f"<RuleTagger {self.rules.name}: {len(self.rules.rules)} rules>"

    @cached_property
    def digest(self) -> str:
        """A hash that changes when the rules, lists or roles do."""
        return digest(self.rules)

    def tag(self, words: Iterable[str]) -> Tagged:
        return self.tag_sents([words])[0]

    def tag_sents(self, sentences: Iterable[Iterable[str]]) -> list[Tagged]:
        lists = [words if type(words) is list else _as_list(words) for words in sentences]
        tokens = self.tag_batch(Tokens.of(lists))
        with collector_paused():
            return tokens.by_sentence(_pairs(tokens.words, tokens.labels))

    def tag_batch(self, tokens: Tokens) -> Tokens:
        """The same tokens, with their roles in `tags` and the rules' brackets in `brackets`."""
        return self.program.run(tokens)

    def scored(self, roles: Column) -> Column:
        """Roles as the tags of the rule set's tagset."""
        tags = self.rules.roles
        return roles.map(
            lambda label: label_of(tag for role in readings(label) for tag in readings(tags[role]))
        )


def _as_list(words: Iterable[str]) -> Sequence[str]:
    if isinstance(words, str):
        raise TypeError("a sentence must be a list of words, not a string: try text.split()")
    return list(words)


def _pairs(words: Column, roles: Column) -> Tagged:
    """Building tuples is most of the cost of tagging, so equal pairs are one tuple."""
    spellings = np.fromiter(words.values, object, len(words.values))
    names = np.array([label or None for label in roles.values], object)
    numbers, word_ids, role_ids = pair_up(words, roles)
    made = zip(spellings[word_ids].tolist(), names[role_ids].tolist(), strict=True)
    tagged: Tagged = np.fromiter(made, object, len(word_ids)).take(numbers).tolist()
    return tagged
