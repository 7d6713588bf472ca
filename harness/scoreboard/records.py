"""A run as one flat table, for a data frame, CSV or Parquet."""

from functools import reduce
from typing import Any

from ..names import safe_names
from ..privacy import safe_argument
from ..report.blocks import Failed, Heading, Kind, Records, Table, columns
from ..scoring.figures import RATES
from ..scoring.outcomes import OUTCOMES
from ..scoring.score import Failure, Score
from .board import Scoreboard

# The figures of `records`: each column's name, kind and path in a score's JSON.
_COLUMNS: list[tuple[str, Kind, tuple[str, ...]]] = [
    ("tagset", "text", ("tagset",)),
    ("words", "count", ("words",)),
    ("sentences", "count", ("sentences",)),
    ("rebalanced_accuracy", "percent", ("rebalanced", "accuracy")),
    ("rebalanced_accuracy", "interval", ("intervals", "rebalanced", "accuracy")),
    ("accuracy", "percent", ("accuracy",)),
    ("accuracy", "interval", ("intervals", "accuracy")),
    *((rate, "percent", (rate,)) for rate in (*RATES[1:], "hard_accuracy", "sentence_accuracy")),
    *((f"rebalanced_{rate}", "multiple", ("rebalanced", rate)) for rate in RATES[1:]),
    *((f"zero_level_{rate}", "percent", ("zero_level", rate)) for rate in (*RATES, "untagged")),
    *((outcome, "count", ("counts", outcome)) for outcome in OUTCOMES),
    ("tags_per_word", "number", ("tags_per_word",)),
    ("words_per_second", "number", ("words_per_second",)),
    ("baseline", "text", ("baseline",)),
    ("version", "text", ("version",)),
    ("macro_f1", "percent", ("macro_f1",)),
    ("seeds", "count", ("seeds", "count")),
    ("accuracy_sd", "percent", ("seeds", "accuracy_sd")),
]


def records(board: Scoreboard) -> Records:
    """A run as one flat table: a row for each corpus, layer and tagger, named as in the JSON."""
    headings = columns("text", "corpus", "tagger")
    headings += (Heading(name, kind) for name, kind, _ in _COLUMNS)
    headings += columns("text", "error", "signature", "layer")
    names = safe_names(name for row in board.results for name in (row.corpus, row.tagger))
    rows = [[names[row.corpus], names[row.tagger], *_record(row)] for row in board.results]
    return Records(Table("", headings, rows))


def _record(row: Score | Failure) -> list[object]:
    if isinstance(row, Failure):
        blanks = [None] * len(_COLUMNS)
        return [*blanks, Failed(row.tagger, row.error), None, row.layer]
    json: Any = vars(row) | {"baseline": row.baseline and safe_argument(row.baseline)}
    cells = (reduce(lambda tree, key: tree and tree[key], path, json) for *_, path in _COLUMNS)
    return [*cells, None, row.signature, row.layer]
