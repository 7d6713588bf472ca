"""How hard a corpus is, and whether that predicts taggers' errors (section 7)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Any

import numpy as np
import polars as pl

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.tokens import Column, Ints

from ..corpus import Corpus
from ..evaluation import Evaluation
from ..presentable import Presentable
from ..report.base import Chart, Heading, Report, Table
from ..scoring.bridge import NoBridge
from ..scoring.outcomes import CLEAN
from ..scoring.result import BASELINE, Evidence, Result
from ..settings import GROUPINGS, Settings
from ..sources.specs import Corpora, corpus_list, open_corpus
from ..support import progress
from ..support.names import short_names
from ..taggers.languages import mismatch
from ..taggers.specs import make_tagger
from .common import failure_notes, study_report
from .variety import COMMONEST, COMPLETE, FITTED_RANKS, WINDOW, from_tags, from_trees, has_trees

Row = dict[str, Any]
SOURCES = ("trees", "tags")
FALLBACK = "english"
ENOUGH_TEXTS = 5
MOST_LINES = 8
MEASURES: dict[str, tuple[str, Callable[[Row], float | None]]] = {
    "zero_level": ("Zero level", lambda row: row["zero_level"] and row["zero_level"]["accuracy"]),
    "verb_variety": ("Verb forms", lambda row: row["verb_variety"]["mean"]),
    "word_slope": ("Word slope", lambda row: row["zipf"]["words"]["slope"]),
    "construction_slope": ("Construction slope", lambda row: row["zipf"]["constructions"]["slope"]),
    "coverage": (
        f"Top {COMMONEST[0]} cover",
        lambda row: row["zipf"]["constructions"]["coverage"][str(COMMONEST[0])],
    ),
}
ABOUT = (
    f"Verb forms: how many of {WINDOW} verbs in a row differ in form or frame; the paper's Table 2 "
    f"has 44 to 64. Slopes are of log count on log rank, over the {FITTED_RANKS} commonest. "
    "Cover is the share of the words that the commonest constructions account for. Figures from "
    "trees and from tags are not comparable."
)


@dataclass(frozen=True, repr=False)
class Difficulty(Presentable):
    """`rows` has one for each corpus, then one for each of its parts. `result` has the scores."""

    result: Result
    rows: list[Row]
    correlations: list[Row]

    def report(self) -> Report:
        return difficulty_report(self)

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
    return Difficulty(result, rows, list(_correlations(compared)))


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


def _correlations(rows: list[Row]) -> Iterator[Row]:
    for tagger in dict.fromkeys(name for row in rows for name in row["errors"]):
        for measure, (_, value) in MEASURES.items():
            pairs = [(value(row), row["errors"].get(tagger)) for row in rows]
            known = [(x, y) for x, y in pairs if x is not None and y is not None]
            rho, interval = rank_correlation(known)
            yield {
                "tagger": tagger,
                "measure": measure,
                "frames_from": rows[0]["frames_from"],
                "texts": len(known),
                "rho": rho,
                "interval": interval,
            }


def rank_correlation(
    pairs: Sequence[tuple[float, float]],
) -> tuple[float | None, list[float] | None]:
    """Spearman's rho, and its 95% interval by Fisher's transform with Bonett and Wright's error."""
    size = len(pairs)
    if size < 3 or any(len(set(side)) == 1 for side in zip(*pairs, strict=True)):
        return None, None
    ranks = [pl.Series(side, dtype=pl.Float64).rank() for side in zip(*pairs, strict=True)]
    rho = round(float(np.corrcoef(ranks[0], ranks[1])[0, 1]), 12)
    if size < ENOUGH_TEXTS:
        return rho, None
    # A perfect order of a few texts is no certainty: take it as half a swap short of perfect.
    limit = 1 - 6 / (size**3 - size)
    margin = NormalDist().inv_cdf(0.975) * np.sqrt((1 + rho**2 / 2) / (size - 3))
    low, high = np.tanh(np.arctanh(np.clip(rho, -limit, limit)) + np.array([-margin, margin]))
    return rho, [min(float(low), rho), max(float(high), rho)]


def difficulty_report(found: Difficulty) -> Report:
    names = short_names(name for row in found.rows for name in (row["corpus"], *row["errors"]))
    tables = [_variety(found.rows, names), _zipf(found.rows, names)]
    if found.correlations:
        tables += [_errors(found.rows, names), _correlated(found.correlations, names)]
    if found.result.failures:
        tables.append(Table("Taggers that failed", [], [], failure_notes(found.result)))
    charts = [_chart(found.rows, names, kind) for kind in ("words", "constructions")]
    return study_report("Corpus difficulty", found.result, found.to_dict(), tables, [ABOUT], charts)


def _part(row: Row) -> str | None:
    return row.get("genre") or row.get("document")


def _by_text(
    title: str,
    rows: list[Row],
    names: dict[str, str],
    headings: list[Heading],
    cells: list[list[Any]],
) -> Table:
    """A table with a line for each row, led by its corpus and, if any has parts, its part."""
    keys = [key for key in GROUPINGS if any(row.get(key) for row in rows)]
    lines = [
        [names[row["corpus"]], *(row[key] or "(all)" for key in keys), *figures]
        for row, figures in zip(rows, cells, strict=True)
    ]
    return Table(title, [*(Heading(key.title()) for key in ("corpus", *keys)), *headings], lines)


def _variety(rows: list[Row], names: dict[str, str]) -> Table:
    headings = [
        Heading("Words", "count"),
        Heading("Zero level", "percent"),
        Heading("Verbs", "count"),
        Heading("Verb forms", "number"),
        Heading("SD", "number"),
        Heading("Frames from"),
    ]
    cells = [
        [
            row["words"],
            MEASURES["zero_level"][1](row),
            *map(row["verb_variety"].get, ("verbs", "mean", "sd")),
            "trees" if row["frames_from"] == "trees" else f"{row['tags_from']} tags",
        ]
        for row in rows
    ]
    short = any(row["verb_variety"]["mean"] is None for row in rows)
    notes = [f"A text with fewer than {WINDOW} verbs has no count of forms."] if short else []
    return replace(
        _by_text("Zero level and variety of verbs", rows, names, headings, cells), notes=notes
    )


def _zipf(rows: list[Row], names: dict[str, str]) -> Table:
    headings = [
        Heading("Word slope", "number"),
        Heading("Different constructions", "count"),
        Heading("Their slope", "number"),
        *(Heading(f"Top {n} cover", "percent") for n in COMMONEST),
    ]
    cells = [
        [
            row["zipf"]["words"]["slope"],
            *map(row["zipf"]["constructions"].get, ("different", "slope")),
            *row["zipf"]["constructions"]["coverage"].values(),
        ]
        for row in rows
    ]
    return _by_text("Zipf curves", rows, names, headings, cells)


def _errors(rows: list[Row], names: dict[str, str]) -> Table:
    taggers = list(dict.fromkeys(name for row in rows for name in row["errors"]))
    headings = [Heading(names[name], "percent") for name in taggers]
    cells = [[*map(row["errors"].get, taggers)] for row in rows]
    return replace(_by_text("Words that are not clean", rows, names, headings, cells), detail=True)


def _correlated(correlations: list[Row], names: dict[str, str]) -> Table:
    headings = [
        Heading("Tagger"),
        Heading("Measure"),
        Heading("Texts", "count"),
        Heading("Spearman's rho", "number"),
        Heading("95% interval", "number"),
    ]
    rows = [
        [
            names[row["tagger"]],
            MEASURES[row["measure"]][0],
            row["texts"],
            row["rho"],
            row["interval"] and "{:.2f} to {:.2f}".format(*row["interval"]),
        ]
        for row in correlations
    ]
    notes = [f"Frames and constructions are from {correlations[0]['frames_from']} for every text."]
    if any(row["texts"] < ENOUGH_TEXTS for row in correlations):
        notes.append(f"A correlation needs 3 corpora or genres, and an interval {ENOUGH_TEXTS}.")
    return Table("Rank correlation of each measure with a tagger's errors", headings, rows, notes)


def _chart(rows: list[Row], names: dict[str, str], kind: str) -> Chart:
    wholes = [row for row in rows if not _part(row)]
    values = [
        {
            "text": _part(row) or names[row["corpus"]],
            "rank": rank,
            "share": count / row["zipf"][kind]["count"],
        }
        # One corpus is drawn with its genres, if they are few enough to tell apart.
        for row in (rows if len(wholes) == 1 and len(rows) <= MOST_LINES else wholes)
        for rank, count in row["zipf"][kind]["curve"]
    ]
    log = {"type": "quantitative", "scale": {"type": "log", "nice": False}}
    series = {"field": "text", "type": "nominal", "title": None, "sort": None}
    spec = {
        "data": {"values": values},
        "mark": {"type": "line", "tooltip": True},
        "encoding": {
            "x": {"field": "rank", "title": "Rank", **log},
            "y": {"field": "share", "title": "Share of uses", "axis": {"format": "~%"}, **log},
            "color": series,
            "strokeDash": series,
        },
    }
    return Chart(f"Zipf curve of {kind}", spec, "A steeper line is a more repetitive text.")
