"""An entropy study as tables and charts."""

from collections.abc import Mapping

from ...names import short_names
from ...report.blocks import Chart, Heading, Table, columns
from ...report.charts import Spec
from ...report.presentable import Report
from .indicators import JUDGED_ORDERS, LEAST_VARIETY
from .measured import LETTERS, Measured, MeasuredText, Measurements

SUBJECTS = {
    "trees": "Subjects are from the corpus's trees.",
    "rules": "Subjects are from the rules of 'obvious decompose', for want of trees.",
    "trees and rules": "Subjects are from the trees, and from 'obvious decompose' where none is.",
}
EXPLANATIONS = [
    "Hn is the bits needed for a symbol, given the n-1 before it. Hypertags add symbols, so a "
    "lower Hn is no compression: see H3 per word.",
    "A scheme captures structure if H2 and H3 fall beyond their 95% intervals, both from the plain "
    "text (p) and from the same brackets placed at random, and if what it brackets varies: the "
    f"entropy of those tag strings, its variety, is at least {LEAST_VARIETY:g} bits.",
]
LETTER_EXPLANATIONS = [
    "Hn is the bits needed for a letter, given the n-1 before it. The 27th letter is the space."
]


def entropy_report(result: Measurements) -> Report:
    """The tables and charts of what `entropy` or `letter_entropy` found.

    >>> entropy_report(entropy("sample")).title
    'Entropy indicators'
    """
    names, blocks = short_names(text.name for text in result.texts), list[Table | Chart]()
    for text in result.texts:
        title = names[text.name] + (f", tagged by {text.tagger}" if text.tagger else "")
        blocks += [_indicators(title, text, result.order), _intervals(title, text.rows)]
        if judged := [row for row in text.rows if row.plain]:
            rows = [[row.scheme, *row.verdict] for row in judged]
            verdicts = Table(
                f"Verdicts: {title}", columns("text", "Scheme", "Verdict", "Why"), rows
            )
            blocks += [_tests(title, judged), verdicts]
            blocks += [_changes_chart(title, judged, n) for n in JUDGED_ORDERS]
        blocks.append(_orders_chart(title, text.rows, result.order))
    letters = all(text.tagset == LETTERS for text in result.texts)
    title = "Entropy of letters" if letters else "Entropy indicators"
    about = LETTER_EXPLANATIONS if letters else EXPLANATIONS
    return Report(
        title, blocks, about, result.notes, result.signature, result.credits, inputs=result.inputs
    )


def _indicators(title: str, text: MeasuredText, order: int) -> Table:
    plain, orders = text.rows[0].indicators, range(order + 1)
    rows: list[list[object]] = [[row.scheme, *map(row.indicators.h, orders)] for row in text.rows]
    headings = columns("precise", *(f"H{n}" for n in orders))
    if text.tagset == LETTERS:
        title, headings = f"{title}: {plain.length:,} letters", [Heading("Alphabet"), *headings]
    else:
        title += f": {plain.words:,} words, {text.tagset} tags"
        title += ", no punctuation" if text.punctuated else ""
        headings = [Heading("Scheme"), *headings, Heading("H3 per word", "precise")]
        for cells, row in zip(rows, text.rows, strict=True):
            cells.append(row.indicators.h3_per_word)
    notes = [SUBJECTS[row.subjects] for row in text.rows if row.subjects][:1]
    if (kept := text.punctuated) and plain.h(3) is not None:
        notes.append(
            f"With punctuation, the plain text has H2 {kept.h(2):.4f} and H3 {kept.h(3):.4f}."
        )
    return Table(title, headings, rows, [*notes, *_too_small(text.rows, order)])


def _too_small(rows: list[Measured], most: int) -> list[str]:
    for order in range(1, most + 1):
        for row in (row for row in rows if row.indicators.is_sparse(order)):
            why = f"it has no {order}-grams."
            if (share := row.indicators.seen_once.get(order)) is not None:
                why = (
                    f"in '{row.scheme}', {share:.0%} of the {order}-grams occur only once, so such "
                )
                why += "figures are too low."
            return [f"The corpus is too small for H{order} and above: {why}"]
    return []


def _intervals(title: str, measured: list[Measured]) -> Table:
    rows = [
        [row.scheme, f"H{n}", h.bits, *row.indicators.interval(n), row.indicators.seen_once[n]]
        for row in measured
        for n, h in row.indicators.entropies.items()
    ]
    headings = [*columns("text", "Scheme", "Order"), *columns("precise", "Bits", "From", "To")]
    return Table(
        f"95% intervals: {title}", [*headings, Heading("Seen once", "percent")], rows, detail=True
    )


def _tests(title: str, judged: list[Measured]) -> Table:
    headings = [
        Heading("Scheme"),
        Heading("Brackets", "count"),
        *columns("number", *(f"H{n} less plain" for n in JUDGED_ORDERS)),
        *columns("precise", *(f"H{n} at random" for n in JUDGED_ORDERS)),
        Heading("Variety", "number"),
    ]
    rows = [
        [
            row.scheme,
            row.indicators.brackets,
            *(d and f"{d.bits:+.3f} ± {d.margin:.3f}" for d in map(row.changes.get, JUDGED_ORDERS)),
            *(h and h.bits for h in map(row.indicators.control.get, JUDGED_ORDERS)),
            min(row.indicators.variety.values(), default=None),
        ]
        for row in judged
    ]
    return Table(f"Tests: {title}", headings, rows)


def _changes_chart(title: str, judged: list[Measured], order: int) -> Chart:
    values: list[Mapping[str, object]] = []
    for found in judged:
        if found.plain and (change := found.changes.get(order)):
            row = {"scheme": f"{found.scheme}: {found.verdict[0]}"}
            placed = {"bits": change.bits, "low": change.interval[0], "high": change.interval[1]}
            values.append(row | {"brackets": "as the scheme places them"} | placed)
            if control := found.indicators.control.get(order):
                bits = (control - found.plain.entropies[order]).bits
                values.append(row | {"brackets": "placed at random", "bits": bits})
    y = {"field": "scheme", "type": "nominal", "sort": None, "title": None}
    x = {"type": "quantitative", "title": f"H{order} less that of the plain text (bits a symbol)"}
    series = {"field": "brackets", "type": "nominal", "title": None}
    span = {"y": y, "x": x | {"field": "low"}, "x2": {"field": "high"}}
    point = {"y": y, "x": x | {"field": "bits"}, "color": series, "shape": series}
    layers = [
        {"mark": {"type": "rule", "strokeDash": [4, 4]}, "encoding": {"x": {"datum": 0}}},
        {"mark": "rule", "encoding": span},
        {"mark": "point", "encoding": point},
    ]
    return Chart(
        f"What each scheme does to H{order}: {title}",
        {"data": {"values": values}, "height": {"step": 32}, "layer": layers},
        "Left of the dashed line, a symbol is easier to predict than in the plain text. "
        "The bars are 95% intervals.",
    )


def _orders_chart(title: str, rows: list[Measured], order: int) -> Chart:
    values = [
        {"scheme": row.scheme, "order": f"H{n}", "bits": bits}
        for row in rows
        for n in range(order + 1)
        if (bits := row.indicators.h(n)) is not None
    ]
    series: Spec = {"field": "scheme", "type": "nominal", "title": None}
    series |= {"scale": {"domain": [row.scheme for row in rows]}}
    axis = {"labelAngle": 0}
    encoding = {
        "x": {"field": "order", "type": "ordinal", "sort": None, "title": None, "axis": axis},
        "y": {"field": "bits", "type": "quantitative", "title": "Bits a symbol"}
        | {"scale": {"zero": False}},
        "color": series,
    }
    layers = [{"mark": "line"}, {"mark": "point", "encoding": {"shape": series}}]
    spec = {"data": {"values": values}, "encoding": encoding, "layer": layers}
    return Chart(
        f"Entropy by order: {title}", spec, "More context makes a symbol easier to predict."
    )
