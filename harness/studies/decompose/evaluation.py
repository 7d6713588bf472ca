"""Scores the subjects that the rules find against those of a treebank."""

from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

import numpy as np

from obvious_tagger import __version__
from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Brackets, Flags, Ints

from ...corpus import Corpus
from ...report.base import Heading, Report, Table
from ...scoring.bridge import Bridges
from ...scoring.reference import Reference
from ...scoring.statistics import interval, resample
from ...settings import Settings
from ...sources.specs import open_corpus
from ...support import progress
from ...support.names import shorten
from .decomposer import NONE, Decomposer, OtherLanguage, english, first_spans
from .trees import tree_subjects

GOLD_TAGS, WORDS_ALONE = "gold tags", "words"
MISSES_SHOWN = 20


class GoldSubjects:
    """Of the sentences `with_subject`, those that end in a full stop are `scored`."""

    def __init__(self, corpus: Corpus, bridges: Bridges) -> None:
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
            Reference(corpus, bridges).is_punctuation()
            if corpus.layers
            else corpus.detail("relation").where("punct".__eq__)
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


@dataclass(frozen=True, eq=False)
class SubjectScore:
    """`start` is what the rules started from, and `spans` are the subjects that they found."""

    gold: GoldSubjects
    start: str
    spans: Ints
    signature: str
    seed: int

    @property
    def accuracy(self) -> float | None:
        matched = self.gold.matched(self.spans)[self.gold.scored]
        return float(matched.mean()) if len(matched) else None

    def as_dict(self) -> dict[str, Any]:
        matched = self.gold.matched(self.spans)
        return {
            "corpus": self.gold.corpus.name,
            "from": self.start,
            **self._figures(matched[self.gold.scored]),
            "any_ending": self._figures(matched[self.gold.with_subject]),
        }

    def _figures(self, matched: Flags) -> dict[str, Any]:
        size, exact = len(matched), int(matched.sum())
        counts = {"sentences": size, "exact": exact}
        if not size:
            return counts | {"accuracy": None, "interval": None}
        shares = resample(matched.astype(float), self.seed) / size
        return counts | {"accuracy": exact / size, "interval": interval(shares).tolist()}


def evaluate_subjects(
    treebank: str | PathLike[str] | Corpus,
    rules: str | PathLike[str] | None = None,
    **settings: Any,
) -> list[SubjectScore]:
    """The share of exact subjects, from the treebank's tags and from its words alone."""
    chosen = Settings(**settings)
    decomposer = Decomposer(rules, Bridges(chosen.bridges))
    corpus = open_corpus(treebank, chosen, fallback="text")
    gold = GoldSubjects(corpus, decomposer.bridges)
    decomposer.check_language(corpus)
    parser = decomposer.parser
    signature = f"version:{__version__}|rules:{parser.rules.name}@{parser.digest}"
    scores = []
    with progress.task(f"Decomposing {corpus.name}"):
        if corpus.layers and parser.rules.source:
            spans = decomposer.run(corpus).parts["subject"]
            scores.append(SubjectScore(gold, GOLD_TAGS, spans, signature, chosen.seed))
        try:
            spans = decomposer.run(corpus.without_answers()).parts["subject"]
            if parser.rules.source:
                signature += f"|tagger:{english().name}@{english().version}"
            scores.append(SubjectScore(gold, WORDS_ALONE, spans, signature, chosen.seed))
        except OtherLanguage:
            # Rules for another language have only the treebank's tags to start from.
            if not scores:
                raise
    return scores


def subjects_report(scores: list[SubjectScore]) -> Report:
    results = [score.as_dict() for score in scores]
    labels = {GOLD_TAGS: "Gold tags", WORDS_ALONE: "Words alone"}
    headings = [
        Heading("From"),
        Heading("Sentences", "count"),
        Heading("Exact subjects", "percent"),
        Heading("95% interval", "interval"),
        Heading("With any ending", "count"),
        Heading("Exact of those", "percent"),
    ]
    rows = [
        [
            labels[r["from"]],
            r["sentences"],
            r["accuracy"],
            r["interval"],
            r["any_ending"]["sentences"],
            r["any_ending"]["accuracy"],
        ]
        for r in results
    ]
    title = f"Subjects of {shorten(scores[0].gold.corpus.name)}"
    return Report(
        title,
        {"format": 1, "signature": scores[-1].signature, "results": results},
        [Table(title, headings, rows), *map(_misses, scores)],
        [
            "Scored on the sentences that end in a full stop and whose root has a subject, then "
            "on all that have one. A subject is exact if it has just the words of that subtree, "
            "punctuation aside."
        ],
        signature=scores[-1].signature,
        corpora=[scores[0].gold.corpus],
    )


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
