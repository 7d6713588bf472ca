"""The trade-off between missing roles and wrong extra ones (Entwisle and Powers, section 5.1)."""

from dataclasses import replace
from typing import Unpack

from obvious_tagger.errors import ObviousError

from ... import progress
from ...evaluation import score_pool
from ...opening import SAMPLE, Corpora, open_corpora
from ...options import Options, RunKeywords
from ...public import public
from ...scoring.score import Failure, Score
from ...scoring.scored import ScoredCorpus
from ...taggers.pool import Pool
from ...taggers.protocol import Tagger
from ...taggers.rules import Rules
from ..study import Study
from .curves import Curve, curve_of
from .offers import Unfit
from .report import tradeoff_report
from .stages import by_stage
from .thresholds import by_probability


@public
def tradeoff(
    taggers: object, corpora: Corpora = SAMPLE, **keywords: Unpack[RunKeywords]
) -> Study[Curve]:
    """Find how many fewer roles each tagger misses as it offers more tags for a word.

    The arguments are those of `evaluate`.

    >>> tradeoff("english").findings["sample", "english"]["kind"]
    'stages'
    """
    options = Options.among(keywords)
    if options.raw:
        raise ObviousError("a curve is traced on the gold words", "Leave out --raw.")
    texts, findings = open_corpora(corpora, options.reading), {}
    with Pool(taggers, options, texts) as pool:
        result = score_pool(pool, texts, options)
        scored = {corpus.name: corpus for corpus in result.corpora}
        rows, notes = list(result.results), list(result.notes)
        for number, row in enumerate(result.results):
            tagger = pool.taggers(scored[row.corpus].gold.corpus).get(row.tagger)
            if isinstance(row, Score) and isinstance(tagger, Tagger):
                try:
                    with progress.task(f"Tracing the curve of {row.tagger}"):
                        findings[row.corpus, row.tagger] = _curve(tagger, row, scored[row.corpus])
                except Unfit:
                    findings[row.corpus, row.tagger] = curve_of(row, "point", [])
                    reason = f"its probabilities are not for {row.tagset} tags"
                    notes.append(f"{row.tagger} is a point: {reason}.")
                except ObviousError as error:
                    rows[number] = Failure(row.corpus, row.tagger, str(error))
    return Study(replace(result, results=rows, notes=notes), findings, tradeoff_report)


def _curve(tagger: Tagger, score: Score, scored: ScoredCorpus) -> Curve:
    gold = scored.gold
    text = tagger.view(gold.corpus, gold.tagsets)
    if isinstance(tagger, Rules) and len(stages := by_stage(gold, text, tagger)) > 1:
        return curve_of(score, "stages", stages)
    points = by_probability(gold, text, tagger, scored.predictions[score.tagger].tags)
    return curve_of(score, "thresholds" if points else "point", points)
