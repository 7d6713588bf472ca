"""An entropy study as tables and charts."""

from typing import Any

from ...report.base import Chart, Heading, Report, Table
from ...support.names import short_names
from .indicators import JUDGED_ORDERS, LEAST_VARIETY
from .result import LETTERS, Entropies, Text

Record = dict[str, Any]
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


def entropy_report(result: Entropies) -> Report:
    names = short_names(text.name for text in result.texts)
    tables, charts = [], []
    for text in result.texts:
        records = [result.record(text, row) for row in text.rows]
        title = names[text.name] + (f", tagged by {text.tagger}" if text.tagger else "")
        tables += [_indicators(title, text, records, result.order), _intervals(title, records)]
        if judged := [record for record in records if record.get("verdict")]:
            tables += [_tests(title, judged), _verdicts(title, judged)]
            charts += [_changes_chart(title, records, n) for n in JUDGED_ORDERS]
        charts.append(_orders_chart(title, records, result.order))
    letters = all(text.tagset == LETTERS for text in result.texts)
    return Report(
        "Entropy of letters" if letters else "Entropy indicators",
        {"format": 1, "signature": result.signature or None, "results": result.results},
        tables,
        LETTER_EXPLANATIONS if letters else EXPLANATIONS,
        result.notes,
        result.signature,
        charts=charts,
        corpora=result.corpora,
    )


def _indicators(title: str, text: Text, records: list[Record], order: int) -> Table:
    plain = records[0]
    columns = {f"h{n}": Heading(f"H{n}", "precise") for n in range(order + 1)}
    if text.tagset == LETTERS:
        title += f": {plain['length']:,} letters"
    else:
        title += f": {plain['words']:,} words, {text.tagset} tags"
        title += ", no punctuation" if text.punctuated else ""
        columns["h3_per_word"] = Heading("H3 per word", "precise")
    notes = [SUBJECTS[r["subjects"]] for r in records if r.get("subjects")][:1]
    if (kept := plain.get("with_punctuation")) and plain["h3"] is not None:
        notes.append(
            f"With punctuation, the plain text has H2 {kept['h2']:.4f} and H3 {kept['h3']:.4f}."
        )
    return Table(
        title,
        [Heading("Alphabet" if text.tagset == LETTERS else "Scheme"), *columns.values()],
        [[record["scheme"], *map(record.get, columns)] for record in records],
        [*notes, *_too_small(records)],
    )


def _too_small(records: list[Record]) -> list[str]:
    sparse = [(min(r["too_small_for"]), n) for n, r in enumerate(records) if r["too_small_for"]]
    if not sparse:
        return []
    order, record = min(sparse)[0], records[min(sparse)[1]]
    share = record["seen_once"].get(f"h{order}")
    why = (
        f"it has no {order}-grams."
        if share is None
        else f"in '{record['scheme']}', {share:.0%} of the {order}-grams occur only once, so such "
        "figures are too low."
    )
    return [f"The corpus is too small for H{order} and above: {why}"]


def _intervals(title: str, records: list[Record]) -> Table:
    rows = [
        [record["scheme"], key.upper(), record[key], low, high, record["seen_once"][key]]
        for record in records
        for key, (low, high) in record["intervals"].items()
    ]
    bits = [Heading(name, "precise") for name in ("Bits", "From", "To")]
    headings = [Heading("Scheme"), Heading("Order"), *bits, Heading("Seen once", "percent")]
    return Table(f"95% intervals: {title}", headings, rows, detail=True)


def _tests(title: str, records: list[Record]) -> Table:
    keys = [f"h{n}" for n in JUDGED_ORDERS]
    headings = [
        Heading("Scheme"),
        Heading("Brackets", "count"),
        *(Heading(f"{key.upper()} less plain", "number") for key in keys),
        *(Heading(f"{key.upper()} at random", "precise") for key in keys),
        Heading("Variety", "number"),
    ]
    rows = [
        [
            record["scheme"],
            record["brackets"],
            *(_with_margin(record["change"].get(key)) for key in keys),
            *map(record["control"].get, keys),
            record["variety"],
        ]
        for record in records
    ]
    return Table(f"Tests: {title}", headings, rows)


def _with_margin(change: Record | None) -> str | None:
    return f"{change['bits']:+.3f} ± {change['margin']:.3f}" if change else None


def _verdicts(title: str, records: list[Record]) -> Table:
    rows = [[record["scheme"], record["verdict"], record["reason"]] for record in records]
    return Table(f"Verdicts: {title}", list(map(Heading, ("Scheme", "Verdict", "Why"))), rows)


def _changes_chart(title: str, records: list[Record], order: int) -> Chart:
    key = f"h{order}"
    plain, values = records[0][key], []
    for record in records[1:]:
        if change := record["change"].get(key):
            row = {"scheme": f"{record['scheme']}: {record['verdict']}"}
            low, high = (change["bits"] + side * change["margin"] for side in (-1, 1))
            placed = {"bits": change["bits"], "low": low, "high": high}
            values.append(row | {"brackets": "as the scheme places them"} | placed)
            if (control := record["control"].get(key)) is not None:
                values.append(row | {"brackets": "placed at random", "bits": control - plain})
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


def _orders_chart(title: str, records: list[Record], order: int) -> Chart:
    values = [
        {"scheme": record["scheme"], "order": f"H{n}", "bits": record[f"h{n}"]}
        for record in records
        for n in range(order + 1)
        if record[f"h{n}"] is not None
    ]
    series: Record = {"field": "scheme", "type": "nominal", "title": None}
    series |= {"scale": {"domain": [record["scheme"] for record in records]}}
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
