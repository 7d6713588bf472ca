"""How often each word has each role, and what a tagger scores without the rare ones."""

from collections.abc import Iterator

import numpy as np

from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.tokens import Column, Flags, Ints, pair_up

from ...scoring.gold import Gold
from ...scoring.outcomes import outcomes, tag_sets
from ...scoring.prediction import Prediction
from ...scoring.units import STRETCHES

# Each step takes away the roles that have less than this share of a word's uses.
RARE_SHARES = (0.01, 0.05, 0.1, 0.25, 0.5)
# A word with fewer uses than this keeps all its roles.
ENOUGH_USES = 5


class RoleShares:
    """Each role's share of the uses of each common word. Case is kept: Bill is not bill."""

    def __init__(self, gold: Gold, among: Flags | slice = slice(None)) -> None:
        """`among` chooses which of the scored words are counted."""
        words = gold.corpus.tokens.words.take(gold.scored).take(among)
        tags = gold.tags.take(gold.scored).take(among)
        totals = words.counts()
        is_common = (totals >= ENOUGH_USES)[words.ids]
        numbers, word_ids, tag_ids = pair_up(words.take(is_common), tags.take(is_common))
        shares = np.bincount(numbers) / totals[word_ids]
        self.by_word: dict[str, dict[str, float]] = {}
        for word, tag, share in zip(word_ids, tag_ids, shares.tolist(), strict=True):
            if not is_negated(label := tags.values[tag]):
                roles = self.by_word.setdefault(words.values[word], {})
                for role in readings(label):
                    roles[role] = roles.get(role, 0) + share

    def without_rare(self, word: str, offered: frozenset[str], least: float) -> str:
        """The label that is left of the offered roles, or else the word's commonest role."""
        shares = self.by_word[word]
        kept = [role for role in offered if shares.get(role, 0) >= least]
        return label_of(kept) or max(sorted(shares), key=shares.__getitem__)


# Some of a corpus's scored words, and the shares that they are sieved by.
Part = tuple[Flags, RoleShares]


def in_one_part(gold: Gold, shares: RoleShares) -> list[Part]:
    return [(np.ones(gold.size, bool), shares)]


def held_out_parts(gold: Gold) -> Iterator[Part]:
    """Sets of whole documents, each with the shares in the rest of the corpus.

    Shares that included a word's own gold tag would raise the score by giving the answer away.
    """
    numbers = gold.units.ids % STRETCHES
    for number in np.unique(numbers):
        yield numbers == number, RoleShares(gold, numbers != number)


def sieved_outcomes(gold: Gold, prediction: Prediction, parts: list[Part]) -> Ints:
    """The outcome of each scored word: a row for the tagger as it is, and one for each step."""
    rows = np.tile(prediction.outcomes, (1 + len(RARE_SHARES), 1))
    words, said, right = (
        column.take(gold.scored)
        for column in (gold.corpus.tokens.words, prediction.tags, gold.tags)
    )
    offers = tag_sets(said, gold.tagset.tags)
    has_tag = np.array(list(map(bool, offers)))[said.ids]
    for among, shares in parts:
        places = np.flatnonzero(among & has_tag & words.where(shares.by_word.__contains__))
        numbers, word_ids, tag_ids = pair_up(words.take(places), said.take(places))
        pairs = [(words.values[w], offers[t]) for w, t in zip(word_ids, tag_ids, strict=True)]
        for row, least in zip(rows[1:], RARE_SHARES, strict=True):
            labels = Column.of(shares.without_rare(word, offered, least) for word, offered in pairs)
            row[places] = outcomes(right.take(places), labels.take(numbers), gold.tagset.tags)
    return rows
