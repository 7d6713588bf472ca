"""A rule set run on gold data, with a record of what each rule did."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import or_
from typing import Any

import numpy as np

from obvious_tagger import __version__
from obvious_tagger.engine.steps import Firing
from obvious_tagger.engine.trace import run_observed
from obvious_tagger.language.model import Block, Rule
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from ..corpus import Corpus
from ..evaluation import Evaluation
from ..report.base import Report, Table
from ..scoring.figures import figures, tally
from ..scoring.outcomes import EXTRA, OUTCOMES, outcomes
from ..scoring.own_tagsets import as_input
from ..scoring.reference import Reference
from ..settings import Settings
from ..sources.specs import SAMPLE, open_corpus
from ..taggers.languages import mismatch
from ..taggers.rules import Rules


@dataclass(frozen=True)
class Gold:
    """Corpora pooled into one reference."""

    reference: Reference
    corpora: list[Corpus]
    settings: Settings
    notes: list[str]

    @classmethod
    def read(cls, corpora: Sequence[str], settings: Settings) -> "Gold":
        parts = [open_corpus(spec, settings) for spec in corpora or [SAMPLE]]
        pooled = Corpus.join(" + ".join(part.name for part in parts), parts)
        evaluation = Evaluation(replace(settings, baseline=None))
        return cls(evaluation.reference(pooled), parts, settings, evaluation.result.notes)

    def signature(self, **taggers: RuleTagger) -> str:
        fields = {
            "version": __version__,
            **{key: f"{tagger.rules.name}@{tagger.digest}" for key, tagger in taggers.items()},
            "corpus": self.reference.digest,
            "tagset": self.reference.tagset.name,
            "punct": "yes" if self.settings.punct else "no",
            "seed": self.settings.seed,
        }
        return "|".join(f"{key}:{value}" for key, value in fields.items())

    def report(
        self,
        title: str,
        tagger: RuleTagger,
        data: dict[str, Any],
        tables: list[Table],
        explanations: Sequence[str] = (),
    ) -> Report:
        reason = mismatch(Rules(tagger), self.reference.corpus)
        notes = [*self.notes, *([f"{reason}."] if reason else [])]
        signature = data["signature"]
        return Report(title, data, tables, explanations, notes, signature, corpora=self.corpora)


class Trial:
    """With `judge`, each change is also held against the gold tag."""

    def __init__(self, tagger: RuleTagger, reference: Reference, judge: bool = False) -> None:
        self.tagger, self.reference, self._judging = tagger, reference, judge
        corpus, source = reference.corpus, tagger.rules.source
        given = None
        if source:
            given = as_input(reference.bridges.convert(corpus, source).tags, tagger.rules)
        self.tokens = Tokens(corpus.tokens.words, corpus.tokens.starts, given)
        self._found: defaultdict[tuple[Rule, str], list[Ints]] = defaultdict(list)
        sweeps = [s for s in tagger.rules.steps if isinstance(s, Block) and s.kind == "sweep"]
        self._in_sweeps = {rule for sweep in sweeps for rule in sweep.rules}
        self._vectors: dict[int, dict[str, int]] = {}
        self.roles = run_observed(tagger.program, self.tokens, self._observe)
        self.tags = self.scored_as(self.tokens, tagger.scored(self.roles))
        self.outcomes = self.outcomes_of(self.tags)

    def scored_as(self, tokens: Tokens, tags: Column) -> Column:
        """The rule set's tags in the tagset being scored."""
        rules, reference = self.tagger.rules, self.reference
        output = Corpus(rules.name, tokens, {"tag": tags}, tagsets={"tag": rules.tagset})
        return reference.bridges.convert(output, reference.tagset.name).tags

    def outcomes_of(self, tags: Column, positions: Ints | slice = slice(None)) -> Ints:
        """An outcome for each of these words, scored or not."""
        return outcomes(self.reference.tags.take(positions), tags, self.reference.tagset.tags)

    def counts(self) -> Ints:
        return np.bincount(self.outcomes[self.reference.scored], minlength=len(OUTCOMES))

    def summary(self) -> dict[str, object]:
        found = self.outcomes[self.reference.scored]
        table = tally(found, found, np.zeros(len(found), np.uint8), 1)[0]
        return {
            "name": self.tagger.rules.name,
            "counts": dict(zip(OUTCOMES, self.counts().tolist(), strict=True)),
            **{name: float(rate) for name, rate in figures(table, with_baseline=False).items()},
        }

    def words(self, rule: Rule, kind: str) -> Ints:
        """The positions of the words that a rule `changed`, got `right` or got `wrong`, or that
        it `claimed` in a sweep, where a rule that changes nothing still shuts out the later ones.
        """
        parts = self._found.get((rule, kind), [])
        if len(parts) == 1:
            return parts[0]
        return np.unique(np.concatenate([np.zeros(0, np.intp), *parts]))

    @cached_property
    def _fitting(self) -> dict[str, Flags]:
        """For each tag of the rule set, the scored words whose gold label admits it."""
        found = {}
        for tag in set(self.tagger.rules.roles.values()):
            tags = self.scored_as(self.tokens, Column.repeat(tag, len(self.tokens)))
            found[tag] = (self.outcomes_of(tags) <= EXTRA) & self.reference.scored
        return found

    def _observe(self, offset: int, firing: Firing) -> None:
        rule, layout, changed = firing.step.rule, firing.batch.layout, firing.changed
        found = {"changed": changed, "claimed": firing.marked * (rule in self._in_sweeps)}
        if self._judging and changed and rule.action != "bracket":
            if not (vectors := self._vectors.setdefault(offset, {})):
                part = slice(offset, offset + len(firing.batch.tokens))
                vectors |= {tag: layout.vector(fits[part]) for tag, fits in self._fitting.items()}
                vectors[""] = layout.vector(self.reference.scored[part])
            fits = [vectors[tag] for tag in self.tagger.rules.roles.values()]
            judged, right = _judge(firing, changed & vectors[""], fits)
            found |= {"right": right, "wrong": judged ^ right}
        for kind, vector in found.items():
            if vector:
                self._found[rule, kind].append(layout.positions(vector) + offset)


def _judge(firing: Firing, words: int, fits: list[int]) -> tuple[int, int]:
    """Which of the changed words can be judged, and on which of them the rule was right.

    To give roles is right if one of them fits. To take roles away is right if one that fits is
    left, and cannot be judged where the word had none that fits to begin with.
    """

    def fitting(roles: list[int]) -> int:
        return reduce(or_, (a & b for a, b in zip(roles, fits, strict=True) if a), 0) & words

    before, after, action = firing.before.roles, firing.after.roles, firing.step.rule.action
    if action == "set":
        return words, fitting(after)
    if action == "add":
        return words, fitting([new ^ (new & old) for old, new in zip(before, after, strict=True)])
    return fitting(before), fitting(after)
