"""The top of a scoring run's page: the overview, each corpus, the ceiling and the genres."""

from dataclasses import replace
from itertools import chain
from typing import Any

from ..names import listed, shorten
from ..report.blocks import Chart, Heading, Links, Part, Section, Table, columns
from ..report.charts import AS_BASELINE
from ..report.plots import Bar, bars, dots, error_kinds, percent
from ..scoring.agreement import Agreement
from ..scoring.breakdowns import Group
from ..scoring.figures import rate
from ..scoring.score import Comparison, Score
from .board import Scoreboard, ranked
from .browser import address
from .corpus_tables import baseline_notes
from .headlines import on_agreement, on_one_task

REBALANCED = "Rebalanced accuracy"


def overview_section(board: Scoreboard, answers: list[str], tables: list[Table]) -> Section:
    names = board.names
    shares = [(names[s.task], names[s.tagger], rate(s.rebalanced)) for s in board.scores]
    points = [(task, tagger, share) for task, tagger, share in shares if share is not None]
    parts: list[Part] = [*answers, *tables]
    if points:
        about = "Each has its own zero level. In the table, choose a score to see its errors."
        spec = dots(points, REBALANCED)
        parts.append(Chart(f"{REBALANCED} side by side", spec, about, detail=True))
    return Section("Overview", parts)


def task_section(board: Scoreboard, task: str, tables: list[Table]) -> Section:
    """The answer and the charts, and then the `tables`, of which only the first is open."""
    names, parts = board.names, list[Part]()
    if scores := ranked(board.by_task()[task]):
        tests = [test for test in board.comparisons if test.task == task]
        parts += [on_one_task(scores, tests, names), _links(scores, names)]
        parts += [_ranking(scores, tests, names), _errors(scores, names)]
    parts += (replace(table, detail=number > 0) for number, table in enumerate(tables))
    return Section(names[task], parts)


def agreement_section(
    board: Scoreboard, agreements: list[Agreement], tables: dict[str, list[Table]]
) -> Section:
    """`tables` has the suspects of each task."""
    names, parts = board.names, list[Part]()
    for found in agreements:
        best, corpus = ranked(board.by_task()[found.task])[0], names[found.task]
        links = {"Words that no tagger gets right": address(corpus=corpus, show="unsolved")}
        if found.suspects:
            links["Each suspect in its sentence"] = address(corpus=corpus, show="suspect")
        parts += [on_agreement(found, best, board), Links(links), *tables[found.task]]
    return Section("Ceiling and suspect gold", parts)


def with_the_rest(board: Scoreboard, top: list[Section], tables: list[Table]) -> list[Section]:
    """The `top` sections, then the genres, and then any `tables` that are in none of those."""
    placed = [part for section in top for part in section.parts]
    genres = [_genres(ranked(rows), board.names) for rows in board.by_task().values()]
    return _in_order(top, genres, [table for table in tables if table not in placed])


def zero_level_sections(
    board: Scoreboard, scores: list[Score], tables: list[Table]
) -> list[Section]:
    names, parts = board.names, list[Part]()
    if rows := [Bar(names[s.task], s.accuracy, s.intervals["accuracy"]) for s in scores]:
        levels = listed(f"{percent(row.value)} in {row.name}" for row in rows)
        parts.append(f"The share of words that the baseline alone gets right is {levels}.")
        about = f"The share of words that the baseline gets right.{_about_intervals(rows)}"
        parts.append(Chart("Zero levels", bars(rows, "Zero level"), about))
    genres = [_genres([s], names, "Zero level") for s in scores]
    return _in_order([Section("", [*parts, tables[0]])], genres, tables[1:])


def _about_intervals(rows: list[Bar]) -> str:
    return " Lines show 95% intervals." if any(row.interval for row in rows) else ""


def _links(scores: list[Score], names: dict[str, str]) -> Links:
    corpus, (best, *others) = names[scores[0].task], (names[score.tagger] for score in scores)
    links = {f"Errors of {best}": address("errors", corpus=corpus, tagger=best)}
    for rival in others[:1]:
        links[f"{best} against {rival}"] = address(
            "compare", corpus=corpus, tagger=best, rival=rival
        )
    return Links(links)


def _in_order(top: list[Section], genres: list[list[Part]], others: list[Table]) -> list[Section]:
    # All the answers come first, then the charts and then the tables.
    parts = list(chain.from_iterable(zip(*filter(None, genres), strict=True)))
    more = Section("More figures", [table for table in others if not table.detail])
    return [section for section in (*top, Section("Genres", parts), more) if section.parts]


def _ranking(scores: list[Score], tests: list[Comparison], names: dict[str, str]) -> Chart:
    tests = [test for test in tests if test.p_value is not None]
    losers = [t.second if t.difference > 0 else t.first for t in tests if t.significant]
    rebalanced = rate(scores[0].rebalanced) is not None
    rows = []
    for score in scores:
        tagger = names[score.tagger]
        name = f"{1 + losers.count(score.tagger)}. {tagger}" if tests else tagger
        if rebalanced:
            share, interval = rate(score.rebalanced) or 0, rate(score.intervals["rebalanced"])
            rows.append(Bar(name, share, interval, f"raw {percent(score.accuracy)}", tagger))
        else:
            rows.append(Bar(name, score.accuracy, score.intervals["accuracy"], tagger=tagger))
    measure, about, origin = "Accuracy", "The share of words that are right.", ""
    if rebalanced:
        measure = REBALANCED
        about = "0% (the upright mark) is no better than the baseline; 100% is perfect."
        origin = f"0% is the zero level: raw {percent(rate(scores[0].zero_level))}"
    about += _about_intervals(rows)
    if tests:
        about += " A tagger ranks below only those that are significantly better."
    return Chart(f"{measure} on {names[scores[0].task]}", bars(rows, measure, origin), about)


def _errors(scores: list[Score], names: dict[str, str]) -> Chart:
    points = [(names[s.tagger], s.missing_role, s.wrong_extra) for s in scores]
    first = scores[0]
    if first.zero_level and first.baseline not in [score.tagger for score in scores]:
        name = shorten(first.baseline or "") + AS_BASELINE
        points.append((name, first.zero_level["missing_role"], first.zero_level["wrong_extra"]))
    about = (
        "Lower left is better. A tagger that gives each word one tag is on the diagonal. "
        "Above it, words are left untagged; below it, they get several tags."
    )
    title = f"Two kinds of error on {names[first.task]}"
    return Chart(title, error_kinds(points), about, detail=True)


def _genres(scores: list[Score], names: dict[str, str], measure: str = "") -> list[Part]:
    """The answer, the chart and the table on one task's genres, if it has several."""
    genres = scores[0].breakdowns.get("genre", []) if scores else []
    if len(genres) < 2:
        return []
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
    best = names[scores[0].tagger]
    ends = [f"{genre} ({percent(value)})" for genre, tagger, value in points if tagger == best]
    if not ends:
        return []
    answer = (
        f"In {names[scores[0].task]}, the {measure.lower()} of {best} is highest for the genre "
        f"{ends[0]}, and lowest for {ends[-1]}."
    )
    rates = columns("percent", "Zero level", *figures)
    headings = [Heading("Genre"), Heading("Words", "count"), *rates]
    table = Table(f"{title}, as a table", headings, rows, baseline_notes(scores[0]), detail=True)
    return [answer, Chart(title, dots(points, measure), about, detail=True), table]
