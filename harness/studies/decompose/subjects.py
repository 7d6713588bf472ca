"""Scores the subjects that the rules find against those of a treebank."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Brackets, Flags, Ints

from ...corpus import Corpus
from ...names import shorten
from ...report.blocks import Heading, Table
from ...report.presentable import Presentable, Report
from ...scoreboard.board import credits_of
from ...scoring.gold import prepare
from ...scoring.signature import Signature
from ...scoring.statistics import interval, resample
from ...tagsets.registry import Tagsets
from .decomposer import NONE, first_spans
from .trees import tree_subjects

GOLD_TAGS, WORDS_ALONE = "gold tags", "words"
MISSES_SHOWN = 20
ABOUT = (
    "Scored on the sentences that end in a full stop and whose root has a subject, then on all "
    "that have one. A subject is exact if it has just the words of that subtree, punctuation aside."
)


class GoldSubjects:
    """A treebank's subjects. Of the sentences `with_subject`, some are `scored`."""

    def __init__(self, corpus: Corpus, tagsets: Tagsets) -> None:
        self.corpus, tokens = corpus, corpus.tokens
        self.spans = self.spans_of(tree_subjects(corpus))
        ends_in_stop = tokens.words.where(".".__eq__)[tokens.starts[1:] - 1]
        self.with_subject: Flags = self.spans[:, 0] != NONE
        self.scored: Flags = ends_in_stop & self.with_subject
        if not self.with_subject.any():
            raise ObviousError(
                "no sentence has a tree with a subject",
                "Give a treebank: CoNLL-U with the heads and relations of Universal Dependencies.",
                Place(corpus.name),
            )
        marks = (
            prepare(corpus, tagsets).is_punctuation()
            if corpus.layers
            else corpus.or_blank(corpus.relations).where("punct".__eq__)
        )
        self._words_before = np.append(0, np.cumsum(~marks))

    def spans_of(self, subjects: Brackets) -> Ints:
        return first_spans(replace(self.corpus.tokens, brackets=(subjects,)), subjects.name)

    def matched(self, spans: Ints) -> Flags:
        """For each sentence, whether its span has the gold words, punctuation aside."""
        offsets = self.corpus.tokens.starts[:-1, None]
        same = self._words_before[spans + offsets] == self._words_before[self.spans + offsets]
        matched: Flags = same.all(axis=1) & (spans[:, 0] != NONE) & self.with_subject
        return matched


class Exact(TypedDict):
    sentences: int
    exact: int
    accuracy: float | None
    interval: list[float] | None


@dataclass(frozen=True, eq=False)
class SubjectScore:
    """The `spans` of the subjects that the rules found, from the tags or words named by `start`."""

    gold: GoldSubjects
    start: str
    spans: Ints
    seed: int

    def figures(self, among: Flags) -> Exact:
        matched = self.gold.matched(self.spans)[among]
        size, exact = len(matched), int(matched.sum())
        if not size:
            return Exact(sentences=0, exact=0, accuracy=None, interval=None)
        shares = resample(matched.astype(float), self.seed) / size
        return Exact(sentences=size, exact=exact, accuracy=exact / size, interval=interval(shares))

    @property
    def accuracy(self) -> float | None:
        return self.figures(self.gold.scored)["accuracy"]


@dataclass(frozen=True, repr=False)
class Subjects(Presentable):
    """How many of a treebank's subjects the rules find."""

    gold: GoldSubjects
    scores: list[SubjectScore]
    task: Signature
    signature: str
    inputs: Sequence[Path]

    def _json(self) -> Mapping[str, object]:
        results = [
            {
                "corpus": self.gold.corpus.name,
                "from": score.start,
                **score.figures(self.gold.scored),
            }
            | {"any_ending": score.figures(self.gold.with_subject), "signature": self._task(score)}
            for score in self.scores
        ]
        return {"signature": self.signature, "results": results}

    def _task(self, score: SubjectScore) -> str:
        return str(Signature(self.task, input=score.start.split()[-1]))

    def report(self) -> Report:
        headings = [
            Heading("From"), Heading("Sentences", "count"), Heading("Exact subjects", "percent"),
            Heading("95% interval", "interval"), Heading("With any ending", "count"),
            Heading("Exact of those", "percent"),
        ]  # fmt: skip
        rows, labels = [], {GOLD_TAGS: "Gold tags", WORDS_ALONE: "Words alone"}
        for score in self.scores:
            main, wider = map(score.figures, (self.gold.scored, self.gold.with_subject))
            cells = [main["sentences"], main["accuracy"], main["interval"]]
            rows.append([labels[score.start], *cells, wider["sentences"], wider["accuracy"]])
        title = f"Subjects of {shorten(self.gold.corpus.name)}"
        return Report(
            title, [Table(title, headings, rows), *map(_misses, self.scores)], [ABOUT], (),
            self.signature, credits_of([self.gold.corpus]), inputs=self.inputs,
        )  # fmt: skip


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
