"""What the error browser knows of a word whichever tagger is chosen: hard, unsolved, suspect."""

from typing import TypedDict

import numpy as np

from obvious_tagger.tokens import Ints

from ..corpus.example import Example
from ..scoring.agreement import Suspect
from ..scoring.gold import Gold
from ..scoring.scored import ScoredCorpus

# A bit each: the baseline does not get the word right; no tagger does; its gold is suspect.
HARD, UNSOLVED, SUSPECT = 1, 2, 4
KINDS_OF_TRAITS = 8


class Doubt(TypedDict):
    rank: int
    likely: str


def traits(corpus: ScoredCorpus, suspects: list[int]) -> Ints:
    """The bits of each word. `suspects` are positions."""
    scored = corpus.gold.scored
    found, solved = np.zeros(len(scored), np.uint8), np.zeros(np.count_nonzero(scored), bool)
    for made in corpus.predictions.values():
        solved |= made.is_clean
    found[scored] = np.uint8(UNSOLVED) * ~solved
    if corpus.baseline:
        found[scored] |= np.uint8(HARD) * ~corpus.baseline.is_clean
    found[suspects] |= SUSPECT
    return found


def find_suspects(gold: Gold, suspects: list[Suspect]) -> dict[int, Doubt]:
    """The position of each suspect in its corpus."""
    corpus, found = gold.corpus, {}
    waiting: dict[tuple[object, ...], list[Doubt]] = {}
    for rank, s in enumerate(suspects, 1):
        key = s.gold, s.file, s.line, s.place, s.text
        waiting.setdefault(key, []).append(Doubt(rank=rank, likely=s.likely))
    pairs = {(suspect.word, suspect.gold) for suspect in suspects}
    alike = gold.scored & corpus.tokens.words.where({word for word, _ in pairs}.__contains__)
    if corpus.lines is not None:
        alike &= np.isin(corpus.lines, [suspect.line for suspect in suspects])
    for at in np.flatnonzero(alike).tolist():
        label = gold.tags.at(at)
        is_alike = (corpus.tokens.words.at(at), label) in pairs
        if is_alike and (same := waiting.get((label, *Example.at(corpus, at)))):
            found[at] = same.pop(0)
    return found
