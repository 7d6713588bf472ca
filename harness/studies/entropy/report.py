"""What `entropy` and `letter_entropy` return, and its tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...names import short_names
from ...report.blocks import Cell, Cells, Chart, Credit, Opening, Table
from ...report.presentable import Presentable, Report
from ...scoring.units import explanation
from ..sources import LYON_AND_BROWN
from .charts import changes_chart, orders_chart
from .indicators import JUDGED_ORDERS, LEAST_SAVING, LEAST_VARIETY
from .ngrams import Estimate
from .results import LETTERS, Measured, MeasuredText, record
from .wording import LETTER_QUESTION, QUESTION, SCHEMES, on_letters, on_schemes

SUBJECTS = {
    "trees": "Subjects are from the corpus's trees.",
    "rules": "Subjects are from the rules of 'obvious decompose', for want of trees.",
    "trees and rules": "Subjects are from the trees, and from 'obvious decompose' where none is.",
}
EXPLANATIONS = [
    "Hn is the bits needed for a symbol, given the n-1 before it. Brackets count as symbols, so a "
    "lower Hn is no compression: see H3 per word.",
    "Variety is the entropy of the strings of tags inside the brackets. Saving is the bits of H3 "
    "that a bracket saves against one placed at random.",
    "A scheme captures structure if H2 and H3 fall beyond their 95% intervals, both from the plain "
    "text (p) and from the same brackets placed at random, with a variety of at least "
    f"{LEAST_VARIETY:g} and a saving of at least {LEAST_SAVING:g}.",
]
LETTER_EXPLANATIONS = [
    "Hn is the bits needed for a letter, given the n-1 before it. Case and accents are ignored, "
    "and the 27th letter is the space."
]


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
        return [record(text, row, self.order) for text in self.texts for row in text.rows]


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
            blocks.append(Table.of(f"Tests: {title}", map(_tests, judged)))
            blocks.append(Table.of(f"Verdicts: {title}", map(_verdict, judged)))
            blocks += [changes_chart(title, judged, n) for n in JUDGED_ORDERS]
        elif text.tagset == LETTERS:
            found = text.rows[-1].indicators
            answers.append(on_letters(title, text.rows[-1].scheme, found.h(1), found.h(3)))
        blocks.append(orders_chart(title, text.rows, result.order))
    letters = all(text.tagset == LETTERS for text in result.texts)
    title = "Entropy of letters" if letters else "Entropy indicators"
    about = LETTER_EXPLANATIONS if letters else EXPLANATIONS
    opening = Opening(LETTER_QUESTION if letters else QUESTION, answers, LYON_AND_BROWN)
    return Report(
        title, [opening, *blocks], about, result.notes, result.signature, result.credits,
        inputs=result.inputs,
    )  # fmt: skip


def _scheme(row: Measured) -> Cells:
    """A scheme's name and what it brackets, which for a user's is the names of its brackets."""
    meaning = SCHEMES.get(row.scheme) or ", ".join(row.indicators.variety) or None
    return [("Scheme", "text", row.scheme), ("Brackets round", "text", meaning)]


def _indicators(title: str, text: MeasuredText, order: int) -> Table:
    def cells(row: Measured) -> Cells:
        entropies: Cells = [(f"H{n}", "precise", row.indicators.h(n)) for n in range(order + 1)]
        if text.tagset == LETTERS:
            return [("Alphabet", "text", row.scheme), *entropies]
        return [*_scheme(row), *entropies, ("H3 per word", "precise", row.indicators.h3_per_word)]

    plain = text.rows[0].indicators
    if text.tagset == LETTERS:
        title += f": {plain.length:,} letters"
    else:
        title += f": {plain.words:,} words, {text.tagset} tags"
        title += ", no punctuation" if text.punctuated else ""
    notes = [SUBJECTS[row.subjects] for row in text.rows if row.subjects][:1]
    if (kept := text.punctuated) and plain.h(3) is not None:
        figures = f"H2 {kept.h(2):.4f} and H3 {kept.h(3):.4f}"
        notes.append(f"With punctuation, the plain text has {figures}.")
    notes += [explanation(plain.sampling), *_too_small(text.rows, order)]
    return Table.of(title, map(cells, text.rows), notes)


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
    def cells(row: Measured, order: int) -> Cells:
        low, high = row.indicators.interval(order) or (None, None)
        return [
            ("Scheme", "text", row.scheme),
            ("Order", "text", f"H{order}"),
            ("Bits", "precise", row.indicators.h(order)),
            ("From", "precise", low),
            ("To", "precise", high),
            ("Seen once", "percent", row.indicators.seen_once[order]),
        ]

    rows = (cells(row, order) for row in measured for order in row.indicators.entropies)
    return Table.of(f"95% intervals: {title}", rows, detail=True)


def _tests(row: Measured) -> Cells:
    found, own, at_random = row.indicators, row.changes, row.changes_at_random
    return [
        ("Scheme", "text", row.scheme),
        ("Brackets", "count", found.brackets),
        *(_change(f"H{n} change", own.get(n), with_margin=True) for n in JUDGED_ORDERS),
        *(_change(f"H{n} change at random", at_random.get(n)) for n in JUDGED_ORDERS),
        ("Variety", "number", min(found.variety.values(), default=None)),
        ("Saving", "number", found.saving),
    ]


def _change(heading: str, change: Estimate | None, with_margin: bool = False) -> Cell:
    if change is None:
        return heading, "number", None
    margin = f" ± {change.margin:.3f}" if with_margin and change.margin is not None else ""
    return heading, "number", f"{change.bits:+.3f}{margin}"


def _verdict(row: Measured) -> Cells:
    verdict, reason = row.verdict
    return [*_scheme(row), ("Verdict", "text", verdict), ("Why", "text", reason)]
