"""`rules diff`: the words that an edit fixed and broke or, with no gold tags, that it changed."""

from collections import Counter
from dataclasses import dataclass
from typing import TypedDict, Unpack

import numpy as np

from ..names import how_many
from ..opening import SAMPLE, Corpora
from ..options import GoldKeywords, Options
from ..public import public
from ..report.blocks import Heading, Table, columns
from ..report.presentable import Report
from ..scoring.contrast import Contrast, differ, in_words
from ..scoring.figures import RATES
from ..scoring.statistics import is_significant
from ..scoring.units import Sampling, explanation
from ..taggers.rules import RuleSpec
from .changed_words import SHOWN_GROUPS, Changes, causes, changes, grouped, tables, total
from .command_setup import OnGold, OnText, Setup
from .rule_runs import Run, Summary

KINDS = {"fixed": "Fixed", "broken": "Broken", "changed": "Changed, but neither fixed nor broken"}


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
        size = how_many(self.words, "word")
        shown = [Table(f"{self.corpus}: {size} ({self.scope})", headings, rows)]
        for kind, title in KINDS.items():
            shown += tables(title, self.groups[kind], detail=kind == "changed")
        # The verdict comes last, where it stays in sight under --watch.
        verdict = (
            f"{explanation(self.sampling)}\n"
            f"{how_many(self.fixed, 'word')} fixed and {self.broken:,} broken: "
            f"{in_words(self.difference, self.p_value)}"
        )
        return self.report_of("Rule changes", shown, f"{verdict}.")


class Named(TypedDict):
    name: str


@dataclass(frozen=True, repr=False)
class TextDiff(OnText):
    """The same on text with no gold tags. `changed` words have another tag, and `recast` words
    have the same tag from another role. `groups` lists the words of both."""

    old: Named
    new: Named
    changed: int
    recast: int
    groups: dict[str, list[Changes]]

    def report(self) -> Report:
        by_rule = Counter[str | None]()
        for group in self.groups["changed"]:
            by_rule[group.rule] += group.words
        sides = f"from {self.old['name']} to {self.new['name']}"
        title = f"{self.corpus}: {how_many(self.words, 'word')} (no gold tags), {sides}"
        headings, rows = [Heading("Rule"), Heading("Words changed", "count")], by_rule.most_common()
        rest = rows[SHOWN_GROUPS:]
        more = [f"{how_many(len(rest), 'more rule')}: see --details."] if rest else []
        shown = [
            Table(title, headings, rows[:SHOWN_GROUPS], more),
            *([Table("The other rules", headings, rest, detail=True)] if rest else []),
            *tables("Changed", self.groups["changed"]),
            *tables("The same tag from another role", self.groups["recast"], bool(self.changed)),
        ]
        verdict = f"{how_many(self.changed, 'word')} changed ({self.changed / self.words:.2%})"
        if self.recast:
            verdict += f", and {self.recast:,} more only in their roles"
        closing = f"With no gold tags, nothing is called fixed or broken.\n{verdict}."
        return self.report_of("Rule changes", shown, closing)


@public
def diff(
    old: RuleSpec, new: RuleSpec, corpora: Corpora = SAMPLE, **keywords: Unpack[GoldKeywords]
) -> Diff | TextDiff:
    """Find the words that the `new` rules fix and break, and whether that is more than chance.

    On text with no gold tags, the result only says what changed.

    >>> found = diff("obvious", "english", [[("I", "PRON"), ("water", "VERB"), ("it", "PRON")]])
    >>> found.fixed, found.broken
    (1, 0)
    """
    setup = Setup({"old": old, "new": new}, corpora, Options.among(keywords))
    if not setup.has_gold:
        return _on_text(setup)
    before, after = setup.trials()
    contrast = Contrast(after.gold, after.prediction, before.prediction)
    groups = changes(before, after)
    return Diff(
        *setup.on_gold(),
        before.summary(),
        after.summary(),
        fixed=total(groups["fixed"]),
        broken=total(groups["broken"]),
        changed=total(groups["changed"]),
        difference=contrast.difference,
        p_value=contrast.p_value,
        significant=is_significant(contrast.p_value),
        sampling=after.gold.units.sampling(),
        groups=groups,
    )


def text_changes(before: Run, after: Run, tagset: str | None = None) -> dict[str, list[Changes]]:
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


def _on_text(setup: Setup) -> TextDiff:
    before, after = runs = setup.runs()
    groups = text_changes(before, after, setup.options.tagset)
    old, new = (Named(name=run.rules.name) for run in runs)
    sizes = total(groups["changed"]), total(groups["recast"])
    return TextDiff(*setup.on_text(), old, new, *sizes, groups)
