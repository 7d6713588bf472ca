"""Finds, from outside, the roles that a tagger never gives a word (sections 3 and 5)."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike, fspath
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import display_name, read_text, shipped
from obvious_tagger.labels import readings
from obvious_tagger.language.document import read_document
from obvious_tagger.tagsets import tagset
from obvious_tagger.tokens import Flags

from ..corpus import Corpus
from ..evaluation import evaluate
from ..report.base import Heading, Report, Table
from ..report.scores import brief_names
from ..scoring.outcomes import WRONG
from ..scoring.reference import Marked
from ..scoring.result import Failure
from .common import Study, failed_row, failure_notes, study_report

GAP = "_"
NAME = "frames"
MAX_SENTENCES = 1_000_000
ABOUT = (
    "A word is denied a role if the tagger offers it in none of the frames that force it. "
    "--details shows how well each frame works."
)
Frames = dict[str, list[list[str]]]


def audit(
    taggers: object,
    words: Iterable[str] | None = None,
    frames: str | PathLike[str] | None = None,
    roles: Iterable[str] = (),
    **settings: Any,
) -> Study:
    """Put each word in frames that force a role, and find the words denied it in all of them.

    A word is tried in every role that has frames, or in those after a slash: `dog/NOUN|VERB`.
    `frames` is a YAML file, and `roles` chooses among its roles. Both lists are built in.
    """
    by_role = read_frames(frames or shipped("rules") / "data" / "audit-frames.yaml")
    chosen = {_role(role, by_role) for role in roles} or set(by_role)
    wanted = _built_in_words() if words is None else _wanted(words, by_role)
    trials = {role: wanted[role] for role in by_role if role in chosen and wanted.get(role)}
    corpus = _sentences(trials, by_role)
    if frames is None:
        corpus = replace(corpus, language="en")
    result = evaluate(taggers, corpus, **{"baseline": None, **settings, "gold_tagset": None})
    findings = {
        (NAME, name): {"roles": list(_denials(trials, by_role, marked, evidence.reference.scored))}
        for evidence in result.evidence
        for name, marked in evidence.marked.items()
    }
    return Study(result, findings, audit_report)


def read_frames(path: str | PathLike[str]) -> Frames:
    document, frames, upos = read_document(fspath(path)), Frames(), tagset("upos")
    for key, value in document.entries("a file of frames"):
        if not (role := upos.spell(name := key.text("a role"))):
            raise key.error(f"'{name}' is not a UPOS tag", suggest(name, upos.tags, "tags"))
        for item in value.items("a role's frames"):
            # Punctuation is often typed against the word before it.
            frame = re.findall(r"[.,;:!?]|\S+?(?=[.,;:!?]*(?:\s|$))", item.text("a frame"))
            if frame.count(GAP) != 1:
                advice = f"Write {GAP} where the word goes, as in: They {GAP} his life ."
                raise item.error("a frame needs exactly one gap", advice)
            frames.setdefault(role, []).append(frame)
    if not frames:
        raise document.error("there is no frame", f"Write, say: VERB: [They {GAP} his life .]")
    return frames


def read_words(path: str | PathLike[str], encoding: str = "utf-8") -> list[str]:
    """A user's word list: between spaces, commas, semicolons or line ends. `#` starts a comment."""
    text = re.sub(r"(?m)(?:^|\s)#.*", "", read_text(fspath(path), encoding))
    if not (words := re.findall(r'[^\s,;"]+', text)):
        place = Place(display_name(fspath(path)))
        raise ObviousError("there is no word to audit", "Write a word on each line.", place)
    return words


def _built_in_words() -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for label, words in read_document(shipped("rules") / "data" / "audit-words.yaml").entries(""):
        for role in readings(label.text("roles")):
            wanted.setdefault(role, []).extend(word.text("a word") for word in words.items(role))
    return {role: sorted(words) for role, words in wanted.items()}


def _wanted(items: Iterable[str], frames: Frames) -> dict[str, list[str]]:
    wanted: dict[str, dict[str, None]] = {role: {} for role in frames}
    for item in items.split() if isinstance(items, str) else filter(None, map(str.strip, items)):
        word, _, label = item.rpartition("/")
        named = [_role(role, frames, f" (in '{item}')") for role in readings(label) if word]
        for role in named or frames:
            wanted[role][word or item] = None
    return {role: list(words) for role, words in wanted.items()}


def _role(name: str, frames: Frames, where: str = "") -> str:
    if name.upper() not in frames:
        cause = f"there are no frames for the role '{name}'{where}"
        raise ObviousError(cause, suggest(name, frames, "roles with frames"))
    return name.upper()


def _sentences(trials: dict[str, list[str]], frames: Frames) -> Corpus:
    """Role by role, word by word, frame by frame."""
    size = sum(len(words) * len(frames[role]) for role, words in trials.items())
    if not size:
        raise ObviousError("there is no word to try in these roles", "Give some with --word.")
    if size > MAX_SENTENCES:
        cause = (
            f"these words and frames make {size:,} sentences, and the limit is {MAX_SENTENCES:,}"
        )
        raise ObviousError(cause, "Split the word list, or choose one --role.")
    corpus = Corpus.of_pairs(
        NAME,
        (
            [(word, role) if item == GAP else (item, None) for item in frame]
            for role, words in trials.items()
            for word in words
            for frame in frames[role]
        ),
    )
    return replace(corpus, tagsets={"tag": "upos"})


def _denials(
    trials: dict[str, list[str]], frames: Frames, marked: Marked, gaps: Flags
) -> Iterator[dict[str, Any]]:
    said, end = np.array(marked.tags.take(gaps).to_list(), object), 0
    for role, words in trials.items():
        start, end = end, end + len(words) * len(frames[role])
        offered = (marked.outcomes[start:end] < WRONG).reshape(len(words), -1)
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


def audit_report(audited: Study) -> Report:
    result, names = audited.result, brief_names(audited.result)
    counts = ("Words", "Given in every frame", "In some", "Denied")
    headings = [Heading("Tagger"), Heading("Role"), *(Heading(name, "count") for name in counts)]
    rows, lists = [], list[Table]()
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
    summary = Table("Roles offered and denied", headings, rows, failure_notes(result))
    return study_report("Audit of roles", result, audited.to_dict(), [summary, *lists], [ABOUT])


def _lists(tagger: str, roles: list[dict[str, Any]]) -> Iterator[Table]:
    grouped: dict[tuple[str, str], list[str]] = {}
    for role in roles:
        for denied in role["denied"]:
            instead = denied["said"][0] or "no tag"
            grouped.setdefault((role["role"], instead), []).append(denied["word"])
    if grouped:
        headings = [Heading("Denied"), Heading("Usually says"), Heading("Words")]
        rows = [[*key, ", ".join(words)] for key, words in grouped.items()]
        yield Table(f"Words that {tagger} denies a role", headings, rows)
    yield Table(
        f"Frames, for {tagger}",
        [Heading("Role"), Heading("Frame"), Heading("Words given the role", "percent")],
        [[role["role"], *frame.values()] for role in roles for frame in role["frames"]],
        detail=True,
    )
