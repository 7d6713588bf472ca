"""What `evaluate` returns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..report.blocks import Section, Table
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

ABOUT_REBALANCED = (
    "Rebalanced is the share of the work above the zero level that a tagger does: 0% is no better "
    "than the baseline, and 100% is perfect."
)
ABOUT_ERRORS = "Missing role: the right tag was not offered. Wrong extra: a wrong tag was."
MORE = "--details gives each column's own tables, with intervals, macro F1 and tests."
ONE_KIND = "For a rebalanced average, use --baseline derived, and corpora that have a zero level."
ABOUT_ZERO_LEVEL = (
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
        """A run of several tasks starts with an overview. Each task's tables are then details."""
        overview = overviews(self, self.averages, self.average_comparisons)
        by = self.settings.get("by", ())
        by = by if overview else (*by, "known")
        ceilings = {found.task: [ceiling_note(found)] for found in self.agreements}
        suspects = {one.task: suspect_tables(one, self.names[one.task]) for one in self.agreements}
        tables, sections = [*overview], list[Section]()
        if overview:
            answers = on_all_tasks(self, self.averages, self.average_comparisons)
            sections.append(overview_section(self, answers, overview))
        for task, rows in self.by_task().items():
            ranking, *others = corpus_tables(self, rows)
            own = [replace(ranking, notes=[*ranking.notes, *ceilings.get(task, [])]), *others]
            sections.append(task_section(self, task, own))
            for table in (*own, *suspects.get(task, [])):
                tables.append(replace(table, detail=True) if overview else table)
            for score in (row for row in rows if isinstance(row, Score)):
                tables += error_tables(score, self.subject(score), by)
        tables += [*average_tables(self, self.averages), *derived_tables(self)]
        sections.append(agreement_section(self, self.agreements, suspects))
        browser = error_browser(self, self.scores, self.agreements)
        blocks = [*tables, *with_the_rest(self, sections, tables), records(self), browser]
        explanations = list(self._explanations(overview))
        return self.report_of("Taggers against the zero level", blocks, explanations)

    def _explanations(self, overview: list[Table]) -> Iterator[str]:
        if any(score.zero_level for score in self.scores):
            yield ABOUT_REBALANCED
        if has_two_errors(self.scores):
            yield ABOUT_ERRORS
        if not overview:
            return
        if any(MIXED in table.notes for table in overview):
            yield ONE_KIND
        yield from agreement_notes(self.agreements, self.names)
        first_layer = [score for score in self.scores if score.layer == self.scores[0].layer]
        yield from reading_notes(first_layer, self.names)
        yield MORE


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
        return self.report_of("Zero levels", [*tables, *page], [ABOUT_ZERO_LEVEL])
