"""The entropy of a text's letters, with and without the space (Lyon and Brown's Table 1)."""

import re
import unicodedata
from dataclasses import replace

import numpy as np

from obvious_tagger.errors import ObviousError, Place

from ...names import how_many
from ...scoring.signature import Signature, text_hash
from ...scoring.units import Units
from .indicators import Indicators
from .results import LETTERS, Measured, MeasuredText

ALPHABET = 26
# The 26 letters are numbered from 0, and the space follows them.
SPACE = ALPHABET
# A text with a greater share of other letters has an alphabet of its own.
MOST_OTHERS = 0.01


def measure_letters(name: str, text: str, order: int) -> tuple[MeasuredText, list[str]]:
    """The figures for both alphabets, and any note."""
    plain = re.sub("[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text).casefold())
    plain, others = re.subn(r"[^\W\d_a-z]", "", plain)
    codes = np.frombuffer(plain.encode(errors="replace"), np.uint8) - np.uint8(ord("a"))
    is_letter = codes < ALPHABET
    if not (count := np.count_nonzero(is_letter) + others):
        raise ObviousError("there are no letters", "Check the file.", Place(name))
    if others > MOST_OTHERS * count:
        cause = f"{others / count:.1%} of its letters are not a to z, even without their accents"
        raise ObviousError(cause, "Spell the text with those 26 letters first.", Place(name))
    # Whatever else follows a letter is one space.
    spaced = codes.clip(max=SPACE)[is_letter | np.append(False, is_letter[:-1])]
    streams = {ALPHABET: codes[is_letter], ALPHABET + 1: spaced[: None if is_letter[-1] else -1]}
    rows = []
    for size, stream in streams.items():
        found = replace(Indicators.of(stream, order, Units.stretches(len(stream))), alphabet=size)
        signature = Signature(corpus=text_hash(stream.tobytes().decode()), alphabet=str(size))
        rows.append(Measured(f"{size} letters", found, str(signature)))
    notes = [f"{name}: left out {how_many(others, 'letter')} outside a to z."] if others else []
    return MeasuredText(name, None, LETTERS, rows), notes
