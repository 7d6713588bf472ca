"""A rule file's text as it is being typed, run on a corpus that stays open."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypedDict

import numpy as np

from obvious_tagger.errors import ObviousError, RuleFileError
from obvious_tagger.language.loader import read_rules
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Flags

from ...corpus import Corpus
from ...files.reading import parse
from ...files.source import GOLD
from ...opening import SAMPLE
from ...options import Options
from ...pipeline.baselines import Baseline, choose_baseline
from ...scoring.counts import count
from ...scoring.figures import rate
from ...taggers.languages import mismatch
from ...taggers.rules import built_in
from ..command_setup import Setup
from ..error_causes import ErrorGroup, final_errors
from ..query import matching
from ..rule_runs import Run, Trial
from ..watch import Stamp, stamp

# The saved text, the latest one, and the last that loaded.
KEPT_VERSIONS = 3


class Score(TypedDict):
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

    @cached_property
    def trial(self) -> Trial | None:
        """None if the corpus has no gold tags."""
        return self.setup.trials()[0] if self.setup.has_gold else None

    @cached_property
    def run(self) -> Run:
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

    def mistagged(self, match: str, fixed: Sequence[int]) -> list[int]:
        """The untagged words that a last rule would tag wrongly, which is not to break them."""
        words = np.setdiff1d(matching(match, self.run), fixed)
        return list(words[self.is_wrong[words] & ~self.tags.take(words).where(bool)].tolist())


class Live:
    """Loads and runs texts that stand for the file at `path`, and remembers the last few."""

    def __init__(self, path: Path, corpora: Sequence[Corpus], options: Options) -> None:
        self.path, self.corpora, self.options = path, corpora, options
        self._stamps: dict[Path, Stamp] = {}
        self._levels: dict[tuple[str, str], Baseline] = {}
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
        return self._version(self.tagger(text), gold)

    def score(self, text: str, gold: str = "") -> Score | None:
        """The figures that `obvious bench` would give. None if the corpus has no gold tags."""
        if not (trial := self.version(text, gold).trial):
            return None
        if (key := (gold, trial.gold.tagset.name)) not in self._levels:
            self._levels = {key: choose_baseline(built_in("obvious"), trial.gold, self.options)}
        level = self._levels[key]
        found = count(trial.gold, trial.prediction, level.prediction).figures()
        return Score(
            accuracy=found["accuracy"], missing_role=found["missing_role"],
            wrong_extra=found["wrong_extra"], rebalanced=rate(found["rebalanced"]),
            zero_level=rate(found["zero_level"]),
            baseline=level.name,
        )  # fmt: skip

    def evidence(self, text: str, confirmed: str) -> Run:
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
        return Run(usual.tagger, usual.run.corpus.select(slice(1)), usual.run.tagsets)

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

    def _made(self, tagger: RuleTagger, gold: str) -> Version:
        corpora, options = self.corpora, self.options
        if gold:
            corpora, options = [parse(gold, "my gold", "conllu", wanted=GOLD)], Options()
            corpora = [replace(corpora[0], language=tagger.rules.language)]
        return Version(tagger, Setup({"rules": tagger}, corpora, options))
