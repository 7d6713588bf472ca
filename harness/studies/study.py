"""What a study of taggers returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..report.blocks import Table
from ..report.presentable import Presentable, Report, plain
from ..scoreboard.result import Result

F = TypeVar("F")


@dataclass(frozen=True, repr=False)
class Study(Presentable, Generic[F]):
    """A scoring run, and what the study found besides for each corpus and tagger."""

    result: Result
    findings: dict[tuple[str, str], F]
    reporter: Callable[["Study[F]"], Report]

    def report(self) -> Report:
        return self.reporter(self)

    def on(self, corpus: str) -> dict[str, F]:
        """The findings on one corpus, by each tagger's short name."""
        names = self.result.names
        return {names[tagger]: row for (at, tagger), row in self.findings.items() if at == corpus}

    def _json(self) -> Mapping[str, object]:
        data = self.result.to_dict()
        for row in data["results"]:
            row |= plain(self.findings.get((row["corpus"], row["tagger"]), {}))
        return data


def failed_row(tagger: str, width: int) -> list[object]:
    return [tagger, "failed", *[None] * (width - 2)]


def failure_tables(result: Result) -> list[Table]:
    return [Table("Taggers that failed", notes=result.failure_notes())] if result.failures else []
