"""The test words of a corpus of probes, and what a tagger made of them."""

from dataclasses import replace
from typing import TypedDict

import numpy as np

from obvious_tagger.files import shipped
from obvious_tagger.tokens import Column, Flags, Ints

from ...corpus import Corpus
from ...files.reading import read_path
from ...scoring.gold import Gold
from ...scoring.outcomes import CLEAN, OUTCOMES, WRONG
from ...scoring.pairs import families
from ...scoring.prediction import Prediction
from ...scoring.scored import ScoredCorpus

BUILT_IN = "built-in probes"
# How many words on each side of a miss are quoted.
CONTEXT = 60


class Share(TypedDict):
    count: int
    right: int
    missed: int
    accuracy: float


class Pairs(TypedDict):
    count: int
    both: int
    probe_only: int
    control_only: int
    neither: int
    accuracy: float


class Shares(TypedDict):
    probes: Share
    controls: Share | None
    pairs: Pairs | None


class Family(Shares):
    name: str


class Pair(TypedDict):
    family: str
    word: str
    gold: list[str]
    said: list[str | None]
    right: list[bool]


class Miss(TypedDict):
    family: str
    line: int | None
    kind: str
    words: list[str]
    index: int
    word: str
    gold: str
    said: str | None
    outcome: str


class ProbeFindings(Shares):
    families: list[Family]
    by_pair: list[Pair]
    misses: list[Miss]


def accuracies(shares: Shares) -> dict[str, float]:
    """The share that is right of the probes, and of any controls and pairs."""
    kinds = {"Probes": shares["probes"], "Controls": shares["controls"], "Pairs": shares["pairs"]}
    return {f"{kind} right": found["accuracy"] for kind, found in kinds.items() if found}


def probe_findings(scored: ScoredCorpus) -> dict[tuple[str, str], ProbeFindings]:
    probes = Probes(scored.gold)
    return {(scored.name, name): probes.findings(made) for name, made in scored.predictions.items()}


def built_in_probes() -> Corpus:
    corpus = read_path(str(shipped("corpora") / "probes"), "inline")
    credit = "Written for obvious, and model-labelled"
    return replace(
        corpus, name=BUILT_IN, genres=families(corpus), language="en", credit=credit, licence="MIT"
    )


class Probes:
    """The test words of a corpus. `rare` numbers the probes of pairs; their controls are next."""

    def __init__(self, gold: Gold) -> None:
        self.source, corpus = gold, gold.corpus
        self.positions = np.flatnonzero(gold.scored)
        self.words = corpus.tokens.words.take(self.positions)
        self.gold = gold.tags.take(self.positions)
        self.families = families(corpus).take(self.positions)
        self.rare = gold.pairs
        self.is_control = np.zeros(len(self.positions), bool)
        self.is_control[self.rare + 1] = True

    def figures(self, outcomes: Ints, among: Flags | None = None) -> Shares:
        """Counts for the probes, their controls and the pairs, among some of the test words."""
        among = np.ones(len(outcomes), bool) if among is None else among
        rare = self.rare[among[self.rare]]
        right = outcomes == CLEAN
        kinds = np.where(right[rare], 2, 0) + right[rare + 1]
        neither, control, only_probe, both = np.bincount(kinds, minlength=4).tolist()
        pairs = Pairs(
            count=len(rare), both=both, probe_only=only_probe, control_only=control,
            neither=neither, accuracy=both / max(len(rare), 1),
        )  # fmt: skip
        return Shares(
            probes=_share(outcomes[among & ~self.is_control]),
            controls=_share(outcomes[among & self.is_control]) if len(rare) else None,
            pairs=pairs if len(rare) else None,
        )

    def findings(self, prediction: Prediction) -> ProbeFindings:
        outcomes, said = prediction.outcomes, prediction.tags.take(self.positions)
        by_family: list[Family] = [
            {"name": name, **self.figures(outcomes, among)}
            for number, name in enumerate(self.families.values)
            if (among := self.families.ids == number).any()
        ]
        pairs = [self._pair(n, said, outcomes) for n in self.rare.tolist()]
        wrong = np.flatnonzero(outcomes != CLEAN).tolist()
        misses = [self._miss(n, said.at(n), OUTCOMES[outcomes[n]]) for n in wrong]
        return {**self.figures(outcomes), "families": by_family, "by_pair": pairs, "misses": misses}

    def _pair(self, probe: int, said: Column, outcomes: Ints) -> Pair:
        both = [probe, probe + 1]
        gold, tags = [self.gold.at(n) for n in both], [said.at(n) or None for n in both]
        right = (outcomes[both] == CLEAN).tolist()
        family, word = self.families.at(probe), self.words.at(probe)
        return Pair(family=family, word=word, gold=gold, said=tags, right=right)

    def _miss(self, number: int, said: str, outcome: str) -> Miss:
        corpus, position = self.source.corpus, int(self.positions[number])
        words, index = corpus.tokens.around(position, CONTEXT)
        return {
            "family": self.families.at(number),
            "line": corpus.place(position).line or None,
            "kind": "control" if self.is_control[number] else "probe",
            "words": words,
            "index": index,
            "word": self.words.at(number),
            "gold": self.gold.at(number),
            "said": said or None,
            "outcome": outcome,
        }


def _share(outcomes: Ints) -> Share:
    right = int(np.count_nonzero(outcomes == CLEAN))
    missed = int(np.count_nonzero(outcomes >= WRONG))
    count = len(outcomes)
    return {"count": count, "right": right, "missed": missed, "accuracy": right / count}
