"""The counts behind a task's figures: taken from its words, or kept where the words are not."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations

from obvious_tagger.tokens import Column

from .agreement import LEAST_TAGGERS, Agreement, Votes, agreement_of, votes_of
from .prediction import ScoredCorpus
from .statistics import Differences
from .sums import JOINED_AT_ONCE
from .tally import GroupKey, Tally

Groups = Mapping[GroupKey, Column]


@dataclass(frozen=True)
class CountedCorpus(ScoredCorpus):
    """A corpus that is too large to keep. Its gold and predictions are only samples."""

    tallies: defaultdict[str, list[Tally]] = field(default_factory=lambda: defaultdict(list))
    differences: dict[tuple[str, str], Differences] = field(default_factory=dict)
    votes: list[Votes] = field(default_factory=list)

    def add(self, piece: ScoredCorpus, groups: Groups) -> None:
        """Count the next piece, whose words can then be let go."""
        for name, made in piece.predictions.items():
            self.predictions.setdefault(name, made)
            self.tallies[name] += tallies(piece, name, groups)
            if len(self.tallies[name]) == JOINED_AT_ONCE:
                self.tallies[name] = [Tally.join(self.tallies[name])]
        for pair in combinations(piece.predictions, 2):
            own, earlier = differences(piece, *pair), self.differences.get(pair)
            self.differences[pair] = earlier + own if earlier else own
        if len(piece.predictions) >= LEAST_TAGGERS:
            self.votes.append(votes_of(piece.gold, [m.tags for m in piece.predictions.values()]))


def tallies(scored: ScoredCorpus, name: str, groups: Groups) -> list[Tally]:
    """One for each of a tagger's seeds."""
    if isinstance(scored, CountedCorpus):
        return [Tally.join(scored.tallies[name])]
    seeds = scored.predictions[name].seeds
    return [Tally.of(scored.gold, seed, scored.baseline, groups) for seed in seeds]


def differences(scored: ScoredCorpus, first: str, second: str) -> Differences:
    if isinstance(scored, CountedCorpus):
        return scored.differences[first, second]
    clean = (scored.predictions[name].clean_by_seed for name in (first, second))
    return Differences.of(scored.gold.units, *clean)


def agreement(scored: ScoredCorpus) -> Agreement | None:
    """None with too few taggers. Of several seeds, the first stands for the system."""
    if len(made := scored.predictions.values()) < LEAST_TAGGERS:
        return None
    if isinstance(scored, CountedCorpus):
        return agreement_of(scored, scored.votes)
    pieces = scored.gold.pieces()
    votes = [votes_of(gold, [one.tags.take(words) for one in made]) for words, gold in pieces]
    return agreement_of(scored, votes)
