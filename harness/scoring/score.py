"""The rows of a result. Their fields and keys are those of the JSON."""

from dataclasses import dataclass
from typing import TypedDict

from ..formats.read_as import ReadAs
from .breakdowns import Breakdowns
from .counts import Outcomes
from .figures import Figures, Rates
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


@dataclass(frozen=True)
class Score:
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


@dataclass(frozen=True)
class Failure:
    """A tagger that gave no output that could be scored.

    >>> evaluate(lambda words: None).failures[0].error[:16]
    'it returned None'
    """

    corpus: str
    tagger: str
    error: str


@dataclass(frozen=True)
class Comparison:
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
