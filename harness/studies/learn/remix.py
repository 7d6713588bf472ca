"""More sentences to learn from, spliced together from those of the corpus.

They hold no new knowledge. But a rule that must also agree with the teacher on them cannot fit
itself to the accidents of the real ones.
"""

import numpy as np

from obvious_tagger.tokens import Ints, Tokens

# The chances that a word is swapped for one like it, and that the sentence goes on from another.
SWAP, JUMP = 0.7, 0.5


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


def remix(tokens: Tokens, sorts: Ints, copies: int) -> tuple[Ints, Ints]:
    """The corpus and so many remixes of it: where each word came from, and the sentences' starts.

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
