"""The words to audit, and the frames that force a role on them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike, fspath

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import display_name, read_text, shipped
from obvious_tagger.labels import readings
from obvious_tagger.language.document import read_document
from obvious_tagger.tagsets import tagset

from ...corpus import Corpus

GAP = "_"
NAME = "frames"
HEADER = re.compile(r"(?i)words? (role|tag|u?pos)(s|\(s\))?")
MAX_SENTENCES = 1_000_000
Frames = dict[str, list[list[str]]]


def read_frames(path: str | PathLike[str]) -> Frames:
    """The frames for each role, each as a list of words."""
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
    """A user's word list: between spaces, commas, semicolons or line ends. `#` starts a comment.

    A row of a table, such as `dog,VERB`, is read as `dog/VERB`.
    """
    text = re.sub(r"(?m)(?:^|\s)#.*", "", read_text(fspath(path), encoding))
    rows = [row for line in text.splitlines() if (row := re.findall(r'[^\s,;"]+', line))]
    # A title may stand above the header.
    start = next((n for n, row in enumerate(rows[:3], 1) if HEADER.fullmatch(" ".join(row))), 0)
    rows = rows[start:]
    labels = ["|".join(row[1:]) for row in rows]
    # In lower case, `part` or `verb` may be a word. It is a role only in a column of roles.
    is_table = start or (len(rows) > 1 and all(_are_roles(label.upper()) for label in labels))
    words = list[str]()
    for row, label in zip(rows, labels, strict=True):
        has_roles = bool(label) if is_table else _are_roles(label)
        words += [f"{row[0]}/{label}"] if has_roles else row
    if not words:
        place = Place(display_name(fspath(path)))
        raise ObviousError("there is no word to audit", "Write a word on each line.", place)
    return words


def _are_roles(label: str) -> bool:
    return bool(label) and set(readings(label)) <= set(tagset("upos").tags)


def built_in_words() -> dict[str, list[str]]:
    """The built-in words to try in each role."""
    wanted: dict[str, list[str]] = {}
    for label, words in read_document(shipped("rules") / "data" / "audit-words.yaml").entries(""):
        for role in readings(label.text("roles")):
            wanted.setdefault(role, []).extend(word.text("a word") for word in words.items(role))
    return {role: sorted(words) for role, words in wanted.items()}


def wanted_roles(items: Iterable[str], frames: Frames) -> dict[str, list[str]]:
    """The user's words to try in each role, from items such as `dog` and `dog/NOUN|VERB`."""
    wanted: dict[str, dict[str, None]] = {role: {} for role in frames}
    for item in items.split() if isinstance(items, str) else filter(None, map(str.strip, items)):
        word, _, label = item.rpartition("/")
        named = [known_role(role, frames, f" (in '{item}')") for role in readings(label) if word]
        for role in named or frames:
            wanted[role][word or item] = None
    return {role: list(words) for role, words in wanted.items()}


def known_role(name: str, frames: Frames, where: str = "") -> str:
    if name.upper() not in frames:
        cause = f"there are no frames for the role '{name}'{where}"
        raise ObviousError(cause, suggest(name, frames, "roles with frames"))
    return name.upper()


def sentences(trials: dict[str, list[str]], frames: Frames) -> Corpus:
    """Every frame filled with every word that is tried in its role: by role, word and frame."""
    size = sum(len(words) * len(frames[role]) for role, words in trials.items())
    if not size:
        raise ObviousError("there is no word to try in these roles", "Give some with --word.")
    if size > MAX_SENTENCES:
        cause = (
            f"these words and frames make {size:,} sentences, and the limit is {MAX_SENTENCES:,}"
        )
        raise ObviousError(cause, "Split the word list, or choose one --role.")
    filled = (
        [(word, role) if item == GAP else (item, None) for item in frame]
        for role, words in trials.items()
        for word in words
        for frame in frames[role]
    )
    return replace(Corpus.of_pairs(NAME, filled), tagsets={"tag": "upos"})
