"""A scoring run as one flat table: a row for each corpus and tagger, named as in the JSON."""

from ..scoring.figures import RATES
from ..scoring.outcomes import OUTCOMES
from ..scoring.result import Failure, Result
from .base import Heading, Kind, Table
from .breakdown_tables import dig
from .privacy import without_folders

# Each column's name, kind and place in a `Score`.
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


def records(result: Result, with_causes: bool) -> Table:
    rows = [
        [
            row.corpus,
            row.tagger,
            *(None if isinstance(row, Failure) else dig(vars(row), *at) for _, _, at in _COLUMNS),
            _cause(row, with_causes) if isinstance(row, Failure) else None,
            result.signature,
        ]
        for row in result.results
    ]
    figures = (Heading(name, kind) for name, kind, _ in _COLUMNS)
    headings = [Heading("corpus"), Heading("tagger"), *figures]
    return Table("", [*headings, Heading("error"), Heading("signature")], rows)


def _cause(failure: Failure, with_causes: bool) -> str:
    """A cause may quote a sentence."""
    return without_folders(failure.error) if with_causes else "failed"
