"""Runs the rule file that finds the parts of each sentence."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from os import PathLike, fspath

import numpy as np

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tokens import Brackets, Column, Flags, Ints, Tokens

from ...corpus import Corpus
from ...scoring.bridge import Bridges
from ...taggers.base import Tagger
from ...taggers.languages import mismatch
from ...taggers.rules import Rules

RULES = "parsing/decompose"
NONE = -1


class OtherLanguage(ObviousError):
    """The text is not in the language that the rules are for."""


def first_spans(tokens: Tokens, name: str) -> Ints:
    """A row for each sentence: its first bracket of a name, counted from its start, or NONE."""
    spans = np.full((tokens.sentence_count, 2), NONE)
    for layer in reversed(tokens.brackets):
        if layer.name == name:
            sentences, first = np.unique(tokens.sentence_of(layer.starts), return_index=True)
            found = np.column_stack([layer.starts[first], layer.ends[first]])
            spans[sentences] = found - tokens.starts[sentences, None]
    return spans


@dataclass(frozen=True, eq=False)
class Decomposition:
    """`tokens` carry the rules' brackets."""

    corpus: Corpus
    tokens: Tokens

    def subjects(self) -> Brackets:
        spans = first_spans(self.tokens, "subject")
        starts, ends = (spans + self.tokens.starts[:-1, None])[spans[:, 0] != NONE].T
        return Brackets("subject", starts, ends)

    @property
    def imperative(self) -> Flags:
        """For each sentence, whether it has a predicate and an empty subject."""
        found: Flags = (self.parts["subject"] == NONE) & (self.parts["predicate"] != NONE)
        return found[:, 0]

    @cached_property
    def parts(self) -> dict[str, Ints]:
        """For each part, a row for each sentence: its span there, or NONE if it has no words."""
        subject, command = (first_spans(self.tokens, name) for name in ("subject", "imperative"))
        # An imperative's empty subject stands just before its verb group.
        left, right = np.where(subject == NONE, command[:, :1], subject).T
        lengths = np.diff(self.tokens.starts)
        parts = {
            "pre_subject": np.column_stack([np.zeros_like(left), left]),
            "subject": subject,
            "predicate": np.column_stack([right, lengths]),
        }
        for name in ("head", "verb", "object", "complement"):
            parts[name] = first_spans(self.tokens, name)
        return {
            name: np.where((span[:, :1] != NONE) & (span[:, :1] < span[:, 1:]), span, NONE)
            for name, span in parts.items()
        }


class Decomposer:
    """A rule file that brackets subjects, with `english` for the words that have no tag."""

    def __init__(
        self, rules: str | PathLike[str] | None = None, bridges: Bridges | None = None
    ) -> None:
        self.parser, self.bridges = load(rules or RULES), bridges or Bridges()
        if not any(
            r.action == "bracket" and "subject" in r.targets for r in self.parser.rules.rules
        ):
            advice = f"Add one with 'bracket: subject', or start the file with 'extends: {RULES}'."
            raise ObviousError("no rule brackets a subject", advice, Place(fspath(rules or RULES)))

    def check_language(self, corpus: Corpus) -> None:
        if reason := mismatch(Rules(self.parser), corpus):
            advice = "For another language, give a rule file of your own with --rules."
            raise OtherLanguage(reason, advice, Place(corpus.name))

    def run(self, corpus: Corpus) -> Decomposition:
        """The rules see the words and their tags, and never the trees."""
        source = self.parser.rules.source
        tags = self._tags(corpus, source) if source else None
        tokens = replace(corpus.tokens, tags=tags, brackets=())
        return Decomposition(corpus, self.parser.tag_batch(tokens))

    def _tags(self, corpus: Corpus, tagset: str) -> Column:
        given = tags_for_rules(corpus, tagset, self.bridges)
        if (tagged := given.where(bool)).all():
            return given
        guessed = tags_for_rules(tag_in_english(corpus), tagset, self.bridges)
        ids = np.where(tagged, given.ids, guessed.ids + np.int32(len(given.values)))
        return Column(ids, given.values + guessed.values).map(str)


@cache
def english() -> Tagger:
    return Rules(load("english"))


def tag_in_english(corpus: Corpus) -> Corpus:
    if reason := mismatch(english(), corpus):
        advice = "Give text that has tags, such as CoNLL-U."
        raise OtherLanguage(reason, advice, Place(corpus.name))
    return english().tag(corpus.without_answers())


def tags_for_rules(corpus: Corpus, tagset: str, bridges: Bridges) -> Column:
    """A corpus's tags as `was` tests them. Brackets follow one reading, so each word has one."""
    labels = bridges.convert(corpus, tagset).tags.map(bridges.tagset(tagset).for_rules)
    return labels.map(lambda label: "" if is_negated(label) else "".join(readings(label)[:1]))
