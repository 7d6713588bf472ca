"""Runs the rule file that finds the parts of each sentence."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.tokens import Brackets, Column, Flags, Ints, Tokens

from ...corpus import Corpus
from ...taggers.rules import Rules, RuleSpec, load_rules
from ...tagsets.registry import Tagsets
from ..plain_text import check_language, tag_in_english

RULES = "parsing/decompose"
NONE = -1


def first_spans(tokens: Tokens, name: str) -> Ints:
    """A row for each sentence: where its first bracket of a name starts and ends, or NONE."""
    spans = np.full((tokens.sentence_count, 2), NONE)
    for layer in reversed(tokens.brackets):
        if layer.name == name:
            sentences, first = np.unique(tokens.sentence_of(layer.starts), return_index=True)
            found = np.column_stack([layer.starts[first], layer.ends[first]])
            spans[sentences] = found - tokens.starts[sentences, None]
    return spans


@dataclass(frozen=True, eq=False)
class Decomposition:
    """The parts of some sentences. `tokens` carry the rules' brackets."""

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
        lengths = self.tokens.lengths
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

    def __init__(self, rules: RuleSpec | None, tagsets: Tagsets) -> None:
        self.parser, self.tagsets = Rules(load_rules(rules or RULES)), tagsets
        loaded = self.parser.rules
        self.inputs = (*loaded.files, *tagsets.inputs)
        if not any(rule.action == "bracket" and "subject" in rule.targets for rule in loaded.rules):
            advice = f"Add one with 'bracket: subject', or start the file with 'extends: {RULES}'."
            raise ObviousError("no rule brackets a subject", advice, Place(str(loaded.files[0])))

    def check_language(self, corpus: Corpus) -> None:
        advice = "For another language, give a rule file of your own with --rules."
        check_language(self.parser, corpus, advice)

    def run(self, corpus: Corpus) -> Decomposition:
        """Find the parts of each sentence from its words and tags, never from its tree."""
        tokens = one_reading(self.parser, corpus, self.tagsets)
        if tokens.tags and not (tagged := tokens.tags.where(bool)).all():
            english = tag_in_english(corpus, self.tagsets)
            guessed = one_reading(self.parser, english, self.tagsets).labels
            tokens = replace(tokens, tags=Column.either(tagged, tokens.tags, guessed))
        brackets = self.parser.tagger.tag_batch(tokens).brackets
        return Decomposition(corpus, replace(corpus.tokens, brackets=brackets))


def one_reading(rules: Rules, corpus: Corpus, tagsets: Tagsets) -> Tokens:
    """A corpus as some rules see it, but with only the first tag of a word that has several."""

    def first(label: str) -> str:
        return "" if is_negated(label) else next(iter(readings(label)), "")

    tokens = rules.tokens(rules.view(corpus, tagsets))
    return replace(tokens, tags=tokens.tags and tokens.tags.map(first))
