"""Which baseline sets a corpus's zero level, or why none does."""

from contextlib import suppress
from dataclasses import dataclass, replace

from obvious_tagger.errors import TaggerError

from ..names import shorten
from ..options import AUTO, UPOS, Options
from ..scoring.gold import Gold
from ..scoring.layers import NoLayer
from ..scoring.prediction import Prediction
from ..scoring.scored import ScoredCorpus
from ..scoring.signature import Signature
from ..scoring.training import Leak
from ..taggers.adapters.derived import LEAST_WORDS, Derived, TooSmall
from ..taggers.languages import mismatch
from ..taggers.protocol import Tagger
from ..tagsets.registry import NoBridge
from .predicting import fair_prediction, predict

# A baseline from another corpus must reach this share of what `derived` does.
LEAST_OF_DERIVED = 2 / 3
USE_DERIVED = "Use --baseline derived."
TRAIN_IT = "Use --baseline derived:TRAIN with a larger corpus, or a rule file that suits it."


@dataclass(frozen=True)
class Baseline:
    """A corpus's baseline, with its `prediction`, or the `reason` why it sets no zero level."""

    tagger: Tagger | None = None
    prediction: Prediction | None = None
    reason: str = ""
    advice: str = ""
    error: TaggerError | None = None

    @property
    def name(self) -> str | None:
        """Its name, if it sets a zero level."""
        return self.tagger.name if self.tagger and self.prediction else None

    def beside(self, gold: Gold) -> ScoredCorpus:
        """The gold with this baseline, ready for the taggers' predictions."""
        return ScoredCorpus(gold, self.prediction, {}, baseline_name=self.name)

    def as_row(self, gold: Gold) -> dict[str, Prediction]:
        """Itself as the only tagger, for a table of zero levels. An unsuitable one is silent."""
        if self.tagger is None or self.error:
            return {}
        return {self.tagger.name: self.prediction or Prediction.silent(gold)}

    def signature(self, gold: Gold, raw: bool) -> Signature:
        """The signature of every score on this corpus."""
        identity = "none"
        if self.tagger and self.prediction:
            identity = self.tagger.identity(self.prediction, gold)
        return Signature(baseline=identity, **gold.signature(raw))

    def notes(self, corpus: str) -> list[str]:
        if self.tagger and self.prediction:
            name = shorten(self.tagger.name)
            return [f"{corpus}: the baseline {name}: {w}." for w in self.prediction.warnings]
        return [f"{corpus} has no zero level: {self.reason}. {self.advice}"] if self.reason else []


def choose_baseline(
    baseline: Tagger | None, gold: Gold, options: Options, earlier: Baseline | None = None
) -> Baseline:
    """Try a baseline on the gold. By default, `derived` stands in where `obvious` does not suit.

    `earlier` is that of another layer of this corpus. It is not run again.
    """
    if baseline is None:
        return Baseline()
    is_auto = options.baseline_is(AUTO)
    if gold.layer != UPOS:
        made = earlier.prediction if earlier and earlier.tagger is baseline else None
        with suppress(NoLayer):
            if not is_auto:
                own = baseline.for_layer(gold.layer)
                return _tried(own or baseline, gold, options, None if own else made)
        return _tried(Derived(None).for_layer(gold.layer), gold, options)
    if (first := _tried(baseline, gold, options)).prediction or not is_auto:
        return first
    other = _tried(Derived(gold.tagset.name), gold, options)
    if other.prediction:
        return other
    return Baseline(other.tagger, reason=f"{first.reason}; and {other.reason}", advice=other.advice)


def derived_prediction(gold: Gold) -> Prediction | None:
    """What `derived` gives each word. None for a corpus that is too small."""
    try:
        tagger = Derived(gold.tagset.name)
        made = predict(tagger if gold.layer == UPOS else tagger.for_layer(gold.layer), gold)
        return replace(made, last_rules=None, derived_rules=list)
    except TooSmall:
        return None


def _tried(
    baseline: Tagger, gold: Gold, options: Options, made: Prediction | None = None
) -> Baseline:
    name = shorten(baseline.name)
    if reason := mismatch(baseline, gold.corpus, gold):
        return Baseline(baseline, None, reason, _instead(gold))
    try:
        made = (
            made.on(gold) if made else fair_prediction(baseline, gold, False, options.allow_overlap)
        )
    except Leak as leak:
        return Baseline(baseline, None, f"for {name}, {leak.cause}", leak.advice)
    except TooSmall as small:
        return Baseline(baseline, None, small.cause, TRAIN_IT)
    except NoBridge:
        reason = f"{name} cannot be scored in {gold.tagset.name} tags"
        return Baseline(baseline, None, reason, _instead(gold))
    except TaggerError as error:
        return Baseline(baseline, None, f"{name} failed", "Mend it, or use another.", error)
    if baseline.training and (own := derived_prediction(gold)):
        score, bar = made.is_clean.mean(), own.is_clean.mean()
        if score < LEAST_OF_DERIVED * bar:
            reason = f"{name} gets {score:.1%}, under two thirds of the {bar:.1%} of derived"
            return Baseline(baseline, None, f"{reason}, so it does not suit this text", USE_DERIVED)
    return Baseline(baseline, made)


def _instead(gold: Gold) -> str:
    """Advice on what to use in place of a baseline that does not suit."""
    return USE_DERIVED if gold.labels()["labelled"] >= LEAST_WORDS else TRAIN_IT
