"""A corpus with every tagger's prediction, and the counts that the figures are made from."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations

from ..corpus import Corpus
from .agreement import LEAST_TAGGERS, Agreement, Votes, agreement_of, votes_of
from .frequencies import JOINED_AT_ONCE
from .gold import Gold
from .prediction import Prediction
from .statistics import Differences
from .tally import Groups, Tally

BASELINE = ""


@dataclass(frozen=True)
class ScoredCorpus:
    """The words behind one task's figures: its gold, and each prediction by its tagger's name."""

    gold: Gold
    baseline: Prediction | None
    predictions: dict[str, Prediction]
    # What each tagger printed that could not be scored: its tagged words, or else its text.
    unscored: dict[str, Corpus | str] = field(default_factory=dict)
    baseline_name: str | None = None

    @property
    def name(self) -> str:
        return self.gold.corpus.name

    @property
    def task(self) -> str:
        return self.gold.task

    def with_baseline(self) -> dict[str, Prediction]:
        """The predictions, after any of the baseline under the name `BASELINE`."""
        return ({BASELINE: self.baseline} if self.baseline else {}) | self.predictions

    def tallies(self, name: str, groups: Groups) -> list[Tally]:
        """One for each of a tagger's seeds."""
        seeds = self.predictions[name].seeds
        return [Tally.of(self.gold, seed, self.baseline, groups) for seed in seeds]

    def differences(self, first: str, second: str) -> Differences:
        clean = (self.predictions[name].clean_by_seed for name in (first, second))
        return Differences.of(self.gold.units, *clean)

    def votes(self) -> list[Votes]:
        """Those on each piece of the corpus. Of several seeds, the first stands for the system."""
        tags = [made.tags for made in self.predictions.values()]
        return [votes_of(gold, [t.take(words) for t in tags]) for words, gold in self.gold.pieces()]

    def agreement(self) -> Agreement | None:
        """None with too few taggers."""
        if len(self.predictions) < LEAST_TAGGERS:
            return None
        return agreement_of(self.gold, len(self.predictions), self.votes())


@dataclass(frozen=True)
class ScoredInPieces(ScoredCorpus):
    """A corpus that is too large to keep. It has all the counts, but only a sample of the words."""

    _tallies: defaultdict[str, list[Tally]] = field(default_factory=lambda: defaultdict(list))
    _differences: dict[tuple[str, str], Differences] = field(default_factory=dict)
    _votes: list[Votes] = field(default_factory=list)

    def add(self, piece: ScoredCorpus, groups: Groups) -> None:
        """Count the next piece, whose words can then be let go."""
        for name, made in piece.predictions.items():
            self.predictions.setdefault(name, made)
            self._tallies[name] += piece.tallies(name, groups)
            if len(self._tallies[name]) == JOINED_AT_ONCE:
                self._tallies[name] = [Tally.join(self._tallies[name])]
        for pair in combinations(piece.predictions, 2):
            own, earlier = piece.differences(*pair), self._differences.get(pair)
            self._differences[pair] = earlier + own if earlier else own
        if len(piece.predictions) >= LEAST_TAGGERS:
            self._votes.append(votes_of(piece.gold, [m.tags for m in piece.predictions.values()]))

    def tallies(self, name: str, groups: Groups) -> list[Tally]:
        return [Tally.join(self._tallies[name])]

    def differences(self, first: str, second: str) -> Differences:
        return self._differences[first, second]

    def votes(self) -> list[Votes]:
        return self._votes
