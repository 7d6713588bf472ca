"""What `evaluate` returns."""

from ..report.blocks import Table
from ..report.presentable import Presentable, Report
from ..scoring.score import Score
from .board import Scoreboard
from .browser import error_browser
from .sections import tagger_sections, zero_level_sections
from .tables import breakdown_tables, corpus_tables, records, zero_level_tables

REBALANCED = (
    "Rebalanced is the share of the work above the zero level that a tagger does: 0% is no better "
    "than the baseline, and 100% is perfect."
)
ERRORS = (
    "Missing role: the right tag was not offered. Wrong extra: a wrong tag was. "
    "'vs base' is that rate as a multiple of the baseline's, so lower is better."
)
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

    def report(self) -> Report:
        tables, main = list[Table](), dict[str, list[Table]]()
        for corpus, rows in self.by_corpus().items():
            main[corpus] = corpus_tables(self, rows)
            tables += main[corpus]
            for score in (row for row in rows if isinstance(row, Score)):
                subject = f"{self.names[score.tagger]} on {self.names[corpus]}"
                tables += breakdown_tables(score, subject, self.settings.get("by", ()))
        sections = tagger_sections(self, main, tables)
        page = [*sections, records(self), error_browser(self, self.scores)]
        explanations = [REBALANCED, ERRORS] if any(s.zero_level for s in self.scores) else []
        return self.report_of("Taggers against the zero level", [*tables, *page], explanations)


class ZeroLevels(Result):
    """A run in which the only tagger is the baseline."""

    def report(self) -> Report:
        tables = zero_level_tables(self)
        # Where the baseline does not suit a corpus, its score there is no zero level.
        scores = [score for score in self.scores if score.zero_level]
        sections = zero_level_sections(self, scores, tables)
        page = [*sections, records(self), error_browser(self, scores)]
        return self.report_of("Zero levels", [*tables, *page], [ZERO_LEVEL])
