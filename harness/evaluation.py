"""The one pipeline: prepare the gold, predict, count."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Unpack

from obvious_tagger.errors import ObviousError, TaggerError
from obvious_tagger.tokens import Column

from .baselines import Level, derived_prediction, zero_level
from .corpus import Corpus
from .counting import can_count, counted, derived_level
from .derived.source import NAME
from .derived.writing import Written
from .names import shorten
from .opening import SAMPLE, Corpora, open_corpora, open_corpus
from .options import AUTO, UPOS, LayerKeywords, Options, Reading
from .predicting import fair_prediction
from .public import public
from .scoreboard.board import STOPPED_EARLY
from .scoreboard.result import Result, ZeroLevels
from .scoring.breakdowns import groupings
from .scoring.gold import UNKNOWN_SHARE, Gold, prepare_layers
from .scoring.layers import NoLayer
from .scoring.prediction import Prediction, ScoredCorpus
from .scoring.score import Failure, Score
from .scoring.signature import Signature
from .scoring.summary import paired_tests, summarise
from .scoring.tally import GroupKey
from .scoring.training import Leak, Training
from .taggers.adapters.derived import LEAST_WORDS
from .taggers.entries import entries, need_annotations
from .taggers.pool import Pool
from .taggers.protocol import BadInput, Tagger
from .tagsets.crossing import UnknownTags
from .tagsets.registry import NATIVE, Tagsets


class Interrupted(KeyboardInterrupt):
    """A run was stopped by Ctrl-C. `result` has what it had finished."""

    def __init__(self, result: Result) -> None:
        self.result = result


@public
def evaluate(
    taggers: object, corpora: Corpora = SAMPLE, **keywords: Unpack[LayerKeywords]
) -> Result:
    """Score each tagger on each corpus, against the corpus's zero level.

    Both are one, a list, or a dict from names to them. A tagger is a spec such as "obvious" or
    "spacy:MODEL", predictions in a file or in lists, or a Python object that tags. In a dict, a
    list of taggers is several seeds of one system. A corpus is a path, a catalogue name, a `Corpus`
    or NLTK's tagged sentences; or a dict with one of those as its `path`, and options of its own.
    `docs/scores.md` explains the options.
    A tagger that fails is a `Failure` in the result; bad input raises `ObviousError`.

    >>> [score] = evaluate("english", "sample", tagset="core", punct=False).scores
    >>> score.accuracy > score.zero_level["accuracy"]
    True
    """
    return run_taggers(taggers, corpora, Options.among(keywords))


def run_taggers(
    taggers: object, corpora: Corpora, options: Options, shelve: bool = False
) -> Result:
    """`evaluate`. With `shelve`, the result may lack the words that a page or a saved run needs."""
    listed = entries(taggers)
    annotated = options.annotated or need_annotations(listed)
    texts = open_corpora(corpora, options.reading, annotated=annotated, shelve=shelve)
    with Pool(listed, options, texts) as pool:
        return _Run(pool, texts, options).finish()


@public
def zero_levels(corpora: Corpora = SAMPLE, **keywords: Unpack[LayerKeywords]) -> ZeroLevels:
    """Measure each corpus's zero level. There is one row for each, whose tagger is its baseline.

    >>> [score] = zero_levels("sample", language="cy").scores
    >>> score.baseline
    'derived'
    """
    return run_baselines(corpora, Options.among(keywords))


def run_baselines(corpora: Corpora, options: Options, shelve: bool = False) -> ZeroLevels:
    """`zero_levels`. `shelve` is as for `run_taggers`."""
    texts = open_corpora(corpora, options.reading, annotated=options.annotated, shelve=shelve)
    texts = [_in_any_tags(text, options) for text in texts]
    with Pool((), options, texts) as pool:
        if not all(map(pool.baseline, texts)):
            raise ObviousError("a zero level needs a baseline", "Leave out --baseline none.")
        result = _Run(pool, texts, options).finish(only_baseline=True)
    levels = {found.task: derived_level(found.gold) for found in _set_by_obvious(result)}
    derived = {task: level for task, level in levels.items() if level is not None}
    return ZeroLevels(**vars(result), derived=derived)


def _in_any_tags(corpus: Corpus, options: Options) -> Corpus:
    """With no tagger to compare, tags that we do not know can be scored as they are."""
    own = options.with_own(corpus.settings)
    is_free = not (own.tagset or own.bridges or corpus.tagsets or "upos" in corpus.layers)
    if (
        is_free
        and own.layer == UPOS
        and own.baseline in (AUTO, NAME)
        and len(corpus) >= LEAST_WORDS
    ):
        tagsets = Tagsets()
        try:
            # A few unknown tags are slips in a known tagset, and remain an error.
            tagsets.convert(corpus, tagsets.default_tagset(corpus), None, UNKNOWN_SHARE)
        except UnknownTags:
            return replace(corpus, settings={**corpus.settings, "tagset": NATIVE})
    return corpus


def derived_beside_obvious(result: Result) -> dict[str, Prediction]:
    """What `derived` makes of each corpus whose zero level the obvious grammar set."""
    english = _set_by_obvious(result)
    return {found.task: made for found in english if (made := derived_prediction(found.gold))}


def _set_by_obvious(result: Result) -> list[ScoredCorpus]:
    return [found for found in result.corpora if found.baseline_name == "obvious"]


def score_taggers(taggers: object, corpora: Sequence[Corpus], options: Options) -> Result:
    with Pool(taggers, options, corpora) as pool:
        return score_pool(pool, corpora, options)


def score_pool(pool: Pool, corpora: Sequence[Corpus], options: Options) -> Result:
    """Score taggers for a study, which goes on to look at each one's words."""
    if seeded := [entry.name for entry in pool.entries if len(entry.seeds) > 1]:
        raise ObviousError(f"'{seeded[0]}' has several seeds", "For this, name one of them.")
    return _Run(pool, corpora, options).finish()


def open_training(options: Options) -> Corpus | None:
    if options.train is None:
        return None
    return open_corpus(options.train, Reading(encoding=options.reading.encoding))


class _Task(NamedTuple):
    """One layer of one corpus, ready to score, with the options that hold for it."""

    gold: Gold
    options: Options
    groups: dict[GroupKey, Column]
    stated: Training | None


class _Run:
    """A run as it goes. Bad gold is found before any tagger starts."""

    def __init__(self, pool: Pool, corpora: Sequence[Corpus], options: Options) -> None:
        self.pool, self.options = pool, options
        self.inputs = list[Path](pool.inputs)
        shared = self._training(options)
        self.rows, self.scored = list[Score | Failure](), list[ScoredCorpus]()
        self.signatures, self.faults = list[Signature](), list[BadInput]()
        self.notes = [corpus.note for corpus in corpora if corpus.note]
        self.derived_rules: dict[str, list[Written]] = {}
        self.tasks = [self._tasks(corpus, shared) for corpus in corpora]

    def _training(self, options: Options) -> tuple[Corpus | None, Training | None]:
        if (train := open_training(options)) is None:
            return None, None
        self.inputs += train.inputs
        return train, Training.of(self.pool.tagsets.unescaped(train).tokens)

    def _tasks(self, corpus: Corpus, shared: tuple[Corpus | None, Training | None]) -> list[_Task]:
        options = self.options.with_own(corpus.settings)
        golds, notes = prepare_layers(corpus, self.pool.tagsets, options)
        if corpus.shelf and not can_count(golds[0], self.pool.baseline(corpus), options):
            return self._tasks(corpus.around(0, corpus.total)[1], shared)
        self.notes += notes
        train, stated = self._training(options) if "train" in corpus.settings else shared
        groups = groupings(golds[0], options.by, train)
        return [_Task(gold, options, groups, stated) for gold in golds]

    def finish(self, only_baseline: bool = False) -> Result:
        baselines = [self.pool.baseline(tasks[0].gold.corpus) for tasks in self.tasks]
        try:
            for tasks, baseline in zip(self.tasks, baselines, strict=True):
                self._score_corpus(tasks, baseline, only_baseline)
                self.pool.rest()
        except KeyboardInterrupt:
            self.notes.append(STOPPED_EARLY)
            raise Interrupted(self._result()) from None
        if self.faults and not any(found.predictions or found.unscored for found in self.scored):
            raise self.faults[0]
        return self._result()

    def _score_corpus(
        self, tasks: list[_Task], baseline: Tagger | None, only_baseline: bool
    ) -> None:
        """Each tagger runs once, and its one alignment serves every layer."""
        first, *others = tasks
        taggers = self.pool.seeds(first.gold.corpus)
        level = zero_level(baseline, first.gold, first.options)
        if first.gold.corpus.shelf:
            self._count(
                first, level, {name: one for name, (one,) in taggers.items()}, only_baseline
            )
            return
        made = ((name, _of_seeds(seeds, first, level, baseline)) for name, seeds in taggers.items())
        predictions = self._score(first, level, made, only_baseline).predictions
        for task in others:
            own = zero_level(baseline, task.gold, task.options, level)
            self._score(task, own, self._on_layer(predictions, task.gold), only_baseline)

    def _count(
        self,
        task: _Task,
        level: Level,
        taggers: dict[str, Tagger | TaggerError],
        only_baseline: bool,
    ) -> None:
        started: dict[str, Tagger | None] = {
            n: t for n, t in taggers.items() if isinstance(t, Tagger)
        }
        if only_baseline and level.tagger and not level.error:
            started = {level.tagger.name: None}
        found, faults = counted(task.gold, level, started, task.options)
        failed = {name: t for name, t in taggers.items() if isinstance(t, TaggerError)} | faults
        made = found.predictions | failed
        self._record(task, level, found, [(name, made[name]) for name in taggers | started])

    def _on_layer(
        self, predictions: dict[str, Prediction], gold: Gold
    ) -> Iterator[tuple[str, Prediction]]:
        for name, made in predictions.items():
            try:
                yield name, made.on(gold)
            except NoLayer as error:
                self.notes.append(f"{shorten(name)} has no score for {gold.layer}: {error.cause}.")

    def _score(
        self,
        task: _Task,
        level: Level,
        attempts: Iterable[tuple[str, Prediction | ObviousError]],
        only_baseline: bool,
    ) -> ScoredCorpus:
        if only_baseline and level.tagger:
            made = level.prediction or Prediction.silent(task.gold)
            attempts = [] if level.error else [(level.tagger.name, made)]
        found = ScoredCorpus(task.gold, level.prediction, {}, baseline_name=level.name)
        self._record(task, level, found, attempts)
        return found

    def _record(
        self,
        task: _Task,
        level: Level,
        found: ScoredCorpus,
        attempts: Iterable[tuple[str, Prediction | ObviousError]],
    ) -> None:
        """Add a task's rows, notes and signature to the run."""
        gold, name = task.gold, level.tagger.name if level.tagger else ""
        signature = level.signature(gold, task.options.raw)
        self.scored.append(found)
        self.notes += level.notes(found.task)
        named = re.sub(r"\w+@", lambda _: f"{shorten(name)}@", signature["baseline"])
        self.signatures.append(Signature(signature, baseline=named))
        if level.tagger and level.prediction and (rules := level.tagger.derived_rules()):
            self.derived_rules[found.name] = rules
        if level.error:
            self.rows.append(
                Failure(found.name, f"{name} (baseline)", str(level.error), gold.layer)
            )
        for name, made in attempts:
            if isinstance(made, Prediction):
                found.predictions[name] = made
                self.rows.append(summarise(name, found, task.groups, signature))
                continue
            self.rows.append(Failure(found.name, name, str(made), gold.layer))
            self.faults += [made] if isinstance(made, BadInput) else []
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


def _of_seeds(
    seeds: list[Tagger | TaggerError], task: _Task, level: Level, baseline: Tagger | None
) -> Prediction | ObviousError:
    """A mean without one of its seeds would be another figure, so any fault fails them all."""
    done = []
    for seed in seeds:
        if not isinstance(made := _attempt(seed, task, level, seed is baseline), Prediction):
            return made
        done.append(made)
    return replace(done[0], other_seeds=tuple(done[1:]))


def _attempt(
    tagger: Tagger | TaggerError, task: _Task, level: Level, is_baseline: bool
) -> Prediction | ObviousError:
    """A fault costs only that tagger's row."""
    raw, stated = task.options.raw, None if is_baseline else task.stated
    if isinstance(tagger, TaggerError):
        return tagger
    if tagger is level.tagger and level.prediction and not raw:
        return level.prediction
    try:
        return fair_prediction(tagger, task.gold, raw, task.options.allow_overlap, stated)
    except ObviousError as error:
        return error if tagger.is_live or isinstance(error, Leak) else BadInput.of(error)
