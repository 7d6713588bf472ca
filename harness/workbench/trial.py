"""Rule sets run on gold data or on plain text, with a record of what each rule did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypedDict

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.inspect.trace import Trace, trace
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from ..corpus import Corpus
from ..opening import Corpora
from ..options import Options
from ..predicting import predict
from ..report.blocks import Records, Table
from ..report.presentable import Presentable, Report
from ..scoreboard.board import credits_of
from ..scoring.counts import Outcomes, count
from ..scoring.gold import Gold, Labels, partly_labelled, prepare
from ..scoring.outcomes import CLEAN, outcomes
from ..scoring.signature import Signature, content_hash
from ..taggers.languages import mismatch
from ..taggers.rules import Rules, RuleSpec, lacking_layers, load_rules
from ..tagsets.registry import Tagsets
from .inputs import idle_tests
from .pooling import has_tags, open_gold_or_text, pooled


class Summary(TypedDict):
    name: str
    counts: Outcomes
    accuracy: float
    missing_role: float
    wrong_extra: float


class Run:
    """One rule set on a corpus, which need have no tags. `tokens` are what the rules see."""

    def __init__(self, tagger: RuleTagger, corpus: Corpus, tagsets: Tagsets) -> None:
        self.rules, self.corpus, self.tagsets = Rules(tagger), corpus, tagsets
        self.tokens = self.rules.tokens(self.rules.view(corpus, tagsets))

    @cached_property
    def trace(self) -> Trace:
        return trace(self.rules.tagger, self.tokens)

    @cached_property
    def tagged(self) -> Tokens:
        """The words with their roles and brackets, from the trace if there is one already."""
        if "trace" in vars(self):
            return self.trace.tagged
        return self.rules.tagger.tag_batch(self.tokens)

    def pieces(self) -> Iterator[tuple[slice, "Run"]]:
        """A run for each piece of the corpus, since a trace takes many bytes for each word."""
        for words, piece in self.tagsets.pieces(self.corpus):
            yield (
                words,
                self if piece is self.corpus else Run(self.rules.tagger, piece, self.tagsets),
            )

    def roles_around(self, positions: Ints) -> Column:
        """Each word's roles, if only in the sentences of these words: the rest may be blank."""
        if vars(self).keys() & {"trace", "tagged"}:
            return self.tagged.labels
        sentences = np.flatnonzero(np.diff(np.searchsorted(positions, self.tokens.starts)))
        some, places = self.tokens.select(sentences)
        roles = self.rules.tagger.tag_batch(some).labels
        ids = np.full(len(self.tokens), len(roles.values), np.int32)
        ids[places] = roles.ids
        return Column(ids, [*roles.values, ""]).map(str)


class Trial(Run):
    """One rule set on some gold. Its `outcomes` are for every word, scored or not."""

    def __init__(self, tagger: RuleTagger, gold: Gold) -> None:
        super().__init__(tagger, gold.corpus, gold.tagsets)
        self.gold, self.prediction = gold, predict(self.rules, gold)
        self.tags, self.counts = self.prediction.tags, count(gold, self.prediction)
        self.outcomes = outcomes(gold.tags, self.tags, gold.tagset.tags)
        self.is_error: Flags = gold.scored & (self.outcomes != CLEAN)

    def pieces(self) -> Iterator[tuple[slice, "Trial"]]:
        for words, gold in self.gold.pieces():
            yield words, self if gold.corpus is self.corpus else Trial(self.rules.tagger, gold)

    def summary(self) -> Summary:
        found = self.counts.figures()
        return Summary(
            name=self.rules.name, counts=self.counts.outcomes(), accuracy=found["accuracy"],
            missing_role=found["missing_role"], wrong_extra=found["wrong_extra"],
        )  # fmt: skip


@dataclass(frozen=True, repr=False)
class OnText(Presentable):
    """What every result of rules on a corpus has. Several corpora are pooled."""

    signature: str
    corpus: str
    words: int
    about: Report = field(repr=False)  # the notes, credits and inputs of its report

    def report_of(self, title: str, tables: Sequence[Table | Records], explanation: str) -> Report:
        return replace(self.about, title=title, blocks=tables, explanations=[explanation])


@dataclass(frozen=True, repr=False)
class OnGold(OnText):
    """The same where the corpus has gold tags. Its `words` are those that are scored."""

    tagset: str
    labels: Labels

    @property
    def scope(self) -> str:
        """What a heading says of the tagset and of any words with no label."""
        return "; ".join(filter(None, [self.tagset, partly_labelled(self.labels)]))


class Setup:
    """The rule sets and the pooled corpus of one command. The keys of `rules` go in its signature.

    Lemmas and features are read if the rules test them, or with `annotated`.
    """

    def __init__(
        self,
        rules: Mapping[str, RuleSpec],
        corpora: Corpora,
        options: Options,
        annotated: bool = False,
    ) -> None:
        self.options, self.taggers = options, {key: load_rules(r) for key, r in rules.items()}
        rule_sets = [tagger.rules for tagger in self.taggers.values()]
        self.tagsets = Tagsets(options.bridges, rule_sets)
        annotated = annotated or any(rule_set.layers for rule_set in rule_sets)
        newest = rule_sets[-1] if rule_sets else None
        self.parts = open_gold_or_text(corpora, options.reading, self.tagsets, annotated, newest)
        self.corpus = pooled(self.parts, self.tagsets, options.tagset)
        # Rules that choose among a corpus's readings have nothing to be scored against.
        self.has_gold = has_tags(self.corpus) and not any(r.gives_readings for r in rule_sets)
        if not (self.has_gold or options.punct):
            cause = "--no-punct knows punctuation by its gold tags, and there are none"
            raise ObviousError(cause, "Leave it out.", Place(self.corpus.name))

    @cached_property
    def gold(self) -> Gold:
        return prepare(self.corpus, self.tagsets, self.options)

    def runs(self) -> list[Run]:
        return [Run(tagger, self.corpus, self.tagsets) for tagger in self.taggers.values()]

    def trials(self) -> list[Trial]:
        return [Trial(tagger, self.gold) for tagger in self.taggers.values()]

    def about(self) -> Report:
        """The notes, credits and inputs of any report on this corpus."""
        notes = [part.note for part in self.parts if part.note]
        for tagger in map(Rules, self.taggers.values()):
            rules, name = tagger.rules, self.corpus.name
            if rules.source and not has_tags(self.corpus):
                notes.append(f"{rules.name} starts from {rules.source} tags, but there are none.")
            elif rules.source or rules.layers:
                tokens = tagger.tokens(tagger.view(self.corpus, self.tagsets))
                if lacking := lacking_layers(rules, tokens):
                    notes.append(f"{rules.name} tests {lacking}, but {name} has none.")
                notes += [note for note in idle_tests(rules, tokens, name) if note not in notes]
        inputs = (*self.tagsets.inputs, *self.corpus.inputs)
        return Report("", notes=notes, credits=credits_of(self.parts), inputs=inputs)

    def on_text(self) -> tuple[str, str, int, Report]:
        """The fields of `OnText`."""
        about = self._signed(Signature(corpus=content_hash(self.corpus.tokens)), None)
        return about.signature, self.corpus.name, len(self.corpus), about

    def on_gold(self) -> tuple[str, str, int, Report, str, Labels]:
        """The fields of `OnGold`."""
        gold = self.gold
        about, size = self._signed(gold.signature(), gold), gold.size
        return about.signature, self.corpus.name, size, about, gold.tagset.name, gold.labels()

    def _signed(self, task: Signature, gold: Gold | None) -> Report:
        """`about`, with the signature, and with notes on whether the rules suit this corpus."""
        about, taggers = self.about(), list(map(Rules, self.taggers.values()))
        notes = list(about.notes)
        if reason := mismatch(taggers[-1], self.corpus, gold):
            notes.append(f"{reason}.")
        for tagger in taggers:
            if gold and tagger.training and (overlap := tagger.training.overlap(gold)).is_notable:
                notes.append(f"{tagger.name}: {overlap}, which flatters it.")
        versions = {key: f"{t.rules.name}@{t.digest}" for key, t in self.taggers.items()}
        signature = Signature.of_run([versions, task], self.options.seed)
        return replace(about, notes=notes, signature=str(signature))
