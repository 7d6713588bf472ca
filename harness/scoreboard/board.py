"""The rows of a scoring run, and what its reports need to know of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..corpus import Corpus
from ..derived.writing import Written
from ..names import short_names, stem, task_name
from ..report.blocks import Content, Credit, Failed
from ..report.presentable import Report
from ..scoring.score import Comparison, Failure, Score
from ..scoring.scored import ScoredCorpus

STOPPED_EARLY = "The run stopped early. These are the results that it finished."


@dataclass(frozen=True, repr=False)
class Scoreboard:
    """A scoring run. `results` has a row for each corpus, layer and tagger, in the order given."""

    signature: str
    results: list[Score | Failure]
    comparisons: list[Comparison]
    notes: list[str]
    corpora: list[ScoredCorpus] = field(repr=False, compare=False)
    settings: Mapping[str, Any] = field(repr=False, default_factory=dict)  # as a run saves them
    inputs: Sequence[Path] = field(repr=False, default=())
    command: str = field(repr=False, default="")
    studies: Sequence[Content] = field(repr=False, default=())  # added to a saved run
    derived_rules: Mapping[str, list[Written]] = field(default_factory=dict)  # by corpus
    bad_input: bool = field(repr=False, default=False)  # a failure is the fault of a file
    sentences: bool = field(repr=False, default=True)  # a saved run may lack its corpora's words
    part_of: "Scoreboard | None" = field(repr=False, compare=False, default=None)

    @property
    def scores(self) -> list[Score]:
        return [row for row in self.results if isinstance(row, Score)]

    @property
    def failures(self) -> list[Failure]:
        return [row for row in self.results if isinstance(row, Failure)]

    @cached_property
    def names(self) -> dict[str, str]:
        """The short name of each corpus, task and tagger."""
        if self.part_of:
            return self.part_of.names
        names = short_names(name for row in self.results for name in (row.corpus, row.tagger))
        if len(corpora := {row.corpus for row in self.results}) > 1:
            names |= short_names(corpora, stem)  # they head columns, which must be narrow
        return names | {row.task: task_name(names[row.corpus], row.layer) for row in self.results}

    def subject(self, row: Score) -> str:
        return f"{self.names[row.tagger]} on {self.names[row.task]}"

    def by_layer(self) -> dict[str, "Scoreboard"]:
        """The part of the run that is about each layer."""
        return {
            layer: Scoreboard(
                self.signature,
                [row for row in self.results if row.layer == layer],
                [test for test in self.comparisons if test.layer == layer],
                self.notes,
                [scored for scored in self.corpora if scored.gold.layer == layer],
                part_of=self,
            )
            for layer in dict.fromkeys(row.layer for row in self.results)
        }

    def by_task(self) -> dict[str, list[Score | Failure]]:
        """The rows of each layer of each corpus."""
        rows: dict[str, list[Score | Failure]] = {}
        for row in self.results:
            rows.setdefault(row.task, []).append(row)
        return rows

    def failure_notes(self, task: str | None = None) -> list[Failed]:
        """Each distinct cause of failure, on one task or on any."""
        failures = (row for row in self.failures if task in (None, row.task))
        return list(dict.fromkeys(Failed(self.names[row.tagger], row.error) for row in failures))

    def report_of(self, title: str, blocks: Iterable[Any], explanations: Sequence[str]) -> Report:
        """Some blocks about this run, with its notes, signature, credits and inputs."""
        return Report(
            title, [*blocks, *self.studies], explanations, self.notes, self.signature,
            credits_of(scored.gold.corpus for scored in self.corpora), self.command, self.sentences,
            inputs=self.inputs, exit_status=2 if self.bad_input else int(bool(self.failures)),
        )  # fmt: skip


def ranked(rows: Iterable[Score | Failure]) -> list[Score]:
    """The scores on one corpus, best first. Rebalanced accuracy would give the same order."""
    return sorted((row for row in rows if isinstance(row, Score)), key=lambda row: -row.accuracy)


def credits_of(corpora: Iterable[Corpus]) -> list[Credit]:
    return list(dict.fromkeys(Credit(c.name, c.credit, c.licence) for c in corpora))
