"""`--no-worse-than`: each tagger against its namesake in an earlier run."""

import os
from dataclasses import dataclass, field, replace
from os import PathLike, fspath

from ..names import stem
from ..public import public
from ..report.blocks import Cells, Table
from ..report.presentable import Presentable, Report
from ..scoreboard.gaps import part_tables
from ..scoreboard.result import Result
from ..scoring.contrast import Contrast
from ..scoring.gaps import Gap, gap
from ..scoring.score import Score
from ..scoring.scored import ScoredCorpus
from ..scoring.signature import Signature
from ..scoring.statistics import holm, is_significant
from .store import load_run

LOSSES = "First is this run, and second the earlier one. Net is the words gained."


@dataclass(frozen=True, repr=False)
class Regressions(Presentable):
    """The outcome of `no_worse_than`. `results` compares each tagger with its earlier self.

    `unchecked` says what should have been compared and could not. That does not pass either.
    """

    passed: bool
    results: list[Gap]
    unchecked: list[str]
    names: dict[str, str] = field(repr=False)
    earlier: str = field(repr=False)

    def report(self) -> Report:
        def row(found: Gap) -> Cells:
            return [
                ("Tagger", "text", self.names[found.first]),
                ("Corpus", "text", self.names[found.task]),
                ("Fixed", "count", found.only_first),
                ("Broken", "count", found.only_second),
                ("Change", "percent", found.difference),
                ("p", "p", found.p_value),
                ("Verdict", "text", _verdict(found)),
            ]

        verdicts = Table.of(f"Against {self.earlier}", map(row, self.results))
        tables = [verdicts] if self.results else []
        notes = [f"--no-worse-than: {cause}." for cause in self.unchecked]
        for found in filter(_is_worse, self.results):
            subject = f"{self.names[found.task]} for {self.names[found.first]}"
            tables += part_tables(found, subject, ["confusions", "words"])
            notes.append(
                f"--no-worse-than: {self.names[found.first]} on {self.names[found.task]} is "
                f"{-100 * found.difference:.2f} points worse than in {self.earlier}."
            )
        explanations = [LOSSES] if len(tables) > 1 else []
        return Report("Regressions", tables, explanations, notes, exit_status=int(not self.passed))


@public
def no_worse_than(
    result: Result, earlier: Result | str | PathLike[str], name: str = ""
) -> Regressions:
    """Check that no tagger is significantly worse than its namesake in a result or a saved run.

    The tests have Holm's correction. `name` is what the report calls the earlier run.

    >>> no_worse_than(evaluate({"mine": "obvious"}), evaluate({"mine": "english"})).passed
    False
    """
    if not isinstance(earlier, Result):
        name, earlier = name or fspath(earlier), load_run(earlier)
    name = name or "the earlier run"
    gaps, unchecked = list[Gap](), list[str]()
    for score in result.scores:
        namesakes = _namesakes(score.tagger, result, earlier)
        if old := next((s for s in namesakes if s.signature == score.signature), None):
            now, then = _words(result, score), _words(earlier, old)
            pair = now.predictions[score.tagger], then.predictions[old.tagger]
            gaps.append(gap(Contrast(now.gold, *pair), score.tagger, old.tagger))
        elif old := next((s for s in namesakes if _task(s) == _task(score)), None):
            fields = Signature.parse(score.signature).differences(Signature.parse(old.signature))
            unchecked.append(
                f"{result.subject(score)} cannot be checked, since its signature differs from "
                f"that in {name}: see {fields}"
            )
    if not gaps and not unchecked:
        unchecked.append(
            f"{name} has none of these taggers on these corpora. Name them alike in a config"
        )
    tested = iter(holm([found.p_value for found in gaps if found.p_value is not None]))
    for number, found in enumerate(gaps):
        if found.p_value is not None:
            gaps[number] = replace(
                found, p_value=(p := next(tested)), significant=is_significant(p)
            )
    passed = not unchecked and not any(map(_is_worse, gaps))
    return Regressions(passed, gaps, unchecked, result.names, name)


def _namesakes(tagger: str, result: Result, earlier: Result) -> list[Score]:
    """A tagger's earlier scores. A saved run keeps only the end of an absolute path."""
    exact = [s for s in earlier.scores if s.tagger == tagger]
    short = [s for s in earlier.scores if earlier.names[s.tagger] == result.names[tagger]]
    return exact or short or [s for s in earlier.scores if tagger.endswith(os.sep + s.tagger)]


def _task(score: Score) -> tuple[str, str]:
    return stem(score.corpus), score.layer


def _words(run: Result, score: Score) -> ScoredCorpus:
    return next(scored for scored in run.corpora if scored.task == score.task)


def _is_worse(found: Gap) -> bool:
    return found.significant and found.difference < 0


def _verdict(found: Gap) -> str:
    if found.significant:
        return "worse" if found.difference < 0 else "better"
    if not (found.only_first or found.only_second or found.difference):
        return "the same"
    return "too little text" if found.p_value is None else "could be chance"
