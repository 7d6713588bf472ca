"""Finds a pattern in a corpus, and gives advice when it names a tag or a layer that is absent."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from obvious_tagger.errors import ObviousError, Place, RuleFileError, suggest
from obvious_tagger.folding import folding
from obvious_tagger.inspect.find import find
from obvious_tagger.labels import fold, is_negated, readings
from obvious_tagger.language.model import Given, Has, Mark, Position, RuleSet, Step, walk
from obvious_tagger.language.searching import search_pattern
from obvious_tagger.tagsets import tagset
from obvious_tagger.tokens import Column, Ints

from ..corpus import Corpus
from ..taggers.rules import ANNOTATIONS
from ..tagsets.registry import NoBridge, Tagsets
from .corpora import has_tags
from .rule_runs import RuleRun

_NAME_RULES = "Roles, lists and named patterns need --rules."


class Marked(NamedTuple):
    """The marked words, the corpus's `gold` tags as the pattern names them, and any `notes`."""

    positions: Ints
    gold: Column | None
    notes: list[str]


class Query:
    """A checked pattern. It may use the names of a rule set."""

    def __init__(self, text: str, rules: RuleSet | None = None) -> None:
        try:
            self.pattern = search_pattern(text, rules)
        except RuleFileError as error:
            raise RuleFileError([_advised(fault, rules) for fault in error.problems]) from None
        self.text, parts = text, list(walk(self.pattern.root))
        self._tests = [part for part in parts if isinstance(part, Given)]
        self.needs_annotations = any(test.layer in ANNOTATIONS for test in self._tests)
        self.marks_one_word = all(isinstance(p.body, Step) for p in parts if isinstance(p, Mark))
        self._needs_rules = bool(rules and rules.together) or any(
            isinstance(part, Has) or (isinstance(part, Position) and part.bracket) for part in parts
        )
        if rules is None and self._needs_rules:
            cause = "with no rules, every word is untagged"
            raise ObviousError(cause, "Add --rules, or write any.", self._place("untagged"))

    def find(
        self, corpus: Corpus, tagsets: Tagsets, run: RuleRun | None = None, asked: str | None = None
    ) -> Marked:
        """`run` is the rule set's on this corpus. `asked` is the tagset for gold(...), if any."""
        gold, notes = self._gold(corpus, tagsets, asked)
        layers = {}
        for layer, name in ANNOTATIONS.items():
            if self._wanted(layer):
                layers[layer] = self._annotation(corpus, layer, name)
        if gold is not None and self._wanted("gold"):
            # A word that is labelled "anything but a verb" is no verb.
            layers["gold"] = gold.map(lambda label: "" if is_negated(label) else label)
        if run:
            tokens = replace(run.tokens, layers=layers)
            tagged = run.tagged if self._needs_rules else None
            positions = find(self.pattern, tokens, tagged, run.rules.rules.fold)
        else:
            # With no rules, the corpus's language says which letters are capitals of which.
            tokens = replace(tagsets.unescaped(corpus).tokens, layers=layers)
            how = folding(corpus.language)
            positions = find(search_pattern(self.text, fold=how), tokens, fold=how)
        if "feats" in layers and not len(positions):
            notes += self._unknown_features(layers["feats"])
        return Marked(positions, gold, notes)

    def _wanted(self, layer: str) -> set[str]:
        return {value for test in self._tests if test.layer == layer for value in test.values}

    def _annotation(self, corpus: Corpus, layer: str, name: str) -> Column:
        column: Column | None = getattr(corpus, name)
        if column is None:
            advice = "CoNLL-U has a column for them. Here, test the spelling with word(...)."
            place = self._place("lemma" if layer == "lemma" else "has")
            raise ObviousError(f"{corpus.name} has no {name}", advice, place)
        return column

    def _unknown_features(self, features: Column) -> list[str]:
        known = {feature for label in features.values for feature in readings(label)}
        text = fold("|".join(known))
        absent = [f for f in sorted(self._wanted("feats")) if f not in text and "," not in f]
        return [f"No word has {self._written(f)}. {suggest(f, known, 'features')}" for f in absent]

    def _gold(
        self, corpus: Corpus, tagsets: Tagsets, asked: str | None
    ) -> tuple[Column | None, list[str]]:
        """The first column of tags that has every tag which the pattern names, and any notes."""
        wanted = self._wanted("gold")
        if not has_tags(corpus):
            if wanted:
                advice = (
                    "Search a tagged corpus, or name a rule set with --rules and test its roles."
                )
                raise ObviousError(f"{corpus.name} has no gold tags", advice, self._place("gold"))
            return None, []
        tried = []
        for tags, name in _gold_columns(corpus, tagsets, asked):
            inventory = tagsets.tagset(name) if name else None
            known = {part for label in tags.values for part in _parts(label)}
            known.update(inventory.tags if inventory else ())
            if not (unknown := wanted - set(map(fold, known))):
                return tags, []
            tried.append((unknown, tags, known, bool(inventory and inventory.tags)))
        unknown, tags, known, is_closed = min(tried, key=lambda attempt: len(attempt[0]))
        tag = self._written(min(unknown))
        advice = suggest(tag, {one for attempt in tried for one in attempt[2]}, "gold tags")
        if any(min(unknown) not in attempt[0] for attempt in tried):
            cause, advice = f"'{tag}' is in another tagset than the rest", "Keep to one tagset."
        elif is_closed:
            cause = f"unknown gold tag '{tag}'"
        else:
            return tags, [f"No word has the gold tag '{tag}'. {advice}"]
        raise ObviousError(cause, advice, self._place(tag))

    def _where(self, name: str) -> tuple[int, int]:
        """Where a name stands in the pattern, whatever its letter case."""
        found = re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", self.text)
        return found.span() if found else (0, 0)

    def _written(self, name: str) -> str:
        return self.text[slice(*self._where(name))] or name

    def _place(self, name: str) -> Place:
        start, end = self._where(name)
        return self.pattern.written.place(start, end - start)


def _parts(label: str) -> set[str]:
    return {label, *readings(label), *label.replace("|", " ").split()} - {""}


def _gold_columns(
    corpus: Corpus, tagsets: Tagsets, asked: str | None
) -> Iterator[tuple[Column, str | None]]:
    """The corpus's own columns, UPOS first, and then what they bridge to. Each has its tagset."""
    if asked:
        yield tagsets.convert(corpus, name := tagsets.check_name(asked)).tags, name
        return
    found = tagsets.recognise(corpus)
    for layer in sorted(corpus.layers, key=lambda layer: found.get(layer, layer) != "upos"):
        yield corpus.layers[layer], found.get(layer)
    if found and (usual := tagsets.default_tagset(corpus)) not in found.values():
        try:
            yield tagsets.convert(corpus, usual, tolerated=1).tags, usual
        except NoBridge:
            return


def _advised(fault: ObviousError, rules: RuleSet | None) -> ObviousError:
    """A fault with advice for a search, where an unknown role is often a gold tag or a word."""
    advice = fault.advice
    if unknown := re.fullmatch(r"unknown role '(.*)'", fault.cause):
        name = unknown[1]
        tag = name if name.isupper() else tagset("upos").spell(name)
        written = tag if re.fullmatch(r"[\w$-]+", tag or "") else f'"{tag}"'
        for_tag = f"For the gold tag, write gold({written})." if tag else ""
        if rules is None:
            for_word = f"For the word, write word({name}); for a gold tag, gold({name})."
            advice = f"{for_tag or for_word} {_NAME_RULES}"
        elif name.isupper():
            advice = f"{for_tag} {advice}"
    elif rules is None and fault.cause.startswith(("unknown list", "unknown bracket")):
        advice = _NAME_RULES
    return ObviousError(fault.cause, advice, fault.place)
