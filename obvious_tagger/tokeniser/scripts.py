"""Finds text in a script that puts no spaces between its words, which only a dictionary can cut."""

import numpy as np

from ..regexes import matching
from ..tokens import Column, Flags

_SCRIPTS = ("Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan")
_UNSPACED = "[。" + "".join(rf"\p{{{script}}}" for script in _SCRIPTS) + "]"
# A long text may quote a sentence or two.
MAX_SHARE = 0.1


def first_unspaced(stretches: Column, first: Flags) -> int | None:
    """Where such text starts, if there is more of it than a quoted name or phrase.

    `first` marks the stretches that start a line.
    """
    unusual = [stretch for stretch in stretches.values if not stretch.isascii()]
    if not (characters := list({*"".join(unusual)})):
        return None
    [found] = matching([_UNSPACED], characters)
    if not (script := {c for c, is_unspaced in zip(characters, found, strict=True) if is_unspaced}):
        return None
    counts = [
        (sum(c in script for c in stretch), sum(c.isalpha() and c not in script for c in stretch))
        for stretch in stretches.values
    ]
    unspaced, others = np.array(counts)[stretches.ids].T
    starts = np.flatnonzero(first)
    letters, other_letters, words, other_words = (
        np.add.reduceat(count.astype(int), starts)
        for count in (unspaced, others, unspaced > 0, (unspaced == 0) & (others > 0))
    )
    # Latin names may have more letters than the rest of a Chinese line, but they are fewer.
    lines = (letters > other_letters) | (words > other_words)
    size = letters + other_letters
    return int(starts[lines.argmax()]) if size[lines].sum() > MAX_SHARE * size.sum() else None
