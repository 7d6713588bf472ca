"""A rule file's text as it is being typed, run on a corpus that stays open."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypedDict

import numpy as np

from obvious_tagger.errors import ObviousError, RuleFileError
from obvious_tagger.language.loader import read_rules
from obvious_tagger.language.model import RuleSet
from obvious_tagger.language.tokenising import conventions_for
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokeniser.conventions import Conventions
from obvious_tagger.tokens import Column, Flags, Ints

from ...corpus import Corpus
from ...files.reading import parse
from ...files.source import GOLD
from ...opening import SAMPLE, open_corpus
from ...options import FileOptions, Options
from ...pipeline.baselines import Baseline, choose_baseline
from ...scoring.counts import count
from ...scoring.figures import rate
from ...scoring.layers import only
from ...taggers.languages import mismatch
from ...taggers.rules import built_in
from ..changed_words import Changes, GoldChanges, text_changes
from ..command_setup import Setup
from ..corpora import has_tags
from ..error_causes import ErrorGroup, final_errors
from ..query import Query
from ..rule_runs import RuleRun, Trial
from ..watch import Stamp, stamp

# The saved text, the latest one, and the last that loaded.
KEPT_VERSIONS = 3


class LiveScore(TypedDict):
    accuracy: float
    missing_role: float
    wrong_extra: float
    rebalanced: float | None
    zero_level: float | None
    baseline: str | None


@dataclass(frozen=True, eq=False)
class Version:
    """One text of the rules on the corpus. Each thing is worked out when it is first asked for."""

    tagger: RuleTagger
    setup: Setup
    corpus_key: Hashable  # the same for versions that run on the same words

    @cached_property
    def trial(self) -> Trial | None:
        """None if the corpus has no gold tags."""
        return self.setup.trials()[0] if self.setup.has_gold else None

    @cached_property
    def run(self) -> RuleRun:
        return self.trial or self.setup.runs()[0]

    @cached_property
    def tags(self) -> Column:
        return self.trial.tags if self.trial else self.tagger.scored(self.run.tagged.labels)

    @cached_property
    def is_wrong(self) -> Flags:
        return self.trial.is_error if self.trial else np.zeros(len(self.run.corpus), bool)

    @cached_property
    def errors(self) -> list[ErrorGroup]:
        """The final errors, the largest group first."""
        return sorted(final_errors(self.trial), key=lambda g: -g.words) if self.trial else []

    @cached_property
    def notes(self) -> Sequence[str]:
        return (self.setup.on_gold() if self.trial else self.setup.on_text())[3].notes

    @cached_property
    def scored_corpus(self) -> Corpus:
        """The corpus, with no labels on any words that --no-punct leaves out."""
        corpus = self.setup.corpus
        if not self.trial or self.setup.options.punct:
            return corpus
        kept = ~self.trial.gold.left_out
        return replace(corpus, layers={k: only(tags, kept) for k, tags in corpus.layers.items()})

    def matching(self, pattern: str) -> Ints:
        """The words that a pattern marks, but for any that --no-punct leaves out."""
        run = self.run
        found = Query(pattern, run.rules.rules).find(run.corpus, run.tagsets, run).positions
        return found[~self.trial.gold.left_out[found]] if self.trial else found

    def changes_from(self, before: "Version") -> dict[str, list[Changes]]:
        if before.trial and self.trial:
            return GoldChanges(before.trial, self.trial).groups
        return text_changes(before.run, self.run)

    def mistagged(self, match: str, fixed: Sequence[int]) -> list[int]:
        """The untagged words that a last rule would tag wrongly. They do not count as broken."""
        words = np.setdiff1d(self.matching(match), fixed)
        return list(words[self.is_wrong[words] & ~self.tags.take(words).where(bool)].tolist())


class Live:
    """Loads and runs texts that stand for the file at `path`, and remembers the last few.

    `cut_by` is how any raw text among the `corpora` was cut into words. It is cut again for rules
    that have other `tokens:`.
    """

    def __init__(
        self,
        path: Path,
        corpora: Sequence[Corpus],
        options: Options,
        cut_by: Conventions | None = None,
    ) -> None:
        self.path, self.corpora, self.options, self._cut_by = path, corpora, options, cut_by
        self._stamps: dict[Path, Stamp] = {}
        self._levels: dict[tuple[Hashable, str], Baseline] = {}
        self._load = lru_cache(KEPT_VERSIONS)(self._loaded)
        self._version = lru_cache(KEPT_VERSIONS)(self._made)

    def tagger(self, text: str) -> RuleTagger:
        if any(stamp(path) != was for path, was in self._stamps.items()):
            self._stamps.clear()  # a file that the rules extend, or a word list, has changed
            self._load.cache_clear()
        if isinstance(loaded := self._load(text), RuleFileError):
            raise loaded.with_traceback(None)
        return loaded

    def version(self, text: str, gold: str = "") -> Version:
        """The rules on the corpora, or on some `gold` in CoNLL-U if that is given."""
        tagger = self.tagger(text)
        conventions = conventions_for(tagger.rules, self.options.reading.language)
        if conventions != self._cut_by:
            self.corpora = [self._cut_again(part, tagger.rules) for part in self.corpora]
            self._cut_by = conventions
        return self._version(tagger, gold, conventions)

    def both(self, old: str, new: str, gold: str) -> tuple[Version, Version]:
        """Two texts on the same words: those that the new one cuts the corpora into."""
        after = self.version(new, gold)
        return self._version(self.tagger(old), gold, self._cut_by), after

    def score(self, version: Version) -> LiveScore | None:
        """The figures that `obvious bench` would give. None if the corpus has no gold tags."""
        if not (trial := version.trial):
            return None
        if (key := (version.corpus_key, trial.gold.tagset.name)) not in self._levels:
            self._levels = {key: choose_baseline(built_in("obvious"), trial.gold, self.options)}
        level = self._levels[key]
        found = count(trial.gold, trial.prediction, level.prediction).figures()
        return LiveScore(
            accuracy=found["accuracy"], missing_role=found["missing_role"],
            wrong_extra=found["wrong_extra"], rebalanced=rate(found["rebalanced"]),
            zero_level=rate(found["zero_level"]),
            baseline=level.name,
        )  # fmt: skip

    def evidence(self, text: str, confirmed: str) -> RuleRun:
        """A run that shows where the rules go wrong: on the corpus if it has gold that suits them,
        else on the sample if that suits them, and else on the user's `confirmed` gold."""
        usual = self.version(text)
        if usual.trial and not mismatch(usual.run.rules, usual.run.corpus, usual.trial.gold):
            return usual.run
        sample = Setup({"rules": usual.tagger}, SAMPLE, Options())
        if usual.tagger.rules.language and not mismatch(usual.run.rules, sample.corpus):
            with suppress(ObviousError):  # no bridge may lead from their tagset
                return sample.trials()[0]
        if confirmed:
            return self.version(text, confirmed).run
        return RuleRun(usual.tagger, usual.run.corpus.select(slice(1)), usual.run.tagsets)

    def _loaded(self, text: str) -> RuleTagger | RuleFileError:
        try:
            loaded = RuleTagger(read_rules(self.path, text))
        except RuleFileError as error:
            self._watch(error.files)
            return error
        self._watch(loaded.rules.files)
        return loaded

    def _watch(self, files: Sequence[Path]) -> None:
        for path in files[1:]:  # the first is the one that the text stands for
            self._stamps.setdefault(path, stamp(path))

    def _cut_again(self, part: Corpus, rules: RuleSet) -> Corpus:
        if has_tags(part) or not (part.files and all(map(Path.is_file, part.inputs))):
            return part
        again = open_corpus(part.files.values, self.options.reading, "text", True, rules)
        return replace(again, name=part.name, note=part.note)

    def _made(self, tagger: RuleTagger, gold: str, cut_by: Conventions | None) -> Version:
        corpora, options = self.corpora, self.options
        if gold:
            corpus = parse(gold, "my gold", "conllu", wanted=GOLD)
            corpora = [replace(corpus, language=options.reading.language or tagger.rules.language)]
            # These two describe the other corpora.
            options = replace(options, reading=FileOptions(), tagset=None)
        return Version(tagger, Setup({"rules": tagger}, corpora, options), (gold, cut_by))
