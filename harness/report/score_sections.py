"""The top of a scoring run's page: the answer for each corpus, then its genres."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..scoring.result import Comparison, Score
from ..support.names import shorten
from .base import Chart, Heading, Section, Table
from .breakdown_tables import dig
from .score_charts import Bar, bars, dots, error_kinds, percent
from .scores import ScoresReport, brief_names, ranked

REBALANCED = "Rebalanced accuracy"


def sections(report: ScoresReport) -> list[Section]:
    result, names = report.origin, brief_names(report.origin)
    series = list(dict.fromkeys(names[score.tagger] for score in result.scores))
    by_corpus = {
        row.corpus: ranked([score for score in report.shown_scores() if score.corpus == row.corpus])
        for row in result.results
    }
    others = [table for table in report.shown_tables(False) if not table.corpus]
    if report.zero_levels:
        found = [Section("", [*_zero_levels(report.shown_scores(), names), others.pop(0)])]
    else:
        found = [
            Section(names[corpus], list(_corpus(report, corpus, scores, series)))
            for corpus, scores in by_corpus.items()
        ]
        if len(by_corpus) > 1:
            found.append(Section("Across corpora", _overview(result.scores, names, series)))
    genres = [
        part for scores in by_corpus.values() for part in _genres(scores, names, series, report)
    ]
    found.append(Section("Genres", sorted(genres, key=lambda part: isinstance(part, Table))))
    found.append(Section("More figures", [*report.charts, *others]))
    return [section for section in found if section.parts]


def _corpus(
    report: ScoresReport, corpus: str, scores: list[Score], series: list[str]
) -> Iterator[str | Chart | Table]:
    names = brief_names(report.origin)
    if scores:
        tests = [test for test in report.origin.comparisons if test.corpus == corpus]
        yield _answer(scores, tests, names)
        yield _ranking(scores, tests, names)
        yield _errors(scores, names, series)
    for number, table in enumerate(table for table in report.tables if table.corpus == corpus):
        yield replace(table, detail=number > 0)


def _answer(scores: list[Score], tests: list[Comparison], names: dict[str, str]) -> str:
    best = scores[0]
    name, right = names[best.tagger], f"gets {percent(best.accuracy)} of the words right"
    close = any(best.tagger in (t.first, t.second) and not t.significant for t in tests)
    lead = "scores highest, but its lead is not significant" if close else "scores highest"
    subject = f"{name} {lead}. It" if len(scores) > 1 else name
    if best.zero_level is None:
        return f"{subject} {right}. There is no zero level, so the figures are raw."
    both = f"{right}, and the baseline {percent(best.zero_level['accuracy'])}"
    share = dig(best.rebalanced, "accuracy")
    if share is None:
        return f"{subject} {both}, which leaves nothing to rebalance."
    if share <= 0:
        return f"{subject} {both}, so it gains nothing."
    return f"{subject} does {percent(share)} of the work that the baseline leaves: it {both}."


def _ranking(scores: list[Score], tests: list[Comparison], names: dict[str, str]) -> Chart:
    losers = [t.second if t.difference > 0 else t.first for t in tests if t.significant]
    rebalanced = dig(scores[0].rebalanced, "accuracy") is not None
    rows = []
    for score in scores:
        name = f"{1 + losers.count(score.tagger)}. " * bool(tests) + names[score.tagger]
        if rebalanced:
            interval = dig(score.intervals, "rebalanced", "accuracy")
            raw = f"raw {percent(score.accuracy)}"
            rows.append(Bar(name, dig(score.rebalanced, "accuracy"), interval, raw))
        else:
            rows.append(Bar(name, score.accuracy, score.intervals["accuracy"]))
    measure, about, origin = "Accuracy", "", ""
    if rebalanced:
        measure, about = (
            REBALANCED,
            "0% (the upright mark) is no better than the baseline; 100% is perfect. ",
        )
        origin = f"0% is the zero level: raw {percent(dig(scores[0].zero_level, 'accuracy'))}"
    about += "Lines show 95% intervals."
    if tests:
        about += " A tagger ranks below only those that are significantly better."
    return Chart(f"{measure} on {names[scores[0].corpus]}", bars(rows, measure, origin), about)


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
    title = f"Two kinds of error on {names[first.corpus]}"
    return Chart(title, error_kinds(points, series), about, detail=True)


def _overview(scores: list[Score], names: dict[str, str], series: list[str]) -> list[Chart]:
    shares = [(names[s.corpus], names[s.tagger], dig(s.rebalanced, "accuracy")) for s in scores]
    points = [point for point in shares if point[2] is not None]
    about = "Each corpus is measured against its own zero level."
    spec = dots(points, series, REBALANCED)
    return [Chart(f"{REBALANCED} by corpus", spec, about, detail=True)] if points else []


def _zero_levels(scores: list[Score], names: dict[str, str]) -> list[Chart]:
    rows = [Bar(names[s.corpus], s.accuracy, s.intervals["accuracy"]) for s in scores]
    about = "The share of words that the baseline gets right. Lines show 95% intervals."
    return [Chart("Zero levels", bars(rows, "Zero level"), about)] if rows else []


def _genres(
    scores: list[Score], names: dict[str, str], series: list[str], report: ScoresReport
) -> Iterator[Chart | Table]:
    genres = scores[0].breakdowns.get("genre", []) if scores else []
    if len(genres) < 2:
        return
    rebalanced = scores[0].zero_level and not report.zero_levels
    measure = REBALANCED if rebalanced else "Zero level" if report.zero_levels else "Accuracy"
    path = ("rebalanced", "accuracy") if rebalanced else ("accuracy",)
    figures = {names[s.tagger]: [dig(g, *path) for g in s.breakdowns["genre"]] for s in scores}
    rows: list[list[Any]] = [
        [genre["name"], genre["words"], dig(genre, "zero_level", "accuracy"), *values]
        for genre, *values in zip(genres, *figures.values(), strict=True)
    ]
    rows.sort(key=lambda row: -(row[3] or 0))
    points = [
        (row[0], tagger, value)
        for row in rows
        for tagger, value in zip(figures, row[3:], strict=True)
        if value is not None
    ]
    title = f"{measure} by genre in {names[scores[0].corpus]}"
    about = "Each genre has its own zero level. " if rebalanced else ""
    about += "The fewer its words, the less certain a genre's figure."
    yield Chart(title, dots(points, series, measure), about, detail=True)
    rates = (Heading(name, "percent") for name in ("Zero level", *figures))
    headings = [Heading("Genre"), Heading("Words", "count"), *rates]
    yield Table(f"{title}, as a table", headings, rows, detail=True)
