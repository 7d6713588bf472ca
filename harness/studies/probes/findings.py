"""The test words of a corpus of probes, and what a tagger made of them."""

from dataclasses import replace
from typing import TypedDict

import numpy as np

from obvious_tagger.files import shipped
from obvious_tagger.tokens import Column, Flags, Ints

from ...corpus import Corpus
from ...files.reading import read_path
from ...opening import credited_to_us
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
    """The figures for some probes. `controls` and `pairs` are None if they have no controls."""

    probes: Share
    controls: Share | None
    pairs: Pairs | None


class Family(Shares):
    name: str


class Pair(TypedDict):
    """A probe and its control. Each list has the probe's item, then the control's."""

    family: str
    word: str
    gold: list[str]
    said: list[str | None]
    right: list[bool]


class Miss(TypedDict):
    """A test word that is not right. It stands at `index` in the quoted `words`."""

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
    return credited_to_us(replace(corpus, name=BUILT_IN, genres=families(corpus), language="en"))


class Probes:
    """The test words of a corpus, numbered in order.

    `paired` has the numbers of the probes that have a control, which is always the next test word.
    """

    def __init__(self, gold: Gold) -> None:
        self.gold, corpus = gold, gold.corpus
        self.positions = np.flatnonzero(gold.scored)
        self.words = corpus.tokens.words.take(self.positions)
        self.tags = gold.tags.take(self.positions)
        self.families = families(corpus).take(self.positions)
        self.paired = gold.pairs
        self.is_control = np.zeros(len(self.positions), bool)
        self.is_control[self.paired + 1] = True

    def figures(self, outcomes: Ints, among: Flags | None = None) -> Shares:
        """Counts for the probes, their controls and the pairs, among some of the test words."""
        among = np.ones(len(outcomes), bool) if among is None else among
        probes = _share(outcomes[among & ~self.is_control])
        if not len(paired := self.paired[among[self.paired]]):
            return Shares(probes=probes, controls=None, pairs=None)
        probe, control = outcomes[paired] == CLEAN, outcomes[paired + 1] == CLEAN
        pairs = Pairs(
            count=len(paired),
            both=int((probe & control).sum()),
            probe_only=int((probe & ~control).sum()),
            control_only=int((~probe & control).sum()),
            neither=int((~probe & ~control).sum()),
            accuracy=float((probe & control).mean()),
        )
        return Shares(probes=probes, controls=_share(outcomes[paired + 1]), pairs=pairs)

    def findings(self, prediction: Prediction) -> ProbeFindings:
        outcomes, said = prediction.outcomes, prediction.tags.take(self.positions)
        by_family: list[Family] = [
            {"name": name, **self.figures(outcomes, among)}
            for number, name in enumerate(self.families.values)
            if (among := self.families.ids == number).any()
        ]
        pairs = [self._pair(n, said, outcomes) for n in self.paired.tolist()]
        wrong = np.flatnonzero(outcomes != CLEAN).tolist()
        misses = [self._miss(n, said.at(n), OUTCOMES[outcomes[n]]) for n in wrong]
        return {**self.figures(outcomes), "families": by_family, "by_pair": pairs, "misses": misses}

    def _pair(self, probe: int, said: Column, outcomes: Ints) -> Pair:
        both = [probe, probe + 1]
        gold, tags = [self.tags.at(n) for n in both], [said.at(n) or None for n in both]
        right = (outcomes[both] == CLEAN).tolist()
        family, word = self.families.at(probe), self.words.at(probe)
        return Pair(family=family, word=word, gold=gold, said=tags, right=right)

    def _miss(self, number: int, said: str, outcome: str) -> Miss:
        corpus, position = self.gold.corpus, int(self.positions[number])
        words, index = corpus.tokens.around(position, CONTEXT)
        return {
            "family": self.families.at(number),
            "line": corpus.place(position).line or None,
            "kind": "control" if self.is_control[number] else "probe",
            "words": words,
            "index": index,
            "word": self.words.at(number),
            "gold": self.tags.at(number),
            "said": said or None,
            "outcome": outcome,
        }


def _share(outcomes: Ints) -> Share:
    right = int(np.count_nonzero(outcomes == CLEAN))
    missed = int(np.count_nonzero(outcomes >= WRONG))
    count = len(outcomes)
    return {"count": count, "right": right, "missed": missed, "accuracy": right / count}
