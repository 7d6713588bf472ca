"""What the studies that score taggers share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..presentable import Presentable
from ..report.base import Chart, Report, Table
from ..report.scores import brief_names, failure_note
from ..scoring.result import Result


@dataclass(frozen=True, repr=False)
class Study(Presentable):
    """A scoring run, and what a study found besides for each corpus and tagger, as JSON keys."""

    result: Result
    findings: dict[tuple[str, str], dict[str, Any]]
    reporter: Callable[["Study"], Report]

    def report(self) -> Report:
        return self.reporter(self)

    def on(self, corpus: str) -> dict[str, dict[str, Any]]:
        """The findings on one corpus, by tagger."""
        return {tagger: row for (name, tagger), row in self.findings.items() if name == corpus}

    def to_dict(self) -> dict[str, Any]:
        data = self.result.to_dict()
        for row in data["results"]:
            row |= self.findings.get((row["corpus"], row["tagger"]), {})
        return data


def failure_notes(result: Result, corpus: str | None = None) -> list[str]:
    """Each distinct cause of failure, on one corpus or on any."""
    names = brief_names(result)
    failures = [row for row in result.failures if corpus in (None, row.corpus)]
    return list(dict.fromkeys(failure_note(row, names) for row in failures))


def failed_row(tagger: str, width: int) -> list[Any]:
    return [tagger, "failed", *[None] * (width - 2)]


def study_report(
    title: str,
    result: Result,
    data: dict[str, Any],
    tables: Sequence[Table],
    explanations: Sequence[str],
    charts: Sequence[Chart] = (),
) -> Report:
    return Report(
        title, data, tables, explanations, result.notes, result.signature,
        failed=bool(result.failures), charts=charts,
        corpora=[evidence.reference.corpus for evidence in result.evidence],
    )  # fmt: skip
