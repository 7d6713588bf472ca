"""The ceiling and the suspect gold of a run, as tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..report.blocks import Cells, Table
from ..scoring.agreement import MOST_SUSPECTS, Agreement, Suspect
from .browser import address

SHOWN = 5
KEY = (
    "Taggers: how many give the likely label. Elsewhere: how often the corpus gives it to this "
    "word beside one of the same neighbours."
)


def ceiling_note(found: Agreement) -> str:
    return f"Ceiling: some tagger is right on {found.ceiling:.2%} of the words."


def suspect_tables(found: Agreement, name: str) -> list[Table]:
    """The likeliest few, and the rest as a detail."""
    first, rest = found.suspects[:SHOWN], found.suspects[SHOWN:]
    notes = [KEY + (f" --details lists {len(rest)} more." if rest else "")]
    title = f"Suspect gold in {name}, likeliest first"
    tables = [
        _table(title, first, name, 1, notes=notes),
        _table(f"More suspect gold in {name}", rest, name, SHOWN + 1, detail=True),
    ]
    return [table for table in tables if table.rows]


def _table(title: str, suspects: list[Suspect], corpus: str, rank: int, **more: Any) -> Table:
    """The place and the quotation lead to the sentence. `rank` is that of the first."""
    rows = list(map(_row, suspects))
    links = {
        (n, column): address(corpus=corpus, show="suspect", suspect=rank + n)
        for n, row in enumerate(rows)
        for column in (0, len(row) - 1)
    }
    return Table.of(title, rows, quotes=True, links=links, **more)


def _row(suspect: Suspect) -> Cells:
    return [
        ("Where", "text", suspect.place),
        ("Gold", "text", suspect.gold),
        ("Likely", "text", suspect.likely),
        ("Taggers", "count", suspect.taggers),
        ("Elsewhere", "count", suspect.elsewhere),
        ("Word in its sentence", "text", suspect.text),
    ]


def agreement_notes(found: Sequence[Agreement], names: Mapping[str, str]) -> Iterator[str]:
    """A summary for the overview, where the tables of suspects are only details."""
    if found:
        ceilings = "; ".join(f"{one.ceiling:.2%} on {names[one.task]}" for one in found)
        yield f"Ceiling, where some tagger is right: {ceilings}."
    if any(one.suspects for one in found):
        yield f"--details lists up to {MOST_SUSPECTS} gold labels of each that look wrong."
