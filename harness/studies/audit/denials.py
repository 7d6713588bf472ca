"""Which words a tagger denies each role."""

from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from obvious_tagger.tokens import Flags

from ...scoring.outcomes import WRONG
from ...scoring.prediction import Prediction
from .frames import Frames


class Denial(TypedDict):
    word: str
    said: list[str | None]


class FrameShare(TypedDict):
    frame: str
    offered: float


class RoleAudit(TypedDict):
    role: str
    words: int
    always: int
    denied: list[Denial]
    frames: list[FrameShare]


class Audit(TypedDict):
    roles: list[RoleAudit]


def denials(
    trials: dict[str, list[str]], frames: Frames, prediction: Prediction, gaps: Flags
) -> Iterator[RoleAudit]:
    said, end = np.array(prediction.tags.take(gaps).to_list(), object), 0
    for role, words in trials.items():
        start, end = end, end + len(words) * len(frames[role])
        offered = (prediction.outcomes[start:end] < WRONG).reshape(len(words), -1)
        tags = said[start:end].reshape(offered.shape)
        yield {
            "role": role,
            "words": len(words),
            "always": int(offered.all(axis=1).sum()),
            "denied": [
                {
                    "word": words[n],
                    "said": [tag or None for tag, _ in Counter(tags[n]).most_common()],
                }
                for n in np.flatnonzero(~offered.any(axis=1))
            ],
            "frames": [
                {"frame": " ".join(frame), "offered": share}
                for frame, share in zip(frames[role], offered.mean(axis=0).tolist(), strict=True)
            ],
        }
