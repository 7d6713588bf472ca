"""Rule sets run on gold data, with a record of what each rule did."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict

from obvious_tagger.inspect.trace import trace
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Tokens

from ..corpus import Corpus
from ..opening import SAMPLE, Corpora, open_corpora
from ..options import Options
from ..predicting import predict
from ..report.blocks import Table
from ..report.presentable import Presentable, Report
from ..scoreboard.board import credits_of
from ..scoring.counts import Outcomes, count
from ..scoring.gold import Gold, Labels, partly_labelled, prepare
from ..scoring.outcomes import outcomes
from ..scoring.signature import Signature
from ..taggers.languages import mismatch
from ..taggers.rules import Rules, RuleSpec, load_rules
from ..tagsets.registry import Tagsets

CONTEXT = 3


class Summary(TypedDict):
    name: str
    counts: Outcomes
    accuracy: float
    missing_role: float
    wrong_extra: float


class Trial:
    """One rule set on some gold. Its `outcomes` are for every word, scored or not."""

    def __init__(self, tagger: RuleTagger, gold: Gold) -> None:
        self.rules, self.gold = Rules(tagger), gold
        self.prediction = prediction = predict(self.rules, gold)
        self.tags, self.counts = prediction.tags, count(gold, prediction)
        self.outcomes = outcomes(gold.tags, self.tags, gold.tagset.tags)
        self.tokens = self.rules.tokens(self.rules.view(gold.corpus, gold.tagsets))
        self.trace = trace(tagger, self.tokens)

    def summary(self) -> Summary:
        found = self.counts.figures()
        return Summary(
            name=self.rules.name, counts=self.counts.outcomes(), accuracy=found["accuracy"],
            missing_role=found["missing_role"], wrong_extra=found["wrong_extra"],
        )  # fmt: skip


@dataclass(frozen=True, repr=False)
class OnGold(Presentable):
    """What every result of rules on gold data has. Several corpora are pooled."""

    signature: str
    corpus: str
    tagset: str
    words: int
    labels: Labels
    about: Report = field(repr=False)  # the notes, credits and inputs of its report

    @property
    def scope(self) -> str:
        """What a heading says of the tagset and of any words with no label."""
        return "; ".join(filter(None, [self.tagset, partly_labelled(self.labels)]))

    def report_of(self, title: str, tables: Sequence[Table], explanation: str) -> Report:
        return replace(self.about, title=title, blocks=tables, explanations=[explanation])


def run_trials(
    rules: dict[str, RuleSpec], corpora: Corpora, options: Options
) -> tuple[list[Trial], tuple[str, str, str, int, Labels, Report]]:
    """A trial of each rule set, and the fields of `OnGold`. The keys name them in the signature."""
    taggers = list(map(load_rules, rules.values()))
    parts = open_corpora(corpora, options.reading) or open_corpora(SAMPLE, options.reading)
    tagsets = Tagsets(options.bridges, [tagger.rules for tagger in taggers])
    gold = prepare(Corpus.join(parts), tagsets, options)
    trials = [Trial(tagger, gold) for tagger in taggers]
    versions = {key: f"{t.rules.name}@{t.digest}" for key, t in zip(rules, taggers, strict=True)}
    signature = str(Signature.of_run([versions, gold.signature()], options.seed))
    notes = [part.note for part in parts if part.note]
    if reason := mismatch(trials[-1].rules, gold.corpus, gold):
        notes.append(f"{reason}.")
    for tagger in (trial.rules for trial in trials):
        if tagger.training and (overlap := tagger.training.overlap(gold)).is_notable:
            notes.append(f"{tagger.name}: {overlap}, which flatters it.")
    inputs = (*tagsets.inputs, *gold.corpus.inputs)
    about = Report("", notes=notes, signature=signature, credits=credits_of(parts), inputs=inputs)
    size = len(gold.sentences)
    return trials, (signature, gold.corpus.name, gold.tagset.name, size, gold.labels(), about)


def in_context(tokens: Tokens, position: int) -> str:
    """A word in <...>, among its neighbours."""
    words, at = tokens.around(position, CONTEXT)
    return " ".join(f"<{word}>" if n == at else word for n, word in enumerate(words))
