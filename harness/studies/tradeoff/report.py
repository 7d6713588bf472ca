"""The tables and charts of the trade-off."""

from collections.abc import Iterator

import numpy as np

from ...report.blocks import Chart, Heading, Table, columns
from ...report.charts import Spec
from ...report.presentable import Report
from ...scoring.score import Failure, Score
from ..charts import category, chart, quantity, view
from ..study import Study, failed_row
from .curves import TARGETS, Curve

SHOWN_POINTS = 10
ABOUT = (
    "A tagger can miss fewer roles by offering more tags, so neither error means much alone. "
    "A threshold keeps the tags with at least that share of the likeliest tag's probability. A "
    "stage is a rule set stopped after that rule. Any other tagger is one point."
)
_LOG = {"type": "log", "nice": False, "padding": 10}
_AXES: dict[str, Spec] = {
    "wrong_extra": {"title": "Wrong extra", "axis": {"format": "%"}},
    "tags_per_word": {"title": "Tags a word", "scale": _LOG},
}
_RATES = [*columns("percent", "Missing role", "Wrong extra"), Heading("Tags a word", "number")]


def tradeoff_report(study: Study[Curve]) -> Report:
    result, blocks = study.result, list[Table | Chart]()
    for corpus, rows in result.by_task().items():
        found, name = study.on(corpus), result.names[corpus]
        blocks.append(_summary(study, rows))
        for tagger, row in found.items():
            blocks += _curves(row, f"{tagger} on {name}")
        blocks += [_chart(found, name, against) for against in _AXES if found]
    return result.report_of("The error trade-off", blocks, [ABOUT])


def _summary(study: Study[Curve], scores: list[Score | Failure]) -> Table:
    corpus, names = scores[0].corpus, study.result.names
    headings = [Heading("Tagger"), *_RATES, Heading("Fewest missing", "percent")]
    headings += [Heading(f"Tags for {100 * t:g}% missing", "number") for t in TARGETS]
    rows, title = [], names[corpus]
    for score in scores:
        if isinstance(score, Failure):
            rows.append(failed_row(names[score.tagger], len(headings)))
            continue
        found = study.findings[corpus, score.tagger]
        title = f"{names[corpus]}: {score.words:,} words, {score.tagset} tags"
        own = score.missing_role, score.wrong_extra, score.tags_per_word
        needed = (n["tags_per_word"] if n["reached"] else "not reached" for n in found["needed"])
        rows.append([names[score.tagger], *own, found["lowest_missing_role"], *needed])
    note = "The first three figures are the tagger's own, as in bench."
    return Table(title, headings, rows, [note, *study.result.failure_notes(corpus)])


def _curves(found: Curve, subject: str) -> Iterator[Table]:
    if found["kind"] == "point":
        return
    headings = [Heading("After rule" if found["kind"] == "stages" else "Threshold"), *_RATES]
    rows = [
        [at if isinstance(at, str) else f"{at:.3g}", *rates]
        for at, *rates in (point.values() for point in found["curve"])
    ]
    shown = sorted(set(np.linspace(0, len(rows) - 1, SHOWN_POINTS).round().astype(int).tolist()))
    if len(shown) == len(rows):
        yield Table(subject, headings, rows)
        return
    title = f"{subject}: {len(shown)} of {len(rows)} points"
    yield Table(title, headings, [rows[n] for n in shown])
    yield Table(f"{subject}: every point", headings, rows, detail=True)


def _chart(found: dict[str, Curve], corpus: str, against: str) -> Chart:
    # Each curve starts, with a mark, at its least ambiguous end.
    values: list[Spec] = [
        {"tagger": tagger, "order": number, **point}
        for tagger, row in found.items()
        for number, point in enumerate(row["curve"][:: -1 if row["kind"] == "stages" else 1])
    ]
    highest = max(*TARGETS, *(value["missing_role"] for value in values))
    ticks = [tick for tick in (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1) if tick <= highest]
    # Logarithmic, except that it has room for no errors at all.
    scale = {"type": "symlog", "constant": 0.001, "domain": [0, 1.2 * highest], "nice": False}
    axis = {"format": ".1~%", "values": ticks, "labelOverlap": False}
    x = quantity(against, **_AXES[against])
    y = quantity("missing_role", title="Missing role", scale=scale, axis=axis)
    series = category("tagger", scale={"domain": [*found]})
    targets = view({"type": "rule", "strokeDash": [2, 3], "color": "gray"}, y=y)
    targets["data"] = {"values": [{"missing_role": target} for target in TARGETS]}
    lines = view({"type": "line", "tooltip": True}, x=x, y=y, color=series, order=quantity("order"))
    mark = {"type": "point", "filled": True, "size": 80, "tooltip": True}
    starts = view(mark, x=x, y=y, color=series, shape=series)
    starts["transform"] = [{"filter": "datum.order == 0"}]
    title = f"Missing roles against {_AXES[against]['title'].lower()} on {corpus}"
    about = "Lower and further left is better. The dotted lines mark 1% and 0.3% missing roles."
    return chart(title, about, values, layer=[targets, lines, starts])
