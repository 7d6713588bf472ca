"""One table for a whole run: a row for each tagger, and a column for each corpus or layer."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ..names import shorten, task_name
from ..report.blocks import Cells, Failed, Heading, Mark, Standing, Table, columns
from ..scoring.figures import rate
from ..scoring.score import Comparison, Failure, Score
from .averages import AVERAGE, Average, kind_of_baseline
from .board import Scoreboard
from .browser import address
from .corpus_tables import has_two_errors, warnings_of

MIXED = "Rebalanced figures have no average, since the corpora have different baselines."


class _Column(NamedTuple):
    name: str
    cells: Mapping[str, Standing | str]  # by tagger
    zero_level: float | None
    task: str | None = None


def overviews(board: Scoreboard, averages: list[Average], tests: list[Comparison]) -> list[Table]:
    """One corpus gets a column for each layer. Several get a table for each."""
    if len(board.by_task()) < 2:
        return []
    if len(corpora := {row.corpus for row in board.results}) == 1:
        return [_across_layers(board, board.names[corpora.pop()])]
    return [
        _across_corpora(
            part, [m for m in averages if m.layer == layer], [t for t in tests if t.layer == layer]
        )
        for layer, part in board.by_layer().items()
    ]


def _across_layers(board: Scoreboard, corpus: str) -> Table:
    tasks = board.by_task().values()
    figures = [_column(rows[0].layer, rows, board.comparisons) for rows in tasks]
    first = next(iter(board.by_layer().values())).scores
    errors = first if has_two_errors(first) else []
    notes = [f"The error rates are those of {score.layer}." for score in errors[:1]]
    return _table(board, f"Each layer of {corpus}", figures, errors, notes)


def _across_corpora(board: Scoreboard, averages: list[Average], tests: list[Comparison]) -> Table:
    tasks = list(board.by_task().values())
    figures = [_column(board.names[rows[0].corpus], rows, board.comparisons) for rows in tasks]
    kind, notes = kind_of_baseline(board), list[str]()
    known = {
        one.tagger: Standing(one.accuracy, one.rebalanced, one.accuracy_sd)
        for one in averages
        if one.accuracy is not None
    }
    if known:
        levels = [column.zero_level for column in figures if column.zero_level is not None]
        level = fmean(levels) if kind and len(levels) == len(figures) else None
        figures.append(_Column(AVERAGE, _marked(known, tests), level))
        notes += [MIXED] if kind is None else []
    errors = averages if known and has_two_errors(board.scores) else []
    notes += ["The error rates are averages over the corpora."] if errors else []
    tagsets = " and ".join(dict.fromkeys(score.tagset for score in board.scores))
    return _table(board, f"Accuracy by corpus, {tagsets or 'no'} tags", figures, errors, notes)


def _column(name: str, rows: list[Score | Failure], tests: list[Comparison]) -> _Column:
    scores = [row for row in rows if isinstance(row, Score)]
    own = [test for test in tests if test.task == rows[0].task]
    failed = {row.tagger: "failed" for row in rows if isinstance(row, Failure)}
    marked = _marked({score.tagger: _standing(score) for score in scores}, own)
    level = rate(scores[0].zero_level) if scores else None
    return _Column(name, marked | failed, level, rows[0].task)


def _standing(score: Score) -> Standing:
    deviation = score.seeds["accuracy_sd"] if score.seeds else None
    return Standing(score.accuracy, rate(score.rebalanced), deviation)


def _marked(cells: dict[str, Standing], tests: list[Comparison]) -> dict[str, Standing]:
    """The best, and those that are not significantly worse."""
    if len(cells) < 2:
        return cells
    best = max(cells, key=lambda tagger: cells[tagger].accuracy)
    close = [{test.first, test.second} for test in tests if not test.significant]

    def mark(tagger: str) -> Mark:
        if cells[tagger].accuracy == cells[best].accuracy:
            return "best"
        return "close" if {tagger, best} in close else ""

    return {tagger: cell._replace(mark=mark(tagger)) for tagger, cell in cells.items()}


def _table(
    board: Scoreboard,
    title: str,
    figures: list[_Column],
    errors: Sequence[Score | Average],
    remarks: list[str],
) -> Table:
    """Taggers are ranked by the average, or else by the first column."""
    cells = figures[-1 if figures[-1].name == AVERAGE else 0].cells
    lead = {name: cell.accuracy for name, cell in cells.items() if isinstance(cell, Standing)}
    taggers = list(dict.fromkeys(row.tagger for row in board.results))
    taggers.sort(key=lambda name: -lead.get(name, -1))
    headings = [Heading("Tagger"), *columns("standing", *(column.name for column in figures))]
    headings += columns("percent", "Missing role", "Wrong extra") if errors else []
    pairs = {row.tagger: [row.missing_role, row.wrong_extra] for row in errors}
    blank = [None, None] if errors else []
    rows: list[list[object]] = [
        [board.names[name], *(c.cells.get(name) for c in figures), *pairs.get(name, blank)]
        for name in taggers
    ]
    notes: list[str | Failed] = [*_legend(board, figures), *remarks, *board.failure_notes()]
    if any(column.zero_level is not None for column in figures):
        levels = (None if c.zero_level is None else Standing(c.zero_level, 0) for c in figures)
        rows.append(["Zero level", *levels, *blank])
    layers: dict[tuple[str, str], list[Score]] = {}
    for score in board.scores:
        layers.setdefault((score.corpus, score.tagger), []).append(score)
    notes += (line for own in layers.values() for line in warnings_of(own, board.subject(own[0])))
    links = {
        (row, n): address("errors", corpus=board.names[column.task], tagger=board.names[name])
        for row, name in enumerate(taggers)
        for n, column in enumerate(figures, 1)
        if column.task and isinstance(column.cells.get(name), Standing)
    }
    return Table(title, headings, rows, notes, links=links)


def _legend(board: Scoreboard, figures: list[_Column]) -> Iterator[str]:
    baselines: dict[str, list[str]] = {}
    for column, rows in zip(figures, board.by_task().values(), strict=False):
        if name := next((row.baseline for row in rows if isinstance(row, Score)), None):
            baselines.setdefault(shorten(name), []).append(column.name)
    counts = sorted({score.seeds["count"] for score in board.scores if score.seeds})
    seeds = f", ± the standard deviation of {' or '.join(map(str, counts))} seeds" if counts else ""
    brackets = ", with rebalanced accuracy in brackets" if baselines else ""
    yield f"Accuracy in percent{seeds}{brackets}."
    if len(baselines) > 1:
        each = (f"{name} for {', '.join(tasks)}" for name, tasks in baselines.items())
        yield f"Baselines: {'; '.join(each)}."
    elif baselines:
        yield f"Baseline: {next(iter(baselines))}."


def average_tables(board: Scoreboard, averages: list[Average]) -> Iterator[Table]:
    """The averages with their intervals."""

    def row(average: Average) -> Cells:
        return [
            ("Tagger", "text", board.names[average.tagger]),
            ("Rebalanced", "percent", average.rebalanced),
            ("95% interval", "interval", average.intervals["rebalanced"]),
            ("Accuracy", "percent", average.accuracy),
            ("95% interval", "interval", average.intervals["accuracy"]),
            ("Corpora", "count", average.corpora),
        ]

    for layer, part in board.by_layer().items():
        if own := sorted(
            (m for m in averages if m.layer == layer), key=lambda m: -(m.accuracy or 0)
        ):
            title = task_name(f"Average of {len(part.by_task())} corpora", layer)
            yield Table.of(title, map(row, own), detail=True)
