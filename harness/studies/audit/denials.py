"""Which words a tagger denies each role, and the tables that list them."""

from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from obvious_tagger.tokens import Flags

from ...names import listed
from ...report.blocks import Heading, Opening, Table, columns
from ...report.presentable import Report
from ...scoring.outcomes import WRONG
from ...scoring.prediction import Prediction
from ...scoring.score import Failure
from ..sources import entwisle_and_powers
from ..study import Study, failed_row
from .frames import NAME, Frames

QUESTION = "Are there roles that a tagger never gives a word, even where the sentence forces them?"
ABOUT = (
    "A word is denied a role if the tagger offers it in none of the frames that force it. "
    "--details shows how well each frame works."
)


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
        denied = [
            Denial(word=words[n], said=[tag or None for tag, _ in Counter(tags[n]).most_common()])
            for n in np.flatnonzero(~offered.any(axis=1))
        ]
        shares = zip(frames[role], offered.mean(axis=0).tolist(), strict=True)
        by_frame = [FrameShare(frame=" ".join(frame), offered=share) for frame, share in shares]
        always = int(offered.all(axis=1).sum())
        yield RoleAudit(role=role, words=len(words), always=always, denied=denied, frames=by_frame)


def audit_report(audited: Study[Audit]) -> Report:
    result, names = audited.result, audited.result.names
    counts = ("Words", "Given in every frame", "In some", "Denied")
    headings = [*columns("text", "Tagger", "Role"), *columns("count", *counts)]
    rows, lists, answers = [], list[Table](), []
    for score in result.results:
        name = names[score.tagger]
        if isinstance(score, Failure):
            rows.append(failed_row(name, len(headings)))
            continue
        roles = audited.findings[NAME, score.tagger]["roles"]
        for role in roles:
            words, always, denied = role["words"], role["always"], len(role["denied"])
            rows.append([name, role["role"], words, always, words - always - denied, denied])
        lists += _lists(name, roles)
        answers.append(_answer(name, roles))
    summary = Table("Roles offered and denied", headings, rows, result.failure_notes())
    opening = Opening(QUESTION, answers, entwisle_and_powers("sections 3 and 5"))
    return result.report_of("Audit of roles", [opening, summary, *lists], [ABOUT])


def _answer(tagger: str, roles: list[RoleAudit]) -> str:
    denying = sorted((r for r in roles if r["denied"]), key=lambda role: -len(role["denied"]))
    if not denying:
        return f"{tagger} gives every word that was tried each of its roles in some sentence."
    each = (f"{role['role']} to {len(role['denied']):,} of {role['words']:,}" for role in denying)
    word, role = denying[0]["denied"][0]["word"], denying[0]["role"]
    return f'Of the words tried, {tagger} denies {listed(each)}. It never lets "{word}" be {role}.'


def _lists(tagger: str, roles: list[RoleAudit]) -> Iterator[Table]:
    grouped: dict[tuple[str, str], list[str]] = {}
    for role in roles:
        for denied in role["denied"]:
            instead = denied["said"][0] or "no tag"
            grouped.setdefault((role["role"], instead), []).append(denied["word"])
    if grouped:
        headings = [Heading("Denied"), Heading("Usually says"), Heading("Words")]
        rows = [[*key, ", ".join(words)] for key, words in grouped.items()]
        yield Table(f"Words that {tagger} denies a role", headings, rows)
    headings = [*columns("text", "Role", "Frame"), Heading("Words given the role", "percent")]
    frames = [[role["role"], *frame.values()] for role in roles for frame in role["frames"]]
    yield Table(f"Frames, for {tagger}", headings, frames, detail=True)
