"""Table 1 of Entwisle and Powers, with their figures beside ours."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...report.blocks import Chart, Heading, Table, columns
from ...report.presentable import Report
from ...scoreboard.browser import error_browser
from ...scoreboard.result import Result
from ...scoring.score import Score
from ..probes.findings import BUILT_IN, ProbeFindings
from ..study import Study

CHAPTERS = ("III", "IV")
ABOUT = (
    "The paper assessed each system in its own tags, which for ENGCG include case and "
    "syntactic function. We score parts of speech against model-labelled gold, so compare the "
    "pattern rather than the digits. The paper does not say whether it counted punctuation."
)


class Line(NamedTuple):
    """A line of Table 1. Each rate is a pair, for chapters III and IV."""

    system: str
    wrong_extra: tuple[float | None, ...]
    missing_role: tuple[float | None, ...]
    probes_missed: int | None
    probes: int | None


PUBLISHED = (
    Line("ENGCG", (0.108, 0.18), (0.033, 0.052), 11, 14),
    Line("Brill", (0.049, 0.051), (0.049, 0.051), 12, 14),
    Line("obvious", (0.13, 0.155), (0.184, 0.186), 10, 14),
)


def paper_report(study: Study[ProbeFindings], bare: Result) -> Report:
    """`study` is both chapters and then the probes; `bare` is the chapters without punctuation."""
    result = study.result
    probes, tagset = result.corpora[-1].name, result.corpora[0].gold.tagset.name
    published = [line._replace(system=f"{line.system} (paper)") for line in PUBLISHED]
    without, counted = ([*published, *_lines(run, study, probes)] for run in (bare, result))
    source = (
        "The built-in probes stand in for the paper's 14 sentences, so the counts of probes "
        "missed are not comparable with the paper's. Give the sentences with --sentences PATH."
        if probes == BUILT_IN
        else f"Our probes are those of {probes}."
    )
    failures = list(dict.fromkeys(result.failure_notes() + bare.failure_notes()))
    blocks = [
        _table(f"Table 1 in {tagset} tags, without punctuation", bare, without),
        replace(
            _table(f"Table 1 in {tagset} tags, with punctuation", result, counted),
            notes=[source, *failures],
        ),
        _chart(without),
        error_browser(result, result.scores),
    ]
    report = result.report_of("Entwisle and Powers' Table 1", blocks, [ABOUT])
    return replace(report, exit_status=1 if failures else 0)


def _lines(run: Result, study: Study[ProbeFindings], probes: str) -> Iterator[Line]:
    scores = {(row.corpus, row.tagger): row for row in run.scores}
    for tagger in dict.fromkeys(row.tagger for row in run.results):
        found: list[Score | None] = [scores.get((f"Alice {n}", tagger)) for n in CHAPTERS]
        tests = study.findings.get((probes, tagger))
        yield Line(
            study.result.names[tagger],
            tuple(score.wrong_extra if score else None for score in found),
            tuple(score.missing_role if score else None for score in found),
            tests["probes"]["missed"] if tests else None,
            tests["probes"]["count"] if tests else None,
        )


def _table(title: str, run: Result, lines: list[Line]) -> Table:
    sizes = " and ".join(f"{len(e.gold.sentences):,}" for e in run.corpora[: len(CHAPTERS)])
    headings = [
        Heading("System"),
        *(
            Heading(f"{n} {e}", "percent")
            for n in CHAPTERS
            for e in ("wrong extra", "missing role")
        ),
        *columns("count", "Probes missed", "Of"),
    ]
    rows = [
        [
            line.system,
            *(
                "failed" if rate is None else rate
                for pair in zip(line.wrong_extra, line.missing_role, strict=True)
                for rate in pair
            ),
            "failed" if line.probes is None else line.probes_missed,
            line.probes,
        ]
        for line in lines
    ]
    return Table(f"{title} ({sizes} words)", headings, rows)


def _chart(lines: list[Line]) -> Chart:
    values = [
        {"system": line.system, "chapter": chapter, "wrong_extra": extra, "missing_role": missing}
        for line in lines
        for chapter, extra, missing in zip(
            CHAPTERS, line.wrong_extra, line.missing_role, strict=True
        )
        if extra is not None
    ]
    rate = {"type": "quantitative", "axis": {"format": "%"}}
    system = {"field": "system", "type": "nominal", "title": None, "sort": None}
    spec = {
        "data": {"values": values},
        "mark": {"type": "point", "filled": True, "size": 80, "tooltip": {"content": "data"}},
        "encoding": {
            "x": {"field": "wrong_extra", "title": "Wrong extra", **rate},
            "y": {"field": "missing_role", "title": "Missing role", **rate},
            "color": system,
            "shape": system,
        },
    }
    return Chart("The two errors on Alice", spec, "A point for each chapter, without punctuation.")
