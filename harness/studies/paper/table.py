"""Table 1 of Entwisle and Powers, with their figures above ours."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from ...names import listed
from ...report.blocks import Cells, Chart, Failed, Opening, Table
from ...report.plots import error_kinds
from ...report.presentable import Presentable, Report
from ...scoreboard.browser import error_browser
from ...scoreboard.result import Result
from ..probes.findings import BUILT_IN, ProbeFindings
from ..sources import entwisle_and_powers
from ..study import Study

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


class PaperRow(NamedTuple):
    """A line of Table 1. Each rate is a pair, for chapters III and IV."""

    system: str
    wrong_extra: tuple[float | None, ...]
    missing_role: tuple[float | None, ...]
    probes_missed: int | None
    probes: int | None

    def by_chapter(self) -> Iterator[tuple[str, float | None, float | None]]:
        return zip(CHAPTERS, self.wrong_extra, self.missing_role, strict=True)


PUBLISHED = (
    PaperRow("ENGCG", (0.108, 0.18), (0.033, 0.052), 11, 14),
    PaperRow("Brill", (0.049, 0.051), (0.049, 0.051), 12, 14),
    PaperRow("obvious", (0.13, 0.155), (0.184, 0.186), 10, 14),
)


@dataclass(frozen=True, repr=False)
class Replication(Presentable):
    """Our run of Table 1."""

    study: Study[ProbeFindings]  # of the two chapters with their punctuation, and of the probes
    bare: Result  # of the two chapters without punctuation

    def _json(self) -> Mapping[str, object]:
        more = {"without_punctuation": self.bare.to_dict(), "paper": PUBLISHED}
        return self.study.to_dict() | more

    def report(self) -> Report:
        result, bare = self.study.result, self.bare
        probes = result.corpora[-1].name
        own = f"Our probes are those of {result.names[probes]}."
        source = STAND_IN if probes == BUILT_IN else own
        failures = list(dict.fromkeys(result.failure_notes() + bare.failure_notes()))
        tables = self._table(bare, "without", source, *failures), self._table(result, "with")
        lines = list(self._lines(bare))
        opening = Opening(QUESTION, _answers(lines), entwisle_and_powers("Table 1"))
        blocks = [opening, *tables, _chart(lines), error_browser(result, result.scores)]
        report = result.report_of("Entwisle and Powers' Table 1", blocks, [ABOUT])
        return replace(report, exit_status=1 if failures else 0)

    def _lines(self, run: Result) -> Iterator[PaperRow]:
        """The paper's lines, and then ours."""
        yield from (line._replace(system=f"{line.system} (paper)") for line in PUBLISHED)
        result, scores = self.study.result, {(row.corpus, row.tagger): row for row in run.scores}
        for tagger in dict.fromkeys(row.tagger for row in run.results):
            found = [scores.get((f"Alice {n}", tagger)) for n in CHAPTERS]
            tests = self.study.findings.get((result.corpora[-1].name, tagger))
            yield PaperRow(
                result.names[tagger],
                tuple(score.wrong_extra if score else None for score in found),
                tuple(score.missing_role if score else None for score in found),
                tests["probes"]["missed"] if tests else None,
                tests["probes"]["count"] if tests else None,
            )

    def _table(self, run: Result, with_or_without: str, *notes: str | Failed) -> Table:
        tagset = self.study.result.corpora[0].gold.tagset.name
        sizes = " and ".join(f"{chapter.gold.size:,}" for chapter in run.corpora[: len(CHAPTERS)])
        title = f"Table 1 in {tagset} tags, {with_or_without} punctuation ({sizes} words)"
        return Table.of(title, map(_cells, self._lines(run)), notes)


def _answers(lines: list[PaperRow]) -> list[str]:
    """`lines` are the paper's, and then ours."""

    def misses(line: PaperRow) -> str:
        rates = [rate for rate in line.missing_role if rate is not None]
        share = f"{fmean(rates):.1%}" if rates else "unknown"
        return f"{share} for {line.system}"

    theirs, ours = (listed(map(misses, part)) for part in (PUBLISHED, lines[len(PUBLISHED) :]))
    return [
        "In Entwisle and Powers' paper, the share of words whose right role is missing, as a mean "
        f"of the two chapters, is {theirs}.",
        f"Here, without punctuation, it is {ours}.",
    ]


def _cells(line: PaperRow) -> Cells:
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


def _chart(lines: list[PaperRow]) -> Chart:
    points = [
        (line.system, missing, extra)
        for line in lines
        for _, extra, missing in line.by_chapter()
        if extra is not None and missing is not None
    ]
    about = (
        "Each system has a point for each chapter, without punctuation. One that gives every word "
        "one tag lies on the dotted line."
    )
    return Chart("The two errors on Alice", error_kinds(points), about)
