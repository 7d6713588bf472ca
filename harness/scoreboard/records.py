"""A scoring run as one flat table: a row for each corpus and tagger, named as in the JSON."""

from functools import reduce

from ..report.blocks import Failed, Heading, Kind, Records, Table, columns
from ..scoring.figures import RATES
from ..scoring.outcomes import OUTCOMES
from ..scoring.score import Score
from .board import Scoreboard

# Each column's name, kind and path in a score's JSON.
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
]


def records(board: Scoreboard) -> Records:
    rows = [
        [
            row.corpus,
            row.tagger,
            *(_cell(row, path) for _, _, path in _COLUMNS),
            None,
            row.signature,
        ]
        if isinstance(row, Score)
        else [row.corpus, row.tagger, *[None] * len(_COLUMNS), Failed(row.tagger, row.error), None]
        for row in board.results
    ]
    figures = (Heading(name, kind) for name, kind, _ in _COLUMNS)
    headings = [
        *columns("text", "corpus", "tagger"),
        *figures,
        *columns("text", "error", "signature"),
    ]
    return Records(Table("", headings, rows))


def _cell(score: Score, path: tuple[str, ...]) -> object:
    return reduce(lambda tree, key: tree and tree[key], path, vars(score))
