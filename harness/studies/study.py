"""What a study of taggers returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ..report.blocks import Table
from ..report.presentable import Presentable, Report, plain
from ..scoreboard.result import Result

F = TypeVar("F")


@dataclass(frozen=True, repr=False)
class Study(Presentable, Generic[F]):
    """A study's result: the usual scores, and its own `findings` for each corpus and tagger."""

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


def with_failures(table: Table, result: Result, corpus: str) -> Table:
    """A table of taggers, with a row and a note for each one that failed on the corpus."""
    blanks = [None] * (len(table.headings) - 2)
    failed = [result.names[row.tagger] for row in result.failures if row.corpus == corpus]
    rows = [*table.rows, *([name, "failed", *blanks] for name in failed)] if table.rows else []
    return replace(table, rows=rows, notes=[*result.failure_notes(corpus), *table.notes])


def failure_tables(result: Result) -> list[Table]:
    """Says which taggers failed, in a report that has no table with a row for each."""
    return [Table("Taggers that failed", notes=result.failure_notes())] if result.failures else []
