"""One run: every tagger on every layer of every corpus."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from obvious_tagger.errors import ObviousError, TaggerError

from ..corpus import Corpus
from ..derived.writing import Written
from ..names import shorten
from ..opening import open_corpus
from ..options import UPOS, FileOptions, Options
from ..scoreboard.board import STOPPED_EARLY
from ..scoreboard.result import Result
from ..scoring.breakdowns import groupings
from ..scoring.gold import Gold, prepare_layers
from ..scoring.layers import NoLayer
from ..scoring.prediction import Prediction
from ..scoring.score import Failure, Score
from ..scoring.scored import ScoredCorpus
from ..scoring.signature import Signature
from ..scoring.summary import paired_tests, summarise
from ..scoring.tally import Groups
from ..scoring.training import Leak, Training
from ..taggers.languages import mismatch
from ..taggers.pool import Pool
from ..taggers.predictions import Predictions
from ..taggers.protocol import BadInput, Tagger
from ..tagsets.matching import share_unknown_tagset
from ..tagsets.registry import NATIVE
from .baselines import Baseline, choose_baseline
from .in_pieces import can_score_in_pieces, score_in_pieces
from .predicting import fair_prediction

# Each tagger's name, with its prediction or the reason why it has none.
Attempts = Iterable[tuple[str, Prediction | ObviousError]]


class Interrupted(KeyboardInterrupt):
    """A run was stopped by Ctrl-C. `result` has what it had finished."""

    def __init__(self, result: Result) -> None:
        self.result = result


def open_training(options: Options) -> Corpus | None:
    if options.train is None:
        return None
    return open_corpus(options.train, FileOptions(encoding=options.reading.encoding))


class _Task(NamedTuple):
    """One layer of one corpus, ready to score, with the options that hold for it."""

    gold: Gold
    options: Options
    groups: Groups
    training: Training | None  # the text of --train


class Run:
    """A run as it goes. Bad gold is found before any tagger starts.

    With `only_baseline`, each corpus's baseline is scored in place of the pool's taggers.
    """

    def __init__(
        self, pool: Pool, corpora: Sequence[Corpus], options: Options, only_baseline: bool = False
    ) -> None:
        self.pool, self.options, self.only_baseline = pool, options, only_baseline
        self.inputs = list[Path](pool.inputs)
        self.training = self._training(options)
        self.rows, self.scored = list[Score | Failure](), list[ScoredCorpus]()
        self.signatures, self.faults = list[Signature](), list[BadInput]()
        self.notes = [corpus.note for corpus in corpora if corpus.note]
        self.derived_rules: dict[str, list[Written]] = {}
        self.tasks = [self._tasks(corpus) for corpus in corpora]

    def _training(self, options: Options) -> tuple[Corpus | None, Training | None]:
        if (train := open_training(options)) is None:
            return None, None
        self.inputs += train.inputs
        return train, Training.of(self.pool.tagsets.unescaped(train).tokens)

    def _tasks(self, corpus: Corpus) -> list[_Task]:
        options = self.options.with_own(corpus.settings)
        golds, notes = prepare_layers(corpus, self.pool.tagsets, options)
        if corpus.shelf and not can_score_in_pieces(golds[0], self.pool.baseline(corpus), options):
            return self._tasks(corpus.around(0, corpus.total)[1])
        self.notes += notes
        train, training = self._training(options) if "train" in corpus.settings else self.training
        groups = groupings(golds[0], options.by, train)
        return [_Task(gold, options, groups, training) for gold in golds]

    def finish(self) -> Result:
        baselines = [self.pool.baseline(tasks[0].gold.corpus) for tasks in self.tasks]
        try:
            for tasks, baseline in zip(self.tasks, baselines, strict=True):
                self._score_corpus(tasks, baseline)
                self.pool.rest()
        except KeyboardInterrupt:
            self.notes.append(STOPPED_EARLY)
            raise Interrupted(self._result()) from None
        if self.faults and not any(found.predictions or found.unscored for found in self.scored):
            raise self.faults[0]
        return self._result()

    def _score_corpus(self, tasks: list[_Task], named: Tagger | None) -> None:
        """Each tagger runs once, and its one alignment serves every layer.

        `named` is the baseline to try first.
        """
        first, *others = tasks
        taggers = self.pool.seeds(corpus := first.gold.corpus)
        if _need_own_tags(first, [*chain(*taggers.values())]):
            corpus = replace(corpus, settings={**corpus.settings, "tagset": NATIVE})
            [first], named = self._tasks(corpus), self.pool.baseline(corpus)
        baseline = choose_baseline(named, first.gold, first.options)
        if first.gold.corpus.shelf:
            self._score_in_pieces(first, baseline, {n: one for n, (one,) in taggers.items()})
            return
        made = ((name, _of_seeds(seeds, first, baseline, named)) for name, seeds in taggers.items())
        predictions = self._score(first, baseline, made).predictions
        for task in others:
            own = choose_baseline(named, task.gold, task.options, baseline)
            self._score(task, own, self._on_layer(predictions, task.gold))

    def _score(self, task: _Task, baseline: Baseline, attempts: Attempts) -> ScoredCorpus:
        found = baseline.beside(task.gold)
        rows = baseline.as_row(task.gold).items() if self.only_baseline else attempts
        self._record(task, baseline, found, rows)
        return found

    def _score_in_pieces(
        self, task: _Task, baseline: Baseline, taggers: dict[str, Tagger | TaggerError]
    ) -> None:
        started = {name: t for name, t in taggers.items() if isinstance(t, Tagger)}
        failed = {name: t for name, t in taggers.items() if isinstance(t, TaggerError)}
        wanted = None if self.only_baseline else started
        found, faults = score_in_pieces(task.gold, baseline, wanted, task.options)
        made = found.predictions | failed | faults
        self._record(task, baseline, found, [(name, made[name]) for name in taggers or made])

    def _on_layer(self, predictions: dict[str, Prediction], gold: Gold) -> Attempts:
        for name, made in predictions.items():
            try:
                yield name, made.on(gold)
            except NoLayer as error:
                self.notes.append(f"{shorten(name)} has no score for {gold.layer}: {error.cause}.")

    def _record(
        self, task: _Task, baseline: Baseline, found: ScoredCorpus, attempts: Attempts
    ) -> None:
        """Add a task's rows, notes and signature to the run."""
        gold, name = task.gold, baseline.tagger.name if baseline.tagger else ""
        signature = baseline.signature(gold, task.options.raw)
        self.scored.append(found)
        self.notes += baseline.notes(found.task)
        named = re.sub(r"\w+@", lambda _: f"{shorten(name)}@", signature["baseline"])
        self.signatures.append(Signature(signature, baseline=named))
        if found.baseline and (rules := found.baseline.derived_rules()):
            self.derived_rules[found.name] = rules
        if error := baseline.error:
            self.rows.append(Failure(found.name, f"{name} (baseline)", str(error), gold.layer))
        for name, made in attempts:
            if isinstance(made, Prediction):
                found.predictions[name] = made
                self.rows.append(summarise(name, found, task.groups, signature))
                continue
            self.rows.append(Failure(found.name, name, str(made), gold.layer))
            if isinstance(made, BadInput):
                self.faults.append(made)
            if made.output:
                found.unscored[name] = made.output

    def _result(self) -> Result:
        """The run's signature also has the baselines' names, and the bridges that taggers took."""
        taken = (made.bridges for found in self.scored for made in found.with_baseline().values())
        parts = [*self.signatures, {"bridges": ",".join(chain(*taken))}]
        signature = str(Signature.of_run(parts, self.options.seed))
        notes = list(dict.fromkeys(self.notes))
        tests = [test for found in self.scored for test in paired_tests([found], found.name)]
        return Result(
            signature, self.rows, tests, notes, self.scored, self.options.settings(),
            self.inputs, bad_input=bool(self.faults), derived_rules=self.derived_rules,
        )  # fmt: skip


def _need_own_tags(task: _Task, taggers: list[Tagger | TaggerError]) -> bool:
    """Whether all are files in the gold's XPOS, which no bridge takes to the gold's UPOS."""
    gold, options = task.gold, task.options
    if options.tagset or options.layer != UPOS or gold.tagset.name == NATIVE or not taggers:
        return False
    return all(
        isinstance(tagger, Predictions)
        and share_unknown_tagset(gold.tagsets, gold.corpus, tagger.output)
        for tagger in taggers
    )


def _of_seeds(
    seeds: list[Tagger | TaggerError], task: _Task, baseline: Baseline, named: Tagger | None
) -> Prediction | ObviousError:
    """One prediction for all of a tagger's seeds. If any fails, the mean cannot be had."""
    done = []
    for seed in seeds:
        if not isinstance(made := _attempt(seed, task, baseline, seed is named), Prediction):
            return made
        done.append(made)
    return replace(done[0], other_seeds=tuple(done[1:]))


def _attempt(
    tagger: Tagger | TaggerError, task: _Task, baseline: Baseline, is_baseline: bool
) -> Prediction | ObviousError:
    """One tagger's prediction, or its fault, which costs only its own row."""
    raw, training = task.options.raw, None if is_baseline else task.training
    if isinstance(tagger, TaggerError):
        return tagger
    if tagger is baseline.tagger and baseline.prediction and not raw:
        return baseline.prediction
    try:
        made = fair_prediction(tagger, task.gold, raw, task.options.allow_overlap, training)
    except ObviousError as error:
        return error if tagger.is_live or isinstance(error, Leak) else BadInput.of(error)
    is_below_zero = baseline.prediction and made.is_clean.sum() < baseline.prediction.is_clean.sum()
    if is_below_zero and mismatch(tagger, task.gold.corpus, task.gold):
        reason = f"it is for '{tagger.language}', and this text is in another language"
        return replace(made, warnings=(*made.warnings, reason))
    return made
