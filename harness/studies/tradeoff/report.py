"""The tables and charts of the trade-off."""

from collections.abc import Iterator

import numpy as np

from ...names import how_many
from ...report.blocks import Cell, Cells, Chart, Heading, Opening, Table, columns
from ...report.charts import Spec
from ...report.plots import by_tagger
from ...report.presentable import Report
from ...scoring.score import Score
from ..charts import chart, quantity, view
from ..sources import entwisle_and_powers
from ..study import Study, with_failures
from .curves import TARGETS, Curve, Needed, Point

SHOWN_POINTS = 10
QUESTION = (
    "How many tags must a tagger offer for each word, so as almost never to miss the right one?"
)
ABOUT = (
    "A tagger can miss fewer roles by offering more tags, so neither error means much alone. "
    "A threshold keeps the tags with at least that share of the likeliest tag's probability. A "
    "rule set has a point after each rule. Any other tagger is one point."
)
APART = (
    "A tagger's answers are not always its likeliest tags: tags may tie, or the probabilities may "
    "be for another tagset, as spaCy's are. Rank taggers by their own figures."
)
_LOG = {"type": "log", "nice": False, "padding": 10}
_AXES: dict[str, Spec] = {
    "wrong_extra": {"title": "Wrong extra", "axis": {"format": "%"}},
    "tags_per_word": {"title": "Tags a word", "scale": _LOG},
}
_RATES = [*columns("percent", "Missing role", "Wrong extra"), Heading("Tags a word", "number")]


def tradeoff_report(study: Study[Curve]) -> Report:
    result, blocks, answers = study.result, list[Table | Chart](), list[str]()
    for corpus, rows in result.by_task().items():
        found, name = study.on(corpus), result.names[corpus]
        scores = {result.names[row.tagger]: row for row in rows if isinstance(row, Score)}
        apart = {tagger: _apart(tagger, scores[tagger], row) for tagger, row in found.items()}
        notes = [*filter(None, apart.values()), APART] if any(apart.values()) else []
        blocks.append(_summary(study, corpus, list(scores.values()), notes))
        for tagger, row in found.items():
            subject = f"{tagger} on {name}"
            blocks += _curves(row, subject, [apart[tagger]] if apart[tagger] else [])
            answers.append(_answer(subject, scores[tagger], row))
        blocks += [_chart(found, scores, name, against, notes) for against in _AXES if found]
    opening = Opening(QUESTION, answers, entwisle_and_powers("section 5.1"))
    return result.report_of("The error trade-off", [opening, *blocks], [ABOUT])


def _answer(subject: str, score: Score, found: Curve) -> str:
    said = f"{subject} misses {score.missing_role:.2%} of the right tags"
    needed = found["needed"][0]
    if score.missing_role <= needed["target"]:
        return f"{said}, with {score.tags_per_word:.2f} tags a word."
    if needed["reached"]:
        tags = f"{needed['tags_per_word']:.2f} tags a word"
        return f"{said}. To miss only {needed['target']:.0%}, it needs {tags}."
    if found["kind"] == "point":
        return f"{said}, and gives us no further tags to try."
    least = f"{found['lowest_missing_role']:.2%}"
    return f"{said}. It never gets down to {needed['target']:.0%}: its fewest is {least}."


def _from_the_start(found: Curve) -> list[Point]:
    """A curve starts at its least ambiguous end."""
    return found["curve"][:: -1 if found["kind"] == "stages" else 1]


def _apart(tagger: str, score: Score, found: Curve) -> str:
    """What to say of a curve that does not start at the tagger's own figure."""
    start, own = f"{_from_the_start(found)[0]['missing_role']:.2%}", f"{score.missing_role:.2%}"
    said = f"The curve of {tagger} starts at {start} missing roles, not at its own {own}."
    return "" if start == own else said


def _summary(study: Study[Curve], corpus: str, scores: list[Score], notes: list[str]) -> Table:
    names = study.result.names

    def cells(score: Score) -> Cells:
        found = study.findings[corpus, score.tagger]
        return [
            ("Tagger", "text", names[score.tagger]),
            ("Missing role", "percent", score.missing_role),
            ("Wrong extra", "percent", score.wrong_extra),
            ("Tags a word", "number", score.tags_per_word),
            ("Fewest missing", "percent", found["lowest_missing_role"]),
            *map(_needed_cell, found["needed"]),
        ]

    title = names[corpus]
    if scores:
        title += f": {how_many(scores[0].words, 'word')}, {scores[0].tagset} tags"
        notes = ["The first three figures are the tagger's own, as in bench.", *notes]
    return with_failures(Table.of(title, map(cells, scores), notes), study.result, corpus)


def _needed_cell(needed: Needed) -> Cell:
    tags = needed["tags_per_word"] if needed["reached"] else "not reached"
    return f"Tags for {100 * needed['target']:g}% missing", "number", tags


def _curves(found: Curve, subject: str, notes: list[str]) -> Iterator[Table]:
    if found["kind"] == "point":
        return
    headings = [Heading("After rule" if found["kind"] == "stages" else "Threshold"), *_RATES]
    rows = [
        [at if isinstance(at, str) else f"{at:.3g}", *rates]
        for at, *rates in (point.values() for point in found["curve"])
    ]
    shown = _shown(found)
    if len(shown) == len(rows):
        yield Table(subject, headings, rows, notes)
        return
    title = f"{subject}: {len(shown)} of {len(rows)} points"
    yield Table(title, headings, [rows[n] for n in shown], notes)
    yield Table(f"{subject}: every point", headings, rows, detail=True)


def _shown(found: Curve) -> list[int]:
    """The numbers of some evenly spaced points, and of those that the summary quotes."""
    points = found["curve"]
    spaced = np.linspace(0, len(points) - 1, SHOWN_POINTS).round().astype(int).tolist()
    fewest = min(range(len(points)), key=lambda n: points[n]["missing_role"])
    quoted = {(needed["at"], needed["tags_per_word"]) for needed in found["needed"]}
    reaching = (n for n, each in enumerate(points) if (each["at"], each["tags_per_word"]) in quoted)
    return sorted({*spaced, fewest, *reaching})


def _chart(
    found: dict[str, Curve], scores: dict[str, Score], corpus: str, against: str, notes: list[str]
) -> Chart:
    values: list[Spec] = [
        {"Tagger": tagger, "order": number, **point}
        for tagger, row in found.items()
        for number, point in enumerate(_from_the_start(row))
    ]
    own = [
        {"Tagger": tagger, **{rate: getattr(score, rate) for rate in ("missing_role", *_AXES)}}
        for tagger, score in scores.items()
    ]
    highest = max(*TARGETS, *(value["missing_role"] for value in values + own))
    ticks = [tick for tick in (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1) if tick <= highest]
    # Logarithmic, except that it has room for no errors at all.
    scale = {"type": "symlog", "constant": 0.001, "domain": [0, 1.2 * highest], "nice": False}
    axis = {"format": ".1~%", "values": ticks, "labelOverlap": False}
    x = quantity(against, **_AXES[against])
    y = quantity("missing_role", title="Missing role", scale=scale, axis=axis)
    series = by_tagger([*found])
    targets = view({"type": "rule", "strokeDash": [2, 3], "color": "gray"}, y=y)
    targets["data"] = {"values": [{"missing_role": target} for target in TARGETS]}
    lines = view({"type": "line", "tooltip": True}, x=x, y=y, color=series, order=quantity("order"))
    mark = {"type": "point", "filled": True, "size": 80, "tooltip": True}
    marks = view(mark, x=x, y=y, color=series, shape=series) | {"data": {"values": own}}
    title = f"Missing roles against {_AXES[against]['title'].lower()} on {corpus}"
    about = (
        "Lower and further left is better. Each mark is a tagger's own figures, as in the table. "
        "The dotted lines are at 1% and 0.3% missing roles."
    )
    return chart(title, " ".join([about, *notes]), values, layer=[targets, lines, marks])
