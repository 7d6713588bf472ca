"""Shannon's Table 1: the entropy of a text's letters, with and without the space."""

import re
import unicodedata
from dataclasses import replace

import numpy as np

from obvious_tagger.errors import ObviousError, Place

from ...scoring.signature import Signature, text_hash
from ...scoring.units import Units
from .indicators import Indicators
from .results import LETTERS, Measured, MeasuredText

ALPHABET = 26
# The 26 letters are numbered from 0, and the space follows them.
SPACE = ALPHABET


def measure_letters(name: str, text: str, order: int) -> tuple[MeasuredText, list[str]]:
    """The figures for both alphabets, and any note."""
    plain = re.sub("[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text).casefold())
    codes = np.frombuffer(plain.encode(errors="replace"), np.uint8) - np.uint8(ord("a"))
    is_letter = codes < ALPHABET
    count, others = np.count_nonzero(is_letter), len(re.findall(r"[^\W\d_a-z]", plain))
    if count <= others:
        cause = "most of its letters are not a to z" if others else "there are no letters"
        raise ObviousError(cause, "Give a text in the Latin alphabet.", Place(name))
    spaced = codes.clip(max=SPACE)[is_letter | np.append(False, is_letter[:-1])]
    streams = {ALPHABET: codes[is_letter], ALPHABET + 1: spaced[: None if is_letter[-1] else -1]}
    rows = []
    for size, stream in streams.items():
        found = replace(Indicators.of(stream, order, Units.stretches(len(stream))), alphabet=size)
        signature = Signature(corpus=text_hash(stream.tobytes().decode()), alphabet=str(size))
        rows.append(Measured(f"{size} letters", found, str(signature)))
    notes = [f"{name}: {others:,} letters outside a to z count as spaces."] if others else []
    return MeasuredText(name, None, LETTERS, rows), notes
