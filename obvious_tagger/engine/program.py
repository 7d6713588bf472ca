"""A whole rule set, compiled and run over tokens."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np

from ..labels import label_of, readings
from ..language.actions import ACTIONS
from ..language.model import Block, Rule, RuleSet, Spelling
from ..tokens import Brackets, Column, Tokens
from .brackets import Bracket
from .matcher import Matcher
from .repeat import Repeat, reach_of
from .spelling import Lexicon, Vocabulary
from .state import Batch, compile_test
from .steps import Change, Observer, Stage
from .sweep import Sweep

# Small enough for the bit vectors to stay in the processor's cache.
BATCH_WORDS = 250_000


class Program:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.role_names = list(rules.roles)
        self._numbers = {role: number for number, role in enumerate(self.role_names)}
        self.lexicon = Lexicon((t for t in rules.tests() if isinstance(t, Spelling)), rules.fold)
        # Many rules share a test, such as `untagged`, and it is compiled once.
        self.check = cache(partial(compile_test, self._numbers, self.lexicon))
        self.steps = [self._step(step) for step in rules.steps]

    def run(
        self, tokens: Tokens, observe: Observer | None = None, batch_words: int = BATCH_WORDS
    ) -> Tokens:
        """The tokens with their roles as `tags`, and with a layer for each bracketing rule."""
        vocabulary = self.lexicon.read(tokens.words.values)
        parts = tokens.batches(batch_words)
        done = [self.run_batch(part, vocabulary, self.steps, observe) for part in parts]
        if len(done) == 1:
            return done[0]
        offsets, brackets = np.cumsum([0, *map(len, done[:-1])]), []
        for layers in zip(*(part.brackets for part in done), strict=True):
            starts = np.concatenate([b.starts + n for b, n in zip(layers, offsets, strict=True)])
            ends = np.concatenate([b.ends + n for b, n in zip(layers, offsets, strict=True)])
            brackets.append(Brackets(layers[0].name, starts, ends))
        tags = Column.join(part.labels for part in done)
        return Tokens(tokens.words, tokens.starts, tags, tuple(brackets))

    def readings(self, tokens: Tokens, vocabulary: Vocabulary) -> Iterator[Batch]:
        """Input with several readings a word is run once for each, and the results are joined."""
        labels = tokens.labels.values if self.rules.source else []
        for number in range(max([1, *(len(readings(label)) for label in labels)])):
            reading = tokens.labels.map(partial(_reading, number)) if labels else None
            yield Batch(tokens, vocabulary, reading)

    def run_batch(
        self,
        tokens: Tokens,
        vocabulary: Vocabulary,
        steps: Sequence[Stage],
        observe: Observer | None = None,
    ) -> Tokens:
        """Run some steps over tokens whose words the lexicon has read."""
        joined = [0] * len(self.role_names)
        for number, batch in enumerate(self.readings(tokens, vocabulary)):
            state = batch.state([0] * len(joined))
            for step in steps:
                state = step.run(batch, state, observe)
            if number == 0:
                joined, brackets = state.roles, tuple(batch.brackets)
            else:
                has = tokens.labels.where(partial(_has_reading, number))
                words = batch.layout.vector(has)
                joined = [a | (b & words) for a, b in zip(joined, state.roles, strict=True)]
        roles = batch.layout.labels(joined, self.role_names)
        return Tokens(tokens.words, tokens.starts, roles, brackets)

    def _step(self, step: Rule | Block) -> Change | Bracket | Sweep | Repeat:
        if isinstance(step, Block):
            changes = [self._change(rule) for rule in step.rules]
            return Sweep(changes) if step.kind == "sweep" else Repeat(changes, reach_of(changes))
        if step.action == "bracket":
            return Bracket(step, *self._matchers(step))
        return self._change(step)

    def _change(self, rule: Rule) -> Change:
        named = frozenset(self._numbers[role] for role in rule.targets)
        return Change(rule, *self._matchers(rule), ACTIONS[rule.action], named)

    def _matchers(self, rule: Rule) -> tuple[Matcher, Matcher | None]:
        match = Matcher(rule.match.root, self.check)
        return match, Matcher(rule.unless.root, self.check) if rule.unless else None


def _reading(number: int, label: str) -> str:
    """A label's reading of this number, or its last if it has fewer."""
    return label_of(readings(label)[: number + 1][-1:])


def _has_reading(number: int, label: str) -> bool:
    return number < len(readings(label))
