"""The rows of a result. Their fields and keys are those of the JSON."""

from dataclasses import asdict, dataclass
from typing import Any, TypedDict

from ..files.read_as import ReadAs
from ..names import task_name
from ..options import UPOS
from .breakdowns import Breakdowns
from .counts import Outcomes
from .figures import RATES, Figures, Rates, rate
from .gold import Labels
from .statistics import Interval
from .units import Sampling


class ZeroLevel(Rates[float]):
    untagged: float


class Intervals(Figures[Interval | None]):
    sentence_accuracy: Interval | None


class Alignment(TypedDict):
    aligned: int
    unaligned: int
    predicted: int
    word_f1: float
    tag_f1: float
    aligned_accuracy: float | None


class Files(TypedDict):
    gold: ReadAs
    prediction: ReadAs


class OwnTagset(TypedDict):
    tagset: str
    accuracy: float
    bridge_ceiling: float | None


class Seeds(TypedDict):
    """Each seed's accuracy, and the standard deviations of a score that is their mean."""

    count: int
    accuracies: list[float]
    accuracy_sd: float
    rebalanced_sd: float | None


class Row:
    """Something found on one layer of one corpus."""

    corpus: str
    layer: str

    @property
    def task(self) -> str:
        return task_name(self.corpus, self.layer)


@dataclass(frozen=True, repr=False)
class Score(Row):
    """One tagger on one corpus. Rates are fractions; `docs/scores.md` defines them.

    >>> [score] = evaluate("obvious", [[("the", "DET"), ("end", "NOUN")]]).scores
    >>> score.accuracy, score.counts["clean"]
    (1.0, 2)
    """

    corpus: str
    tagger: str
    tagset: str
    words: int
    sentences: int
    counts: Outcomes
    accuracy: float
    missing_role: float
    wrong_extra: float
    hard_accuracy: float | None
    tags_per_word: float
    sentence_accuracy: float
    zero_level: ZeroLevel | None
    rebalanced: Rates[float | None] | None
    intervals: Intervals
    alignment: Alignment
    own_tagset: OwnTagset | None
    breakdowns: Breakdowns
    baseline: str | None
    version: str
    words_per_second: float | None
    warnings: list[str]
    # A field that the first saved runs lack needs a default.
    signature: str = ""
    sampling: Sampling | None = None
    labels: Labels | None = None
    read_as: Files | None = None
    layer: str = UPOS
    macro_f1: float | None = None
    seeds: Seeds | None = None

    def flat(self) -> dict[str, float]:
        """Its figures under plain names, for a logger. Those that it does not have are left out."""
        named = (*RATES, "macro_f1", "sentence_accuracy", "hard_accuracy")
        found = {name: getattr(self, name) for name in named}
        found |= {"zero_level": rate(self.zero_level), "rebalanced": rate(self.rebalanced)}
        for name, ends in (
            ("accuracy", self.intervals),
            ("rebalanced", self.intervals["rebalanced"]),
        ):
            found |= zip((f"{name}_low", f"{name}_high"), rate(ends) or (), strict=False)
        return {name: value for name, value in found.items() if value is not None}

    def to_dict(self) -> dict[str, Any]:
        """Its row of the JSON."""
        return asdict(self)

    def __repr__(self) -> str:
        shown = ("accuracy", "macro_f1", "zero_level", "rebalanced")
        figures = (
            f"{name}={value:.4f}" for name in shown if (value := self.flat().get(name)) is not None
        )
        return f"<Score of {self.tagger} on {self.task}: {', '.join(figures)}>"


@dataclass(frozen=True)
class Failure(Row):
    """A tagger that gave no output that could be scored.

    >>> evaluate(lambda words: None).failures[0].error[:16]
    'it returned None'
    """

    corpus: str
    tagger: str
    error: str
    layer: str = UPOS


@dataclass(frozen=True)
class Comparison(Row):
    """A paired test. `difference` is the first tagger's accuracy less the second's.

    The p-values are None where there is too little text.
    """

    corpus: str
    first: str
    second: str
    difference: float
    p_value: float | None
    holm_p_value: float | None
    significant: bool
    layer: str = UPOS
