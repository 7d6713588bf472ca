"""A rule in plain words: an id and a reason."""

import re

from obvious_tagger.labels import readings

from .learner import Learner
from .templates import EDGE, TAG, Slot, Transformation, shapes

LONGEST_ID = 60
FILLERS = ("with", "a", "word", "the", "shortly", "shape")


def described(rule: Transformation, learner: Learner) -> tuple[str, str]:
    """Such as `verb-after-to` and `A word after "to" takes verb in place of noun.`"""
    labels = learner.states.labels
    source, role = " or ".join(readings(labels[rule.source])), labels[rule.gives]
    slots = sorted(zip(rule.template, rule.values, strict=True), key=lambda pair: pair[0].offsets)
    own = [_clause(slot, value, learner) for slot, [value] in slots if slot.offsets == (0,)]
    near = [_clause(slot, value, learner) for slot, [value] in slots if slot.offsets != (0,)]
    subject = "A word" if source else "An untagged word"
    if Slot("word", (0,)) in rule.template:
        subject = "The word" if source else "The untagged word"
    parts = [subject, *own, " and ".join(near), f"takes {role}", source and f"in place of {source}"]
    name = " ".join([role, *own, *near] if slots else [role, "for", source or "untagged"])
    words = [word for word in re.findall(r"\w[\w-]*", name) if word not in FILLERS]
    name = "-".join(words).lower()[:LONGEST_ID].strip("-")
    return name or "suggested", " ".join(filter(None, parts)) + "."


def _clause(slot: Slot, value: int, learner: Learner) -> str:
    nearest = slot.offsets[0]
    if slot.feature == TAG and value == EDGE:
        return f"{'at' if abs(nearest) == 1 else 'near'} the {'start' if nearest < 0 else 'end'}"
    if slot.feature == TAG:
        what = " or ".join(readings(learner.states.labels[value])) or "untagged"
    elif slot.feature in shapes():
        has = not learner.features[slot.feature].values[value].startswith("not ")
        what = f"with{'' if has else 'out'} the {slot.feature} shape"
    else:
        feature = learner.features[slot.feature]
        verb = {"starts": "starting ", "ends": "ending "}.get(feature.call, "")
        what = f'{verb}"{feature.values[value]}"'
    if nearest == 0:
        return what
    side = "after" if nearest < 0 else "before"
    what = what if slot.feature in (TAG, "word") else f"a word {what}"
    return f"{side} {what}" if slot.offsets in ((-1,), (1,)) else f"shortly {side} {what}"
