"""A tagger's scores as ever commoner roles are taken from its words."""

from typing import TypedDict

import numpy as np

from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.tokens import Column, Flags, Ints, pair_up

from ...scoring.gold import Gold
from ...scoring.outcomes import CLEAN, tag_sets
from ...scoring.prediction import Prediction, ScoredCorpus
from ...scoring.statistics import SIGNIFICANCE, holm, paired_p_value
from ..probes.findings import Probes, Shares

# A role is rare if it has less than this share of a word's uses. Above a half, one role is left.
RARE_SHARES = (0.01, 0.05, 0.1, 0.25, 0.5)
# With fewer uses than this, a word's roles would just be its answers.
ENOUGH_USES = 5


class Step(Shares):
    """The scores without the roles that have under the share `mesh` of a word's uses."""

    mesh: float
    accuracy: float
    p_value: float | None
    probes_p_value: float | None


class Sieve(TypedDict):
    counted_in: str
    meshes: list[Step]
    best_mesh: float
    corpus_change: float
    probes_change: float
    corpus_rises: bool
    probes_fall: bool


class Sieved(TypedDict):
    sieve: Sieve


class RoleCounts:
    """How often each word has each role in a corpus. Letter case is kept: Bill is not bill."""

    def __init__(self, gold: Gold) -> None:
        self.name = gold.corpus.name
        words = gold.corpus.tokens.words.take(gold.scored)
        tags = gold.tags.take(gold.scored)
        numbers, word_ids, tag_ids = pair_up(words, tags)
        totals = words.counts().tolist()
        self.shares: dict[str, dict[str, float]] = {}
        for w, t, count in zip(word_ids, tag_ids, np.bincount(numbers).tolist(), strict=True):
            if totals[w] >= ENOUGH_USES and not is_negated(label := tags.values[t]):
                shares = self.shares.setdefault(words.values[w], {})
                for role in readings(label):
                    shares[role] = shares.get(role, 0) + count / totals[w]

    def outcomes(self, gold: Gold, prediction: Prediction, least: float) -> Ints:
        """The outcomes of a tagger's words once their rare roles are gone."""
        words, tags = gold.corpus.tokens.words, prediction.tags
        offers = tag_sets(tags, gold.tagset.tags)
        numbers, word_ids, tag_ids = pair_up(words, tags)
        labels = Column.of(
            self._sift(words.values[w], offers[t], least)
            for w, t in zip(word_ids.tolist(), tag_ids.tolist(), strict=True)
        )
        return gold.outcomes(labels.take(numbers))

    def _sift(self, word: str, offered: frozenset[str], least: float) -> str:
        if not (offered and (shares := self.shares.get(word))):
            return label_of(offered)
        kept = [role for role in offered if shares.get(role, 0) >= least]
        return label_of(kept) or max(sorted(shares), key=shares.__getitem__)


def sieve_one(
    uses: RoleCounts, corpus: ScoredCorpus, probed: ScoredCorpus, name: str, seed: int
) -> Sieve:
    """The verdict is on the step that someone who only watched the corpus score would choose."""
    probes = Probes(probed.gold)

    def run(scored: ScoredCorpus, counted: Flags | bool) -> tuple[list[Ints], list[float]]:
        before = scored.predictions[name]
        sieved = [uses.outcomes(scored.gold, before, least) for least in RARE_SHARES]
        gains = [((after == CLEAN) * 1 - (before.outcomes == CLEAN)) * counted for after in sieved]
        gaps = [np.bincount(scored.gold.sentences, gain).astype(int) for gain in gains]
        return [before.outcomes, *sieved], holm([paired_p_value(gap, seed) for gap in gaps])

    (texts, p_values), (tests, probes_p_values) = run(corpus, True), run(probed, ~probes.is_control)
    steps: list[Step] = [
        {
            "mesh": least, "accuracy": float(np.mean(texts[n] == CLEAN)),
            **probes.figures(tests[n]),
            "p_value": [None, *p_values][n], "probes_p_value": [None, *probes_p_values][n],
        }
        for n, least in enumerate((0, *RARE_SHARES))
    ]  # fmt: skip
    best = max(range(len(RARE_SHARES)), key=lambda n: steps[n + 1]["accuracy"])
    gain = steps[best + 1]["accuracy"] - steps[0]["accuracy"]
    change = steps[best + 1]["probes"]["accuracy"] - steps[0]["probes"]["accuracy"]
    return Sieve(
        counted_in=uses.name, meshes=steps, best_mesh=RARE_SHARES[best], corpus_change=gain,
        probes_change=change, corpus_rises=gain > 0 and p_values[best] < SIGNIFICANCE,
        probes_fall=change < 0 and probes_p_values[best] < SIGNIFICANCE,
    )  # fmt: skip
