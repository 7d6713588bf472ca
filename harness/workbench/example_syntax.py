"""Sentences as a rule author types them, in a rule's examples or for `explain`.

A word is `word` or `word/role`. Where the rules start from tagged input it is `word/INPUT` or
`word/INPUT/role`. `[name some words ]` is a bracket: given, if no rule makes it, or else expected.
Where the rules test lemmas or features, a word may have them after it: `was(be;Tense=Past)`.
Under `readings: together`, INPUT is readings with dots between their tags, and any lemma in front:
`saw/see:vblex.past|n.sg`.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import polars as pl

from obvious_tagger.cohorts import COHORTS, Reading, written
from obvious_tagger.labels import compose, label_of, readings
from obvious_tagger.language.model import Position, RuleSet
from obvious_tagger.tokens import Brackets, Column, Tokens

from ..formats.inline import NO_BREAK_SPACE, split_tags
from ..tagsets.implied import as_input

Span = tuple[str, int, int]
HOW_TO_ANNOTATE = "To give a word a lemma and features, write it as in was(be;Tense=Past)."
_READING = re.compile(r"(?:([^:]+):)?(.+)")
_ANNOTATED = re.compile(r"([^()]+)\(([^()]+)\)")


class Typed(NamedTuple):
    """Typed sentences, with the `labels` and each sentence's `spans` that the author expects."""

    tokens: Tokens
    labels: list[str]
    spans: list[list[Span]]


def read_sentences(texts: Sequence[str], rules: RuleSet) -> Typed:
    made = {rule.targets[0] for rule in rules.rules if rule.action == "bracket"}
    tested = _tested_brackets(rules)
    openers = {f"[{name}": name for name in made | tested}
    items: list[str] = []
    starts, spans = [0], []
    for text in texts:
        opened: list[tuple[str, int]] = []
        closed: list[Span] = []
        for item in re.findall(r"[^ \t\n]+", text):
            if compose(item) in openers:
                opened.append((openers[compose(item)], len(items)))
            elif item == "]" and opened:
                closed.append((*opened.pop(), len(items)))
            else:
                items.append(item.replace(NO_BREAK_SPACE, " "))
        closed += [(name, start, len(items)) for name, start in opened]
        spans.append([span for span in closed if span[1] < span[2]])
        starts.append(len(items))

    words, labels = _split(items)
    inputs = None
    if rules.source:
        words, inner = _split(words)
        inputs = Column.of(a or b for a, b in zip(inner, labels, strict=True))
        labels = [b if a else "" for a, b in zip(inner, labels, strict=True)]
    words, layers = _annotations(words) if rules.layers else (words, {})
    if inputs and rules.together:
        layers = {COHORTS: Column.of(map(_cohort, words, inputs.to_list()))}
        inputs = inputs.map(lambda text: label_of(each.tags for each in typed_readings(text, "")))
    elif inputs:
        inputs = as_input(inputs, rules)
    given = tuple(
        Brackets(name, *np.array(sorted(edges)).T)
        for name in sorted(tested - made)
        if (edges := [span[1:] for found in spans for span in found if span[0] == name])
    )
    return Typed(
        Tokens(Column.of(words), np.array(starts), inputs, given, layers),
        ["" if label == "_" else compose(label) for label in labels],
        [[span for span in found if span[0] in made] for found in spans],
    )


def typed_readings(text: str, lemma: str) -> list[Reading]:
    """Those of `see:vblex.past|n.sg`. The `lemma` is for any that have none of their own."""
    found = (_READING.fullmatch(reading) for reading in readings(text))
    return [Reading(m[1] or lemma, re.sub(r"(?<=\w)\.(?=\S)", " ", m[2])) for m in found if m]


def _cohort(word: str, text: str) -> str:
    return written(word, typed_readings(text, word.lower()))


def is_annotated(text: str) -> bool:
    return any(map(_ANNOTATED.fullmatch, text.split()))


def _annotations(items: list[str]) -> tuple[list[str], dict[str, Column]]:
    """The bare words, and the layers that any of them has. A feature is known by its `=`."""
    words, lemmas, features = [], [], []
    for item in items:
        found = _ANNOTATED.fullmatch(item)
        parts = re.split("[;|]", found[2]) if found else []
        words.append(found[1] if found else item)
        lemmas.append(next((part for part in parts if "=" not in part), ""))
        features.append("|".join(part for part in parts if "=" in part))
    layers = {"lemma": lemmas, "feats": features}
    return words, {name: Column.of(values) for name, values in layers.items() if any(values)}


@lru_cache(1)
def _tested_brackets(rules: RuleSet) -> set[str]:
    return {test.bracket for test in rules.tests() if isinstance(test, Position)} - {""}


def _split(items: list[str]) -> tuple[list[str], list[str]]:
    frame = split_tags(pl.DataFrame({"word": pl.Series(items, dtype=pl.String)}), "/")
    return frame["word"].to_list(), frame["tag"].fill_null("").to_list()
