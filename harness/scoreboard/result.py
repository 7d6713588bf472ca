"""What `evaluate` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..report.blocks import Table
from ..report.presentable import Presentable, Report, plain
from ..scoring.prediction import Prediction
from ..scoring.score import Score
from .board import Scoreboard
from .browser import error_browser
from .means import mean_tables, means
from .sections import tagger_sections, zero_level_sections
from .tables import breakdown_tables, corpus_tables, records
from .zero_levels import derived_tables, zero_level_tables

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

    def _json(self) -> Mapping[str, object]:
        return {**super()._json(), "averages": means(self)}

    def report(self) -> Report:
        tables, main = list[Table](), dict[str, list[Table]]()
        for corpus, rows in self.by_corpus().items():
            main[corpus] = corpus_tables(self, rows)
            tables += main[corpus]
            for score in (row for row in rows if isinstance(row, Score)):
                subject = f"{self.names[score.tagger]} on {self.names[corpus]}"
                tables += breakdown_tables(score, subject, self.settings.get("by", ()))
        tables += [*mean_tables(self), *derived_tables(self)]
        sections = tagger_sections(self, main, tables)
        page = [*sections, records(self), error_browser(self, self.scores)]
        explanations = [REBALANCED, ERRORS] if any(s.zero_level for s in self.scores) else []
        return self.report_of("Taggers against the zero level", [*tables, *page], explanations)


@dataclass(frozen=True, repr=False)
class ZeroLevels(Result):
    """A run with one row for each corpus, whose tagger is its baseline.

    `derived` has that baseline's prediction for the corpora that the obvious grammar suits.
    """

    derived: Mapping[str, Prediction] = field(default_factory=dict, repr=False)

    def _json(self) -> Mapping[str, object]:
        levels = self._derived_levels()
        rows = [plain(row) | {"derived": levels.get(row.corpus)} for row in self.results]
        return {**super()._json(), "results": rows, "averages": []}

    def _derived_levels(self) -> dict[str, float]:
        return {name: float(made.is_clean.mean()) for name, made in self.derived.items()}

    def report(self) -> Report:
        tables = [*zero_level_tables(self, self._derived_levels()), *derived_tables(self)]
        # Where the baseline does not suit a corpus, its score there is no zero level.
        scores = [score for score in self.scores if score.zero_level]
        sections = zero_level_sections(self, scores, tables)
        page = [*sections, records(self), error_browser(self, scores)]
        return self.report_of("Zero levels", [*tables, *page], [ZERO_LEVEL])
