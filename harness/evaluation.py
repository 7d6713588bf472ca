"""The one pipeline: prepare the gold, predict, count."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Unpack

from obvious_tagger.errors import ObviousError, TaggerError
from obvious_tagger.tokens import Column, Ints

from . import progress
from .corpus import Corpus
from .formats.text import tokeniser_version
from .names import shorten
from .opening import SAMPLE, Corpora, open_corpora, open_corpus
from .options import Options, Reading, RunKeywords
from .public import public
from .scoreboard.board import STOPPED_EARLY
from .scoreboard.result import Result
from .scoring.breakdowns import groupings
from .scoring.gold import Gold, prepare
from .scoring.prediction import Prediction, ScoredCorpus, on_gold_words
from .scoring.score import Failure, Score
from .scoring.signature import Signature
from .scoring.summary import compare, summarise
from .taggers.languages import mismatch
from .taggers.pool import Pool
from .taggers.protocol import BadPredictions, Tagger
from .taggers.training import Leak, Overlap, Training
from .tagsets.registry import NoBridge


class Interrupted(KeyboardInterrupt):
    """A run was stopped by Ctrl-C. `result` has what it had finished."""

    def __init__(self, result: Result) -> None:
        self.result = result


@public
def evaluate(taggers: object, corpora: Corpora = SAMPLE, **keywords: Unpack[RunKeywords]) -> Result:
    """Score each tagger on each corpus, against the corpus's zero level.

    Both are one, a list, or a dict from names to them. A tagger is a spec such as "obvious" or
    "spacy:MODEL", a file of predictions, or a Python object that tags. A corpus is a path, a
    catalogue name, a `Corpus` or NLTK's tagged sentences. `docs/scores.md` explains the options.
    A tagger that fails is a `Failure` in the result; bad input raises `ObviousError`.

    >>> [score] = evaluate("english", "sample", tagset="core", punct=False).scores
    >>> score.accuracy > score.zero_level["accuracy"]
    True
    """
    options = Options.among(keywords)
    return score_taggers(taggers, open_corpora(corpora, options.reading), options)


def score_taggers(taggers: object, corpora: Sequence[Corpus], options: Options) -> Result:
    with Pool(taggers, options, corpora) as pool:
        return score_pool(pool, corpora, options)


def score_pool(pool: Pool, corpora: Sequence[Corpus], options: Options) -> Result:
    """Score taggers that the caller goes on to use. Bad gold is found before any of them starts."""
    golds = [prepare(corpus, pool.tagsets, options) for corpus in corpora]
    train = open_training(options)
    groups = [groupings(gold, options.by, train) for gold in golds]
    stated = None if train is None else Training.of(pool.tagsets.unescaped(train).tokens)
    baseline, taggers, faults = pool.baseline, pool.taggers, list[BadPredictions]()
    rows, scored, signatures = list[Score | Failure](), list[ScoredCorpus](), list[Signature]()
    notes = list(dict.fromkeys(corpus.note for corpus in corpora if corpus.note))

    def result() -> Result:
        tests = [test for found in scored for test in compare(found)]
        signature = _run_signature(signatures, scored, baseline, options.seed)
        inputs = (*pool.inputs, *(train.inputs if train else ()))
        settings, bad_input = options.settings(), bool(faults)
        return Result(signature, rows, tests, notes, scored, settings, inputs, bad_input=bad_input)

    try:
        for gold, grouped in zip(golds, groups, strict=True):
            zero, failures, remarks = _zero_level(baseline, gold, options)
            rows += failures
            notes += remarks
            signatures.append(signature := task_signature(gold, options.raw, baseline, zero))
            scored.append(found := ScoredCorpus(gold, zero, {}))
            for name, tagger in taggers.items():
                done = zero if tagger is baseline and not options.raw else None
                training = None if tagger is baseline else stated
                if isinstance(
                    made := done or _attempt(tagger, gold, options, training), ObviousError
                ):
                    rows.append(Failure(found.name, name, str(made)))
                    faults += [made] if isinstance(made, BadPredictions) else []
                    if made.output:
                        found.unscored[name] = made.output
                    continue
                found.predictions[name] = made
                level = baseline.name if baseline else None
                rows.append(summarise(name, found, grouped, level, signature))
    except KeyboardInterrupt:
        notes.append(STOPPED_EARLY)
        raise Interrupted(result()) from None
    if faults and not any(found.predictions or found.unscored for found in scored):
        raise faults[0]
    return result()


def open_training(options: Options) -> Corpus | None:
    if options.train is None:
        return None
    return open_corpus(options.train, Reading(encoding=options.reading.encoding))


def predict(tagger: Tagger, gold: Gold, raw: bool = False) -> Prediction:
    """Run a tagger on the gold's words, or on its `raw` text, and lay the output beside it."""
    with progress.task(f"Tagging {gold.corpus.name} with {tagger.name}"):
        output, seconds = tagger.run(gold.corpus, gold.tagsets, raw)
    try:
        prediction, version, rules = Prediction.of(output, gold), tagger.version, None
        if tagger.is_live:
            _check_finished(gold.corpus, output, prediction.partner)
    except ObviousError as error:
        error.output = output if tagger.is_live else None
        raise
    if tagger.is_live and raw and not tagger.has_tokeniser:
        version += f"+{tokeniser_version()}"
    if tagger.has_rules:
        rules = partial(_last_rules, tagger, gold, output if raw else None, prediction.partner)
    notes = (output.note,) if output.note else ()
    return replace(prediction, version=version, seconds=seconds, last_rules=rules, warnings=notes)


def task_signature(
    gold: Gold, raw: bool, baseline: Tagger | None = None, zero: Prediction | None = None
) -> Signature:
    """A score's signature. `zero` is the baseline's prediction, if that set a zero level."""
    identity = baseline.identity(zero, gold) if baseline and zero else "none"
    return Signature(baseline=identity, **gold.signature(raw))


def _run_signature(
    signatures: list[Signature], scored: list[ScoredCorpus], baseline: Tagger | None, seed: int
) -> str:
    """It also has the baseline's name, and the bridges that the taggers' tags took."""
    taken = (made.bridges for found in scored for made in found.with_baseline().values())
    run = Signature.of_run([*signatures, {"bridges": ",".join(chain(*taken))}], seed)
    if baseline and "baseline" in run:
        run["baseline"] = re.sub(r"\w+@", lambda _: f"{shorten(baseline.name)}@", run["baseline"])
    return str(run)


def _zero_level(
    baseline: Tagger | None, gold: Gold, options: Options
) -> tuple[Prediction | None, list[Failure], list[str]]:
    """The baseline's prediction; or else any row for its failure, and a note that says why not."""
    if baseline is None:
        return None, [], []
    corpus, name, failures = gold.corpus.name, baseline.name, []
    advice = "Use --baseline frequent:TRAIN, or --baseline with a rule file that suits it."
    if not (reason := mismatch(baseline, gold.corpus)):
        try:
            made = _fair_prediction(baseline, gold, replace(options, raw=False))
            return made, [], [f"{corpus}: the baseline {name}: {w}." for w in made.warnings]
        except Leak as leak:
            reason, advice = f"for {name}, {leak.cause}", leak.advice
        except NoBridge:
            reason = f"{name} cannot be scored in {gold.tagset.name} tags"
        except TaggerError as error:
            reason, failures = f"{name} failed", [Failure(corpus, f"{name} (baseline)", str(error))]
    return None, failures, [f"{corpus} has no zero level: {reason}. {advice}"]


def _fair_prediction(
    tagger: Tagger, gold: Gold, options: Options, stated: Training | None = None
) -> Prediction:
    """`predict`, unless the tagger learned from this text. `stated` is the text of --train."""
    training = tagger.training or stated
    overlap = training.overlap(gold) if training else Overlap(0)
    if overlap.spoils_score and not options.allow_overlap:
        raise Leak(str(overlap), "Train it on other text, or add --allow-overlap.")
    made = predict(tagger, gold, options.raw)
    return replace(made, warnings=(*made.warnings, str(overlap))) if overlap.is_notable else made


def _attempt(
    tagger: Tagger | TaggerError, gold: Gold, options: Options, stated: Training | None
) -> Prediction | ObviousError:
    """A fault costs only that tagger's row."""
    if isinstance(tagger, TaggerError):
        return tagger
    try:
        return _fair_prediction(tagger, gold, options, stated)
    except ObviousError as error:
        return error if tagger.is_live or isinstance(error, Leak) else BadPredictions.of(error)


def _last_rules(tagger: Tagger, gold: Gold, own_words: Corpus | None, partner: Ints) -> Column:
    text = own_words or tagger.view(gold.corpus, gold.tagsets)
    return on_gold_words(tagger.last_rules(text), partner)


def _check_finished(gold: Corpus, output: Corpus, partner: Ints) -> None:
    """A dropped word costs that word, but a tagger that gave up early has no score."""
    last_sentence = partner[gold.tokens.starts[-2] :]
    if len(last_sentence) > 1 and last_sentence.max() < 0 and partner.max() == len(output) - 1:
        cause = f"its output stops after {partner.argmax() + 1:,} of {len(gold):,} words"
        advice = "Check that it reads all of its input, and flushes its output before it exits."
        raise TaggerError(cause, advice)
