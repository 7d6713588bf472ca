"""The error browser's data: exact counts of each kind of word, and as many sentences as fit."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

import numpy as np

from obvious_tagger.labels import readings
from obvious_tagger.tokens import Column, Flags, Ints, combinations, pair_ids

from ..corpus import PIECE_WORDS
from ..names import shorten
from ..report.blocks import Errors
from ..report.plots import percent
from ..scoring.agreement import Agreement
from ..scoring.contrast import in_words
from ..scoring.outcomes import OUTCOMES
from ..scoring.prediction import Prediction
from ..scoring.score import Score
from ..scoring.scored import BASELINE, ScoredCorpus
from .board import Scoreboard, ranked
from .browser_traits import KINDS_OF_TRAITS, find_suspects, traits

# The matrix has a row and a column for this many labels, and one for all others.
MOST_LABELS = 30
NO_TAG, SEVERAL, OTHER = "(none)", "(several)", "(other)"
# A longer sentence is quoted in pieces.
LONGEST = 150
# Sentences are sampled so that each kind of word has this many examples before any has more.
EXAMPLES_OF_A_KIND = 4
UNSCORED = len(OUTCOMES)


def error_browser(
    board: Scoreboard, scores: list[Score], agreements: Sequence[Agreement] = (), pair: bool = False
) -> Errors:
    def browsers() -> list[Browser]:
        agreed = {found.task: found for found in agreements}
        shown = ((c, ranked(s for s in scores if s.task == c.task)) for c in board.corpora)
        return [Browser(board, c, rows, agreed.get(c.task)) for c, rows in shown if rows]

    return Errors(browsers, pair)


def address(place: str = "reading", **view: object) -> str:
    """A link to a place on the page, with the browser set to a view. See templates/address.js."""
    return f"#{place}&{urlencode(view, errors='replace')}"


class Browser:
    """The error browser's data for one corpus.

    Its `rows` are the baseline, unless that is among the taggers, and each tagger. The page may
    not have room for every word, so it gets exact counts of each *kind* of word: those with the
    same gold tag, given tag and traits, and the same spelling if that is often wrong.
    """

    def __init__(
        self, board: Scoreboard, corpus: ScoredCorpus, scores: list[Score], agreed: Agreement | None
    ) -> None:
        self.corpus, self.scores, self.names, self.agreed = corpus, scores, board.names, agreed
        self.tests = [test for test in board.comparisons if test.task == corpus.task]
        gold, self.has_words = corpus.gold, board.sentences
        self.tokens, self.scored = gold.corpus.tokens, gold.scored
        self.rows = {score.tagger: corpus.predictions[score.tagger] for score in scores}
        baseline = scores[0].baseline or BASELINE
        namesake, zero = self.rows.get(baseline), corpus.baseline
        if zero and not (namesake and np.array_equal(zero.outcomes, namesake.outcomes)):
            baseline, self.rows = BASELINE, {BASELINE: zero} | self.rows
        self.baseline = list(self.rows).index(baseline) if baseline in self.rows else None
        # One list of labels serves gold and every row, so that equal labels have equal numbers.
        joined = Column.join([gold.tags, *(row.tags for row in self.rows.values())])
        self.labels = joined.values
        self.gold, *given = np.split(joined.ids, len(self.rows) + 1)
        self.given = dict(zip(self.rows, given, strict=True))
        self.suspects = find_suspects(gold, agreed.suspects) if agreed else {}
        self.traits = traits(corpus, list(self.suspects))
        self.kinds = {score.tagger: self._kinds(score) for score in scores}

    def _often_wrong(self, score: Score) -> dict[str, int]:
        """The words that get counts of their own, with their errors."""
        rows = score.breakdowns["words"] if self.has_words else []
        return {row["word"]: row["errors"] for row in rows}

    def _kinds(self, score: Score) -> tuple[Ints, Ints]:
        """Each scored word's kind, and the first scored word of each kind."""
        listed = self._often_wrong(score)
        words = self.tokens.words.map(lambda word: word if word in listed else "").take(self.scored)
        gold = Column(self.gold[self.scored], self.labels)
        given = Column(self.given[score.tagger][self.scored], self.labels)
        alike, rows = combinations(gold, given, words)
        kinds, each, _ = pair_ids(alike, len(rows[0]), self.traits[self.scored], KINDS_OF_TRAITS)
        firsts = np.full(len(each), len(kinds), np.int32)
        np.minimum.at(firsts, kinds, np.arange(len(kinds), dtype=np.int32))
        return kinds, firsts

    def __len__(self) -> int:
        return len(self.tokens)

    def counts(self) -> dict[str, Any]:
        """All but the sentences. This part is never sampled."""
        baseline = shorten(self.scores[0].baseline or "")
        return {
            "name": self.names[self.scores[0].task],
            "labels": self.labels,
            "baseline": self.baseline,
            "shows": [
                *(["unsolved"] if self.agreed else []),
                *(["suspect"] if self.suspects else []),
            ],
            "rows": [self.names[name] if name else baseline for name in self.rows],
            "taggers": list(map(self._tagger, self.scores)),
        } | self._matrix_headings()

    def _matrix_headings(self) -> dict[str, Any]:
        """`places` says where in the matrix each label is counted."""
        columns = (
            Column(ids[self.scored], self.labels) for ids in (self.gold, *self.given.values())
        )
        gold, *given = map(Column.counts, columns)
        uses = gold + sum(given)
        # A set of tags has a place of its own only if it is a gold label.
        several = [len(readings(label)) > 1 and not gold[n] for n, label in enumerate(self.labels)]
        order = np.lexsort((-uses, -gold))
        own = {*[n for n in order if self.labels[n] and not several[n]][:MOST_LABELS]}
        places = [
            label if n in own else NO_TAG if not label else SEVERAL if several[n] else OTHER
            for n, label in enumerate(self.labels)
        ]
        headings = [*sorted(self.labels[n] for n in own), OTHER, SEVERAL, NO_TAG]
        return {"headings": headings, "places": list(map(headings.index, places))}

    def _tagger(self, score: Score) -> dict[str, Any]:
        kinds, firsts = self.kinds[score.tagger]
        at = np.arange(len(self), dtype=np.int32)[self.scored][firsts]
        given = self.given[score.tagger]

        def counts(chosen: Flags | slice) -> list[int]:
            return list(map(int, np.bincount(kinds[chosen], minlength=len(firsts))))

        listed = list(self._often_wrong(score))
        words = self.tokens.words.take(at).to_list()
        tags = [
            [row["tag"], row["gold"], *map(percent, (row["precision"], row["recall"], row["f1"]))]
            for row in score.breakdowns["tags"]
        ]
        return {
            "row": list(self.rows).index(score.tagger),
            "seeds": bool(score.seeds),
            "tests": [self._test(score.tagger, other) for other in self.rows],
            "tags": tags,
            "words": list(self._often_wrong(score).items()),
            "kinds": {
                "gold": self.gold[at].tolist(),
                "given": given[at].tolist(),
                "outcome": self.rows[score.tagger].outcomes[firsts].tolist(),
                "traits": self.traits[at].tolist(),
                "word": [listed.index(word) if word in listed else -1 for word in words],
                "count": counts(slice(None)),
                "differing": [counts((given != ids)[self.scored]) for ids in self.given.values()],
                "right": [counts(other.is_clean) for other in self.rows.values()],
            },
        }

    def _test(self, tagger: str, other: str) -> str | None:
        for test in (test for test in self.tests if {test.first, test.second} == {tagger, other}):
            lead = test.difference if test.first == tagger else -test.difference
            return in_words(lead, test.holm_p_value)
        return None

    @cached_property
    def starts(self) -> Ints:
        """Where each sentence starts, or each piece of a long one."""
        starts = self.tokens.starts
        long = np.flatnonzero(np.diff(starts) > LONGEST)
        within = (np.arange(starts[n], starts[n + 1], LONGEST) for n in long.tolist())
        return np.unique(np.concatenate([starts, *within]))

    @cached_property
    def queue(self) -> Ints:
        """The sentences that have a scored word, in the order in which they earn a place.

        Those with suspect gold come first. The rest are shuffled, and then those that have the
        first example of a kind go before those that have a second, and so on.
        """
        size = len(self.starts) - 1
        turns = np.random.default_rng(0).permutation(size)
        own_turns = np.repeat(turns.astype(np.int32), np.diff(self.starts))[self.scored]
        by_turn, rarity = np.argsort(turns), np.full(size, EXAMPLES_OF_A_KIND + 1)
        rarity[np.logical_or.reduceat(self.scored, self.starts[:-1])] = EXAMPLES_OF_A_KIND
        for kinds, _ in self.kinds.values():
            earliest = np.zeros(0, np.int64)
            for start in range(0, len(kinds), PIECE_WORDS):
                words = slice(start, start + PIECE_WORDS)
                pairs = np.union1d(earliest, kinds[words] * np.int64(size) + own_turns[words])
                # A sentence's place among those that have a word of this kind.
                places = np.arange(len(pairs)) - pairs.searchsorted(pairs // size * size)
                early = places < EXAMPLES_OF_A_KIND
                earliest = pairs[early]
            np.minimum.at(rarity, by_turn[earliest % size], places[early])
        rarity[self.starts.searchsorted(list(self.suspects), "right") - 1] = -1
        return np.lexsort((turns, rarity))[: np.count_nonzero(rarity <= EXAMPLES_OF_A_KIND)]

    def examples(self, most_words: int) -> dict[str, Any]:
        lengths = np.diff(self.starts)
        chosen = np.zeros(len(lengths), bool)
        chosen[self.queue[lengths[self.queue].cumsum() <= most_words]] = True
        at, starts = np.repeat(chosen, lengths), self.starts[:-1][chosen]
        return {
            "of": len(self.queue),
            "numbers": (self.tokens.sentence_of(starts) + 1).tolist(),
            "lengths": lengths[chosen].tolist(),
            "words": _packed(self.tokens.words.take(at)),
            "gold": self.gold[at].tolist(),
            "traits": _digits(self.traits[at]),
            "suspects": {
                int(np.count_nonzero(at[:n])): found for n, found in self.suspects.items() if at[n]
            },
            "rows": [self._answers(name, at) for name in self.rows],
        }

    def _answers(self, name: str, at: Flags) -> dict[str, Any]:
        row = self.rows[name]
        found = {
            "given": self.given[name][at].tolist(),
            "outcomes": _digits(self._outcomes(row)[at]),
        }
        if not row.deciding_rules:
            return found
        rules = _packed(row.deciding_rules.take(at))
        return found | {"rules": rules, "whys": [row.whys.get(id, "") for id in rules["values"]]}

    def _outcomes(self, row: Prediction) -> Ints:
        outcomes = np.full(len(self.scored), UNSCORED, np.uint8)
        outcomes[self.scored] = row.outcomes
        return outcomes


def _digits(numbers: Ints) -> str:
    return (numbers + ord("0")).tobytes().decode()


def _packed(column: Column) -> dict[str, Any]:
    used = column.compact()
    return {"values": used.values, "ids": used.ids.tolist()}
