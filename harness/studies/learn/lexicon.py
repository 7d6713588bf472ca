"""What the corpus says about each word: how likely each tag is, as a chance and as a grade."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from obvious_tagger.folding import Folding
from obvious_tagger.memo import Lazy
from obvious_tagger.tokens import Column, Flags, Ints

from ...rule_text import nameable
from .conditions import CAPITALISED, Features
from .regression import Floats, fit, numbered, softmax, summed
from .spelling import USUALLY, Speller, levels

# The corpus is cut into so many long parts, so that a word peculiar to one document is unknown.
PARTS = 20
# The vocabulary is split into so many groups. Each word's spelling is judged by the other groups.
GROUPS = 4
# Spelling is learned from words that are seen no more often than this elsewhere.
FEW = 3
# A word may be guessed to have only one of the tags that most words have.
MOST_OPEN_TAGS = 64
# What is expected of a word counts as much as seeing it so many times.
EXPECTED_WEIGHT = 2
FREQUENCIES = (1, 2, 3, 6, 15, 50)
LEAST_CHANCE = 0.001


class Entries(NamedTuple):
    """Pairs of a word and a part of the corpus. `own` counts the word's tags in that part."""

    words: Ints
    parts: Ints
    own: csr_array

    def elsewhere(self, groups: Ints) -> csr_array:
        """For each entry, the tags of its word's group in the other parts."""
        keys = groups[self.words]
        within = np.unique(keys * (PARTS + 1) + self.parts, return_inverse=True)[1]
        return _summed_by(keys, self.own)[keys] - _summed_by(within, self.own)[within]


class Lexicon:
    """The likely tags of each word, before its neighbours are seen.

    An entry is a word in one part of the corpus, and holds only what the other parts say of it.
    So, like a word of a new text, it may be unknown or have a tag that it was never seen with.
    `held_out` has the entry for each word of the corpus. `whole` has one more entry for each
    distinct word, made from all the parts: those go into the rule file.
    """

    def __init__(self, words: Column, tags: csr_array, features: Features, fold: Folding) -> None:
        """`tags` has a row for each word of the corpus, with a share for each of its gold tags."""
        self.spellings, size, self.width = words.values, len(words.values), tags.shape[1]
        labelled = np.cumsum(np.diff(tags.indptr) > 0).clip(1) - 1
        parts = labelled * PARTS // (labelled[-1] + 1)
        keys = np.append(
            words.ids * np.int64(PARTS + 1) + parts, np.arange(size) * (PARTS + 1) + PARTS
        )
        keys, numbers = np.unique(keys, return_inverse=True)
        self.held_out, self.whole = numbers[: len(words)], numbers[len(words) :]
        own = _summed_by(self.held_out, tags, len(keys))
        entries = Entries(keys // (PARTS + 1), keys % (PARTS + 1), own)
        # How often each entry has each tag: spelt exactly so, and in other letter cases.
        can_list = np.array(list(map(nameable, words.values)))[entries.words]
        folded = Column.of(map(fold, words.values))
        exact = _scaled(entries.elsewhere(np.arange(size)), can_list)
        other = _scaled(entries.elsewhere(folded.ids), can_list) - exact
        other = other.multiply(other > LEAST_CHANCE).tocsr()
        seen, recased = exact.sum(axis=1), other.sum(axis=1)
        self.known: Flags = seen > 0

        # Rare words are the most like unknown ones, so spelling is learned from them.
        shares = _scaled(own, 1 / own.sum(axis=1).clip(1))
        rare = _summed_by(entries.words, _scaled(shares, np.where(seen <= FEW, 1, 1e-3)))
        types = rare.sum(axis=0)
        self.open = np.argsort(-types, kind="stable")[: min(MOST_OPEN_TAGS, (types > 0).sum())]
        self.speller = Speller(folded.to_list(), features, fold)
        guessed, grades = self._guess(rare[:, self.open].toarray(), folded.ids % GROUPS)

        # The counts are smoothed with what is expected, and then rounded to grades.
        expected = self._expected(
            guessed[entries.words], exact, other, shares, features[CAPITALISED].ids[entries.words]
        )
        self.chances = _scaled(
            exact + self._widened(expected * EXPECTED_WEIGHT), 1 / (seen + EXPECTED_WEIGHT)
        )
        self.usual = _best(self.chances.multiply(exact > 0).tocsr())
        self.recased = np.where(self.known, 0, _best(other))
        listed = _scaled(self.chances, self.known) + _scaled(other, ~self.known / (recased + 1))
        listed.data = np.rint(levels(listed.data)).clip(0, USUALLY - 1)
        grades = grades[entries.words]
        grades[self.whole] = self.guess.grades
        graded = listed.maximum(self._widened(grades * ~self.known[:, None]))
        self.is_doubtful: Flags = ~self.known | ((graded > 0).sum(axis=1) > 1)
        self._graded, self.grades = graded.tocsc(), Lazy[int, Ints](self._grades)

    def words(self, tag: int, grade: int) -> list[str]:
        """The known words that have just this grade for a tag."""
        chosen = (self.known & (self.grades[tag] == grade))[self.whole]
        return sorted(self.spellings[n] for n in np.flatnonzero(chosen).tolist())

    def _grades(self, tag: int) -> Ints:
        """Each entry's grade for a tag."""
        grades = np.zeros(len(self.known), np.int8)
        if 0 < tag < self._graded.shape[1]:
            column = slice(*self._graded.indptr[tag : tag + 2])
            grades[self._graded.indices[column]] = self._graded.data[column]
            grades[(self.usual == tag) | (self.recased == tag)] = USUALLY
        return grades

    def _guess(self, seen: Floats, groups: Ints) -> tuple[Floats, Ints]:
        """The chances and grades that each word would get if its spelling were new."""
        telling = np.flatnonzero(seen.sum(axis=1) > 0)
        self.guess = self.speller.guess(seen, telling)
        chances, grades = self.guess.chances.copy(), self.guess.grades.copy()
        for group in range(GROUPS):
            own = groups == group
            guess = self.speller.guess(seen, telling[~own[telling]])
            chances[own], grades[own] = guess.chances[own], guess.grades[own]
        return chances, grades

    def _expected(
        self, guessed: Floats, exact: csr_array, other: csr_array, shares: csr_array, capital: Ints
    ) -> Floats:
        """What each entry's next tag might be, from its spelling, usual tag and other cases."""
        seen, recased = exact.sum(axis=1)[:, None], other.sum(axis=1)[:, None]
        frequency, bands = np.digitize(seen[:, 0], FREQUENCIES), len(FREQUENCIES) + 1
        features = numbered([
            frequency * 2 + capital,
            _best(exact) * bands + frequency,
            (_best(other) * 2 + capital) * 3 + frequency.clip(0, 2),
        ])  # fmt: skip
        start = np.log(guessed + 1e-4) * np.where(seen > 0, 0.5, 0.7).astype(np.float32)
        start += np.log1p(4 * other[:, self.open].toarray() / (recased + 1))
        wanted, is_new = shares[:, self.open].toarray(), (seen + recased == 0)[:, 0]
        items = np.flatnonzero(~is_new & wanted.any(axis=1))
        weights = fit(features, items, start.__getitem__, wanted.__getitem__, 3, 0.3)
        return np.where(is_new[:, None], guessed, softmax(start + summed(features, weights)))

    def _widened(self, values: Floats | Ints) -> csr_array:
        """A column for every tag, from one for each open tag."""
        rows, columns = np.nonzero(values >= LEAST_CHANCE)
        kept = values[rows, columns].astype(np.float32)
        return csr_array((kept, (rows, self.open[columns])), (len(values), self.width))


def _summed_by(groups: Ints, rows: csr_array, size: int = 0) -> csr_array:
    """The sum of the rows in each group."""
    pairs = rows.tocoo()
    shape = size or groups.max() + 1, rows.shape[1]
    return csr_array((pairs.data, (groups[pairs.row], pairs.col)), shape)


def _scaled(rows: csr_array, factors: Floats | Flags) -> csr_array:
    scaled = rows.copy()
    scaled.data *= np.repeat(factors, np.diff(rows.indptr)).astype(np.float32)
    scaled.eliminate_zeros()
    return scaled


def _best(rows: csr_array) -> Ints:
    """The column of each row's greatest value, the first of equals. It is 0 for an empty row."""
    pairs, most = rows.tocoo(), np.zeros(rows.shape[0], rows.dtype)
    np.maximum.at(most, pairs.row, pairs.data)
    best = np.full(len(most), rows.shape[1])
    top = (pairs.data == most[pairs.row]) & (pairs.data > 0)
    np.minimum.at(best, pairs.row[top], pairs.col[top].astype(best.dtype))
    best[best == rows.shape[1]] = 0
    return best
