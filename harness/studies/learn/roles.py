"""Which role a rule gives, where the base has several for one tag: `noun` or `plural`."""

import numpy as np

from obvious_tagger.memo import Lazy
from obvious_tagger.tokens import Column, Ints

from .cues import Transformation
from .grid import Grid
from .states import States

# A word is compared with others by so many of its last letters, the most first.
ENDINGS = (100, 3, 2, 1)


class RoleChooser:
    """Gold tags cannot tell such roles apart, so we go by what the base calls similar words."""

    def __init__(self, states: States, words: Column, started: Ints) -> None:
        self._states, self._words, self._started = states, words, started
        self._likeliest = Lazy[int, Ints](self._guess)

    def choose(self, rule: Transformation, text: Grid) -> Transformation:
        """The rule, with the role that suits most of the words that it fixes."""
        if len(self._states.alike(rule.target)) == 1:
            return rule
        fixed = text.cells.searchsorted(text.effect(rule).fixed)
        votes = self._likeliest[rule.target][self._words.ids[fixed]]
        return rule._replace(role=int(np.bincount(votes).argmax())) if len(votes) else rule

    def _guess(self, target: int) -> Ints:
        """For each distinct word, its likeliest role among those with the target's tag."""
        roles = np.array(self._states.alike(target))
        given = np.isin(self._started, roles)
        words, numbers = self._words.ids[given], roles.searchsorted(self._started[given])
        likeliest = np.full(len(self._words.values), np.bincount(numbers, minlength=1).argmax())
        for size in reversed(ENDINGS):
            endings = Column.of(word[-size:].lower() for word in self._words.values).ids
            counts = np.zeros((endings.max() + 1, len(roles)), np.int32)
            np.add.at(counts, (endings[words], numbers), 1)
            seen = counts.sum(axis=1)[endings] > 0
            likeliest[seen] = counts.argmax(axis=1)[endings[seen]]
        return roles[likeliest]
