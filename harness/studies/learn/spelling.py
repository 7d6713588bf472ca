"""What a word's spelling says about its tag, in a form that patterns can test.

The kind of word and its longest known ending give each tag a level. The word's beginning may move
that up or down. The result is a grade, like those of the words in the lexicon.
"""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from obvious_tagger.folding import Folding
from obvious_tagger.tokens import Column, Flags, Ints

from ...rule_text import nameable
from .conditions import Features, settings, shapes
from .regression import Floats, fit, numbered, softmax, summed

# A word has a grade for each tag: 0, or one of these. Each step multiplies the odds by about 3.3.
GRADES = ("never", "rarely", "seldom", "sometimes", "often", "usually")
USUALLY = len(GRADES) - 1
LOWEST_LOG_ODDS, STEP = -4.4, 1.2
# A beginning moves a level by at most so many steps.
MOST_SHIFT = 2
# An affix keeps the level of the shorter one if it is within so many steps of it.
NEAR = 0.6
LONGEST_ENDING, LONGEST_BEGINNING = 5, 4
# An affix must be shared by two words of one kind, and by this share of all the different words.
KIND_WORDS, AFFIX_SHARE = 2, 1 / 6000
PASSES, RATE = 5, 0.2


def log_odds(chances: Floats) -> Floats:
    odds: Floats = np.log((chances + 1e-6) / (1 + 1e-6 - chances.clip(0, 1)))
    return odds


def levels(chances: Floats) -> Floats:
    """Chances on the scale of grades, not yet rounded. It goes on a little past the top."""
    return ((log_odds(chances) - LOWEST_LOG_ODDS) / STEP + 0.5).clip(0, USUALLY + MOST_SHIFT)


class Affixes:
    """A tree of affixes for each kind of word. The first nodes are the roots, which are empty.

    `nodes` has each word's longest affix. `features` has a row for each node: the affixes on the
    way to it, both as those of its kind and as those of any word.
    """

    def __init__(self, words: list[str], kinds: Ints, longest: int, fold: Folding) -> None:
        """`longest` is negative for endings."""
        roots = int(kinds.max()) + 1
        self.texts, self.nodes = [""] * roots, kinds.copy()
        self.kinds, self.parents = list(range(roots)), np.full(roots, -1)
        self._sizes = [roots]  # where the affixes of each length start
        self.features: Ints = np.zeros((roots, 1 + 2 * abs(longest)), np.intp)
        self.features[:, 0] = self.kinds
        going = np.arange(len(words))
        for size in range(1, abs(longest) + 1):
            part = slice(size) if longest > 0 else slice(-size, None)
            affixes = Column.of(w[part] if len(w) >= size else "" for w in words)
            shared = affixes.counts() >= max(KIND_WORDS, int(AFFIX_SHARE * len(kinds)))
            for n in np.flatnonzero(shared).tolist():
                shared[n] = nameable(text := affixes.values[n]) and fold(text) == text
            keys = affixes.ids * roots + kinds[going]
            _, firsts, numbers, counts = np.unique(keys, True, True, True)
            kept = (counts >= KIND_WORDS) & shared[affixes.ids[firsts]]
            firsts, new = firsts[kept], len(self.texts) + np.cumsum(kept) - 1
            parents = self.nodes[going[firsts]]
            rows = self.features[parents]
            rows[:, 2 * size - 1], rows[:, 2 * size] = new[kept], affixes.ids[firsts] + 1
            self.features = np.vstack([self.features, rows])
            self.texts += affixes.take(firsts).to_list()
            self.kinds += kinds[going[firsts]].tolist()
            self.parents = np.append(self.parents, parents)
            self._sizes.append(len(self.texts))
            on = np.flatnonzero(kept[numbers])
            going, words = going[on], [words[n] for n in on.tolist()]
            self.nodes[going] = new[numbers[on]]
        self.features = numbered(list(self.features.T))

    def rounded(self, values: Floats) -> Ints:
        """Each node's values as whole numbers. One that is near its parent's takes that, so that
        the lists name only the affixes that say something new."""
        whole = np.rint(values)
        for first, last in pairwise(self._sizes):
            inherited = whole[self.parents[first:last]]
            is_near = abs(values[first:last] - inherited) < NEAR
            whole[first:last][is_near] = inherited[is_near]
        return whole.astype(np.int8)

    def layers(self, chosen: Flags) -> dict[int, list[list[str]]]:
        """For each kind, the chosen nodes as a list of affixes, then the exceptions to those, then
        the exceptions to the exceptions, and so on. The first list is [""] if it is all words."""
        # A node's depth counts the changes between chosen and not on the way to it.
        depths = chosen.astype(np.intp)
        changes = chosen != (np.append(chosen, False)[self.parents])
        for first, last in pairwise(self._sizes):
            depths[first:last] = depths[self.parents[first:last]] + changes[first:last]
        found = defaultdict[int, list[list[str]]](list)
        for node in np.flatnonzero(changes).tolist():
            if len(layers := found[self.kinds[node]]) < depths[node]:
                layers.append([])
            layers[depths[node] - 1].append(self.texts[node])
        return found


class Guess(NamedTuple):
    """A column for each tag. `chances` and `grades` have a row for each word, `levels` for each
    ending, and `shifts` for each beginning."""

    chances: Floats
    grades: Ints
    levels: Ints
    shifts: Ints


class Speller:
    """Guesses the tags of some distinct words from their spelling."""

    def __init__(self, folded: list[str], features: Features, fold: Folding) -> None:
        has = [features[name].ids for name in settings()["kinds"]]
        kinds = np.argmax([*has, np.ones(len(folded))], axis=0)
        self.endings = Affixes(folded, kinds, -LONGEST_ENDING, fold)
        self.beginnings = Affixes(folded, np.zeros_like(kinds), LONGEST_BEGINNING, fold)
        # All words are of one kind here, so every other column would say the same again.
        self._starts = self.beginnings.features[:, 1::2] + self.endings.features.max()
        shaped = numbered([features[name].ids for name in shapes()]) + self._starts.max() + 1
        affixes = self.endings.features[self.endings.nodes], self._starts[self.beginnings.nodes]
        self._rows = np.hstack([*affixes, shaped])

    def guess(self, seen: Floats, words: Ints) -> Guess:
        """Learn from the tags `seen` on some of the words, and guess them all."""
        totals = seen[words].sum(axis=0) + 0.1
        shares = np.log(totals / totals.sum())
        own, starts, nodes = self.endings.features, self._starts, self.endings.nodes
        weights = fit(self._rows, words, lambda _: shares, seen.__getitem__, PASSES, RATE)
        scores = summed(self._rows, weights) + shares
        by_ending, by_beginning = summed(own, weights), summed(starts, weights)
        # An ending is judged with the average beginning and shape of the words of its kind.
        kinds, rest = np.array(self.endings.kinds), scores - by_ending[nodes]
        for kind in np.unique(kinds[nodes]).tolist():
            by_ending[kinds == kind] += rest[kinds[nodes] == kind].mean(axis=0)
        by_beginning -= by_beginning[self.beginnings.nodes].mean(axis=0)
        moved = log_odds(softmax(by_beginning + shares)) - log_odds(np.exp(shares))
        shifts = self.beginnings.rounded((moved / STEP).clip(-MOST_SHIFT, MOST_SHIFT))
        by_level = self.endings.rounded(levels(softmax(by_ending)))
        level = by_level[nodes]
        grades = ((level + shifts[self.beginnings.nodes]) * (level > 0)).clip(0, USUALLY)
        return Guess(softmax(scores), grades, by_level, shifts)
