"""Writes a suggested rule's id and its `why` in plain words."""

import re

from obvious_tagger.labels import readings

from .conditions import EDGE, TAG, WORD, Condition, Transformation, shapes
from .working_text import WorkingText

LONGEST_ID = 60
FILLERS = ("with", "a", "word", "the", "places", "shape", "or", "another")
# A reason names so many of a condition's words or tags.
NAMED = 3


def in_words(rule: Transformation, text: WorkingText) -> tuple[str, str]:
    """Such as `verb-after-to` and `A word after "to" takes verb in place of noun.`"""
    labels = text.states.labels
    source, role = " or ".join(readings(labels[rule.source])), labels[rule.gives]
    conditions = sorted(rule.conditions, key=lambda each: (each.cue.offset != 0, each.cue.offset))
    clauses = [_clause(condition, text) for condition in conditions]
    subject = "A word" if source else "An untagged word"
    parts = [subject, " and ".join(clauses), f"takes {role}", source and f"in place of {source}"]
    name = " ".join([role, *(clauses[:2] or ["for", source or "untagged"])])
    words = [word for word in re.findall(r"\w[\w-]*", name) if word not in FILLERS]
    name = "-".join(words).lower()[:LONGEST_ID].strip("-")
    return name or "suggested", " ".join(filter(None, parts)) + "."


def _clause(condition: Condition, text: WorkingText) -> str:
    feature, offset = condition.cue
    if feature in shapes():
        what = f"with{'' if 1 in condition.families else 'out'} the {feature} shape"
    elif feature == TAG:
        edge = "the start" if offset < 0 else "the end"
        roles = [text.states.labels[n] or "untagged" for n in condition.families if n != EDGE]
        what = _some([edge, *roles] if EDGE in condition.families else roles)
    else:
        verb = {"starts": "starting ", "ends": "ending ", WORD: "" if offset else "spelt "}
        values = text.features[feature].values
        what = verb[feature.rstrip("123456789")] + _some(
            [f'"{values[n]}"' for n in condition.exceptions]
        )
    if offset:
        side = "after" if offset < 0 else "before"
        side = f"two places {side}" if abs(offset) > 1 else side
        what = f"{side} {what}" if feature in (TAG, WORD) else f"{side} a word {what}"
    return f"not {what}" if condition.negated else what


def _some(names: list[str]) -> str:
    *firsts, last = names if len(names) <= NAMED else [*names[: NAMED - 1], "another"]
    return f"{', '.join(firsts)} or {last}" if firsts else last
