"""Table 1 of Entwisle and Powers again, with their figures beside ours."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, NamedTuple

from ..evaluation import Evaluation
from ..presentable import Presentable
from ..report.base import Chart, Heading, Report, Table
from ..report.scores import brief_names
from ..scoring.result import Result, Score
from ..settings import Settings
from ..sources.specs import CorpusSpec, open_corpus
from .alice import chapters
from .common import Study, failure_notes, study_report
from .probe_report import BUILT_IN, probe_report
from .probes import built_in_probes, probe_findings

ALWAYS = ("obvious", "english")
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


@dataclass(frozen=True, repr=False)
class Replication(Presentable):
    """`study` is both chapters and then the probes; `bare` is the chapters without punctuation."""

    study: Study
    bare: Result

    def report(self) -> Report:
        return paper_report(self)

    def to_dict(self) -> dict[str, Any]:
        return self.study.to_dict() | {
            "without_punctuation": self.bare.to_dict(),
            "paper": [line._asdict() for line in PUBLISHED],
        }


def paper(
    taggers: object = (),
    text: str | PathLike[str] | None = None,
    sentences: CorpusSpec | None = None,
    **settings: Any,
) -> Replication:
    """Score obvious, english and any other taggers as the paper's Table 1 does.

    `text` is a copy of Alice, by default the catalogue's. `sentences` are the paper's 14, as
    probes; without them the built-in probes stand in.
    """
    given = Settings(**settings)
    passages = chapters(text, given.encoding)
    probes = built_in_probes() if sentences is None else open_corpus(sentences, given)
    # Options that describe a user's gold file are for the sentences, which have now been read.
    given = replace(given, gold_tagset=None, by=())
    with Evaluation(replace(given, punct=True)) as counting:
        started = counting.start(_with_built_ins(taggers))
        result = counting.run(started, [*passages, probes])
        with Evaluation(replace(given, punct=False)) as omitting:
            bare = omitting.run(started, passages)
    return Replication(Study(result, probe_findings(result.evidence[-1]), probe_report), bare)


def _with_built_ins(taggers: object) -> object:
    if isinstance(taggers, Mapping):
        return {name: name for name in ALWAYS} | dict(taggers)
    others = taggers if isinstance(taggers, list | tuple) else [taggers]
    return [*ALWAYS, *(tagger for tagger in others if tagger not in ALWAYS)]


def paper_report(replication: Replication) -> Report:
    study, result = replication.study, replication.study.result
    probes = result.evidence[-1].reference.corpus.name
    tagset = result.evidence[0].reference.tagset.name
    published = [line._replace(system=f"{line.system} (paper)") for line in PUBLISHED]
    counted, bare = (list(_lines(run, study, probes)) for run in (result, replication.bare))
    source = (
        "The built-in probes stand in for the paper's 14 sentences, so the counts of probes "
        "missed are not comparable with the paper's. Give the sentences with --sentences PATH."
        if probes == BUILT_IN
        else f"Our probes are those of {probes}."
    )
    failures = list(dict.fromkeys(failure_notes(result) + failure_notes(replication.bare)))
    tables = [
        _table(
            f"Table 1 in {tagset} tags, without punctuation", replication.bare, published + bare
        ),
        _table(f"Table 1 in {tagset} tags, with punctuation", result, published + counted),
    ]
    tables = [replace(tables[0], notes=[]), replace(tables[1], notes=[source, *failures])]
    report = study_report(
        "Entwisle and Powers' Table 1", result, replication.to_dict(), tables, [ABOUT],
        [_chart(published + bare)],
    )  # fmt: skip
    return replace(report, failed=bool(failures), origin=result)


def _lines(run: Result, study: Study, probes: str) -> Iterator[Line]:
    scores = {(row.corpus, row.tagger): row for row in run.scores}
    names = brief_names(study.result)
    for tagger in dict.fromkeys(row.tagger for row in run.results):
        found: list[Score | None] = [scores.get((f"Alice {n}", tagger)) for n in CHAPTERS]
        tests = study.on(probes).get(tagger, {}).get("probes", {})
        yield Line(
            names[tagger],
            tuple(score.wrong_extra if score else None for score in found),
            tuple(score.missing_role if score else None for score in found),
            tests.get("missed"),
            tests.get("count"),
        )


def _table(title: str, run: Result, lines: list[Line]) -> Table:
    sizes = " and ".join(f"{len(e.reference.sentences):,}" for e in run.evidence[: len(CHAPTERS)])
    headings = [
        Heading("System"),
        *(
            Heading(f"{n} {e}", "percent")
            for n in CHAPTERS
            for e in ("wrong extra", "missing role")
        ),
        Heading("Probes missed", "count"),
        Heading("Of", "count"),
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
