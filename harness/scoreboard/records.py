"""A run as one flat table, for a data frame, CSV or Parquet."""

from functools import reduce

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
    return Records(Table("", headings, list(map(_record, board.results))))


def _record(row: Score | Failure) -> list[object]:
    if isinstance(row, Failure):
        blanks = [None] * len(_COLUMNS)
        return [row.corpus, row.tagger, *blanks, Failed(row.tagger, row.error), None, row.layer]
    cells = (reduce(lambda tree, key: tree and tree[key], path, vars(row)) for *_, path in _COLUMNS)
    return [row.corpus, row.tagger, *cells, None, row.signature, row.layer]
