"""`rules diff`: the words that an edit fixed and broke."""

from dataclasses import dataclass
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.tokens import Column, Flags

from ..names import counted
from ..opening import SAMPLE, Corpora
from ..options import GoldKeywords, Options
from ..public import public
from ..report.blocks import Heading, Table, columns
from ..report.presentable import Report
from ..scoring.figures import RATES
from ..scoring.outcomes import CLEAN
from ..scoring.statistics import is_significant, paired_p_value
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
            f"{100 * self.difference:+.2f} points"
        )
        if self.p_value is not None:
            chance = "is more than chance" if self.significant else "could be chance"
            p_value = "< 0.001" if self.p_value < 0.001 else f"= {self.p_value:.3f}"
            verdict += f", which {chance} (p {p_value})"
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
    scored, gaps = after.gold.scored, after.counts.clean - before.counts.clean
    gains = ((after.outcomes == CLEAN).astype(np.int8) - (before.outcomes == CLEAN)) * scored
    differs = np.not_equal(*np.split(Column.join([before.tags, after.tags]).ids, 2))
    chosen = {"fixed": gains > 0, "broken": gains < 0, "changed": differs & scored & (gains == 0)}
    causes, units = _causes(before, after), after.gold.units
    p_value = paired_p_value(units, *(trial.outcomes[scored] == CLEAN for trial in (before, after)))
    return Diff(
        *shared,
        before.summary(),
        after.summary(),
        fixed=int(chosen["fixed"].sum()),
        broken=int(chosen["broken"].sum()),
        changed=int(chosen["changed"].sum()),
        difference=int(gaps.sum()) / after.counts.words,
        p_value=p_value,
        significant=is_significant(p_value),
        sampling=units.sampling(),
        groups={kind: _groups(before, after, causes, flags) for kind, flags in chosen.items()},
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


def _groups(before: Trial, after: Trial, causes: Column, chosen: Flags) -> list[Changes]:
    labels, positions = (causes, after.gold.tags, before.tags, after.tags), np.flatnonzero(chosen)
    keys = np.stack([column.ids[positions] for column in labels])
    order = np.lexsort(keys)
    cuts = np.flatnonzero(np.diff(keys[:, order]).any(axis=0)) + 1
    groups, found = np.split(positions[order], cuts) if len(positions) else [], []
    for group in sorted(groups, key=lambda group: (-len(group), group[0])):
        rule, gold, old, new = (column.at(group[0]) or None for column in labels)
        examples = [in_context(after.tokens, n) for n in group[:EXAMPLES].tolist()]
        found.append(Changes(rule, gold, old, new, len(group), examples))
    return found


def _table(title: str, groups: list[Changes], notes: list[str], detail: bool) -> Table:
    texts = columns("text", "Gold", "Old", "New", "Rule", "Example")
    rows = [[g.words, g.gold, g.old, g.new, g.rule, g.examples[0]] for g in groups]
    return Table(title, [Heading("Words", "count"), *texts], rows, notes, detail, quotes=True)
