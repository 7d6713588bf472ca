"""`obvious compare`: why one tagger beats another."""

from dataclasses import dataclass, field, replace
from typing import Unpack

from .evaluation import evaluate
from .opening import SAMPLE, Corpora
from .options import CompareKeywords
from .public import public
from .report.blocks import Opening, Section, Table
from .report.presentable import Presentable, Report
from .scoreboard.board import ranked
from .scoreboard.browser import error_browser
from .scoreboard.corpus_tables import warnings_of
from .scoreboard.gaps import NET, gap_chart, gap_table, part_tables
from .scoreboard.headlines import on_gap
from .scoreboard.result import Result
from .scoring.contrast import Contrast
from .scoring.gaps import Gap, gap
from .scoring.score import Failure
from .taggers.entries import entries


@dataclass(frozen=True, repr=False)
class Compared(Presentable):
    """Two taggers, word by word. `results` has a row for each corpus and layer that both did."""

    signature: str
    results: list[Gap]
    failures: list[Failure]
    run: Result = field(repr=False)

    def report(self) -> Report:
        run, names = self.run, self.run.names
        tables, sections, answers = list[Table](), list[Section](), list[str]()
        for row in self.results:
            scores = [score for score in run.scores if score.task == row.task]
            notes = [line for score in scores for line in warnings_of([score], names[score.tagger])]
            task, pair = names[row.task], (names[row.first], names[row.second])
            table = gap_table(row, task, *pair)
            table = replace(table, notes=[*table.notes, *notes])
            parts = list(part_tables(row, task, pair=pair))
            tables += [table, *parts]
            answers.append(on_gap(row, ranked(scores), names))
            key = Table("", notes=[f"Below, first is {pair[0]}, and second is {pair[1]}."])
            sections.append(Section(task, [*gap_chart(row, task, *pair), table, key, *parts]))
        if self.failures:
            tables.append(Table("Taggers that failed", notes=run.failure_notes()))
            sections.append(Section("", tables[-1:]))
        explanations = [NET] if any(row.breakdowns["tags"] for row in self.results) else []
        opening = Opening("Which of the two is better, and on which words?", answers)
        page = [opening, *sections, error_browser(run, run.scores, pair=True)]
        return run.report_of("Two taggers compared", [*tables, *page], explanations)


@public
def compare(
    first: object, second: object, corpora: Corpora = SAMPLE, **keywords: Unpack[CompareKeywords]
) -> Compared:
    """Find the words that only one of two taggers gets right, and what they have in common.

    The taggers and corpora are any that `evaluate` takes.

    >>> gold = [[("a", "DET"), ("go", "NOUN")]]
    >>> [row] = compare([["DET", "NOUN"]], [["DET", "VERB"]], gold).results
    >>> row.only_first, row.only_second, row.both, row.neither
    (1, 0, 1, 0)
    """
    # In one list, two flat lists of tags would be taken for one tagger's two sentences.
    pair = entries([first]) + entries([second])
    run = evaluate(pair, corpora, baseline=None, **keywords)
    gaps = [
        gap(Contrast(scored.gold, *scored.predictions.values()), *scored.predictions)
        for scored in run.corpora
        if len(scored.predictions) == 2
    ]
    return Compared(run.signature, gaps, run.failures, run)
