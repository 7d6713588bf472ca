"""Finds each rule an example, by running stretches of the corpus through the rule file itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Ints, Tokens

from ...workbench.illustrating import example_line, holding
from .learner import LEXICON
from .lexicon import ANY, RECASED
from .templates import REACH
from .writing import LearnedFile, WrittenRule

# How many of a rule's words to try, and with how many words on each side: few at first, then more.
ATTEMPTS = ((1, REACH), (4, REACH), (12, 2 * REACH), (30, 4 * REACH))


def illustrated(draft: LearnedFile, loaded: RuleSet) -> tuple[LearnedFile, dict[str, str]]:
    """The draft without its idle rules, and the examples by id. `loaded` is the draft's file.

    To drop one rule can spoil the example of another, so this goes on until all of them hold.
    """
    earlier: list[str | None] = [None] * len(draft.entries)
    while True:
        found = _examples(draft, RuleTagger(loaded), earlier)
        kept = [n for n, entry in enumerate(draft.entries) if _works(entry, entry.id in found)]
        if len(kept) == len(draft.entries):
            return draft, found
        earlier = [found.get(draft.entries[n].id) for n in kept]
        first = len(loaded.steps) - len(draft.entries)
        draft = LearnedFile(draft.learner, [draft.entries[n].rule for n in kept])
        own = zip(kept, draft.entries, strict=True)
        steps = [replace(loaded.steps[first + n], id=entry.id) for n, entry in own]
        loaded = replace(loaded, steps=(*loaded.steps[:first], *steps))


def _works(entry: WrittenRule, has_example: bool) -> bool:
    """A rule with no example fitted only the held-out lexicon. The lexicon itself must stay."""
    if entry.rule.stage == LEXICON:
        return has_example or entry.rule.guard == ANY or len(entry.final.changed) > 0
    return has_example and entry.gain > 0


def _examples(draft: LearnedFile, tagger: RuleTagger, earlier: list[str | None]) -> dict[str, str]:
    """`earlier` has any example that each rule has had, which is likely to hold still."""
    trials = [(entry, line) for entry, line in zip(draft.entries, earlier, strict=True) if line]
    found = {entry.id: line for entry, line in _holding(trials, tagger)}
    for most, reach in ATTEMPTS:
        trials = [
            (entry, line)
            for entry in draft.entries
            # More context is of no use to a rule that only overlooks letter case.
            if entry.id not in found and (entry.rule.guard != RECASED or reach == REACH)
            for line in _lines(draft.learner.tokens, _places(draft, entry, most), reach, entry)
        ]
        for entry, line in _holding(trials, tagger):
            found.setdefault(entry.id, line)
    return found


def _places(draft: LearnedFile, entry: WrittenRule, most: int) -> Ints:
    """Words that the rule fixes, those that no later rule changes first."""
    final, held_out, target = entry.final.fixed, entry.effect.fixed, entry.rule.gives
    cells = [
        final[draft.final.tags[final] == target][: (most + 1) // 2],
        held_out[draft.held_out.tags[held_out] == target],
        held_out,
        final,
    ]
    if entry.rule.stage == LEXICON:
        cells.append(np.flatnonzero(draft.final.tags == target))
    return draft.final.cells.searchsorted(np.concatenate([part[:most] for part in cells])[:most])


def _lines(tokens: Tokens, places: Ints, reach: int, entry: WrittenRule) -> list[str]:
    """Lines that label one word. Real words come before invented ones."""
    real, invented = list[str](), list[str]()
    for place in places.tolist():
        word = tokens.words.at(place)
        recased = [word.upper(), word.lower(), word.title(), word.swapcase()]
        for form in [word, *(recased if entry.rule.guard == RECASED else _doubled(word))]:
            line = example_line(tokens, place, reach, f"{form}/{entry.role}")
            (real if form == word else invented).append(line)
    return list(dict.fromkeys(real + invented))


def _doubled(word: str) -> Iterator[str]:
    """Words that are likely to be unknown, but that begin and end much as this one does."""
    for at in dict.fromkeys([len(word) // 2, 0, len(word) - 1] if word else []):
        yield word[: at + 1] + (word[at] if word.isupper() else word[at].lower()) + word[at + 1 :]


def _holding(
    trials: Sequence[tuple[WrittenRule, str]], tagger: RuleTagger
) -> Iterator[tuple[WrittenRule, str]]:
    holds = holding([(entry.id, entry.role, line) for entry, line in trials], tagger)
    return map(trials.__getitem__, holds)
