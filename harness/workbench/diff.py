"""`rules diff`: the words that an edit fixed and broke or, with no gold tags, that it changed."""

from collections import Counter
from dataclasses import dataclass
from typing import TypedDict, Unpack

from ..names import how_many
from ..opening import SAMPLE, Corpora
from ..options import GoldKeywords, Options
from ..public import public
from ..report.blocks import Heading, Table, columns
from ..report.presentable import Report
from ..scoring.contrast import in_words
from ..scoring.figures import RATES
from ..scoring.statistics import is_significant
from ..scoring.units import Sampling, explanation
from ..taggers.rules import RuleSpec
from .changed_words import Changes, GoldChanges, text_changes
from .command_setup import OnGold, OnText, Setup
from .rule_runs import Summary
from .tables import UNTAGGED, shortened

SHOWN_GROUPS = 10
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
            shown += _tables(title, self.groups[kind], detail=kind == "changed")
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
    """How the `new` rules differ from the `old`, on text with no gold tags.

    `changed` words have another tag, and `recast` words have the same tag from another role.
    `groups` lists the words of both kinds.
    """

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
        headings = [Heading("Rule"), Heading("Words changed", "count")]
        shown = [
            *shortened(Table(title, headings, by_rule.most_common()), SHOWN_GROUPS),
            *_tables("Changed", self.groups["changed"]),
            *_tables("The same tag from another role", self.groups["recast"], bool(self.changed)),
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
    comparison = GoldChanges(before, after)
    contrast, groups = comparison.contrast, comparison.groups
    return Diff(
        *setup.on_gold(),
        before.summary(),
        after.summary(),
        fixed=_total(groups["fixed"]),
        broken=_total(groups["broken"]),
        changed=_total(groups["changed"]),
        difference=contrast.difference,
        p_value=contrast.p_value,
        significant=is_significant(contrast.p_value),
        sampling=after.gold.units.sampling(),
        groups=groups,
    )


def _on_text(setup: Setup) -> TextDiff:
    before, after = runs = setup.runs()
    groups = text_changes(before, after, setup.options.tagset)
    old, new = (Named(name=run.rules.name) for run in runs)
    sizes = _total(groups["changed"]), _total(groups["recast"])
    return TextDiff(*setup.on_text(), old, new, *sizes, groups)


def _total(groups: list[Changes]) -> int:
    return sum(group.words for group in groups)


def _tables(title: str, groups: list[Changes], detail: bool = False) -> list[Table]:
    """A row for each group of words."""
    if not groups:
        return []
    headings = [
        Heading("Words", "count"),
        *columns("text", "Gold", "Old", "New", "Rule", "Example"),
    ]
    rows = [
        [g.words, g.gold, g.old or UNTAGGED, g.new or UNTAGGED, g.rule,
         f"{g.first.text}  ({g.first.place})"]
        for g in groups
    ]  # fmt: skip
    if not any(group.gold for group in groups):
        headings, rows = [headings[0], *headings[2:]], [[row[0], *row[2:]] for row in rows]
    table = Table(f"{title}: {_total(groups):,}", headings, rows, detail=detail, quotes=True)
    return [table] if detail else shortened(table, SHOWN_GROUPS)
