"""The sentences that a tagger learned from, so that it is not scored on them unawares."""

from __future__ import annotations

from base64 import b64encode
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.labels import fold
from obvious_tagger.tokens import Ints, Tokens

from .gold import Gold
from .signature import string_hashes

# Any two texts share a few short sentences: 0.7% of EWT test is also in EWT train.
REPORTED_SHARE = 0.05
REFUSED_SHARE = 0.5
_CHECKSUM = np.dtype("<u4")


class Leak(TaggerError):
    """A tagger would be scored on the text that it learned from."""


class Overlap(NamedTuple):
    """The share of a corpus's scored words that are in sentences of the training text."""

    share: float

    @property
    def is_notable(self) -> bool:
        return self.share > REPORTED_SHARE

    @property
    def spoils_score(self) -> bool:
        return self.share > REFUSED_SHARE

    def __str__(self) -> str:
        return f"{self.share:.1%} of the scored words are in sentences that it was trained on"


@dataclass(frozen=True)
class Training:
    """A checksum of each sentence, whatever its letter case. Rule files store these bytes."""

    checksums: bytes

    @classmethod
    def of(cls, tokens: Tokens) -> Training:
        return cls(np.unique(_checksums(tokens)).tobytes())

    def overlap(self, gold: Gold) -> Overlap:
        tokens = gold.tagsets.unescaped(gold.corpus).tokens
        seen = np.isin(_checksums(tokens), np.frombuffer(self.checksums, _CHECKSUM))
        return Overlap(float(seen.repeat(tokens.lengths)[gold.scored].mean()))

    def as_yaml(self) -> str:
        """The last lines of a rule file that was made from this text."""
        about = "# Checksums of the training sentences, so that no score on them passes as fair."
        return f"\n{about}\ntrained-on: '{b64encode(self.checksums).decode()}'\n"


def _checksums(tokens: Tokens) -> Ints:
    """Rule files keep these, so the sum below can never change."""
    words = string_hashes(list(map(fold, tokens.words.values)))[tokens.words.ids]
    places = np.arange(len(tokens)) - tokens.starts[:-1].repeat(tokens.lengths)
    mixed = words * (2 * places + 1).astype(np.uint64)
    sums = np.append(np.uint64(0), (mixed ^ (mixed >> np.uint64(32))).cumsum())
    return np.diff(sums[tokens.starts]).astype(_CHECKSUM)
