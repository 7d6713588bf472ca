"""Pairs gold words with a tagger's words by their characters, as the CoNLL 2018 scorer does.

Unlike that scorer, it survives a rewritten or dropped word: it finds where the texts agree
again, and pairs the equal words between.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from operator import eq

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import shipped_yaml
from obvious_tagger.labels import fold
from obvious_tagger.tokens import Column, Ints, Tokens

from ..corpus import CONTINUES, Corpus

# The texts agree again where this many characters do.
ANCHOR = 24
SEARCH_WORDS = 500
WORD_CHARACTERS = 4
WINDOW_WORDS = 1 << 18
MARGIN_WORDS = 4 * SEARCH_WORDS
# Beyond either of these, the texts are different texts.
MAX_LOST_IN_A_ROW = 40
MAX_LOST_SHARE = 0.25


def align(gold: Corpus, predicted: Corpus) -> Ints:
    """For each gold word, the position of its predicted word, or -1."""
    return np.concatenate(list(aligning(gold, predicted)))


def aligning(gold: Corpus, predicted: Corpus) -> Iterator[Ints]:
    """The same, for some of the gold words at a time. Either corpus may be on a shelf."""
    g = p = lost = 0
    first_gap = None
    ours, theirs = _Characters(gold, 0), _Characters(predicted, 0)
    while True:
        g, p = _align_agreeing(ours, theirs, g, p)
        if (g, p) == (gold.total, predicted.total):
            break
        if (ours.runs_out(g) or theirs.runs_out(p)) and (g, p) != (ours.start, theirs.start):
            yield ours.partner[: g - ours.start]
            ours, theirs = _Characters(gold, g), _Characters(predicted, p)
            continue
        first_gap = first_gap or (g, p)
        if (anchor := _next_anchor(ours, theirs, g, p)) is None:
            raise _different(gold, predicted, g, p)
        pairs = list(_common_words(ours.forms(g, anchor[0]), theirs.forms(p, anchor[1])))
        for mine, other in pairs:
            ours.pair(g + mine, p + other)
        # Added text is measured in characters, since a tagger may cut one address into many words.
        added = theirs.characters(p, anchor[1]) - ours.characters(g, anchor[0])
        unpaired = max(anchor[0] - g - len(pairs), added // WORD_CHARACTERS)
        if unpaired > MAX_LOST_IN_A_ROW:
            raise _different(gold, predicted, g, p)
        lost += unpaired
        g, p = anchor
    # In a very short text, a word or two is a large share.
    if first_gap and lost > max(MAX_LOST_SHARE * gold.total, min(2, gold.total / 2)):
        raise _different(gold, predicted, *first_gap)
    yield ours.partner


@cache
def _rewritings() -> dict[str, str]:
    return dict(shipped_yaml("data/escapes.yaml"))


def _comparable(words: Column) -> Column:
    """Words without spaces, letter case, or the escapes that taggers write."""
    text = fold("\n".join("".join(word.split()) for word in words.values))
    for written, meant in _rewritings().items():
        text = text.replace(written, meant)
    return Column(words.ids, text.split("\n"))


class _Characters:
    """The characters of a window on a corpus, which takes less memory than all of it would.

    Each word has the span of the written token that it is part of. Words are numbered as in the
    corpus, and characters from the window's `start`.
    """

    def __init__(self, corpus: Corpus, start: int) -> None:
        stop = min(start + WINDOW_WORDS, corpus.total)
        offset, text = corpus.around(start, stop)
        while text.surface and stop - offset < len(text):
            if text.surface.at(stop - offset) != CONTINUES:
                break
            stop += 1
        self.start, self._stop, self._goes_on = start, stop, stop < corpus.total
        self.partner = np.full(stop - start, -1, np.int32)
        words = text.tokens.words.take(slice(start - offset, stop - offset)).compact()
        surface = text.surface and text.surface.take(slice(start - offset, stop - offset)).compact()
        window = Corpus("", Tokens(words, np.array([0, len(words)])), surface=surface)
        written, self._multiword = window.written()
        written = _comparable(written)
        self._forms = Column(words.ids, written.values)
        self.text = "".join(written.to_list())
        sizes = np.fromiter(map(len, written.values), np.int32)[written.ids]
        self._ends = np.cumsum(sizes, dtype=np.int64)
        # The words that begin a token, and the offsets of those tokens; then the end of it all.
        heads = np.append(np.flatnonzero(sizes), len(words))
        heads[0] = 0
        self.heads, self.offsets = start + heads, np.append(0, self._ends[heads[1:] - 1])

    def runs_out(self, word: int) -> bool:
        """Whether a search from this word could need more of the text than the window has."""
        return self._goes_on and self._stop - word < MARGIN_WORDS

    def pair(self, words: Ints | int, partners: Ints | int) -> None:
        self.partner[words - self.start] = partners

    def _within(self, start: int, end: int) -> slice:
        return slice(start - self.start, end - self.start)

    def forms(self, start: int, end: int) -> list[str]:
        return [self._forms.values[n] for n in self._forms.ids[self._within(start, end)].tolist()]

    def has_multiword(self, start: int, end: int) -> bool:
        return bool(self._multiword[self._within(start, end)].any())

    def token(self, word: int) -> int:
        return int(self.heads.searchsorted(word, "right")) - 1

    def characters(self, start: int, end: int) -> int:
        return int(self.offsets[self.token(end)] - self.offsets[self.token(start)])

    def spans(self, start: int, end: int, origin: int) -> list[tuple[int, int, bool]]:
        begins = self.offsets[self.heads.searchsorted(np.arange(start, end), "right") - 1]
        words = self._within(start, end)
        columns = begins - origin, self._ends[words] - origin, self._multiword[words]
        return list(zip(*(column.tolist() for column in columns), strict=True))


def _align_agreeing(ours: _Characters, theirs: _Characters, g: int, p: int) -> tuple[int, int]:
    """Align from these words for as long as the texts agree, and return the next two words."""
    i, j = ours.token(g), theirs.token(p)
    here, there = int(ours.offsets[i]), int(theirs.offsets[j])
    length = _agreement(ours.text, theirs.text, here, there)
    mine = ours.offsets[i : ours.offsets.searchsorted(here + length, "right")] - here
    other = theirs.offsets[j : theirs.offsets.searchsorted(there + length, "right")] - there
    found = other.searchsorted(mine).clip(max=len(other) - 1)
    shared = np.flatnonzero(other[found] == mine)
    # The token boundaries that both texts have cut them into stretches.
    gs, ps = ours.heads[i + shared], theirs.heads[j + found[shared]]
    simple = (np.diff(gs) == 1) & (np.diff(ps) == 1)
    ours.pair(gs[:-1][simple], ps[:-1][simple])
    for a, b in np.flatnonzero(np.diff(np.concatenate([[True], simple, [True]]))).reshape(-1, 2):
        g0, g1, p0, p1 = int(gs[a]), int(gs[b]), int(ps[a]), int(ps[b])
        if ours.has_multiword(g0, g1) or theirs.has_multiword(p0, p1):
            forms = ours.forms(g0, g1), theirs.forms(p0, p1)
            spans = ours.spans(g0, g1, here), theirs.spans(p0, p1, there)
            for left, right in _multiword_stretches(*spans):
                for x, y in _common_words(forms[0][left], forms[1][right]):
                    ours.pair(g0 + left.start + x, p0 + right.start + y)
    return int(gs[-1]), int(ps[-1])


def _agreement(ours: str, theirs: str, here: int, there: int) -> int:
    """How many characters are equal from these offsets on."""
    length, step = 0, 64
    while True:
        mine = ours[here + length : here + length + step]
        other = theirs[there + length : there + length + step]
        if mine != other or not mine:
            return length + sum(takewhile(bool, map(eq, mine, other)))
        length, step = length + len(mine), min(2 * step, 4096)


def _multiword_stretches(*sides: list[tuple[int, int, bool]]) -> Iterator[tuple[slice, slice]]:
    """The words of each side that a multiword token, and those that it overlaps, take in."""
    at = [0, 0]

    def waiting() -> list[tuple[int, int, int, bool]]:
        """The next word of each side, the earlier first: start, side, end and multiword."""
        heads = [(n, sides[n][at[n]]) for n in (0, 1) if at[n] < len(sides[n])]
        return sorted((start, n, end, multiword) for n, (start, end, multiword) in heads)

    while len(words := waiting()) == 2:
        multiwords = [word for word in words if word[3]]
        if not words[0][3] and (not multiwords or words[0][0] < words[1][0]):
            at[words[0][1]] += 1
        if not multiwords:
            continue
        begin, reach = at.copy(), min(multiwords, key=lambda word: word[1])[2]
        while any(start < reach if multi else end <= reach for start, _, end, multi in waiting()):
            _, side, end, multiword = waiting()[0]
            reach = max(reach, end) if multiword else reach
            at[side] += 1
        yield slice(begin[0], at[0]), slice(begin[1], at[1])


def _next_anchor(ours: _Characters, theirs: _Characters, g: int, p: int) -> tuple[int, int] | None:
    """The nearest later pair of words from which the texts agree."""

    def following(text: _Characters, word: int, count: int) -> list[tuple[str, int]]:
        tokens = slice(text.token(word), text.token(word) + count)
        starts = zip(text.offsets[tokens].tolist(), text.heads[tokens].tolist(), strict=True)
        return [(text.text[offset : offset + ANCHOR], head) for offset, head in starts]

    for count in (8, 64, SEARCH_WORDS):
        known = dict(reversed(following(theirs, p, count)))
        found = [(head, known[key]) for key, head in following(ours, g, count) if key in known]
        if found := [pair for pair in found if pair != (g, p)]:
            return min(found, key=sum)
    return None


def _common_words(ours: Sequence[str], theirs: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The positions of a longest common subsequence."""
    longest = [[0] * (len(theirs) + 1)]
    for word in reversed(ours):
        below, row = longest[-1], longest[-1].copy()
        for y in reversed(range(len(theirs))):
            row[y] = below[y + 1] + 1 if word == theirs[y] else max(below[y], row[y + 1])
        longest.append(row)
    longest.reverse()
    x = y = 0
    while x < len(ours) and y < len(theirs):
        if ours[x] == theirs[y]:
            yield x, y
            x, y = x + 1, y + 1
        elif longest[x + 1][y] == longest[x][y]:
            x += 1
        else:
            y += 1


def _different(gold: Corpus, predicted: Corpus, g: int, p: int) -> ObviousError:
    def excerpt(corpus: Corpus, at: int) -> tuple[str, Place]:
        offset, text = corpus.around(max(0, min(at, corpus.total - 1)), min(at + 8, corpus.total))
        words = text.tokens.words.take(slice(at - offset, at - offset + 8)).to_list()
        return " ".join(words)[:80] or "(the text ends)", text.place(at - offset)

    (ours, gold_place), (theirs, place) = excerpt(gold, g), excerpt(predicted, p)
    shown = f"    gold:       {ours}\n    prediction: {theirs}"
    cause = f"the words differ from those at {gold_place}\n{shown}"
    advice = "Check that the tagger was given all of the same text, in the same order."
    return ObviousError(cause, advice, place)
