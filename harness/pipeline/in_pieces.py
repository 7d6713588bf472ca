"""The pipeline on a corpus that is too large for memory: a piece at a time, keeping only counts.

Such a corpus is on a shelf. Its tagsets and baseline are chosen on the sample that stands for it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain

import numpy as np

from obvious_tagger.errors import ObviousError

from .. import progress
from ..options import UPOS, Options
from ..scoring.breakdowns import groupings
from ..scoring.gold import Gold
from ..scoring.scored import ScoredCorpus, ScoredInPieces
from ..scoring.units import Division
from ..taggers.adapters.derived import Derived
from ..taggers.protocol import BadInput, Tagger
from .baselines import Baseline, derived_prediction
from .predicting import predict


def can_score_in_pieces(gold: Gold, baseline: Tagger | None, options: Options) -> bool:
    """False where something has to see all the words at once."""
    by_rules = baseline is None or (baseline.has_rules and not baseline.training)
    are_probes = gold.size < 2 * gold.sentence_count
    hashes_marks = "@" in gold.punct
    return by_rules and options.layer == UPOS and not (options.train or are_probes or hashes_marks)


def score_in_pieces(
    gold: Gold, baseline: Baseline, taggers: Mapping[str, Tagger] | None, options: Options
) -> tuple[ScoredCorpus, dict[str, ObviousError]]:
    """The counts of the taggers, and the faults of any that fail. None scores the baseline."""
    if taggers is not None and not taggers:
        return baseline.beside(gold), {}
    try:
        first = next(pieces := _scored_pieces(gold, baseline, taggers))
        found = ScoredInPieces(gold, first.baseline, {}, baseline_name=baseline.name)
        for piece in chain([first], pieces):
            found.add(piece, groupings(piece.gold, options.by, None))
        return found, {}
    except _Fault as fault:
        name, error = fault.tagger, BadInput.of(fault.error)
    # The counts of the others' agreement have its part in them, so they start again.
    others = {key: tagger for key, tagger in (taggers or {}).items() if key != name}
    rest, faults = score_in_pieces(gold, baseline, others, options)
    return rest, {name: error, **faults}


class _Fault(Exception):
    def __init__(self, tagger: str, error: ObviousError) -> None:
        self.tagger, self.error = tagger, error


def _scored_pieces(
    gold: Gold, baseline: Baseline, taggers: Mapping[str, Tagger] | None
) -> Iterator[ScoredCorpus]:
    corpus, tagsets, before = gold.corpus, gold.tagsets, 0
    division = Division((piece.corpus, piece.scored) for _, piece in gold.pieces())
    zeros = baseline.prediction and baseline.tagger and baseline.tagger.for_pieces(corpus, tagsets)
    turns = {name: tagger.for_pieces(corpus, tagsets) for name, tagger in (taggers or {}).items()}
    with progress.task(f"Scoring {corpus.name}", corpus.total) as advance:
        for _, piece in gold.pieces():
            piece = replace(piece, given_units=division.units(piece.corpus, piece.scored, before))
            zero = predict(next(zeros), piece) if zeros else None
            made = replace(baseline, prediction=zero).as_row(piece) if taggers is None else {}
            for name, turn in turns.items():
                try:
                    made[name] = predict(next(turn), piece)
                except ObviousError as error:
                    raise _Fault(name, error) from None
            yield ScoredCorpus(piece, zero, made)
            before += piece.size
            advance(len(piece.corpus))


def derived_level(gold: Gold) -> float | None:
    """The zero level that `derived` would set. None for a corpus that is too small."""
    if (made := derived_prediction(gold)) is None:
        return None
    if not gold.corpus.shelf:
        return float(made.is_clean.mean())
    turns = Derived(gold.tagset.name).for_pieces(gold.corpus, gold.tagsets)
    clean = (predict(next(turns), piece).is_clean for _, piece in gold.pieces())
    wrong, right = np.sum([np.bincount(flags, minlength=2) for flags in clean], axis=0)
    return float(right / (right + wrong))
