"""What `learn` returns."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from obvious_tagger.tokens import Column

from ...names import counted
from ...report.blocks import Credit, Heading, Table, columns
from ...report.presentable import Presentable, Report
from ...scoring.gold import Gold
from .writing import WrittenRule


@dataclass(frozen=True, repr=False)
class Learned(Presentable):
    """A rule file that was learned and written to `path`."""

    path: str
    gold: Gold
    entries: list[WrittenRule]
    min_gain: int
    roles: Column  # the learner's own, for the training words
    accuracy: float  # of those roles
    unreachable: int  # words whose label denies every tag that a rule could give
    credits: list[Credit]
    inputs: Sequence[Path]

    def _stages(self) -> list[tuple[str, int, int]]:
        """Each stage, with its number of rules and their gain."""
        stages = groupby(self.entries, lambda entry: entry.rule.stage)
        gains = {stage: [entry.gain for entry in entries] for stage, entries in stages}
        return [(stage, len(each), sum(each)) for stage, each in gains.items()]

    def _json(self) -> Mapping[str, object]:
        return {
            "file": self.path,
            "corpus": self.gold.corpus.name,
            "tagset": self.gold.tagset.name,
            "words": len(self.gold.sentences),
            "min_gain": self.min_gain,
            "training_accuracy": self.accuracy,
            "stages": [
                {"stage": s, "rules": size, "gain": gain} for s, size, gain in self._stages()
            ],
            "rules": [
                {"id": e.id, "match": e.match, "set": e.role, "gain": e.gain} for e in self.entries
            ],
        }

    def report(self) -> Report:
        size = (
            f"{counted(len(self.entries), 'rule')} from {counted(len(self.gold.sentences), 'word')}"
        )
        rules = [[e.id, e.match, e.role, e.gain] for e in self.entries]
        tables = [
            Table(
                f"Wrote {self.path}: {size}",
                [Heading("Stage"), *columns("count", "Rules", "Gain")],
                self._stages(),
            ),
            Table(
                "Rules",
                [*columns("text", "Id", "Match", "Set"), Heading("Gain", "count")],
                rules,
                detail=True,
            ),
        ]
        about = (
            f"The file tags {self.accuracy:.2%} of its training words right, which flatters it. "
            f"To measure it on other text: obvious bench -t {shlex.quote(self.path)} -c CORPUS"
        )
        note = (
            f"No rule can be right about {counted(self.unreachable, 'word')}: the labels say only "
            "what they are not. Give some of them a tag, or start from a rule set with --from."
        )
        notes = [note] if self.unreachable else []
        return Report(
            "Learned rules", tables, [about], notes, credits=self.credits, inputs=self.inputs
        )
