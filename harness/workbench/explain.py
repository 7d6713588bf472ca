"""`explain`: each word's roles, and the rules that led to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NotRequired, TypedDict

import numpy as np

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.folding import Folding
from obvious_tagger.inspect.trace import trace
from obvious_tagger.inspect.why_not import reasons_for
from obvious_tagger.labels import compose, label_of
from obvious_tagger.language.tokenising import conventions_for
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tagsets import tagset
from obvious_tagger.tokens import Tokens

from ..corpus import CONTINUES, Corpus
from ..files.reading import parse
from ..files.source import Wanted
from ..formats.inline import NO_BREAK_SPACE
from ..public import public
from ..report.blocks import Table
from ..report.presentable import Presentable, Report
from ..taggers.rules import RuleSpec, lacking_layers, load_rules
from .example_syntax import HOW_TO_ANNOTATE, is_annotated, read_sentences

MAX_WORDS = 1000


class CaseReason(TypedDict):
    """A case of a rule that held on a word."""

    number: int
    cited: str
    why: str


class Change(TypedDict):
    """What one rule did to a word."""

    id: str
    file: str
    line: int
    action: str
    cited: str
    targets: list[str]
    why: str
    cases: list[CaseReason]
    matched: str
    before: str | None
    after: str | None


class Word(TypedDict):
    number: int
    word: str
    roles: str | None
    tags: str | None
    rules: list[Change]
    why_not: NotRequired[str]


@dataclass(frozen=True, repr=False)
class Explanation(Presentable):
    """The chosen `words` of a text, each with the rules that changed it, in order."""

    rules: str
    words: list[Word]
    tables: list[Table] = field(repr=False)
    inputs: Sequence[Path] = field(repr=False)

    def report(self) -> Report:
        return Report("Explanation", self.tables, inputs=self.inputs)


@public
def explain(
    text: str | Sequence[str], rules: RuleSpec = "obvious", *,
    word: str | int | None = None, why_not: str | None = None, tokenised: bool = False,
) -> Explanation:  # fmt: skip
    """Show each word's roles and the rules that led to them. `text` is raw, or a list of words.

    `word` chooses one, by spelling or by number from 1. `why_not` is the id of a rule to ask about.

    >>> [change["id"] for change in explain("The past fades.", word="past").words[0]["rules"]]
    ['prepositions']
    """
    tagger = load_rules(rules)
    if not isinstance(text, str):
        text, tokenised = " ".join(item.replace(" ", NO_BREAK_SPACE) for item in text), True
    read = typed_tokens(text, tagger, tokenised)
    tokens = _checked(read.tokens, tagger)
    words, positions = explained(tagger, tokens), _choose(tokens, word, tagger.rules.fold)
    reasons = reasons_for(tagger, tokens, compose(why_not)) if why_not else None
    tagged = [f"{w['word']}/{w['roles']}" if w["roles"] else w["word"] for w in words]
    notes = _contractions(read)
    if lacking := lacking_layers(tagger.rules, tokens):
        notes.append(
            f"{tagger.rules.name} tests {lacking}, but the text has none. {HOW_TO_ANNOTATE}"
        )
    tables = [Table("\n".join(map(" ".join, tokens.by_sentence(tagged))), notes=notes)]
    for entry in (chosen := [words[position] for position in positions]):
        result = f"{entry['roles']} ({entry['tags']})" if entry["roles"] else "untagged"
        lines = [line for change in entry["rules"] for line in _lines(change)]
        if reasons:
            entry["why_not"] = reasons[entry["number"] - 1]
            lines = [*(lines if word else []), *f"  {why_not} {entry['why_not']}".split("\n")]
        title = f"{entry['number']}. {entry['word']}: {result}"
        tables.append(Table(title, notes=lines or ["  No rule changed it."]))
    return Explanation(tagger.rules.name, chosen, tables, tagger.rules.files)


def explained(tagger: RuleTagger, tokens: Tokens) -> list[Word]:
    """Each word, with the rules that changed it."""
    run, words = trace(tagger, tokens, matches=True), tokens.words.to_list()
    changes: list[list[Change]] = [[] for _ in words]
    for act, before, after in run.replay():
        rule = act.rule
        found = zip(act.spans(), act.matches, act.cases, strict=True)
        for (start, end), (first, last), cases in found:
            at, marked = int(act.changed.searchsorted(start)), f"<{' '.join(words[start:end])}>"
            change = Change(
                id=rule.id, file=rule.place.path, line=rule.place.line, action=rule.action,
                cited=rule.cited, targets=list(rule.targets), why=rule.why,
                cases=[CaseReason(number=c.number, cited=c.cited, why=c.why) for c in cases],
                matched=" ".join([*words[first:start], marked, *words[end:last]]),
                before=before.at(at) or None, after=after.at(at) or None,
            )  # fmt: skip
            # Input with several readings runs once for each, which may repeat a change.
            if change not in changes[start]:
                changes[start].append(change)
    roles, tags = run.tagged.labels.at, tagger.scored(run.tagged.labels).at
    return [
        Word(number=n + 1, word=w, roles=roles(n) or None, tags=tags(n) or None, rules=changes[n])
        for n, w in enumerate(words)
    ]


def typed_tokens(text: str, tagger: RuleTagger, tokenised: bool) -> Corpus:
    """Raw text, or words between spaces as in a rule's examples."""
    if tokenised or tagger.rules.source or (tagger.rules.layers and is_annotated(text)):
        lines = list(filter(str.strip, text.split("\n")))
        return Corpus("the text", read_sentences(lines, tagger.rules).tokens)
    return parse(text, "the text", "text", wanted=Wanted(tokens=conventions_for(tagger.rules)))


def _contractions(text: Corpus) -> list[str]:
    """The words that stand in place of what was typed."""
    found: list[list[str]] = []
    written = text.or_blank(text.surface).to_list()
    for token, word in zip(written, text.tokens.words.to_list(), strict=True):
        if token == CONTINUES:
            found[-1].append(word)
        elif token:
            found.append([f"'{token}' is read as:", word])
    return list(dict.fromkeys(map(" ".join, found)))


def _checked(tokens: Tokens, tagger: RuleTagger) -> Tokens:
    if not len(tokens):
        raise ObviousError("there are no words to explain", "Give a sentence, in quotes.")
    if len(tokens) > MAX_WORDS:
        cause = f"the text is over the limit of {MAX_WORDS:,} words"
        raise ObviousError(cause, "Explain a sentence or two, or use 'obvious rules stats'.")
    if (source := tagger.rules.source) is None:
        return tokens
    if not any(tokens.labels.values):
        cause = f"{tagger.rules.name} starts from {source} tags"
        raise ObviousError(cause, "Write each word as word/TAG.")
    known = tagset(source)
    for label in filter(None, tokens.labels.values if known.tags else ()):
        if not any(map(known.spell_label, re.split(r"[\s|]", label))):
            cause = f"these rules start from {source} tags, and '{label}' is none"
            raise ObviousError(cause, suggest(label, known.tags, f"{source} tags"))
    return tokens


def _choose(tokens: Tokens, word: str | int | None, fold: Folding) -> list[int]:
    """The positions of a word, given as it is spelt or else by its number from 1."""
    if word is None:
        return list(range(len(tokens)))
    word = str(word)
    if found := np.flatnonzero(tokens.words.where(lambda w: fold(w) == fold(word))).tolist():
        return list(found)
    if word.isdecimal() and len(word) < 10 and 0 < int(word) <= len(tokens):
        return [int(word) - 1]
    advice = suggest(word, tokens.words.values, "words")
    raise ObviousError(f"the text has no word '{word}'", advice)


def _lines(change: Change) -> list[str]:
    did = f"{change['action']} {label_of(change['targets'])}"
    if change["action"] in ("keep", "remove"):
        did = f"{change['action']}, leaving {change['after']}"
    lines = [f"  {change['cited']}: {did}", f"    matched: {change['matched']}"]
    if change["why"]:
        lines.append(f"    why: {change['why']}")
    for case in change["cases"]:
        lines.append(f"    {case['cited']}: {case['why']}".removesuffix(": "))
    return lines
