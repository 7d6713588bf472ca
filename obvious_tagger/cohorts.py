"""Cohorts: a word with all its readings, as text in Constraint Grammar's form.

    "<saw>"
        "see" vblex past
        "saw" n sg

A line indented under a reading is a sub-reading, which goes wherever its reading goes. Any other
line is text, which stays.
"""

import re
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from .labels import label_of, readings
from .tokens import Column, Tokens, combinations

# The name of the column of cohorts in `Tokens.layers`.
COHORTS = "cohorts"
HEAD = r'^"<(.+)>"(?:\s[^"]*)?$'
READING = r'^(\s*)"(.+?)"(?:\s+(.*?))?\s*$'
# What a trace or a dependency adds to a reading.
NOT_TAGS = r"(?:^|\s)(?:[A-Z]{3,}:\d\S*|#\d+->\d+|\"<.*>\")"
_head, _reading, _not_tags = map(re.compile, (HEAD, READING, NOT_TAGS))


class Reading(NamedTuple):
    lemma: str
    tags: str


class Cohort(NamedTuple):
    """A parsed cohort. For each line, `owners` has the number of its reading, or -1 for none."""

    word: str
    readings: tuple[Reading, ...]
    lines: tuple[str, ...]
    owners: tuple[int, ...]


@lru_cache(10_000)
def _tags(text: str) -> str:
    return _not_tags.sub("", text).strip()


@lru_cache(100_000)
def cohort(text: str) -> Cohort:
    """Parse the lines of one word."""
    word, depth, found, owners = "", 0, list[Reading](), []
    for line in (lines := text.split("\n")):
        if not word and (head := _head.match(line)):
            word = head[1]
        elif word and (reading := _reading.match(line)) and (reading[1] or reading[3]):
            if not found or len(reading[1]) <= depth:
                depth = len(reading[1])
                found.append(Reading(reading[2], _tags(reading[3] or "")))
            owners.append(len(found) - 1)
            continue
        owners.append(-1)
    return Cohort(word, tuple(found), tuple(lines), tuple(owners))


@lru_cache(100_000)
def narrowed(text: str, surviving: tuple[int, ...]) -> tuple[str, str]:
    """A cohort with only the readings of these numbers, and the label of their tags."""
    _, found, lines, owners = cohort(text)
    if len(surviving) < len(found):
        text = "\n".join(compress(lines, map({-1, *surviving}.__contains__, owners)))
    return text, label_of([found[n].tags.replace("|", "¦") for n in surviving])


def written(word: str, found: list[Reading]) -> str:
    """The text of the cohort of a word with these readings."""
    lines = [f'"<{word}>"', *(f'\t"{lemma}" {tags}'.rstrip() for lemma, tags in found)]
    return "".join(line.replace("\n", " ") + "\n" for line in lines)


def cohorts_of(tokens: Tokens) -> Column:
    """The tokens' own cohorts, or else some made from their tags, lemmas and features."""
    if COHORTS in tokens.layers:
        return tokens.layers[COHORTS]
    blank = Column.repeat("", len(tokens))
    lemmas, features = (tokens.layers.get(name, blank) for name in ("lemma", "feats"))
    numbers, rows = combinations(tokens.words, tokens.labels, lemmas, features)
    return Column(numbers, list(map(_from_columns, *(column.to_list() for column in rows))))


def _from_columns(word: str, label: str, lemma: str, features: str) -> str:
    tags = (" ".join([tag, *readings(features)]) for tag in readings(label))
    return written(word, [Reading(lemma or word.lower(), each) for each in tags])
