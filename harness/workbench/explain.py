"""`explain`: each word's roles, and the rules that led to them."""

import re
from typing import Any

import numpy as np

from obvious_tagger.engine.steps import Firing
from obvious_tagger.engine.trace import Match, attempt
from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.labels import compose, fold, label_of
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tagsets import tagset
from obvious_tagger.tokens import Tokens

from ..formats.reading import parse
from ..report.base import Report, Table
from .sentences import read_sentences
from .why_not import roles_at, why_not
from .wording import cited, identified

MAX_WORDS = 1000


def read_text(text: str, tagger: RuleTagger, tokenised: bool = False) -> Tokens:
    """Raw text, or words between spaces as in a rule's examples."""
    if tokenised or tagger.rules.source:
        tokens = read_sentences(list(filter(str.strip, text.split("\n"))), tagger.rules).tokens
    else:
        tokens = parse(text, "the text", "text").tokens if text.strip() else Tokens.of([])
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
            advice = suggest(label, known.tags, f"{source} tags")
            raise ObviousError(
                f"these rules start from {source} tags, and '{label}' is none", advice
            )
    return tokens


def explain(tagger: RuleTagger, tokens: Tokens) -> list[dict[str, Any]]:
    """For each word: its roles, its tags, and each rule that changed it, in order."""
    words = tokens.words.to_list()
    steps: list[list[dict[str, Any]]] = [[] for _ in words]

    def observe(firing: Firing) -> None:
        rule, layout = firing.step.rule, firing.batch.layout
        if rule.action == "bracket":
            starts, ends = firing.batch.brackets[-1].starts, firing.batch.brackets[-1].ends
        else:
            ends = (starts := layout.positions(firing.changed)) + 1
        for position, end in zip(starts.tolist(), ends.tolist(), strict=True):
            slot = int(layout.slots[position])
            found = attempt(firing.step.match, slot, firing.left, firing.before)
            assert isinstance(found, Match)
            first, last = found.start + position - slot, found.end + position - slot
            marked = f"<{' '.join(words[position:end])}>"
            step = {
                **identified(rule),
                "cited": cited(rule),
                "targets": list(rule.targets),
                "why": rule.why,
                "matched": " ".join([*words[first:position], marked, *words[end:last]]),
                "before": roles_at(tagger.program, firing.before, slot),
                "after": roles_at(tagger.program, firing.after, slot),
            }
            # Input with several readings runs once for each, which may repeat a step.
            if step not in steps[position]:
                steps[position].append(step)

    roles = tagger.program.run(tokens, observe).labels
    columns = zip(words, roles.to_list(), tagger.scored(roles).to_list(), steps, strict=True)
    return [
        {"word": word, "roles": role or None, "tags": tag or None, "rules": found}
        for word, role, tag, found in columns
    ]


def choose(tokens: Tokens, word: str | None) -> list[int]:
    """The positions of a word, given as it is spelt or else by its number from 1."""
    if word is None:
        return list(range(len(tokens)))
    if found := np.flatnonzero(tokens.words.where(lambda w: fold(w) == fold(word))).tolist():
        return list(found)
    if word.isdecimal() and len(word) < 10 and 0 < int(word) <= len(tokens):
        return [int(word) - 1]
    advice = suggest(word, tokens.words.values, "words")
    raise ObviousError(f"the text has no word '{word}'", advice)


def explain_report(
    tagger: RuleTagger, tokens: Tokens, word: str | None = None, rule: str | None = None
) -> Report:
    """With a `rule`, say for each chosen word why that rule did or did not change it."""
    words, positions = explain(tagger, tokens), choose(tokens, word)
    reasons = why_not(tagger.program, tokens, compose(rule)) if rule else None
    tagged = [f"{w['word']}/{w['roles']}" if w["roles"] else w["word"] for w in words]
    tables = [Table("\n".join(map(" ".join, tokens.by_sentence(tagged))), [], [])]
    for position in positions:
        entry = words[position]
        result = f"{entry['roles']} ({entry['tags']})" if entry["roles"] else "untagged"
        lines = [line for step in entry["rules"] for line in _step_lines(step)]
        if reasons:
            entry["why_not"] = reasons[position]
            lines = [*(lines if word else []), f"  {rule} {reasons[position]}"]
        title = f"{position + 1}. {entry['word']}: {result}"
        tables.append(Table(title, [], [], lines or ["  No rule changed it."]))
    data = {
        "format": 1,
        "rules": tagger.rules.name,
        "words": [{"number": position + 1, **words[position]} for position in positions],
    }
    return Report("Explanation", data, tables)


def _step_lines(step: dict[str, Any]) -> list[str]:
    did = f"{step['action']} {label_of(step['targets'])}"
    if step["action"] in ("keep", "remove"):
        did = f"{step['action']}, leaving {step['after']}"
    lines = [f"  {step['cited']}: {did}", f"    matched: {step['matched']}"]
    return [*lines, f"    why: {step['why']}"] if step["why"] else lines
