"""Scores the subjects that the rules find against those of a treebank."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Flags, Ints

from ...corpus import Corpus
from ...names import listed, shorten
from ...report.blocks import Cells, Heading, Opening, Table
from ...report.presentable import Presentable, Report
from ...scoreboard.board import credits_of
from ...scoring.gold import prepare
from ...scoring.signature import Signature
from ...scoring.statistics import share_interval
from ...scoring.units import Units, explanation
from ...tagsets.registry import Tagsets
from ..sources import LYON_AND_BROWN
from .decomposer import NONE, first_spans
from .trees import tree_subjects

GOLD_TAGS, WORDS_ALONE = "gold tags", "words"
MISSES_SHOWN = 20
NO_TREES = "Give a treebank: CoNLL-U with the heads and relations of Universal Dependencies."
QUESTION = "How often do the rules find exactly the subject of a sentence?"
ABOUT = (
    "Scored on the sentences that end in a full stop and whose root has a subject, then on all "
    "that have one. A subject is exact if it has just the words of that subtree, punctuation aside."
)


class GoldSubjects:
    """A treebank's subjects. The `scored` sentences have one, and end in a full stop."""

    def __init__(self, corpus: Corpus, tagsets: Tagsets) -> None:
        self.corpus, tokens = corpus, corpus.tokens
        self.spans = first_spans(replace(tokens, brackets=(tree_subjects(corpus),)), "subject")
        ends_in_stop = tokens.words.where(".".__eq__)[tokens.starts[1:] - 1]
        self.with_subject: Flags = self.spans[:, 0] != NONE
        self.scored: Flags = ends_in_stop & self.with_subject
        if not self.with_subject.any():
            cause = "no sentence has a tree with a subject"
            raise ObviousError(cause, NO_TREES, Place(corpus.name))
        if corpus.layers:
            marks = prepare(corpus, tagsets).punctuation().words
        else:
            marks = corpus.or_blank(corpus.relations).where("punct".__eq__)
        self.units = Units.of(corpus, np.ones(len(corpus), bool))
        # With punctuation not counted, two spans have the same words if these agree at their ends.
        self._words_before = np.append(0, np.cumsum(~marks))

    def matched(self, spans: Ints) -> Flags:
        """For each sentence, whether its span has the gold words, punctuation aside."""
        offsets = self.corpus.tokens.starts[:-1, None]
        same = self._words_before[spans + offsets] == self._words_before[self.spans + offsets]
        matched: Flags = same.all(axis=1) & (spans[:, 0] != NONE) & self.with_subject
        return matched


class Exact(NamedTuple):
    sentences: int
    exact: int
    accuracy: float | None = None
    interval: list[float] | None = None


@dataclass(frozen=True, eq=False)
class SubjectScore:
    """The subjects that the rules found. `start` says whether from gold tags or from words."""

    gold: GoldSubjects
    start: str
    spans: Ints

    def figures(self, among: Flags) -> Exact:
        matched = self.gold.matched(self.spans)[among]
        size, exact = len(matched), int(matched.sum())
        if not size:
            return Exact(0, 0)
        units = self.gold.units.take(self.gold.corpus.tokens.starts[:-1][among])
        return Exact(size, exact, exact / size, share_interval(units, matched))

    @property
    def accuracy(self) -> float | None:
        return self.figures(self.gold.scored).accuracy


@dataclass(frozen=True, repr=False)
class Subjects(Presentable):
    """How many of a treebank's subjects the rules find."""

    gold: GoldSubjects
    scores: list[SubjectScore]
    task: Signature
    signature: str
    inputs: Sequence[Path]

    def _json(self) -> Mapping[str, object]:
        return {"signature": self.signature, "results": list(map(self._record, self.scores))}

    def _record(self, score: SubjectScore) -> dict[str, object]:
        return {
            "corpus": self.gold.corpus.name,
            "from": score.start,
            **score.figures(self.gold.scored)._asdict(),
            "any_ending": score.figures(self.gold.with_subject),
            "sampling": self.gold.units.sampling(),
            "signature": str(Signature(self.task, input=score.start.split()[-1])),
        }

    def report(self) -> Report:
        title = f"Subjects of {shorten(self.gold.corpus.name)}"
        credits = credits_of([self.gold.corpus])
        tables = [Table.of(title, map(_cells, self.scores)), *map(_misses, self.scores)]
        about = [ABOUT, explanation(self.gold.units.sampling())]
        opening = Opening(QUESTION, [self._answer()], LYON_AND_BROWN)
        blocks: list[Opening | Table] = [opening, *tables]
        return Report(title, blocks, about, (), self.signature, credits, inputs=self.inputs)

    def _answer(self) -> str:
        has_stops = self.gold.scored.any()
        among = self.gold.scored if has_stops else self.gold.with_subject
        each = (f"{s.figures(among).accuracy:.2%} starting from {s.start}" for s in self.scores)
        kind = "have a subject and end in a full stop" if has_stops else "have a subject"
        return f"Of the {among.sum():,} sentences that {kind}, they get {listed(each)}."


def _cells(score: SubjectScore) -> Cells:
    main, wider = map(score.figures, (score.gold.scored, score.gold.with_subject))
    return [
        ("From", "text", "Gold tags" if score.start == GOLD_TAGS else "Words alone"),
        ("Sentences", "count", main.sentences),
        ("Exact subjects", "percent", main.accuracy),
        ("95% interval", "interval", main.interval),
        ("With any ending", "count", wider.sentences),
        ("Exact of those", "percent", wider.accuracy),
    ]


def _misses(score: SubjectScore) -> Table:
    gold, tokens = score.gold, score.gold.corpus.tokens
    missed = np.flatnonzero(gold.with_subject & ~gold.matched(score.spans))
    rows = []
    for number in missed[:MISSES_SHOWN].tolist():
        words = tokens.words.take(slice(*tokens.starts[number : number + 2])).to_list()
        quoted = [" ".join(words[slice(*spans[number])]) for spans in (gold.spans, score.spans)]
        line = gold.corpus.place(tokens.starts[number]).line
        rows.append([line or None, *(text or None for text in quoted), " ".join(words)])
    headings = [Heading("Line", "count"), Heading("Gold"), Heading("Found"), Heading("Sentence")]
    title = f"From {score.start}: the first {len(rows)} of {len(missed):,} misses"
    return Table(title, headings, rows, detail=True, quotes=True)
