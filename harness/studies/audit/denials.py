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
    """A word that is denied a role, and the tags that it gets instead, commonest first."""

    word: str
    said: list[str | None]


class FrameShare(TypedDict):
    frame: str
    offered: float


class RoleAudit(TypedDict):
    role: str
    words: int
    always: int  # the words that are offered the role in every frame
    denied: list[Denial]
    frames: list[FrameShare]


class Audit(TypedDict):
    roles: list[RoleAudit]


def denials(
    trials: dict[str, list[str]], frames: Frames, prediction: Prediction, gaps: Flags
) -> Iterator[RoleAudit]:
    """`trials` has the words tried in each role. `gaps` marks where they stand in the frames."""
    said, end = np.array(prediction.tags.take(gaps).to_list(), object), 0
    for role, words in trials.items():
        start, end = end, end + len(words) * len(frames[role])
        offered = (prediction.outcomes[start:end] < WRONG).reshape(len(words), -1)
        tags = said[start:end].reshape(offered.shape)
        denied = [
            Denial(word=words[n], said=[tag or None for tag, _ in Counter(tags[n]).most_common()])
            for n in np.flatnonzero(~offered.any(axis=1))
        ]
        shares = zip(frames[role], offered.mean(axis=0).tolist(), strict=True)
        by_frame = [FrameShare(frame=" ".join(frame), offered=share) for frame, share in shares]
        always = int(offered.all(axis=1).sum())
        yield RoleAudit(role=role, words=len(words), always=always, denied=denied, frames=by_frame)
