"""What an entropy study found: as records, tables and charts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...names import short_names
from ...report.blocks import Cells, Chart, Credit, Heading, Opening, Table, columns
from ...report.charts import INK, Spec
from ...report.presentable import Presentable, Report
from ...scoring.units import explanation
from ..charts import category, chart, quantity, view
from ..sources import LYON_AND_BROWN
from .indicators import JUDGED_ORDERS, LEAST_VARIETY, Indicators, changes, judge
from .ngrams import Estimate
from .wording import LETTER_QUESTION, QUESTION, SCHEMES, described, on_letters, on_schemes

LETTERS = "letters"
MEANING = "Brackets round"
SUBJECTS = {
    "trees": "Subjects are from the corpus's trees.",
    "rules": "Subjects are from the rules of 'obvious decompose', for want of trees.",
    "trees and rules": "Subjects are from the trees, and from 'obvious decompose' where none is.",
}
EXPLANATIONS = [
    "Hn is the bits needed for a symbol, given the n-1 before it. Brackets count as symbols, so a "
    "lower Hn is no compression: see H3 per word.",
    "A scheme captures structure if H2 and H3 fall beyond their 95% intervals, both from the plain "
    "text (p) and from the same brackets placed at random, and if what it brackets varies: the "
    f"entropy of those tag strings, its variety, is at least {LEAST_VARIETY:g} bits.",
]
ABOUT_CHANGES = "Left of the dashed line, a symbol is easier to predict than in the plain text."
ABOUT_INTERVALS = " The short line under a mark is its 95% interval."
LETTER_EXPLANATIONS = [
    "Hn is the bits needed for a letter, given the n-1 before it. The 27th letter is the space."
]


@dataclass(frozen=True)
class Measured:
    """One text under one scheme. `plain` is the same text with no hypertags."""

    scheme: str
    indicators: Indicators
    signature: str
    subjects: str | None = None
    plain: Indicators | None = None

    @property
    def changes(self) -> dict[int, Estimate]:
        return changes(self.indicators, self.plain.entropies) if self.plain else {}

    @property
    def verdict(self) -> tuple[str, str] | tuple[None, None]:
        """The verdict and its reason."""
        return judge(self.indicators, self.plain) if self.plain else (None, None)


@dataclass(frozen=True)
class MeasuredText:
    """One corpus in one set of symbols. `punctuated` is the plain text before --no-punct."""

    name: str
    tagger: str | None
    tagset: str
    rows: list[Measured]
    punctuated: Indicators | None = None


@dataclass(frozen=True, repr=False)
class Entropies(Presentable):
    """The entropy indicators of some texts."""

    order: int
    texts: list[MeasuredText]
    notes: list[str]
    signature: str
    credits: list[Credit]
    inputs: Sequence[Path]

    def report(self) -> Report:
        return entropy_report(self)

    def _json(self) -> Mapping[str, object]:
        return {"signature": self.signature, "results": self.results}

    @property
    def results(self) -> list[dict[str, Any]]:
        """The JSON's record for each corpus, tagger and scheme. Its keys depend on the order."""
        return [self._record(text, row) for text in self.texts for row in text.rows]

    def _record(self, text: MeasuredText, row: Measured) -> dict[str, Any]:
        found, orders = row.indicators, range(self.order + 1)
        record: dict[str, Any] = {
            "corpus": text.name,
            "scheme": row.scheme,
            **{f"h{n}": found.h(n) for n in orders},
            "tagger": text.tagger,
            "tagset": text.tagset,
            "length": found.length,
            "symbols": found.alphabet,
            "intervals": {f"h{n}": found.interval(n) for n in found.entropies},
            "sampling": found.sampling,
            "seen_once": {f"h{n}": share for n, share in found.seen_once.items()},
            "signature": row.signature,
            "too_small_for": [n for n in orders[1:] if found.is_sparse(n)],
        }
        if text.tagset == LETTERS:
            return record
        (verdict, reason), change = row.verdict, row.changes
        record |= {
            "words": found.words,
            "h3_per_word": found.h3_per_word,
            "brackets": found.brackets,
            "subjects": row.subjects,
            "change": {f"h{n}": {"bits": d.bits, "margin": d.margin} for n, d in change.items()},
            "control": {f"h{n}": h.bits for n, h in found.control.items()},
            "variety": min(found.variety.values(), default=None),
            "variety_by_bracket": found.variety,
            "verdict": verdict,
            "reason": reason,
        }
        if text.punctuated and not row.plain:
            record["with_punctuation"] = {f"h{n}": text.punctuated.h(n) for n in JUDGED_ORDERS}
        return record


def entropy_report(result: Entropies) -> Report:
    """The tables and charts of what `entropy` or `letter_entropy` found.

    >>> entropy_report(entropy("sample")).title
    'Entropy indicators'
    """
    names, blocks = short_names(text.name for text in result.texts), list[Table | Chart]()
    answers = []
    for text in result.texts:
        title = names[text.name] + (f", tagged by {text.tagger}" if text.tagger else "")
        blocks += [_indicators(title, text, result.order), _intervals(title, text.rows)]
        if judged := [row for row in text.rows if row.plain]:
            answers.append(on_schemes(title, {row.scheme: row.verdict[0] for row in judged}))
            rows = [[row.scheme, SCHEMES.get(row.scheme), *row.verdict] for row in judged]
            headings = columns("text", "Scheme", MEANING, "Verdict", "Why")
            blocks.append(Table.of(f"Tests: {title}", map(_tests, judged)))
            blocks.append(Table(f"Verdicts: {title}", headings, rows))
            blocks += [_changes_chart(title, judged, n) for n in JUDGED_ORDERS]
        elif text.tagset == LETTERS:
            found = text.rows[-1].indicators
            answers.append(on_letters(title, text.rows[-1].scheme, found.h(1), found.h(3)))
        blocks.append(_orders_chart(title, text.rows, result.order))
    letters = all(text.tagset == LETTERS for text in result.texts)
    title = "Entropy of letters" if letters else "Entropy indicators"
    about = LETTER_EXPLANATIONS if letters else EXPLANATIONS
    opening = Opening(LETTER_QUESTION if letters else QUESTION, answers, LYON_AND_BROWN)
    return Report(
        title, [opening, *blocks], about, result.notes, result.signature, result.credits,
        inputs=result.inputs,
    )  # fmt: skip


def _indicators(title: str, text: MeasuredText, order: int) -> Table:
    plain, orders = text.rows[0].indicators, range(order + 1)
    rows: list[list[object]] = [[row.scheme, *map(row.indicators.h, orders)] for row in text.rows]
    headings = columns("precise", *(f"H{n}" for n in orders))
    if text.tagset == LETTERS:
        title, headings = f"{title}: {plain.length:,} letters", [Heading("Alphabet"), *headings]
    else:
        title += f": {plain.words:,} words, {text.tagset} tags"
        title += ", no punctuation" if text.punctuated else ""
        headings = [
            *columns("text", "Scheme", MEANING),
            *headings,
            Heading("H3 per word", "precise"),
        ]
        for cells, row in zip(rows, text.rows, strict=True):
            cells.insert(1, SCHEMES.get(row.scheme))
            cells.append(row.indicators.h3_per_word)
    notes = [SUBJECTS[row.subjects] for row in text.rows if row.subjects][:1]
    if (kept := text.punctuated) and plain.h(3) is not None:
        figures = f"H2 {kept.h(2):.4f} and H3 {kept.h(3):.4f}"
        notes.append(f"With punctuation, the plain text has {figures}.")
    return Table(
        title, headings, rows, [*notes, explanation(plain.sampling), *_too_small(text.rows, order)]
    )


def _too_small(rows: list[Measured], most: int) -> list[str]:
    for order in range(1, most + 1):
        for row in (row for row in rows if row.indicators.is_sparse(order)):
            why = f"it has no {order}-grams."
            if (share := row.indicators.seen_once.get(order)) is not None:
                once = f"{share:.0%} of the {order}-grams occur only once"
                why = f"in '{row.scheme}', {once}, so such figures are too low."
            return [f"The corpus is too small for H{order} and above: {why}"]
    return []


def _intervals(title: str, measured: list[Measured]) -> Table:
    rows = [
        [
            row.scheme,
            f"H{n}",
            h.bits,
            *(row.indicators.interval(n) or (None, None)),
            row.indicators.seen_once[n],
        ]
        for row in measured
        for n, h in row.indicators.entropies.items()
    ]
    headings = [*columns("text", "Scheme", "Order"), *columns("precise", "Bits", "From", "To")]
    headings.append(Heading("Seen once", "percent"))
    return Table(f"95% intervals: {title}", headings, rows, detail=True)


def _tests(row: Measured) -> Cells:
    found = row.indicators
    change = {n: _change(estimate) for n, estimate in row.changes.items()}
    control = {n: h.bits for n, h in found.control.items()}
    return [
        ("Scheme", "text", row.scheme),
        (MEANING, "text", SCHEMES.get(row.scheme)),
        ("Brackets", "count", found.brackets),
        *((f"H{n} less plain", "number", change.get(n)) for n in JUDGED_ORDERS),
        *((f"H{n} at random", "precise", control.get(n)) for n in JUDGED_ORDERS),
        ("Variety", "number", min(found.variety.values(), default=None)),
    ]


def _change(change: Estimate) -> str:
    return f"{change.bits:+.3f}" + ("" if change.margin is None else f" ± {change.margin:.3f}")


def _changes_chart(title: str, judged: list[Measured], order: int) -> Chart:
    values: list[Spec] = []
    for found in judged:
        if found.plain and (change := found.changes.get(order)):
            row = {"scheme": f"{described(found.scheme)}\n{found.verdict[0]}"}
            low, high = change.interval or (None, None)
            placed = {"bits": change.bits, "low": low, "high": high}
            values.append(row | {"brackets": "as the scheme places them"} | placed)
            if control := found.indicators.control.get(order):
                bits = (control - found.plain.entropies[order]).bits
                values.append(row | {"brackets": "placed at random", "bits": bits})
    two_lines = {"labelExpr": r"split(datum.label, '\n')", "labelOffset": -6, "labelLimit": 160}
    y = category("scheme", sort=None, axis=two_lines)
    # These marks are unlike those of the first taggers, which may be on the same page.
    colours = category("brackets", scale={"range": [INK, "#8d96a5"]})
    shapes = category("brackets", scale={"range": ["diamond", "cross"]})
    axis = f"Change in H{order} (bits a symbol)"
    # An interval is often narrower than its mark, so it stands below it.
    end = {"type": "tick", "yOffset": 11, "size": 7, "color": INK, "opacity": 1}
    layers = [
        view({"type": "rule", "strokeDash": [4, 4]}, x={"datum": 0}),
        view(
            {"type": "rule", "yOffset": 11},
            y=y,
            x=quantity("low", title=axis),
            x2={"field": "high"},
        ),
        *(view(end, y=y, x=quantity(side, title=axis)) for side in ("low", "high")),
        view("point", y=y, x=quantity("bits", title=axis), color=colours, shape=shapes),
    ]
    title = f"What each scheme does to H{order}: {title}"
    has_intervals = any(value.get("low") is not None for value in values)
    about = ABOUT_CHANGES + (ABOUT_INTERVALS if has_intervals else "")
    return chart(title, about, values, height={"step": 38}, layer=layers)


def _orders_chart(title: str, rows: list[Measured], order: int) -> Chart:
    values = [
        {"scheme": described(row.scheme), "order": f"H{n}", "bits": bits}
        for row in rows
        for n in range(order + 1)
        if (bits := row.indicators.h(n)) is not None
    ]
    series = category("scheme", scale={"domain": [described(row.scheme) for row in rows]})
    x = category("order", type="ordinal", sort=None, axis={"labelAngle": 0})
    y = quantity("bits", title="Bits a symbol", scale={"zero": False})
    encoding = {"x": x, "y": y, "color": series}
    layers = [{"mark": "line"}, view("point", shape=series)]
    about = "More context makes a symbol easier to predict."
    return chart(f"Entropy by order: {title}", about, values, encoding=encoding, layer=layers)
