"""The top of a scoring run's page: the answer for each corpus, then its genres."""

from collections.abc import Iterator
from typing import Any

from ..names import shorten
from ..scoring.result import Comparison, Score
from .base import Chart, Heading, Section, Table
from .breakdown_tables import dig
from .score_charts import Bar, bars, dots, error_kinds, percent
from .scores import ScoresReport, main_title, names_in, ranked

REBALANCED = "Rebalanced accuracy"


def sections(report: ScoresReport) -> list[Section]:
    result, names = report.origin, names_in(report.origin)
    by_corpus: dict[str, list[Score]] = {}
    for score in result.scores:
        by_corpus.setdefault(score.corpus, []).append(score)
    others = report.shown_tables(False)
    if report.zero_levels:
        found = [Section("", [*_zero_levels(result.scores, names), others.pop(0)])]
    else:
        found = []
        series = _series(result.scores, names)
        for corpus, scores in by_corpus.items():
            tests = [test for test in result.comparisons if test.corpus == corpus]
            main = [t for t in others if t.title == main_title(scores[0], names)]
            charts = [_ranking(ranked(scores), tests, names), _errors(scores, names, series)]
            found.append(Section(names[corpus], [_answer(scores, names), *charts, *main]))
            others = [table for table in others if table not in main]
        if len(by_corpus) > 1 and (overview := _overview(result.scores, names, series)):
            found.append(Section("Across corpora", overview))
    genres = [
        part
        for scores in by_corpus.values()
        for part in _genres(ranked(scores), names, _series(result.scores, names), report)
    ]
    found += [Section("Genres", genres)] if genres else []
    rest = [*report.charts, *others]
    return found + ([Section("More figures", rest)] if rest else [])


def _series(scores: list[Score], names: dict[str, str]) -> list[str]:
    return list(dict.fromkeys(names[score.tagger] for score in scores))


def _answer(scores: list[Score], names: dict[str, str]) -> str:
    best = ranked(scores)[0]
    said = f"{names[best.tagger]} gets {percent(best.accuracy)} of the words right"
    said += ", the best score here." if len(scores) > 1 else "."
    if best.zero_level is None:
        return f"{said} There is no zero level, so the figures are raw."
    share = dig(best.rebalanced, "accuracy")
    if share is None:
        return f"{said} The baseline gets them all, which leaves nothing to rebalance."
    said += f" The baseline alone gets {percent(best.zero_level['accuracy'])}, so"
    if share <= 0:
        return f"{said} nothing is gained over it."
    return f"{said} that is {percent(share)} of the work that was left to do."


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
        measure, about = REBALANCED, "0% is no better than the baseline, and 100% is perfect. "
        origin = f"zero level: raw {percent(dig(scores[0].zero_level, 'accuracy'))}"
    about += "Dark lines are 95% intervals."
    if tests:
        about += " A tagger ranks below only those that are significantly better."
    return Chart(f"{measure} on {names[scores[0].corpus]}", bars(rows, measure, origin), about)


def _errors(scores: list[Score], names: dict[str, str], series: list[str]) -> Chart:
    points = [(names[s.tagger], s.missing_role, s.wrong_extra) for s in scores]
    first = scores[0]
    if first.zero_level and first.baseline not in (score.tagger for score in scores):
        name = f"{shorten(first.baseline or '')} (baseline)"
        points.append((name, first.zero_level["missing_role"], first.zero_level["wrong_extra"]))
        series = [*series, name]
    about = (
        "Nearer the corner is better. A tagger that gives each word one tag is on the diagonal. "
        "Above it, words are left untagged; below it, they get several tags."
    )
    title = f"Missing roles against wrong extra roles on {names[first.corpus]}"
    return Chart(title, error_kinds(points, series), about, detail=True)


def _overview(scores: list[Score], names: dict[str, str], series: list[str]) -> list[Chart]:
    shares = [(names[s.corpus], names[s.tagger], dig(s.rebalanced, "accuracy")) for s in scores]
    points = [point for point in shares if point[2] is not None]
    about = "Each corpus is measured against its own zero level."
    spec = dots(points, series, REBALANCED)
    return [Chart(f"{REBALANCED} by corpus", spec, about, detail=True)] if points else []


def _zero_levels(scores: list[Score], names: dict[str, str]) -> list[Chart]:
    rows = [
        Bar(names[s.corpus], s.accuracy, s.intervals["accuracy"]) for s in scores if s.zero_level
    ]
    about = "The share of words that the baseline gets right. Dark lines are 95% intervals."
    return [Chart("Zero levels", bars(rows, "Zero level"), about)] if rows else []


def _genres(
    scores: list[Score], names: dict[str, str], series: list[str], report: ScoresReport
) -> Iterator[Chart | Table]:
    genres = scores[0].breakdowns.get("genre", [])
    if len(genres) < 2:
        return
    rebalanced = scores[0].zero_level and not report.zero_levels
    measure = REBALANCED if rebalanced else "Accuracy"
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
    yield Table(title, [Heading("Genre"), Heading("Words", "count"), *rates], rows, detail=True)
