"""What scoring returns. The fields of these classes are the keys of the JSON."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from obvious_tagger.tokens import Column

from ..corpus import Corpus
from ..presentable import Presentable
from .reference import Marked, Reference

if TYPE_CHECKING:
    from ..report.base import Report

FORMAT = 1
# Where taggers are kept by name, the baseline is kept under this.
BASELINE = ""


@dataclass(frozen=True)
class Score:
    """One tagger on one corpus. Rates are fractions; `docs/scores.md` defines them."""

    corpus: str
    tagger: str
    tagset: str
    words: int
    sentences: int
    counts: dict[str, int]
    accuracy: float
    missing_role: float
    wrong_extra: float
    hard_accuracy: float | None
    tags_per_word: float
    sentence_accuracy: float
    zero_level: dict[str, float] | None
    rebalanced: dict[str, float | None] | None
    intervals: dict[str, Any]
    alignment: dict[str, Any]
    own_tagset: dict[str, Any] | None
    breakdowns: dict[str, list[dict[str, Any]]]
    baseline: str | None
    version: str
    words_per_second: float | None
    warnings: list[str]


@dataclass(frozen=True)
class Failure:
    """A tagger that gave no output that could be scored."""

    corpus: str
    tagger: str
    error: str


@dataclass(frozen=True)
class Comparison:
    """A paired test. `difference` is the first tagger's accuracy less the second's."""

    corpus: str
    first: str
    second: str
    difference: float
    p_value: float
    holm_p_value: float
    significant: bool


@dataclass(frozen=True)
class Evidence:
    """The words behind one corpus's figures, and each tagger's own output, by its name.

    For each rule set, `deciders` can give the id of the rule that decided each word of its output.
    """

    reference: Reference
    baseline: Marked | None
    marked: dict[str, Marked] = field(default_factory=dict)
    outputs: dict[str, Corpus] = field(default_factory=dict)
    deciders: dict[str, Callable[[], Column]] = field(default_factory=dict)


@dataclass(repr=False)
class Result(Presentable):
    """One entry of `results` for each corpus and tagger, in the order given."""

    signature: str = ""
    results: list[Score | Failure] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list, repr=False, compare=False)
    # The command that made a saved run.
    command: str = ""

    @property
    def scores(self) -> list[Score]:
        return [row for row in self.results if isinstance(row, Score)]

    @property
    def failures(self) -> list[Failure]:
        return [row for row in self.results if isinstance(row, Failure)]

    def report(self) -> Report:
        from ..report.scores import scores_report

        return scores_report(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "signature": self.signature,
            "results": list(map(asdict, self.results)),
            "comparisons": list(map(asdict, self.comparisons)),
            "notes": self.notes,
        }
