"""What the commands that try rules on a corpus share: their inputs, notes and signature."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from obvious_tagger.errors import ObviousError, Place

from ..opening import SAMPLE, Corpora
from ..options import Options
from ..report.blocks import Records, Table
from ..report.presentable import Presentable, Report
from ..scoreboard.board import credits_of
from ..scoring.gold import Gold, Labels, partly_labelled, prepare
from ..scoring.signature import Signature, content_hash
from ..taggers.languages import mismatch
from ..taggers.rules import Rules, RuleSpec, lacking_layers, load_rules
from ..tagsets.registry import Tagsets
from .corpora import has_tags, open_gold_or_text, pooled
from .input_notes import idle_tests
from .rule_runs import RuleRun, Trial


@dataclass(frozen=True, repr=False)
class OnText(Presentable):
    """The base of every result of rules on a corpus."""

    signature: str
    corpus: str
    words: int
    about: Report = field(repr=False)  # the notes, credits and inputs of its report

    def report_of(self, title: str, tables: Sequence[Table | Records], explanation: str) -> Report:
        return replace(self.about, title=title, blocks=tables, explanations=[explanation])


@dataclass(frozen=True, repr=False)
class OnGold(OnText):
    """The base of the results that need gold tags. Its `words` are those that are scored."""

    tagset: str
    labels: Labels

    @property
    def scope(self) -> str:
        """What a heading says of the tagset and of any words with no label."""
        return "; ".join(filter(None, [self.tagset, partly_labelled(self.labels)]))


class Setup:
    """The rule sets of one command, and its corpora joined into one.

    The keys of `rules`, such as "old" and "new", name the rule sets in the signature.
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

    def runs(self) -> list[RuleRun]:
        return [RuleRun(tagger, self.corpus, self.tagsets) for tagger in self.taggers.values()]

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
            advice = " Name a corpus in its language with -c." if self.corpus.name == SAMPLE else ""
            notes.append(f"{reason}.{advice}")
        for tagger in taggers:
            if gold and tagger.training and (overlap := tagger.training.overlap(gold)).is_notable:
                notes.append(f"{tagger.name}: {overlap}, which flatters it.")
        versions = {key: f"{t.rules.name}@{t.digest}" for key, t in self.taggers.items()}
        signature = Signature.of_run([versions, task], self.options.seed)
        return replace(about, notes=notes, signature=str(signature))
