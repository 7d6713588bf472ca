"""The words that two rule sets tag differently, grouped by the rule that makes the difference."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from obvious_tagger.tokens import Column, Ints

from ..corpus.example import EXAMPLES, Example
from ..scoring.contrast import Contrast, alike, differ
from .rule_runs import RuleRun, Trial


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


class GoldChanges:
    """Two rule sets on the same gold.

    `groups` has the words that are `fixed`, `broken`, and `changed` but neither, largest first.
    """

    def __init__(self, before: Trial, after: Trial) -> None:
        self.contrast = contrast = Contrast(after.gold, after.prediction, before.prediction)
        labels = causes(before, after), after.gold.tags, before.tags, after.tags
        self.groups = {
            "fixed": grouped(after, labels, contrast.only_first),
            "broken": grouped(after, labels, contrast.only_second),
            "changed": grouped(after, labels, contrast.relabelled),
        }


def text_changes(
    before: RuleRun, after: RuleRun, tagset: str | None = None
) -> dict[str, list[Changes]]:
    """With no gold: the words whose tags have `changed`, and those only `recast` in other roles."""
    runs, rules, no_gold = (before, after), causes(before, after), after.corpus.or_blank(None)
    roles, tagsets = [run.tagged.labels for run in runs], after.tagsets
    outputs = [run.rules.output(run.corpus, run.tagged.labels) for run in runs]
    own = {run.rules.rules.tagset for run in runs}
    target = tagset or (own.pop() if len(own) == 1 else "upos")
    tags = [tagsets.convert(output, tagsets.check_name(target)).tags for output in outputs]
    changed = differ(*tags)
    return {
        "changed": grouped(after, [rules, no_gold, *tags], np.flatnonzero(changed)),
        "recast": grouped(
            after, [rules, no_gold, *roles], np.flatnonzero(differ(*roles) & ~changed)
        ),
    }


def causes(before: RuleRun, after: RuleRun) -> Column:
    """For each word, the rule that makes the difference.

    That is the first rule to change it only in the new file. Failing that, it is the first to
    change it only in the old file, as `not ID`, or else the last to change it in both.
    """
    pieces = zip(before.pieces(), after.pieces(), strict=True)
    return Column.join(_causes(old, new) for (_, old), (_, new) in pieces)


def _causes(before: RuleRun, after: RuleRun) -> Column:
    old, new = ({r.id: words for r, words in t.trace.words().items()} for t in (before, after))
    # In rising order of priority, since each overwrites those before it.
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


def grouped(run: RuleRun, labels: Sequence[Column], chosen: Ints) -> list[Changes]:
    """The chosen words, in groups that agree in `labels`: the rule, gold tag, old tag and new."""
    found = []
    for words in alike(labels, chosen):
        rule, gold, old, new = (column.at(words[0]) or None for column in labels)
        shown = words[:EXAMPLES].tolist()
        quoted = [Example.at(run.corpus, position) for position in shown]
        texts, places = [one.text for one in quoted], [str(run.corpus.place(n)) for n in shown]
        found.append(Changes(rule, gold, old, new, len(words), texts, places, quoted[0], words))
    return found
