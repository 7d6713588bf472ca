"""Finds each rule an example, by running stretches of the corpus through the rule file itself."""

from collections.abc import Iterator

import numpy as np

from obvious_tagger.inspect.trace import Trace
from obvious_tagger.tokens import Ints, Tokens

from ...workbench.example_writing import example_line, holding
from .cues import RECASED
from .writing import LearnedFile, WrittenRule

# How many of a rule's words to try, and with how many words on each side: few at first, then more.
ATTEMPTS = ((3, 3), (25, 6))


def examples(draft: LearnedFile, run: Trace) -> dict[str, str]:
    """An example for each rule that has one, by id. `run` is the draft's file on the corpus."""
    tokens, found = draft.learner.tokens, dict[str, str]()
    changed = {rule.id: words for rule, words in run.words().items()}
    final = draft.learner.states.of(run.tagged.labels)
    for most, reach in ATTEMPTS:
        trials = [
            (entry.id, entry.role, line)
            for entry in draft.entries
            if entry.id not in found
            for places in [_places(draft, entry, changed[entry.id], final, most)]
            for line in _lines(tokens, places, reach, entry)
        ]
        for number in holding(trials, run.tagger):
            found.setdefault(trials[number][0], trials[number][2])
    return found


def _places(draft: LearnedFile, entry: WrittenRule, changed: Ints, final: Ints, most: int) -> Ints:
    """Words that the rule makes right for good: in the file, and when they are taken as new."""
    text, rule = draft.held_out, entry.rule
    is_right = text.states.right[rule.target, draft.learner.tokens.labels.ids[changed]]
    cells = entry.effect.fixed[text.tags[entry.effect.fixed] == rule.gives]
    real = changed[is_right & (final[changed] == rule.gives)][:most]
    others = np.flatnonzero(final == rule.gives)[:most] if not len(cells) else real[:0]
    return np.concatenate([real, text.cells.searchsorted(cells[:most]), others])[:most]


def _lines(tokens: Tokens, places: Ints, reach: int, entry: WrittenRule) -> list[str]:
    """Lines that label one word. Real words come before invented ones."""
    is_recased = any(condition.cue.feature == RECASED for condition in entry.rule.conditions)
    real, invented = list[str](), list[str]()
    for place in places.tolist():
        word = tokens.words.at(place)
        recased = [word.upper(), word.lower(), word.title(), word.swapcase()]
        for form in [word, *(recased if is_recased else _doubled(word))]:
            line = example_line(tokens, place, reach, f"{form}/{entry.role}")
            (real if form == word else invented).append(line)
    return list(dict.fromkeys(real + invented))


def _doubled(word: str) -> Iterator[str]:
    """Words that are likely to be unknown, but that begin and end much as this one does."""
    for at in dict.fromkeys([len(word) // 2, 0, len(word) - 1] if word else []):
        yield word[: at + 1] + (word[at] if word.isupper() else word[at].lower()) + word[at + 1 :]
