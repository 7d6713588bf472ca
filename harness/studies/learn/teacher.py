"""The teacher, a statistical tagger for the rules to imitate, and more sentences for it to judge.

A rule that fits a few gold tags may fit them by chance. The teacher adds up the evidence of the
whole corpus, so it is a steadier guide. A rule must also agree with it on new sentences, spliced
from those of the corpus, and so cannot fit the accidents of the real ones.
"""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array, vstack

from obvious_tagger.tokens import Flags, Ints, Tokens

from .conditions import Cue, Transformation, cues, settings
from .regression import Floats, fit, numbered, softmax, summed
from .working_text import WorkingText

PASSES, RATE = 3, 0.15
# How far the lexicon's chances are believed before any context is seen.
LEXICON_WEIGHT = 0.9
# The teacher's share of each word's vote. The rest goes to the word's gold tag.
TRUST = 0.6
LEAST_CHANCE = 0.004
# These bound the memory that a large tagset takes.
SCORES_AT_ONCE, MERITS_KEPT = 1 << 19, 1 << 25
# In splicing, the chances that a word is swapped for one like it, and that the sentence goes on
# from a like place in another.
SWAP, JUMP = 0.7, 0.5


class GoldJudge:
    """Says what a change of tag is worth, by the gold tags."""

    def __init__(self, text: WorkingText) -> None:
        self.text = text

    def merit(self, state: int, cells: Ints) -> Floats:
        """From 0 to 1, how right a state is for each of these cells."""
        right: Flags = self.text.states.right[state]
        return right.take(self.text.gold.take(cells)).astype(np.float32)

    def gains(self, rule: Transformation, cells: Ints) -> Floats:
        return self.merit(rule.target, cells) - self.merit(rule.source, cells)


class Teacher(GoldJudge):
    """Says what a change of tag is worth, by the gold tags and a logistic regression together.

    It is trained on the corpus's own words, which are the cells before `real`.
    """

    def __init__(self, text: WorkingText, real: int) -> None:
        super().__init__(text)
        lexicon, named = text.lexicon, text.states.named
        # Where a gold label is a set of tags, or denies some, only that label is used.
        is_plain = np.diff(named.indptr) == 1
        judged = text.labelled & is_plain[text.gold] & lexicon.is_doubtful[text.entries]
        cells = np.flatnonzero(judged)
        features = numbered([
            self._joined(cues(names.split()), cells) for names in settings()["teacher"]
        ])  # fmt: skip
        entries, gold = text.entries[cells], text.gold[cells]
        tags = named.toarray()

        def start(items: Ints) -> Floats:
            scores: Floats = np.log(lexicon.chances[entries[items]].toarray() + 1e-4)
            return scores * LEXICON_WEIGHT

        learned = np.arange(cells.searchsorted(real))
        weights = fit(features, learned, start, lambda items: tags[gold[items]], PASSES, RATE)
        parts = []
        pieces = 1 + len(cells) * lexicon.width // SCORES_AT_ONCE
        for items in np.array_split(np.arange(len(cells)), pieces):
            chances = softmax(summed(features[items], weights) + start(items))
            kept = np.flatnonzero(chances >= LEAST_CHANCE)
            parts.append(
                csr_array((chances.take(kept), np.divmod(kept, lexicon.width)), chances.shape)
            )
        self._chances, self._cells = vstack(parts).tocsc(), cells
        self._merits = lru_cache(max(MERITS_KEPT // text.size, 2))(self._all_merits)

    def _joined(self, together: list[Cue], cells: Ints) -> Ints:
        """A small number for each combination of the cues' values that occurs."""
        keys = np.zeros(len(cells), np.intp)
        for cue in together:
            families, members = self.text.sizes(cue)
            values = self.text.columns[cue.feature].take(cells + cue.offset)
            keys = keys * families * members + values
        numbers: Ints = np.cumsum(np.bincount(keys).clip(0, 1))[keys]
        return numbers

    def merit(self, state: int, cells: Ints) -> Floats:
        return self._merits(state).take(cells)

    def _all_merits(self, state: int) -> Floats:
        merits: Floats = self.text.states.right[state].astype(np.float32).take(self.text.gold)
        merits[self._cells] *= 1 - TRUST
        own = slice(*self._chances.indptr[state : state + 2])
        merits[self._cells[self._chances.indices[own]]] += TRUST * self._chances.data[own]
        return merits


class _Alike:
    """Draws, for each position, another that has the same key."""

    def __init__(self, keys: Ints, random: np.random.Generator) -> None:
        self._order, self._random = np.argsort(keys, kind="stable"), random
        ordered = keys[self._order]
        firsts = np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1]))
        counts = np.diff(firsts, append=len(keys))
        self._firsts, self._counts = np.empty((2, len(keys)), np.intp)
        self._firsts[self._order] = firsts.repeat(counts)
        self._counts[self._order] = counts.repeat(counts)

    def draw(self, positions: Ints, chance: float) -> Ints:
        """Each position stays as it is, but for this chance."""
        luck = self._random.random(len(positions)) / chance
        within = (luck % 1 * self._counts[positions]).astype(np.intp)
        return np.where(luck < 1, self._order[self._firsts[positions] + within], positions)


def splice(tokens: Tokens, sorts: Ints, copies: int) -> tuple[Ints, Ints]:
    """Add so many spliced copies to the corpus. Returns each word's origin, and sentence starts.

    Words can stand in for each other if they have the same gold tag and are of the same sort.
    """
    random, gold, tags = np.random.default_rng(0), tokens.labels.ids, len(tokens.labels.values)
    keys = sorts.astype(np.int64) * tags + gold
    firsts = tokens.starts[:-1][tokens.lengths > 0]
    before = np.append(tags, gold[:-1])
    before[firsts] = tags
    words, joints = _Alike(keys, random), _Alike(keys * (tags + 1) + before, random)
    goes_on = np.append(before[1:] != tags, False)
    at = np.tile(firsts, copies)
    going, steps = np.arange(len(at)), []
    lengths = np.zeros(len(at), np.intp)
    while len(at):
        steps.append((going, words.draw(at, SWAP)))
        lengths[going] += 1
        at = joints.draw(at, JUMP)
        going, at = going[goes_on[at]], at[goes_on[at]] + 1
    starts = np.append(tokens.starts, len(tokens) + lengths.cumsum())
    origins = np.arange(starts[-1])
    for step, (going, drawn) in enumerate(steps):
        origins[starts[tokens.sentence_count + going] + step] = drawn
    return origins, starts
