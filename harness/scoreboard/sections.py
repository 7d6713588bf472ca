"""The top of a scoring run's page: the answer for each corpus, then its genres."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from ..names import shorten
from ..report.blocks import Chart, Heading, Section, Table, columns
from ..report.plots import Bar, bars, dots, error_kinds, percent
from ..scoring.breakdowns import Group
from ..scoring.figures import rate
from ..scoring.score import Comparison, Score
from .board import Scoreboard, ranked
from .tables import baseline_notes

REBALANCED = "Rebalanced accuracy"


def tagger_sections(
    board: Scoreboard, overviews: list[Table], main: dict[str, list[Table]], tables: list[Table]
) -> list[Section]:
    """The `overviews`, then a section for each task with its `main` tables, then other `tables`."""
    names, found = board.names, []
    series = list(dict.fromkeys(names[score.tagger] for score in board.scores))
    for corpus, rows in board.by_task().items():
        parts: list[str | Chart | Table] = []
        if scores := ranked(rows):
            tests = [test for test in board.comparisons if test.task == corpus]
            parts += [_answer(scores, tests, names), _ranking(scores, tests, names)]
            parts.append(_errors(scores, names, series))
        parts += (replace(table, detail=number > 0) for number, table in enumerate(main[corpus]))
        found.append(Section(names[corpus], parts))
    if overviews:
        found.insert(0, Section("Overview", [*overviews, *_overview(board.scores, names, series)]))
    placed = {id(table) for own in (overviews, *main.values()) for table in own}
    genres = [_genres(ranked(rows), names, series) for rows in board.by_task().values()]
    return _in_order(found, genres, [table for table in tables if id(table) not in placed])


def zero_level_sections(
    board: Scoreboard, scores: list[Score], tables: list[Table]
) -> list[Section]:
    names = board.names
    rows = [Bar(names[s.task], s.accuracy, s.intervals["accuracy"]) for s in scores]
    about = "The share of words that the baseline gets right. Lines show 95% intervals."
    charts = [Chart("Zero levels", bars(rows, "Zero level"), about)] if rows else []
    genres = [_genres([s], names, [names[s.tagger]], "Zero level") for s in scores]
    return _in_order([Section("", [*charts, tables[0]])], genres, tables[1:])


def _in_order(
    top: list[Section], genres: list[Iterator[Chart | Table]], others: list[Table]
) -> list[Section]:
    parts = sorted(chain.from_iterable(genres), key=lambda part: isinstance(part, Table))
    more = Section("More figures", [table for table in others if not table.detail])
    return [section for section in (*top, Section("Genres", parts), more) if section.parts]


def _answer(scores: list[Score], tests: list[Comparison], names: dict[str, str]) -> str:
    best = scores[0]
    name, right = names[best.tagger], f"gets {percent(best.accuracy)} of the words right"
    close = any(best.tagger in (t.first, t.second) and not t.significant for t in tests)
    lead = "scores highest, but its lead is not significant" if close else "scores highest"
    if any(test.p_value is None for test in tests):
        lead = "scores highest, on too little text for a test"
    subject = f"{name} {lead}. It" if len(scores) > 1 else name
    if best.zero_level is None:
        return f"{subject} {right}. There is no zero level, so the figures are raw."
    both = f"{right}, and the baseline {percent(best.zero_level['accuracy'])}"
    share = rate(best.rebalanced)
    if share is None:
        return f"{subject} {both}, which leaves nothing to rebalance."
    if share <= 0:
        return f"{subject} {both}, so it gains nothing."
    return f"{subject} does {percent(share)} of the work that the baseline leaves: it {both}."


def _ranking(scores: list[Score], tests: list[Comparison], names: dict[str, str]) -> Chart:
    tests = [test for test in tests if test.p_value is not None]
    losers = [t.second if t.difference > 0 else t.first for t in tests if t.significant]
    rebalanced = rate(scores[0].rebalanced) is not None
    rows = []
    for score in scores:
        name = (f"{1 + losers.count(score.tagger)}. " if tests else "") + names[score.tagger]
        if rebalanced:
            share, interval = rate(score.rebalanced) or 0, rate(score.intervals["rebalanced"])
            rows.append(Bar(name, share, interval, f"raw {percent(score.accuracy)}"))
        else:
            rows.append(Bar(name, score.accuracy, score.intervals["accuracy"]))
    measure, about, origin = "Accuracy", "", ""
    if rebalanced:
        measure = REBALANCED
        about = "0% (the upright mark) is no better than the baseline; 100% is perfect. "
        origin = f"0% is the zero level: raw {percent(rate(scores[0].zero_level))}"
    about += "Lines show 95% intervals."
    if tests:
        about += " A tagger ranks below only those that are significantly better."
    return Chart(f"{measure} on {names[scores[0].task]}", bars(rows, measure, origin), about)


def _errors(scores: list[Score], names: dict[str, str], series: list[str]) -> Chart:
    points = [(names[s.tagger], s.missing_role, s.wrong_extra) for s in scores]
    first = scores[0]
    if first.zero_level and first.baseline not in [score.tagger for score in scores]:
        name = f"{shorten(first.baseline or '')} (baseline)"
        points.append((name, first.zero_level["missing_role"], first.zero_level["wrong_extra"]))
        series = [*series, name]
    about = (
        "Lower left is better. A tagger that gives each word one tag is on the diagonal. "
        "Above it, words are left untagged; below it, they get several tags."
    )
    title = f"Two kinds of error on {names[first.task]}"
    return Chart(title, error_kinds(points, series), about, detail=True)


def _overview(scores: list[Score], names: dict[str, str], series: list[str]) -> list[Chart]:
    shares = [(names[s.task], names[s.tagger], rate(s.rebalanced)) for s in scores]
    points = [(corpus, tagger, share) for corpus, tagger, share in shares if share is not None]
    about = "Each corpus is measured against its own zero level."
    spec = dots(points, series, REBALANCED)
    return [Chart(f"{REBALANCED} by corpus", spec, about, detail=True)] if points else []


def _genres(
    scores: list[Score], names: dict[str, str], series: list[str], measure: str = ""
) -> Iterator[Chart | Table]:
    genres = scores[0].breakdowns.get("genre", []) if scores else []
    if len(genres) < 2:
        return
    rebalanced = scores[0].zero_level and not measure
    measure = measure or (REBALANCED if rebalanced else "Accuracy")

    def figure(genre: Group) -> float | None:
        return rate(genre["rebalanced"]) if rebalanced else genre["accuracy"]

    figures = {names[s.tagger]: map(figure, s.breakdowns["genre"]) for s in scores}
    rows: list[list[Any]] = [
        [genre["name"], genre["words"], rate(genre["zero_level"]), *values]
        for genre, *values in zip(genres, *figures.values(), strict=True)
    ]
    rows.sort(key=lambda row: -(row[3] or 0))
    points = [
        (row[0], tagger, value)
        for row in rows
        for tagger, value in zip(figures, row[3:], strict=True)
        if value is not None
    ]
    title = f"{measure} by genre in {names[scores[0].task]}"
    about = "Each genre has its own zero level. " if rebalanced else ""
    about += "The fewer its words, the less certain a genre's figure."
    yield Chart(title, dots(points, series, measure), about, detail=True)
    rates = columns("percent", "Zero level", *figures)
    headings = [Heading("Genre"), Heading("Words", "count"), *rates]
    yield Table(f"{title}, as a table", headings, rows, baseline_notes(scores[0]), detail=True)
