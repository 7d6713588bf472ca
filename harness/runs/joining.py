"""Several saved runs as one. Scores stand in one column only if their signatures match."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import combinations
from os import PathLike
from os.path import normpath
from pathlib import Path

from obvious_tagger.errors import ObviousError

from ..names import free_name, short_names, task_name
from ..public import public
from ..scoreboard.result import Result
from ..scoring.score import Failure, Score
from ..scoring.scored import ScoredCorpus
from ..scoring.signature import Signature
from ..scoring.summary import paired_tests
from .store import load_run

Runs = Iterable[str | PathLike[str]] | Mapping[str, Result]


@public
def join_runs(runs: Runs) -> Result:
    """Join the runs in some folders, or a dict from names to results, and test their taggers.

    Where two runs give one name to different scores, each gets its run's name in brackets.

    >>> joined = join_runs({"old": evaluate("obvious"), "new": evaluate(["obvious", "english"])})
    >>> [score.tagger for score in joined.scores]
    ['obvious (old)', 'obvious (new)', 'english']
    """
    named = dict(runs) if isinstance(runs, Mapping) else _loaded(runs)
    clashing, join = _clashing(list(named.values())), _Join()
    for label, run in named.items():
        short = {row.tagger: run.names[row.tagger] for row in run.results}
        marked = {tagger: f"{name} ({label})" for tagger, name in short.items() if name in clashing}
        join.add(run, label, short | marked)
    results = named.values()
    return Result(
        str(Signature.of(Signature.parse(run.signature) for run in results)),
        [row for rows in join.rows.values() for row in rows],
        [test for found in join.tasks.values() for test in paired_tests([found], found.name)],
        list(dict.fromkeys([*(note for run in results for note in run.notes), *join.notes])),
        list(join.tasks.values()),
        inputs=[path for run in results for path in run.inputs],
        command="\n".join(run.command for run in results if run.command),
        studies=[study for run in results for study in run.studies],
        sentences=all(run.sentences for run in results),
    )


def _loaded(folders: Iterable[str | PathLike[str]]) -> dict[str, Result]:
    paths = list({Path(folder).resolve(): normpath(folder) for folder in folders}.values())
    if not paths:
        raise ObviousError("there is no run to join", "Name the folders that --out wrote.")
    names = short_names(paths)
    # With a slash in it, a name would be shown as a file's is: without what comes before.
    return {" ".join(Path(names[path]).parts) or path: load_run(path) for path in paths}


def _clashing(runs: list[Result]) -> set[str]:
    """The names that two runs give to scores of one task, or to systems that differ."""

    def differ(one: Score, other: Score) -> bool:
        are_live = one.words_per_second and other.words_per_second
        seeds = [score.seeds and score.seeds["count"] for score in (one, other)]
        is_other = (are_live and one.version != other.version) or seeds[0] != seeds[1]
        return one.signature == other.signature or is_other

    return {
        first.names[one.tagger]
        for first, second in combinations(runs, 2)
        for one in first.scores
        for other in second.scores
        if first.names[one.tagger] == second.names[other.tagger] and differ(one, other)
    }


class _Join:
    """The tasks so far, with the rows and the signature of each."""

    def __init__(self) -> None:
        self.tasks, self.rows = dict[str, ScoredCorpus](), dict[str, list[Score | Failure]]()
        self.signatures, self.notes = dict[str, str](), list[str]()

    def add(self, run: Result, label: str, taggers: dict[str, str]) -> None:
        """`taggers` has the new name of each. Two corpora of one run never share a task."""
        by_task, free = run.by_task(), dict(self.signatures)
        for scored in run.corpora:
            rows = by_task.get(scored.task, [])
            signature = next((row.signature for row in rows if isinstance(row, Score)), "")
            if signature:
                task = next((task for task, known in free.items() if known == signature), None)
            else:  # failures have no signature, and go by their corpus's name
                task = scored.task if scored.task in free else None
            found = self.tasks[task] if task else self._start(scored, signature, label)
            free.pop(found.task, None)
            found.predictions.update({taggers[k]: v for k, v in scored.predictions.items()})
            renamed = (replace(row, corpus=found.name, tagger=taggers[row.tagger]) for row in rows)
            self.rows[found.task] += renamed

    def _start(self, scored: ScoredCorpus, signature: str, label: str) -> ScoredCorpus:
        name, layer = scored.name, scored.gold.layer
        if scored.task in self.tasks:
            name = free_name(
                f"{name} ({label})",
                [found.name for found in self.tasks.values() if found.gold.layer == layer],
            )
            if signature and (other := self.signatures[scored.task]):
                fields = Signature.parse(signature).differences(Signature.parse(other))
                self.notes.append(
                    f"{task_name(name, layer)} stands apart: its signature differs in {fields}."
                )
        gold = replace(scored.gold, corpus=replace(scored.gold.corpus, name=name))
        self.tasks[gold.task] = found = replace(scored, gold=gold, predictions={})
        self.rows[gold.task], self.signatures[gold.task] = [], signature
        return found
