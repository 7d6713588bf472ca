"""The words that two rule sets tag differently, grouped by the rule that makes the difference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from obvious_tagger.tokens import Column, Ints

from ..corpus.example import EXAMPLES, Example
from ..names import how_many
from ..report.blocks import Heading, Table, columns
from ..scoring.contrast import Contrast, alike
from .rule_runs import Run, Trial

SHOWN_GROUPS = 10


@dataclass(frozen=True)
class Changes:
    """Words that one rule changed in the same way. `places` are the files and lines of `examples`.

    `positions` count the corpus's words, and `first` is the first example in full.
    """

    rule: str | None
    gold: str | None
    old: str | None
    new: str | None
    words: int
    examples: list[str]
    places: list[str]
    first: Example = field(repr=False)
    positions: Ints = field(repr=False, compare=False)


def changes(before: Trial, after: Trial) -> dict[str, list[Changes]]:
    """The words that are `fixed`, `broken`, and `changed` but neither, the largest groups first."""
    contrast = Contrast(after.gold, after.prediction, before.prediction)
    labels = causes(before, after), after.gold.tags, before.tags, after.tags
    return {
        "fixed": grouped(after, labels, contrast.only_first),
        "broken": grouped(after, labels, contrast.only_second),
        "changed": grouped(after, labels, contrast.relabelled),
    }


def causes(before: Run, after: Run) -> Column:
    """For each word, the rule to look at: the first that changes it only in the new file, else
    the first that did only in the old one, else the last that changes it in both."""
    pieces = zip(before.pieces(), after.pieces(), strict=True)
    return Column.join(_causes(old, new) for (_, old), (_, new) in pieces)


def _causes(before: Run, after: Run) -> Column:
    old, new = ({r.id: words for r, words in t.trace.words().items()} for t in (before, after))
    rising = list(new.items())
    for form, these, those in (("not {}", old, new), ("{}", new, old)):
        rising += [
            (form.format(id), np.setdiff1d(words, those.get(id, []), assume_unique=True))
            for id, words in reversed(these.items())
        ]
    ids = np.zeros(len(after.tokens), np.int32)
    for number, (_, words) in enumerate(rising, 1):
        ids[words] = number
    return Column(ids, ["", *(name for name, _ in rising)]).map(str)


def grouped(run: Run, labels: Sequence[Column], chosen: Ints) -> list[Changes]:
    """`labels` are each word's rule, gold tag, old tag and new tag."""
    found = []
    for words in alike(labels, chosen):
        rule, gold, old, new = (column.at(words[0]) or None for column in labels)
        shown = words[:EXAMPLES].tolist()
        quoted = [Example.at(run.corpus, position) for position in shown]
        texts, places = [one.text for one in quoted], [str(run.corpus.place(n)) for n in shown]
        found.append(Changes(rule, gold, old, new, len(words), texts, places, quoted[0], words))
    return found


def total(groups: Sequence[Changes]) -> int:
    return sum(group.words for group in groups)


def tables(title: str, groups: Sequence[Changes], detail: bool = False) -> Iterator[Table]:
    """The largest groups, and the others as a detail."""
    headings = [
        Heading("Words", "count"),
        *columns("text", "Gold", "Old", "New", "Rule", "Example"),
    ]
    rows = [
        [g.words, g.gold, g.old, g.new, g.rule, f"{g.first.text}  ({g.first.place})"]
        for g in groups
    ]
    if not any(group.gold for group in groups):
        headings, rows = [headings[0], *headings[2:]], [[row[0], *row[2:]] for row in rows]
    shown, rest = rows[:SHOWN_GROUPS], rows[SHOWN_GROUPS:]
    more = [f"{how_many(len(rest), 'smaller group')}: see --details."] if rest else []
    if shown:
        yield Table(f"{title}: {total(groups):,}", headings, shown, more, detail, quotes=True)
    if rest:
        yield Table(f"{title}: smaller groups", headings, rest, detail=True, quotes=True)
