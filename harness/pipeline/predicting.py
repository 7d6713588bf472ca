"""One tagger on one corpus: every command gets its predictions here."""

from dataclasses import replace
from functools import partial

from obvious_tagger.errors import ObviousError, TaggerError
from obvious_tagger.tokeniser.cutting import tokeniser_version
from obvious_tagger.tokens import Column, Ints

from .. import progress
from ..corpus import Corpus
from ..scoring.gold import Gold
from ..scoring.prediction import Prediction, on_gold_words
from ..scoring.training import Leak, Overlap, Training
from ..taggers.protocol import Tagger


def predict(tagger: Tagger, gold: Gold, raw: bool = False) -> Prediction:
    """Run a tagger on the gold's words, or on its `raw` text, and lay the output beside it."""
    with progress.task(f"Tagging {gold.corpus.name} with {tagger.name}"):
        tagger = tagger.for_corpus(gold.corpus, gold.tagsets)
        output, seconds = tagger.run(gold.corpus, gold.tagsets, raw)
    try:
        prediction = tagger.prediction(output, gold)
        if tagger.is_live:
            _check_finished(gold.corpus, output, prediction.partner)
    except ObviousError as error:
        error.output = output if tagger.is_live else None
        raise
    version = tagger.version
    if tagger.is_live and raw and not tagger.has_tokeniser:
        version += f"+{tokeniser_version(tagger.conventions(gold.corpus.language))}"
    if tagger.has_rules:
        rules = partial(_last_rules, tagger, gold, output if raw else None, prediction.partner)
        prediction = replace(
            prediction, last_rules=rules, whys=tagger.whys(), derived_rules=tagger.derived_rules
        )
    notes = (output.note,) if output.note else ()
    return replace(prediction, version=version, seconds=seconds, warnings=notes)


def fair_prediction(
    tagger: Tagger, gold: Gold, raw: bool, allow_overlap: bool, stated: Training | None = None
) -> Prediction:
    """`predict`, unless the tagger learned from this text. `stated` is the text of --train."""
    training = tagger.training or (stated if tagger.may_be_trained else None)
    overlap = training.overlap(gold) if training else Overlap(0)
    if overlap.spoils_score and not allow_overlap:
        raise Leak(str(overlap), "Train it on other text, or add --allow-overlap.")
    made = predict(tagger, gold, raw)
    return replace(made, warnings=(*made.warnings, str(overlap))) if overlap.is_notable else made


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
