"""The tables and charts of the difficulty study."""

from dataclasses import replace
from typing import Any

from ...names import short_names
from ...options import GROUPINGS
from ...report.blocks import Chart, Heading, Table, columns
from ...report.presentable import Report
from ...scoreboard.result import Result
from ..study import failure_tables
from .correlations import ENOUGH_TEXTS, MEASURES, Correlation, Row
from .variety import COMMONEST, FITTED_RANKS, WINDOW

MOST_LINES = 8
ABOUT = (
    f"Verb forms: how many of {WINDOW} verbs in a row differ in form or frame; the paper's Table 2 "
    f"has 44 to 64. Slopes are of log count on log rank, over the {FITTED_RANKS} commonest. "
    "Cover is the share of the words that the commonest constructions account for. Figures from "
    "trees and from tags are not comparable."
)


def difficulty_report(result: Result, rows: list[Row], correlations: list[Correlation]) -> Report:
    names = short_names(name for row in rows for name in (row["corpus"], *row["errors"]))
    tables = [_variety(rows, names), _zipf(rows, names)]
    if correlations:
        tables += [_errors(rows, names), _correlated(correlations, names)]
    charts = [_chart(rows, names, kind) for kind in ("words", "constructions")]
    return result.report_of(
        "Corpus difficulty", [*tables, *failure_tables(result), *charts], [ABOUT]
    )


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
        *columns("number", "Verb forms", "SD"),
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


def _correlated(correlations: list[Correlation], names: dict[str, str]) -> Table:
    headings = [*columns("text", "Tagger", "Measure"), Heading("Texts", "count")]
    headings += columns("number", "Spearman's rho", "95% interval")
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
