"""The trade-off between missing roles and wrong extra ones (Entwisle and Powers, section 5.1)."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError

from ..evaluation import Evaluation
from ..report.base import Chart, Heading, Report, Table
from ..report.scores import brief_names
from ..scoring.result import Evidence, Failure, Score
from ..settings import Settings
from ..sources.specs import SAMPLE, Corpora, corpus_list, open_corpus, unescaped
from ..support import progress
from ..taggers.base import Tagger, guarded
from ..taggers.rules import Rules
from .common import Study, failed_row, failure_notes, study_report
from .curves import Point, Unfit, by_probability, by_stage

# The second is the rate that ENGCG's makers claim.
TARGETS = (0.01, 0.003)
SHOWN_POINTS = 10
ABOUT = (
    "A tagger can miss fewer roles by offering more tags, so neither error means much alone. "
    "A threshold keeps the tags with at least that share of the likeliest tag's probability. A "
    "stage is a rule set stopped after that rule. Any other tagger is one point."
)
_AXES: dict[str, dict[str, Any]] = {
    "wrong_extra": {"title": "Wrong extra", "axis": {"format": "%"}},
    "tags_per_word": {
        "title": "Tags a word",
        "scale": {"type": "log", "nice": False, "padding": 10},
    },
}
_RATES = [
    Heading("Missing role", "percent"),
    Heading("Wrong extra", "percent"),
    Heading("Tags a word", "number"),
]


def tradeoff(taggers: object, corpora: Corpora = SAMPLE, **settings: Any) -> Study:
    """Each tagger's curve of missing roles against ambiguity. The arguments are `evaluate`'s."""
    if (given := Settings(**settings)).raw:
        raise ObviousError("a curve is traced on the gold words", "Leave out --raw.")
    with Evaluation(given) as evaluation:
        # Bad gold data is found before any slow tagger starts.
        texts = [open_corpus(spec, given) for spec in corpus_list(corpora)]
        started = evaluation.start(taggers)
        result = evaluation.run(started, texts)
        evidence = {found.reference.corpus.name: found for found in result.evidence}
        findings = {}
        for number, row in enumerate(result.results):
            if isinstance(row, Score) and isinstance(tagger := started[row.tagger], Tagger):
                try:
                    with progress.task(f"Tracing the curve of {row.tagger}"):
                        kind, curve = _curve(tagger, row.tagger, evidence[row.corpus])
                except Unfit:
                    kind, curve = "point", []
                    result.notes.append(
                        f"{row.tagger} is a point: its probabilities are not for {row.tagset} tags."
                    )
                except ObviousError as error:
                    result.results[number] = Failure(row.corpus, row.tagger, str(error))
                    continue
                findings[row.corpus, row.tagger] = _findings(row, kind, curve)
    return Study(result, findings, tradeoff_report)


def _curve(tagger: Tagger, name: str, evidence: Evidence) -> tuple[str, list[Point]]:
    reference = evidence.reference
    text = unescaped(reference.corpus, reference.bridges).without_answers()
    if isinstance(tagger, Rules):
        stages = by_stage(reference, text, tagger.tagger)
        return ("stages", stages) if len(stages) > 1 else ("point", [])
    with guarded():
        given = tagger.probabilities(text)
    if given is None:
        return "point", []
    return "thresholds", by_probability(reference, text, given, evidence.marked[name].tags, TARGETS)


def _findings(score: Score, kind: str, curve: list[Point]) -> dict[str, Any]:
    own = Point(None, score.missing_role, score.wrong_extra, score.tags_per_word)
    return {
        "kind": kind,
        "curve": [point._asdict() for point in curve or [own]],
        "lowest_missing_role": min(point.missing_role for point in [*curve, own]),
        "needed": [_needed([*curve, own], target) for target in TARGETS],
    }


def _needed(curve: list[Point], target: float) -> dict[str, Any]:
    """The least ambiguous point that misses no more than the target."""
    reaching = [point for point in curve if point.missing_role <= target]
    best = min(reaching, key=lambda point: point.tags_per_word, default=None)
    figures = best._asdict() if best else dict.fromkeys(Point._fields)
    return {"target": target, "reached": best is not None, **figures}


def tradeoff_report(study: Study) -> Report:
    result, tables, charts = study.result, list[Table](), list[Chart]()
    names = brief_names(result)
    for corpus in dict.fromkeys(row.corpus for row in result.results):
        found = {names[tagger]: row for tagger, row in study.on(corpus).items()}
        tables.append(_summary(study, corpus, names))
        for tagger, row in found.items():
            tables += _curves(row, f"{tagger} on {names[corpus]}")
        charts += [_chart(found, names[corpus], against) for against in _AXES if found]
    return study_report("The error trade-off", result, study.to_dict(), tables, [ABOUT], charts)


def _summary(study: Study, corpus: str, names: dict[str, str]) -> Table:
    headings = [Heading("Tagger"), *_RATES, Heading("Fewest missing", "percent")]
    headings += [Heading(f"Tags for {100 * t:g}% missing", "number") for t in TARGETS]
    rows, title = [], names[corpus]
    for score in (row for row in study.result.results if row.corpus == corpus):
        if isinstance(score, Failure):
            rows.append(failed_row(names[score.tagger], len(headings)))
            continue
        found = study.findings[corpus, score.tagger]
        title = f"{names[corpus]}: {score.words:,} words, {score.tagset} tags"
        rows.append(
            [
                names[score.tagger],
                score.missing_role,
                score.wrong_extra,
                score.tags_per_word,
                found["lowest_missing_role"],
                *(n["tags_per_word"] if n["reached"] else "not reached" for n in found["needed"]),
            ]
        )
    notes = ["The first three figures are the tagger's own, as in bench."]
    return Table(title, headings, rows, notes + failure_notes(study.result, corpus))


def _curves(found: dict[str, Any], subject: str) -> Iterator[Table]:
    if found["kind"] == "point":
        return
    headings = [Heading("After rule" if found["kind"] == "stages" else "Threshold"), *_RATES]
    rows = [
        [at if isinstance(at, str) else f"{at:.3g}", *rates]
        for at, *rates in map(dict.values, found["curve"])
    ]
    shown = sorted(set(np.linspace(0, len(rows) - 1, SHOWN_POINTS).round().astype(int).tolist()))
    if len(shown) == len(rows):
        yield Table(subject, headings, rows)
        return
    yield Table(
        f"{subject}: {len(shown)} of {len(rows)} points", headings, [rows[n] for n in shown]
    )
    yield Table(f"{subject}: every point", headings, rows, detail=True)


def _chart(found: dict[str, dict[str, Any]], corpus: str, against: str) -> Chart:
    # Each curve starts, with a mark, at its least ambiguous end.
    values = [
        {"tagger": tagger, "order": number, **point}
        for tagger, row in found.items()
        for number, point in enumerate(row["curve"][:: -1 if row["kind"] == "stages" else 1])
    ]
    highest = max(*TARGETS, *(value["missing_role"] for value in values))
    ticks = [tick for tick in (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1) if tick <= highest]
    missing = {
        "field": "missing_role",
        "type": "quantitative",
        "title": "Missing role",
        # Logarithmic, except that it has room for no errors at all.
        "scale": {"type": "symlog", "constant": 0.001, "domain": [0, 1.2 * highest], "nice": False},
        "axis": {"format": ".1~%", "values": ticks, "labelOverlap": False},
    }
    series = {"field": "tagger", "type": "nominal", "title": None, "scale": {"domain": [*found]}}
    x = {"field": against, "type": "quantitative", **_AXES[against]}
    encoding = {"x": x, "y": missing, "color": series}
    order = {"field": "order", "type": "quantitative"}
    layers = [
        {
            "data": {"values": [{"missing_role": target} for target in TARGETS]},
            "mark": {"type": "rule", "strokeDash": [2, 3], "color": "gray"},
            "encoding": {"y": missing},
        },
        {"mark": {"type": "line", "tooltip": True}, "encoding": encoding | {"order": order}},
        {
            "transform": [{"filter": "datum.order == 0"}],
            "mark": {"type": "point", "filled": True, "size": 80, "tooltip": True},
            "encoding": encoding | {"shape": series},
        },
    ]
    title = f"Missing roles against {_AXES[against]['title'].lower()} on {corpus}"
    about = "Lower and further left is better. The dotted lines mark 1% and 0.3% missing roles."
    return Chart(title, {"data": {"values": values}, "layer": layers}, about)
