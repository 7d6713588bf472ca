"""A rule set as a tagger, with NLTK's methods and a columnar one."""

import reprlib
from collections.abc import Iterable
from functools import cached_property, partial
from itertools import chain
from os import PathLike

import numpy as np

from .collector import collector_paused, count_as_old
from .engine.program import Program
from .engine.survey import FEW_WORDS
from .errors import ObviousError
from .labels import label_of, readings
from .language.digest import digest
from .language.loader import TEXT, read_rules
from .language.model import RuleSet
from .tagsets import Tagset, tagset
from .tokens import Column, Tokens, pair_up

Tagged = list[tuple[str, str | None]]
# Up to this many, it is quicker to tag them one by one.
FEW_SENTENCES = 10


class RuleTagger:
    """A compiled rule set. A word's role is None if it has none; several are joined by `|`.

    >>> load("obvious").tag(["I", "water"])
    [('I', 'pronoun'), ('water', None)]
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        with collector_paused():
            self.program = Program(rules)

    def __repr__(self) -> str:
        return f"<RuleTagger {self.rules.name}: {len(self.rules.rules)} rules>"

    def __reduce__(self) -> tuple[type["RuleTagger"], tuple[RuleSet]]:
        # The compiled form is made of functions, which pickle cannot store.
        return type(self), (self.rules,)

    @cached_property
    def digest(self) -> str:
        """A hash that changes when the rules, lists or roles do."""
        return digest(self.rules)

    def tag(self, words: Iterable[str]) -> Tagged:
        sentence = words if type(words) is list else _as_list(words)
        if len(sentence) > FEW_WORDS or self.program.makes_brackets:
            return self._in_a_batch([sentence])[0]
        try:
            return list(zip(sentence, self.program.tag(sentence)))  # noqa: B905 (it costs time)
        except TypeError:
            _check_words([sentence])
            raise

    def tag_sents(self, sentences: Iterable[Iterable[str]]) -> list[Tagged]:
        lists = [words if type(words) is list else _as_list(words) for words in sentences]
        return self._in_a_batch(lists) if len(lists) > FEW_SENTENCES else list(map(self.tag, lists))

    def _in_a_batch(self, sentences: list[list[str]]) -> list[Tagged]:
        try:
            tokens = self.tag_batch(Tokens.of(sentences))
        except TypeError:
            _check_words(sentences)
            raise
        with collector_paused():
            return tokens.by_sentence(_pairs(tokens.words, tokens.labels))

    def tag_batch(self, tokens: Tokens) -> Tokens:
        """The same tokens, with their roles in `tags` and the rules' brackets in `brackets`.

        With `readings: together`, `layers["cohorts"]` has each word's surviving readings.
        """
        with collector_paused():
            return self.program.run(tokens)

    def scored(self, roles: Column) -> Column:
        """Roles as the tags of the rule set's tagset."""
        if self.rules.gives_readings:
            return roles.map(partial(_in_tagset, tagset(self.rules.tagset)))
        tags = self.rules.roles
        return roles.map(
            lambda label: label_of(tag for role in readings(label) for tag in readings(tags[role]))
        )


def load(name_or_path: str | PathLike[str] = "obvious") -> RuleTagger:
    """Compile a built-in rule set, or the rule file at a path, into a tagger.

    >>> load("english").tag(["Dogs", "bark"])
    [('Dogs', 'plural'), ('bark', 'present')]
    """
    if "\n" in str(name_or_path):
        raise ObviousError("load takes a name or a path, not a file's text", "Use loads for text.")
    with collector_paused():
        tagger = RuleTagger(read_rules(name_or_path))
        count_as_old()
    return tagger


def loads(text: str) -> RuleTagger:
    """Compile the text of a rule file. Any paths in it start from the current folder.

    >>> loads("{roles: [ADV], rules: [{id: ly, match: <ends(ly)>, set: ADV}]}").tag(["softly"])
    [('softly', 'ADV')]
    """
    return RuleTagger(read_rules(TEXT, text))


def _in_tagset(known: Tagset, label: str) -> str:
    """Readings without the features that the tagset has no place for."""
    if known.features or not known.tags:
        return label
    return label_of(next(filter(known.spell, tags.split()), tags) for tags in readings(label))


def _as_list(words: Iterable[str]) -> list[str]:
    if isinstance(words, str):
        raise TypeError("a sentence must be a list of words, not a string: try text.split()")
    return list(words)


def _check_words(sentences: list[list[str]]) -> None:
    """Name the first word that is no string. To look beforehand would slow every call."""
    for word in chain.from_iterable(sentences):
        if not isinstance(word, str):
            found = f"the {type(word).__name__} {reprlib.repr(word)}"
            raise TypeError(f"a word must be a string, not {found}") from None


def _pairs(words: Column, roles: Column) -> Tagged:
    """Each word with its role. Equal pairs share a tuple, since to build one is slow."""
    spellings = np.fromiter(words.values, object, len(words.values))
    names = np.array([label or None for label in roles.values], object)
    numbers, word_ids, role_ids = pair_up(words, roles)
    made = zip(spellings[word_ids].tolist(), names[role_ids].tolist(), strict=True)
    tagged: Tagged = np.fromiter(made, object, len(word_ids)).take(numbers).tolist()
    return tagged
