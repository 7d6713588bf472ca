"""How hard a corpus is, and whether that predicts taggers' errors (section 7)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.tokens import Column, Ints

from ..corpus import Corpus
from ..evaluation import Evaluation
from ..presentable import Presentable
from ..report.base import Report
from ..scoring.bridge import NoBridge
from ..scoring.outcomes import CLEAN
from ..scoring.result import BASELINE, Evidence, Result
from ..settings import Settings
from ..sources.specs import Corpora, corpus_list, open_corpus
from ..support import progress
from ..taggers.languages import mismatch
from ..taggers.specs import make_tagger
from .correlations import Row, correlations
from .difficulty_report import difficulty_report
from .variety import COMPLETE, from_tags, from_trees, has_trees

SOURCES = ("trees", "tags")
FALLBACK = "english"


@dataclass(frozen=True, repr=False)
class Difficulty(Presentable):
    """`rows` has one for each corpus, then one for each of its parts. `result` has the scores."""

    result: Result
    rows: list[Row]
    correlations: list[Row]

    def report(self) -> Report:
        return difficulty_report(self.result, self.rows, self.correlations, self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        scored = self.result.to_dict()
        return scored | {
            "results": self.rows,
            "correlations": self.correlations,
            "scores": scored["results"],
        }


def difficulty(
    corpora: Corpora,
    taggers: object = (),
    frames: str | None = None,
    **settings: Any,
) -> Difficulty:
    """Measure each corpus and its genres, and correlate the measures with any taggers' errors.

    `frames` is "trees" or "tags"; by default a corpus's trees are used if it has them.
    `by=["document"]` measures documents instead of genres. Plain text will do as a corpus.
    """
    if frames not in (None, *SOURCES):
        raise ObviousError(f"cannot take frames from '{frames}'", suggest(str(frames), SOURCES))
    with Evaluation(Settings(**settings)) as evaluation:
        texts = [open_corpus(spec, evaluation.settings, "text") for spec in corpus_list(corpora)]
        sources = [_source(corpus, frames) for corpus in texts]
        tags = [_tags(corpus, evaluation) for corpus in texts]
        result = evaluation.run(taggers, [corpus for corpus in texts if corpus.layers])
    scored, rows, compared = iter(result.evidence), list[Row](), list[Row]()
    # Trees and tags give figures on different scales, so a correlation must keep to one.
    shared = {source for corpus, source in zip(texts, sources, strict=True) if corpus.layers}
    for corpus, source, (column, tagged_by) in zip(texts, sources, tags, strict=True):
        evidence = next(scored) if corpus.layers else None
        if evidence is None:
            result.notes.append(f"{corpus.name} has no gold tags, and so no zero level or errors.")
        measured = list(_rows(corpus, column, tagged_by, source, evidence, evaluation.settings))
        rows += measured
        if result.scores and evidence:
            if source == "trees" and len(shared) > 1:
                again = _rows(corpus, column, tagged_by, "tags", evidence, evaluation.settings)
                measured = list(again)
            # A corpus's parts stand for it, so that no word counts twice.
            compared += measured[1:] or measured
    return Difficulty(result, rows, list(correlations(compared)))


def _source(corpus: Corpus, asked: str | None) -> str:
    if not len(corpus):
        raise ObviousError("there is no word to measure", "Check the file.", Place(corpus.name))
    if asked == "tags" or has_trees(corpus):
        return asked or "trees"
    if asked:
        cause = "it has no Universal Dependencies trees"
        raise ObviousError(cause, "Use --frames tags.", Place(corpus.name))
    return "tags"


def _tags(corpus: Corpus, evaluation: Evaluation) -> tuple[Column, str]:
    """A UPOS tag for every word, and who gave them."""
    try:
        gold = evaluation.bridges.convert(corpus, "upos").tags
        if gold.where(bool).mean() >= COMPLETE:
            return gold, "gold"
    except NoBridge:
        pass
    tagger = make_tagger(FALLBACK, evaluation.settings)
    if reason := mismatch(tagger, corpus):
        cause = f"its verbs cannot be found without UPOS tags: {reason}"
        raise ObviousError(cause, "Tag it first, and give the tagged file.", Place(corpus.name))
    return evaluation.bridges.convert(
        evaluation.tag(tagger, corpus, raw=False)[0], "upos"
    ).tags, FALLBACK


def _parts(corpus: Corpus, key: str) -> Iterator[tuple[str | None, Ints]]:
    """The positions of the whole corpus, then those of each genre or document."""
    yield None, np.arange(len(corpus))
    parts = corpus.detail(key).compact().map(lambda name: name or "(none)")
    if len(parts.values) > 1:
        positions = np.split(np.argsort(parts.ids, kind="stable"), parts.counts().cumsum()[:-1])
        yield from sorted(zip(parts.values, positions, strict=True))


def _rows(
    corpus: Corpus,
    tags: Column,
    tagged_by: str,
    source: str,
    evidence: Evidence | None,
    settings: Settings,
) -> Iterator[Row]:
    key = "document" if "document" in settings.by else "genre"
    with progress.task(f"Measuring {corpus.name}"):
        syntax = (from_trees if source == "trees" else from_tags)(corpus, tags)
    marks = {BASELINE: evidence.baseline, **evidence.marked} if evidence else {}
    scored = evidence.reference.scored if evidence else np.zeros(len(corpus), bool)
    numbers = np.cumsum(scored) - 1
    for part, among in _parts(corpus, key):
        counted = numbers[among[scored[among]]]
        accuracies = {
            name: float(np.mean(marked.outcomes[counted] == CLEAN))
            for name, marked in marks.items()
            if marked and len(counted)
        }
        zero = accuracies.pop(BASELINE, None)
        yield {
            "corpus": corpus.name,
            key: part,
            "words": len(among),
            "frames_from": source,
            "tags_from": tagged_by,
            "zero_level": None if zero is None else {"accuracy": zero},
            **syntax.measure(among, settings.seed),
            "errors": {name: 1 - right for name, right in accuracies.items()},
        }
