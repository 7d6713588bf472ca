"""`rules diff`: the words that an edit fixed and broke."""

from dataclasses import dataclass
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.tokens import Column, Ints

from ..names import counted
from ..opening import SAMPLE, Corpora
from ..options import GoldKeywords, Options
from ..public import public
from ..report.blocks import Heading, Table, columns
from ..report.presentable import Report
from ..scoring.contrast import Contrast, alike, in_words
from ..scoring.figures import RATES
from ..scoring.statistics import is_significant
from ..scoring.units import Sampling, explanation
from ..taggers.rules import RuleSpec
from .trial import OnGold, Summary, Trial, in_context, run_trials

EXAMPLES = 3
SHOWN_GROUPS = 10
KINDS = {"fixed": "Fixed", "broken": "Broken", "changed": "Changed, but neither fixed nor broken"}


class Changes(NamedTuple):
    """Words that one rule changed in the same way."""

    rule: str | None
    gold: str | None
    old: str | None
    new: str | None
    words: int
    examples: list[str]


@dataclass(frozen=True, repr=False)
class Diff(OnGold):
    """How the `new` rules differ from the `old`. `groups` lists the words of each of `KINDS`."""

    old: Summary
    new: Summary
    fixed: int
    broken: int
    changed: int
    difference: float
    p_value: float | None
    significant: bool
    sampling: Sampling
    groups: dict[str, list[Changes]]

    def report(self) -> Report:
        headings = columns("text", "", "Rules")
        headings += columns("percent", "Accuracy", "Missing role", "Wrong extra")
        sides = {"old": self.old, "new": self.new}
        rows = [[side, found["name"], *(found[r] for r in RATES)] for side, found in sides.items()]
        size = counted(self.words, "word")
        tables = [Table(f"{self.corpus}: {size} ({self.scope})", headings, rows)]
        for kind, title in KINDS.items():
            shown, rest = self.groups[kind][:SHOWN_GROUPS], self.groups[kind][SHOWN_GROUPS:]
            more = [f"{counted(len(rest), 'smaller group')}: see --details."] if rest else []
            count = getattr(self, kind)
            tables.append(_table(f"{title}: {count:,}", shown, more, detail=kind == "changed"))
            tables.append(_table(f"{title}: smaller groups", rest, [], detail=True))
        # The verdict comes last, where it stays in sight under --watch.
        verdict = (
            f"{explanation(self.sampling)}\n"
            f"{counted(self.fixed, 'word')} fixed and {self.broken:,} broken: "
            f"{in_words(self.difference, self.p_value)}"
        )
        return self.report_of(
            "Rule changes", [table for table in tables if table.rows], f"{verdict}."
        )


@public
def diff(
    old: RuleSpec, new: RuleSpec, corpora: Corpora = SAMPLE, **keywords: Unpack[GoldKeywords]
) -> Diff:
    """Find the words that the `new` rules fix and break, and whether that is more than chance.

    >>> found = diff("obvious", "english", [[("I", "PRON"), ("water", "VERB"), ("it", "PRON")]])
    >>> found.fixed, found.broken
    (1, 0)
    """
    options = Options.among(keywords)
    [before, after], shared = run_trials({"old": old, "new": new}, corpora, options)
    contrast, causes = (
        Contrast(after.gold, after.prediction, before.prediction),
        _causes(before, after),
    )
    chosen = dict(
        zip(KINDS, (contrast.only_first, contrast.only_second, contrast.relabelled), strict=True)
    )
    return Diff(
        *shared,
        before.summary(),
        after.summary(),
        fixed=len(chosen["fixed"]),
        broken=len(chosen["broken"]),
        changed=len(chosen["changed"]),
        difference=contrast.difference,
        p_value=contrast.p_value,
        significant=is_significant(contrast.p_value),
        sampling=after.gold.units.sampling(),
        groups={kind: _groups(before, after, causes, words) for kind, words in chosen.items()},
    )


def _causes(before: Trial, after: Trial) -> Column:
    """For each word, the rule to look at: the first that changes it only in the new file, else
    the first that did only in the old one, else the last that changes it in both."""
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


def _groups(before: Trial, after: Trial, causes: Column, chosen: Ints) -> list[Changes]:
    labels, found = (causes, after.gold.tags, before.tags, after.tags), []
    for group in alike(labels, chosen):
        rule, gold, old, new = (column.at(group[0]) or None for column in labels)
        examples = [in_context(after.tokens, n) for n in group[:EXAMPLES].tolist()]
        found.append(Changes(rule, gold, old, new, len(group), examples))
    return found


def _table(title: str, groups: list[Changes], notes: list[str], detail: bool) -> Table:
    texts = columns("text", "Gold", "Old", "New", "Rule", "Example")
    rows = [[g.words, g.gold, g.old, g.new, g.rule, g.examples[0]] for g in groups]
    return Table(title, [Heading("Words", "count"), *texts], rows, notes, detail, quotes=True)
