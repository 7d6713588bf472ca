"""Takes rare roles away from a tagger's words, to see what that does to its scores (section 5)."""

from dataclasses import replace
from typing import Unpack

from obvious_tagger.errors import ObviousError, Place

from ...evaluation import score_taggers
from ...names import free_name
from ...opening import SAMPLE, Corpora, open_corpora, open_corpus
from ...options import Options, Reading, RunKeywords
from ...pipeline.run import open_training
from ...public import public
from ...scoring.gold import prepare
from ..probes.findings import built_in_probes
from ..study import Study
from .steps import RoleCounts, Sieved, sieve_one, sieve_report


@public
def sieve(
    taggers: object,
    corpora: Corpora = SAMPLE,
    probes: Corpora | None = None,
    **keywords: Unpack[RunKeywords],
) -> Study[Sieved]:
    """Score taggers on corpora and on probes, as ever commoner roles are taken from their words.

    Roles are counted in the corpus `train` or, as the paper supposes, in the scored corpus itself.

    >>> sieve("obvious").findings["sample", "obvious"]["sieve"]["corpus_rises"]
    True
    """
    options = Options.among(keywords)
    texts = open_corpora(corpora, options.reading)
    # What the options say of the corpus's format and tags is not true of the probes.
    reading = Reading(options.reading.language, options.reading.encoding)
    tests = open_corpus(built_in_probes() if probes is None else probes, reading)
    tests = replace(tests, name=free_name(tests.name, [text.name for text in texts]))
    # Here `train` is where roles are counted, and not what the taggers learned from.
    counted_in, findings = open_training(options), {}
    result = score_taggers(taggers, [*texts, tests], replace(options, train=None))
    *others, probed = result.corpora
    for scored in others:
        gold = scored.gold
        if gold.tagset.name != probed.gold.tagset.name:
            cause = "the corpus and the probes are in different tagsets"
            raise ObviousError(cause, "Choose one with --tagset.", Place(scored.name))
        if counted_in is not None:
            gold = prepare(counted_in, gold.tagsets, Options(tagset=gold.tagset.name))
        uses = RoleCounts(gold)
        for name in filter(probed.predictions.__contains__, scored.predictions):
            findings[scored.name, name] = Sieved(sieve=sieve_one(uses, scored, probed, name))
    return Study(result, findings, sieve_report)
