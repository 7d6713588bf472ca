"""What `evaluate` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..report.blocks import Table
from ..report.presentable import Presentable, Report, plain
from ..scoring.agreement import Agreement
from ..scoring.score import Comparison, Score
from .agreement import agreement_notes, ceiling_note, suspect_tables
from .averages import Average, average_tests, averages
from .board import Scoreboard
from .browser import error_browser
from .corpus_tables import corpus_tables, has_two_errors, reading_notes
from .error_tables import error_tables
from .headlines import on_all_tasks
from .overview import MIXED, average_tables, overviews
from .page_sections import (
    agreement_section,
    overview_section,
    task_section,
    with_the_rest,
    zero_level_sections,
)
from .records import records
from .zero_levels import derived_tables, zero_level_tables

REBALANCED = (
    "Rebalanced is the share of the work above the zero level that a tagger does: 0% is no better "
    "than the baseline, and 100% is perfect."
)
ERRORS = "Missing role: the right tag was not offered. Wrong extra: a wrong tag was."
MORE = "--details gives each column's own tables, with intervals, macro F1 and tests."
ONE_KIND = "For a rebalanced average, use --baseline derived, and corpora that have a zero level."
ZERO_LEVEL = (
    "The zero level is the share of words that the baseline gets right. A tagger earns credit "
    "only above it. An untagged word is no wrong extra, which flatters that rate."
)


class Result(Scoreboard, Presentable):
    """The scores of some taggers on some corpora. It prints, saves and gives its JSON.

    >>> result = evaluate(["obvious", "english"], "sample")
    >>> [score.tagger for score in result.scores], result.to_dict()["format"]
    (['obvious', 'english'], 1)
    """

    @cached_property
    def averages(self) -> list[Average]:
        return averages(self)

    @cached_property
    def average_comparisons(self) -> list[Comparison]:
        return average_tests(self)

    @cached_property
    def agreements(self) -> list[Agreement]:
        """The ceiling and the suspect gold of each task that three or more taggers did."""
        found = [one for scored in self.corpora if (one := scored.agreement())]
        return found if self.sentences else [replace(one, suspects=[]) for one in found]

    def _json(self) -> Mapping[str, object]:
        more = ("averages", "average_comparisons", "agreements")
        return {**super()._json(), **{key: getattr(self, key) for key in more}}

    def report(self) -> Report:
        top = overviews(self, self.averages, self.average_comparisons)
        tables, main, by = [*top], dict[str, list[Table]](), self.settings.get("by", ())
        agreed, suspects = {found.task: found for found in self.agreements}, {}
        for task, rows in self.by_task().items():
            main[task] = own = corpus_tables(self, rows)
            if found := agreed.get(task):
                own[0] = replace(own[0], notes=[*own[0].notes, ceiling_note(found)])
                suspects[task] = suspect_tables(found, self.names[task])
            tables += (replace(t, detail=True) if top else t for t in own + suspects.get(task, []))
            for score in (row for row in rows if isinstance(row, Score)):
                tables += error_tables(score, self.subject(score), by if top else (*by, "known"))
        tables += [*average_tables(self, self.averages), *derived_tables(self)]
        sections = [task_section(self, task, own) for task, own in main.items()]
        sections.append(agreement_section(self, self.agreements, suspects))
        if top:
            answers = on_all_tasks(self, self.averages, self.average_comparisons)
            sections.insert(0, overview_section(self, answers, top))
        browser = error_browser(self, self.scores, self.agreements)
        page = [*with_the_rest(self, sections, tables), records(self), browser]
        explanations = [REBALANCED] if any(score.zero_level for score in self.scores) else []
        explanations += [ERRORS] if has_two_errors(self.scores) else []
        if top:
            explanations += [ONE_KIND] if any(MIXED in table.notes for table in top) else []
            explanations += agreement_notes(self.agreements, self.names)
            explanations += [
                *reading_notes(
                    [s for s in self.scores if s.layer == self.scores[0].layer], self.names
                ),
                MORE,
            ]
        return self.report_of("Taggers against the zero level", [*tables, *page], explanations)


@dataclass(frozen=True, repr=False)
class ZeroLevels(Result):
    """A run with one row for each corpus, whose tagger is its baseline.

    `derived` has that baseline's zero level for the corpora that the obvious grammar suits.
    """

    derived: Mapping[str, float] = field(default_factory=dict, repr=False)

    def _json(self) -> Mapping[str, object]:
        rows = [plain(row) | {"derived": self.derived.get(row.task)} for row in self.results]
        return {**Presentable._json(self), "results": rows, "averages": []}

    def report(self) -> Report:
        tables = [*zero_level_tables(self, self.derived), *derived_tables(self)]
        # Where the baseline does not suit a corpus, its score there is no zero level.
        scores = [score for score in self.scores if score.zero_level]
        sections = zero_level_sections(self, scores, tables)
        page = [*sections, records(self), error_browser(self, scores)]
        return self.report_of("Zero levels", [*tables, *page], [ZERO_LEVEL])
