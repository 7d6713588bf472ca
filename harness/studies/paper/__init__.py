"""Table 1 of Entwisle and Powers again, with their figures beside ours."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple, Unpack

from ...evaluation import score_pool
from ...names import listed
from ...opening import Corpora, open_corpus
from ...options import FileName, Options, RunKeywords
from ...outputs import named_files
from ...public import public
from ...report.blocks import Cells, Chart, Failed, Opening, Table
from ...report.plots import by_tagger
from ...report.presentable import Presentable, Report
from ...scoreboard.browser import error_browser
from ...scoreboard.result import Result
from ...taggers.entries import entries
from ...taggers.pool import Pool
from ..charts import chart, quantity, view
from ..probes.findings import BUILT_IN, ProbeFindings, built_in_probes, probe_findings
from ..probes.report import probe_report
from ..sources import entwisle_and_powers
from ..study import Study
from .alice import chapters

CHAPTERS = ("III", "IV")
STAND_IN = (
    "The built-in probes stand in for the paper's 14 sentences, so the counts of probes "
    "missed are not comparable with the paper's. Give the sentences with --sentences PATH."
)
ABOUT = (
    "The paper assessed each system in its own tags, which for ENGCG include case and "
    "syntactic function. We score parts of speech against model-labelled gold, so compare the "
    "pattern rather than the digits. The paper does not say whether it counted punctuation."
)
QUESTION = "How far do trivial rules get on Alice beside real taggers, then and now?"
ALWAYS = ("obvious", "english")


class Line(NamedTuple):
    """A line of Table 1. Each rate is a pair, for chapters III and IV."""

    system: str
    wrong_extra: tuple[float | None, ...]
    missing_role: tuple[float | None, ...]
    probes_missed: int | None
    probes: int | None

    def by_chapter(self) -> Iterator[tuple[str, float | None, float | None]]:
        return zip(CHAPTERS, self.wrong_extra, self.missing_role, strict=True)


PUBLISHED = (
    Line("ENGCG", (0.108, 0.18), (0.033, 0.052), 11, 14),
    Line("Brill", (0.049, 0.051), (0.049, 0.051), 12, 14),
    Line("obvious", (0.13, 0.155), (0.184, 0.186), 10, 14),
)


@dataclass(frozen=True, repr=False)
class Replication(Presentable):
    """Our run of Table 1: the `study` of both chapters and the probes, and the `bare` chapters."""

    study: Study[ProbeFindings]
    bare: Result  # without punctuation

    def _json(self) -> Mapping[str, object]:
        more = {"without_punctuation": self.bare.to_dict(), "paper": PUBLISHED}
        return self.study.to_dict() | more

    def report(self) -> Report:
        result, bare = self.study.result, self.bare
        probes = result.corpora[-1].name
        source = STAND_IN if probes == BUILT_IN else f"Our probes are those of {probes}."
        failures = list(dict.fromkeys(result.failure_notes() + bare.failure_notes()))
        tables = self._table(bare, "without"), self._table(result, "with", source, *failures)
        lines = list(self._lines(bare))
        opening = Opening(QUESTION, _answers(lines), entwisle_and_powers("Table 1"))
        blocks = [opening, *tables, _chart(lines), error_browser(result, result.scores)]
        report = result.report_of("Entwisle and Powers' Table 1", blocks, [ABOUT])
        return replace(report, exit_status=1 if failures else 0)

    def _lines(self, run: Result) -> Iterator[Line]:
        """The paper's lines, and then ours."""
        yield from (line._replace(system=f"{line.system} (paper)") for line in PUBLISHED)
        result, scores = self.study.result, {(row.corpus, row.tagger): row for row in run.scores}
        for tagger in dict.fromkeys(row.tagger for row in run.results):
            found = [scores.get((f"Alice {n}", tagger)) for n in CHAPTERS]
            tests = self.study.findings.get((result.corpora[-1].name, tagger))
            yield Line(
                result.names[tagger],
                tuple(score.wrong_extra if score else None for score in found),
                tuple(score.missing_role if score else None for score in found),
                tests["probes"]["missed"] if tests else None,
                tests["probes"]["count"] if tests else None,
            )

    def _table(self, run: Result, with_or_without: str, *notes: str | Failed) -> Table:
        tagset = self.study.result.corpora[0].gold.tagset.name
        sizes = " and ".join(f"{e.gold.size:,}" for e in run.corpora[: len(CHAPTERS)])
        title = f"Table 1 in {tagset} tags, {with_or_without} punctuation ({sizes} words)"
        return Table.of(title, map(_cells, self._lines(run)), notes)


def _answers(lines: list[Line]) -> list[str]:
    """`lines` are the paper's, and then ours."""

    def misses(line: Line) -> str:
        rates = [rate for rate in line.missing_role if rate is not None]
        return f"{f'{fmean(rates):.1%}' if rates else 'unknown'} for {line.system}"

    theirs, ours = (listed(map(misses, part)) for part in (PUBLISHED, lines[len(PUBLISHED) :]))
    return [
        "In Entwisle and Powers' paper, the share of words whose right role is missing, as a mean "
        f"of the two chapters, is {theirs}.",
        f"Here, without punctuation, it is {ours}.",
    ]


def _cells(line: Line) -> Cells:
    rates: Cells = [
        (f"{chapter} {error}", "percent", "failed" if rate is None else rate)
        for chapter, extra, missing in line.by_chapter()
        for error, rate in (("wrong extra", extra), ("missing role", missing))
    ]
    return [
        ("System", "text", line.system),
        *rates,
        ("Probes missed", "count", "failed" if line.probes is None else line.probes_missed),
        ("Of", "count", line.probes),
    ]


def _chart(lines: list[Line]) -> Chart:
    values = [
        {"Tagger": line.system, "chapter": chapter, "wrong_extra": extra, "missing_role": missing}
        for line in lines
        for chapter, extra, missing in line.by_chapter()
        if extra is not None
    ]
    x = quantity("wrong_extra", title="Wrong extra", axis={"format": "%"})
    y = quantity("missing_role", title="Missing role", axis={"format": "%"})
    system = by_tagger([line.system for line in lines])
    mark = {"type": "point", "filled": True, "size": 80, "tooltip": {"content": "data"}}
    points = view(mark, x=x, y=y, color=system, shape=system)
    about = "A point for each chapter, without punctuation."
    return chart("The two errors on Alice", about, values, **points)


@public
def paper(
    taggers: object = (), text: FileName | None = None, sentences: Corpora | None = None,
    **keywords: Unpack[RunKeywords],
) -> Replication:  # fmt: skip
    """Score obvious, english and any other taggers as the paper's Table 1 does.

    `text` is a copy of Alice, by default the catalogue's. `sentences` are the paper's 14, as
    probes; without them the built-in probes stand in. The reading options are for those.

    >>> paper().bare.scores[0].words
    1000
    """
    # The table has no groups, and counts both with punctuation and without.
    options = replace(Options.among(keywords), by=(), punct=True)
    inputs = tuple(named_files(text))
    passages = [replace(c, inputs=inputs) for c in chapters(text, options.reading.encoding)]
    probes = built_in_probes() if sentences is None else open_corpus(sentences, options.reading)
    if isinstance(taggers, Mapping):
        taggers = {name: name for name in ALWAYS} | dict(taggers)
    else:
        taggers = [*(always := entries(ALWAYS)), *(e for e in entries(taggers) if e not in always)]
    with Pool(taggers, options, [*passages, probes]) as pool:
        result = score_pool(pool, [*passages, probes], options)
        bare = score_pool(pool, passages, replace(options, punct=False))
    return Replication(Study(result, probe_findings(result.corpora[-1]), probe_report), bare)
