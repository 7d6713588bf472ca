"""The sieve: what a tagger scores without rare roles (Entwisle and Powers, section 5)."""

from dataclasses import replace
from typing import Unpack

from obvious_tagger.errors import ObviousError, Place

from ...evaluation import score_taggers
from ...names import free_name
from ...opening import SAMPLE, Corpora, open_corpora, open_corpus
from ...options import FileOptions, Options, RunKeywords
from ...pipeline.run import open_training
from ...public import public
from ...scoring.gold import prepare
from ..english_only import score_in_english
from ..probes.findings import BUILT_IN, Probes, built_in_probes
from ..study import Study
from .report import sieve_report
from .roles import RoleShares, held_out_parts, in_one_part, sieved_outcomes
from .steps import Sieved, judged, steps_of


@public
def sieve(
    taggers: object,
    corpora: Corpora = SAMPLE,
    probes: Corpora | None = None,
    **keywords: Unpack[RunKeywords],
) -> Study[Sieved]:
    """Score taggers on corpora and on probes, as ever commoner roles are taken from their words.

    Roles are counted in the corpus `train`. Without one, each part of a scored corpus is sieved by
    the counts in its other parts.

    >>> sieve("english").findings["sample", "english"]["sieve"]["corpus_rises"]
    False
    """
    options = Options.among(keywords)
    texts = open_corpora(corpora, options.reading)
    # What the options say of the corpus's format and tags is not true of the probes.
    reading = FileOptions(options.reading.language, options.reading.encoding)
    tests = open_corpus(built_in_probes() if probes is None else probes, reading)
    tests = replace(tests, name=free_name(tests.name, [text.name for text in texts]))
    # Here `train` is where roles are counted, and not what the taggers learned from.
    train, options = open_training(options), replace(options, train=None)
    if probes is None:
        advice = "Give probes in that language with --probes FILE."
        result = score_in_english(taggers, [*texts, tests], options, f"the {BUILT_IN}", advice)
    else:
        result = score_taggers(taggers, [*texts, tests], options)
    *others, probed = result.corpora
    test_words, findings = Probes(probed.gold), {}
    for scored in others:
        counted = gold = scored.gold
        if gold.tagset.name != probed.gold.tagset.name:
            cause = "the corpus and the probes are in different tagsets"
            raise ObviousError(cause, "Choose one with --tagset.", Place(scored.name))
        if train is not None:
            counted = prepare(train, gold.tagsets, replace(options, tagset=gold.tagset.name))
        shares = RoleShares(counted)
        parts = list(held_out_parts(gold)) if train is None else in_one_part(gold, shares)
        for name in filter(probed.predictions.__contains__, scored.predictions):
            on_corpus = sieved_outcomes(gold, scored.predictions[name], parts)
            on_probes = sieved_outcomes(
                probed.gold, probed.predictions[name], in_one_part(probed.gold, shares)
            )
            steps = steps_of(on_corpus, gold.units, on_probes, test_words)
            found = judged(steps, counted.corpus.name, held_out=train is None)
            findings[scored.name, name] = Sieved(sieve=found)
    inputs = [*result.inputs, *(train.inputs if train else ())]
    return Study(replace(result, inputs=inputs), findings, sieve_report)
