"""The one pipeline: prepare the gold, predict, count."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Unpack

from obvious_tagger.errors import ObviousError, TaggerError
from obvious_tagger.tokens import Column

from .baselines import Level, derived_prediction, zero_level
from .corpus import Corpus
from .derived.source import NAME
from .derived.writing import Written
from .names import shorten
from .opening import SAMPLE, Corpora, open_corpora, open_corpus
from .options import AUTO, Options, Reading, RunKeywords
from .predicting import fair_prediction
from .public import public
from .scoreboard.board import STOPPED_EARLY
from .scoreboard.result import Result, ZeroLevels
from .scoring.breakdowns import GroupKey, groupings
from .scoring.gold import UNKNOWN_SHARE, Gold, prepare
from .scoring.prediction import Prediction, ScoredCorpus
from .scoring.score import Failure, Score
from .scoring.signature import Signature
from .scoring.summary import compare, summarise
from .scoring.training import Leak, Training
from .taggers.adapters.derived import LEAST_WORDS
from .taggers.pool import Pool
from .taggers.protocol import BadInput, Tagger
from .tagsets.crossing import UnknownTags
from .tagsets.registry import NATIVE, Tagsets


class Interrupted(KeyboardInterrupt):
    """A run was stopped by Ctrl-C. `result` has what it had finished."""

    def __init__(self, result: Result) -> None:
        self.result = result


@public
def evaluate(taggers: object, corpora: Corpora = SAMPLE, **keywords: Unpack[RunKeywords]) -> Result:
    """Score each tagger on each corpus, against the corpus's zero level.

    Both are one, a list, or a dict from names to them. A tagger is a spec such as "obvious" or
    "spacy:MODEL", a file of predictions, or a Python object that tags. A corpus is a path, a
    catalogue name, a `Corpus` or NLTK's tagged sentences; or a dict with one of those as its
    `path`, and options of its own. `docs/scores.md` explains the options.
    A tagger that fails is a `Failure` in the result; bad input raises `ObviousError`.

    >>> [score] = evaluate("english", "sample", tagset="core", punct=False).scores
    >>> score.accuracy > score.zero_level["accuracy"]
    True
    """
    options = Options.among(keywords)
    return score_taggers(taggers, open_corpora(corpora, options.reading), options)


@public
def zero_levels(corpora: Corpora = SAMPLE, **keywords: Unpack[RunKeywords]) -> ZeroLevels:
    """Measure each corpus's zero level. There is one row for each, whose tagger is its baseline.

    >>> [score] = zero_levels("sample", language="cy").scores
    >>> score.baseline
    'derived'
    """
    options = Options.among(keywords)
    texts = [_in_any_tags(text, options) for text in open_corpora(corpora, options.reading)]
    with Pool((), options, texts) as pool:
        if not all(map(pool.baseline, texts)):
            raise ObviousError("a zero level needs a baseline", "Leave out --baseline none.")
        result = _Run(pool, texts, options).finish(only_baseline=True)
    return ZeroLevels(**vars(result), derived=derived_beside_obvious(result))


def _in_any_tags(corpus: Corpus, options: Options) -> Corpus:
    """With no tagger to compare, tags that we do not know can be scored as they are."""
    own = options.with_own(corpus.settings)
    is_free = not (own.tagset or own.bridges or corpus.tagsets or "upos" in corpus.layers)
    if is_free and own.baseline in (AUTO, NAME) and len(corpus) >= LEAST_WORDS:
        tagsets = Tagsets()
        try:
            # A few unknown tags are slips in a known tagset, and remain an error.
            tagsets.convert(corpus, tagsets.default_tagset(corpus), None, UNKNOWN_SHARE)
        except UnknownTags:
            return replace(corpus, settings={**corpus.settings, "tagset": NATIVE})
    return corpus


def derived_beside_obvious(result: Result) -> dict[str, Prediction]:
    """What `derived` makes of each corpus whose zero level the obvious grammar set."""
    english = [found for found in result.corpora if found.baseline_name == "obvious"]
    return {found.name: made for found in english if (made := derived_prediction(found.gold))}


def score_taggers(taggers: object, corpora: Sequence[Corpus], options: Options) -> Result:
    with Pool(taggers, options, corpora) as pool:
        return score_pool(pool, corpora, options)


def score_pool(pool: Pool, corpora: Sequence[Corpus], options: Options) -> Result:
    """Score taggers that the caller goes on to use."""
    return _Run(pool, corpora, options).finish()


def open_training(options: Options) -> Corpus | None:
    if options.train is None:
        return None
    return open_corpus(options.train, Reading(encoding=options.reading.encoding))


class _Task(NamedTuple):
    """One corpus, ready to score, with the options that hold for it."""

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
        self.tasks = [self._task(corpus, shared) for corpus in corpora]
        self.rows, self.scored = list[Score | Failure](), list[ScoredCorpus]()
        self.signatures, self.faults = list[Signature](), list[BadInput]()
        self.notes = list(dict.fromkeys(corpus.note for corpus in corpora if corpus.note))
        self.derived_rules: dict[str, list[Written]] = {}

    def _training(self, options: Options) -> tuple[Corpus | None, Training | None]:
        if (train := open_training(options)) is None:
            return None, None
        self.inputs += train.inputs
        return train, Training.of(self.pool.tagsets.unescaped(train).tokens)

    def _task(self, corpus: Corpus, shared: tuple[Corpus | None, Training | None]) -> _Task:
        options = self.options.with_own(corpus.settings)
        gold = prepare(corpus, self.pool.tagsets, options)
        train, stated = self._training(options) if "train" in corpus.settings else shared
        return _Task(gold, options, groupings(gold, options.by, train), stated)

    def finish(self, only_baseline: bool = False) -> Result:
        baselines = [self.pool.baseline(task.gold.corpus) for task in self.tasks]
        try:
            for task, baseline in zip(self.tasks, baselines, strict=True):
                self._score(task, baseline, only_baseline)
                self.pool.rest()
        except KeyboardInterrupt:
            self.notes.append(STOPPED_EARLY)
            raise Interrupted(self._result()) from None
        if self.faults and not any(found.predictions or found.unscored for found in self.scored):
            raise self.faults[0]
        return self._result()

    def _score(self, task: _Task, baseline: Tagger | None, only_baseline: bool) -> None:
        gold, taggers = task.gold, self.pool.taggers(task.gold.corpus)
        level = zero_level(baseline, gold, task.options)
        name = level.tagger.name if level.tagger else ""
        signature = level.signature(gold, task.options.raw)
        found = ScoredCorpus(
            gold, level.prediction, {}, baseline_name=name if level.prediction else None
        )
        self.scored.append(found)
        self.notes += level.notes(found.name)
        named = re.sub(r"\w+@", lambda _: f"{shorten(name)}@", signature["baseline"])
        self.signatures.append(Signature(signature, baseline=named))
        if level.tagger and level.prediction and (rules := level.tagger.derived_rules()):
            self.derived_rules[found.name] = rules
        if level.error:
            self.rows.append(Failure(found.name, f"{name} (baseline)", str(level.error)))
        elif only_baseline:
            untagged = gold.corpus.without_answers()
            found.predictions[name] = level.prediction or Prediction.of(untagged, gold)
            self.rows.append(summarise(name, found, task.groups, signature))
        for name, tagger in taggers.items():
            if isinstance(made := _attempt(tagger, task, level, tagger is baseline), Prediction):
                found.predictions[name] = made
                self.rows.append(summarise(name, found, task.groups, signature))
                continue
            self.rows.append(Failure(found.name, name, str(made)))
            self.faults += [made] if isinstance(made, BadInput) else []
            if made.output:
                found.unscored[name] = made.output

    def _result(self) -> Result:
        """The run's signature also has the baselines' names, and the bridges that taggers took."""
        taken = (made.bridges for found in self.scored for made in found.with_baseline().values())
        parts = [*self.signatures, {"bridges": ",".join(chain(*taken))}]
        signature = str(Signature.of_run(parts, self.options.seed))
        tests = [test for found in self.scored for test in compare(found)]
        return Result(
            signature, self.rows, tests, self.notes, self.scored, self.options.settings(),
            self.inputs, bad_input=bool(self.faults), derived_rules=self.derived_rules,
        )  # fmt: skip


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
