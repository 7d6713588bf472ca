"""Probes: sentences in which one test word has a rare role (Entwisle and Powers, section 3)."""

from dataclasses import replace
from pathlib import PurePath
from typing import Any

import numpy as np

from obvious_tagger.files import shipped
from obvious_tagger.labels import fold
from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus import Corpus
from ..evaluation import evaluate
from ..formats.reading import read_corpus
from ..scoring.outcomes import CLEAN, OUTCOMES, WRONG
from ..scoring.reference import Marked, Reference
from ..scoring.result import Evidence
from ..sources.specs import Corpora, corpus_list
from .common import Study
from .probe_report import BUILT_IN, probe_report

# How many words on each side of a miss are quoted.
CONTEXT = 60


def probe(taggers: object, corpora: Corpora = (), **settings: Any) -> Study:
    """Score taggers on the test words of probe files, by default the built-in ones.

    The arguments are those of `evaluate`.
    """
    result = evaluate(taggers, corpus_list(corpora) or built_in_probes(), **settings)
    found = (item for evidence in result.evidence for item in probe_findings(evidence).items())
    return Study(result, dict(found), probe_report)


def probe_findings(evidence: Evidence) -> dict[tuple[str, str], dict[str, Any]]:
    probes, corpus = Probes(evidence.reference), evidence.reference.corpus.name
    return {(corpus, name): probes.findings(marked) for name, marked in evidence.marked.items()}


def built_in_probes() -> Corpus:
    corpus = read_corpus(shipped("corpora") / "probes", "inline")
    return replace(
        corpus,
        name=BUILT_IN,
        details=corpus.details | {"genre": _families(corpus)},
        language="en",
        credit="Written for obvious, and model-labelled",
        licence="MIT",
    )


def _families(corpus: Corpus) -> Column:
    """A family is a genre where the corpus marks them, and otherwise a file."""
    if "genre" in corpus.details:
        return corpus.details["genre"].map(lambda name: name or "(none)")
    return corpus.detail("file").map(lambda path: PurePath(path or corpus.name).stem)


class Probes:
    """The test words of a corpus. `rare` numbers the probes of pairs; their controls are next."""

    def __init__(self, reference: Reference) -> None:
        self.reference, corpus = reference, reference.corpus
        self.positions = np.flatnonzero(reference.scored)
        self.words = corpus.tokens.words.take(self.positions)
        self.gold = reference.tags.take(self.positions)
        self.families = _families(corpus).take(self.positions)
        self.rare = self._pairs()
        self.is_control = np.zeros(len(self.positions), bool)
        self.is_control[self.rare + 1] = True

    def _pairs(self) -> Ints:
        sentences = self.reference.sentences
        alone = np.bincount(sentences)[sentences] == 1
        fits = alone[:-1] & alone[1:] & (np.diff(self.words.map(fold).ids) == 0)
        fits &= (np.diff(self.gold.map(str).ids) != 0) & (np.diff(self.families.ids) == 0)
        # Where pairs with one word follow each other, every second candidate straddles two.
        numbers = np.arange(len(fits))
        since_misfit = numbers - np.maximum.accumulate(np.where(fits, -1, numbers))
        rare = np.flatnonzero(since_misfit % 2 == 1)
        # In a file that is not made of pairs, such neighbours are an accident.
        return rare if 4 * len(rare) > len(sentences) else rare[:0]

    def figures(self, outcomes: Ints, among: Flags | None = None) -> dict[str, Any]:
        """Counts for the probes, their controls and the pairs, among some of the test words."""
        among = np.ones(len(outcomes), bool) if among is None else among
        rare = self.rare[among[self.rare]]
        right = outcomes == CLEAN
        neither, control, only_probe, both = np.bincount(
            2 * right[rare] + right[rare + 1], minlength=4
        ).tolist()
        pairs = {"both": both, "probe_only": only_probe, "control_only": control}
        return {
            "probes": _share(outcomes[among & ~self.is_control]),
            "controls": _share(outcomes[among & self.is_control]),
            "pairs": {"count": len(rare), **pairs, "neither": neither, "accuracy": both / len(rare)}
            if len(rare)
            else None,
        }

    def findings(self, marked: Marked) -> dict[str, Any]:
        outcomes, said = marked.outcomes, marked.tags.take(self.positions)
        return self.figures(outcomes) | {
            "families": [
                {"name": name, **self.figures(outcomes, among)}
                for number, name in enumerate(self.families.values)
                if (among := self.families.ids == number).any()
            ],
            "by_pair": [
                {
                    "family": self.families.at(n),
                    "word": self.words.at(n),
                    "gold": [self.gold.at(n), self.gold.at(n + 1)],
                    "said": [said.at(n) or None, said.at(n + 1) or None],
                    "right": (outcomes[n : n + 2] == CLEAN).tolist(),
                }
                for n in self.rare.tolist()
            ],
            "misses": [
                self._miss(n, said.at(n), OUTCOMES[outcomes[n]])
                for n in np.flatnonzero(outcomes != CLEAN).tolist()
            ],
        }

    def _miss(self, number: int, said: str, outcome: str) -> dict[str, Any]:
        corpus, position = self.reference.corpus, int(self.positions[number])
        sentence = int(corpus.tokens.sentence_of(self.positions[number]))
        start, end = corpus.tokens.starts[sentence : sentence + 2].tolist()
        start, end = max(start, position - CONTEXT), min(end, position + 1 + CONTEXT)
        words = corpus.tokens.words
        return {
            "family": self.families.at(number),
            "line": corpus.place(position).line or None,
            "kind": "control" if self.is_control[number] else "probe",
            "words": [words.values[n] for n in words.ids[start:end].tolist()],
            "index": position - start,
            "word": self.words.at(number),
            "gold": self.gold.at(number),
            "said": said or None,
            "outcome": outcome,
        }


def _share(outcomes: Ints) -> dict[str, Any] | None:
    if not len(outcomes):
        return None
    right = int(np.count_nonzero(outcomes == CLEAN))
    missed = int(np.count_nonzero(outcomes >= WRONG))
    count = len(outcomes)
    return {"count": count, "right": right, "missed": missed, "accuracy": right / count}
