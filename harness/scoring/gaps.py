"""What makes up the gap between two taggers: its tags, confusions and words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict, cast

import numpy as np

from obvious_tagger.tokens import Column

from ..corpus.example import EXAMPLES, Example
from ..options import UPOS
from .contrast import Contrast, alike
from .score import Row
from .statistics import is_significant
from .units import Sampling

MOST_WORDS = 100
# Enough to judge a tag by.
REACH = 6


class Part(TypedDict, total=False):
    """Words of one kind on which just one tagger is right. `net` is the first's gain on them.

    The kind is a `gold` tag, that with the wrong tag that was `predicted`, or a `word`. The
    examples are of the tagger that gains.
    """

    gold: str
    predicted: str
    word: str
    only_first: int
    only_second: int
    net: int
    examples: list["DisputedWord"]


class DisputedWord(TypedDict):
    """One word in its sentence, with its `gold` tag and that of each tagger."""

    file: str
    line: int
    place: str
    text: str
    gold: str
    first: str
    second: str


@dataclass(frozen=True)
class Gap(Row):
    """Two taggers on one task. `difference` is the first's accuracy less the second's.

    Each of the `breakdowns` starts with the parts that add most to the gap, either way.
    """

    corpus: str
    first: str
    second: str
    words: int
    only_first: int
    only_second: int
    both: int
    neither: int
    difference: float
    p_value: float | None
    significant: bool
    sampling: Sampling
    breakdowns: dict[str, list[Part]]
    layer: str = UPOS


def gap(contrast: Contrast, first: str, second: str) -> Gap:
    gold, ours, theirs = contrast.gold, contrast.first.tags, contrast.second.tags
    gains = np.zeros(len(gold.corpus), bool)
    gains[contrast.only_first] = True
    disputed = np.union1d(contrast.only_first, contrast.only_second)
    wrong = Column.either(gains, theirs, ours)

    def case(at: int) -> DisputedWord:
        file, line, place, text = Example.at(gold.corpus, at, REACH)
        return DisputedWord(
            file=file, line=line, place=place, text=text, gold=gold.tags.at(at),
            first=ours.at(at), second=theirs.at(at),
        )  # fmt: skip

    def parts(kind: Mapping[str, Column], most: int | None = None) -> list[Part]:
        groups = [(g[gains[g]], g[~gains[g]]) for g in alike([*kind.values()], disputed)]
        groups.sort(key=lambda sides: -abs(len(sides[0]) - len(sides[1])))
        found = []
        for won, lost in groups[:most]:
            shown = max(won, lost, key=len)[:EXAMPLES].tolist()
            named = cast(Part, {key: column.at(shown[0]) for key, column in kind.items()})
            counts = Part(only_first=len(won), only_second=len(lost), net=len(won) - len(lost))
            found.append(named | counts | Part(examples=list(map(case, shown))))
        return found

    breakdowns = {
        "tags": parts({"gold": gold.tags}),
        "confusions": parts({"gold": gold.tags, "predicted": wrong}),
        "words": parts({"word": gold.corpus.tokens.words}, MOST_WORDS),
    }
    return Gap(
        gold.corpus.name, first, second, gold.size, len(contrast.only_first),
        len(contrast.only_second), contrast.both, contrast.neither, contrast.difference,
        contrast.p_value, is_significant(contrast.p_value), gold.units.sampling(), breakdowns,
        gold.layer,
    )  # fmt: skip
