"""A whole rule set, compiled and run over tokens."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

import numpy as np

from ..cohorts import COHORTS, cohorts_of
from ..labels import label_of, readings
from ..language.actions import SHRINKING
from ..language.model import And, Block, Has, Mark, Not, Rule, RuleSet, Series, Step, Test
from ..tokens import Brackets, Column, Ints, Tokens
from .bits import Layout
from .brackets import Bracket
from .compiler import Compiler
from .repeat import Repeat
from .roles import FIRST_ROLE, effect
from .stages import Change, PlainRules, Stage
from .state import Batch, Observer, State
from .survey import Survey, Vocabulary
from .sweep import Sweep

# Small enough for the bit vectors to stay in the processor's cache.
BATCH_WORDS = 110_000
# Python compiles several short functions more quickly than one long one.
RULES_IN_FUNCTION = 40


class Program:
    """A rule set as `stages` that run in order, after a `survey` has found the facts."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.role_names = rules, list(rules.roles)
        self.compiler = Compiler(self.role_names, rules.fold if rules.together else None)
        self.readings = self.compiler.terms.readings
        self._no_roles = [0] * (FIRST_ROLE + len(self.role_names))
        self._given: dict[str, None] = {}  # the roles that the rules so far may give, in order
        self.stages = list(self._stages())
        self.survey = Survey(self.compiler.facts, rules.fold)
        self.makes_brackets = any(isinstance(stage, Bracket) for stage in self.stages)
        self._gives_readings = rules.gives_readings
        self._alphabetical = sorted(self.compiler.terms.numbers.items())

    def tag(self, words: list[str]) -> list[str | None]:
        """The label of each word of one sentence, if the program makes no brackets."""
        state = State(self._no_roles.copy(), self.survey.sentence(words))
        for stage in self.stages:
            stage.run(state, None)
        labels: list[str | None] = [None] * len(words)
        roles = state.roles
        for name, number in self._alphabetical:
            left = roles[number]
            while left:
                slot = left.bit_length() - 1
                left ^= 1 << slot
                labels[slot] = f"{labels[slot]}|{name}" if labels[slot] else name
        return labels

    def run(
        self, tokens: Tokens, observe: Observer | None = None, batch_words: int = BATCH_WORDS
    ) -> Tokens:
        """The tokens with their roles as `tags`, and with a layer for each bracketing rule."""
        tokens = self.prepared(tokens)
        vocabulary = self.survey.vocabulary(tokens)
        done = [self.run_batch(part, vocabulary, observe) for part in tokens.batches(batch_words)]
        if len(done) == 1:
            return done[0]
        offsets, brackets = np.cumsum([0, *map(len, done[:-1])]), []
        for layers in zip(*(part.brackets for part in done), strict=True):
            starts = np.concatenate([b.starts + n for b, n in zip(layers, offsets, strict=True)])
            ends = np.concatenate([b.ends + n for b, n in zip(layers, offsets, strict=True)])
            brackets.append(Brackets(layers[0].name, starts, ends))
        tags = Column.join(part.labels for part in done)
        own = {key: Column.join(part.layers[key] for part in done) for key in done[0].layers}
        return Tokens(tokens.words, tokens.starts, tags, tuple(brackets), own)

    def prepared(self, tokens: Tokens) -> Tokens:
        """The tokens with their cohorts, if the rules choose among readings."""
        return replace(tokens, layers={COHORTS: cohorts_of(tokens)}) if self.readings else tokens

    def _starts(self, tokens: Tokens, layout: Layout, vocabulary: Vocabulary) -> Iterator[State]:
        """The state to start each run from: one run, or else one for each input reading."""
        facts = self.survey.batch(tokens, layout, vocabulary)
        if self.readings:
            yield State(self._no_roles + self.readings.vectors(layout, cohorts_of(tokens)), facts)
            return
        labels = tokens.labels.values if self.rules.source else []
        for number in range(max([1, *(len(readings(label)) for label in labels)])):
            reading = tokens.labels.map(partial(_reading, number)) if labels else tokens.labels
            yield State(self._no_roles.copy(), self.survey.with_reading(facts, layout, reading))

    def run_batch(
        self,
        tokens: Tokens,
        vocabulary: Vocabulary,
        observe: Observer | None = None,
        limits: Mapping[Rule, int] | None = None,
    ) -> Tokens:
        """Run over some of the tokens that the vocabulary was made from."""
        layout = Layout(tokens.starts)
        for number, state in enumerate(self._starts(tokens, layout, vocabulary)):
            batch = Batch(tokens, layout, list(tokens.brackets), number, observe, limits or {})
            for stage in self.stages:
                stage.run(state, batch)
            if number == 0:
                joined, brackets = state.roles, tuple(batch.brackets)
            else:
                words = layout.vector(tokens.labels.where(partial(_has_reading, number)))
                joined = [a | (b & words) for a, b in zip(joined, state.roles, strict=True)]
        labels = layout.labels(joined[FIRST_ROLE : len(self._no_roles)], self.role_names)
        layers = {}
        if self.readings:
            layers[COHORTS], tags = self.readings.surviving(layout, cohorts_of(tokens), joined)
            labels = tags if self._gives_readings else labels
        return Tokens(tokens.words, tokens.starts, labels, brackets, layers)

    def start(self, tokens: Tokens) -> State:
        """The words before any rule has run, with the first of their input readings."""
        return next(self._starts(tokens, Layout(tokens.starts), self.survey.vocabulary(tokens)))

    def passing(self, test: Test, marked: bool, state: State) -> int:
        """The words that pass one of the rules' tests."""
        function = self.compiler.namespace.returning(
            self.compiler.terms.of(test, marked).whole.code
        )
        return int(function(state.roles, state.facts))

    def label(self, state: State, slot: int) -> str:
        return label_of(name for name, n in self._alphabetical if (state.roles[n] >> slot) & 1)

    def readings_left(
        self, tokens: Tokens, layout: Layout, state: State, positions: Ints
    ) -> Column:
        """The tags of some words' surviving readings."""
        assert self.readings
        return self.readings.surviving(layout, cohorts_of(tokens), state.roles, positions)[1]

    def _stages(self) -> Iterator[Stage]:
        def is_plain(step: Rule | Block) -> bool:
            return isinstance(step, Rule) and step.action != "bracket"

        for plain, steps in groupby(self.rules.steps, is_plain):
            if plain:
                yield from self._plain_rules([rule for step in steps for rule in step.rules])
                continue
            for step in steps:
                if isinstance(step, Rule):
                    yield Bracket(self.compiler, step)
                elif step.kind == "sweep":
                    yield Sweep(self.compiler, list(map(self._change, step.rules)))
                else:
                    yield Repeat(step, self._plain_rules(step.rules))

    def _plain_rules(self, rules: Sequence[Rule]) -> list[PlainRules]:
        changes, size = list(map(self._change, rules)), RULES_IN_FUNCTION
        return [
            PlainRules(self.compiler, changes[n : n + size]) for n in range(0, len(rules), size)
        ]

    def _change(self, rule: Rule) -> Change:
        """A rule with its effect. Call this in the order that the rules run, to fill `_given`."""
        numbers = self.compiler.terms.numbers
        if self.readings and rule.readings:
            kept = rule.readings if rule.action == "keep" else Not(rule.readings)
            return Change(rule, self.readings.keep(kept))
        if rule.action not in SHRINKING:
            is_known = rule.action in ("set", "add")
            self._given |= dict.fromkeys(rule.targets if is_known else numbers)
        likeliest = [role for role in _roles_marked(rule) if role in self._given]
        others = [
            numbers[r] for r in dict.fromkeys([*likeliest, *self._given]) if r not in rule.targets
        ]
        named = [numbers[role] for role in rule.targets]
        return Change(rule, effect(rule.action, named, others, len(self._no_roles)))


def _roles_marked(rule: Rule) -> list[str]:
    """The role that a `set` replaces, where its pattern plainly says so."""
    root = rule.match.root
    for part in root.parts if isinstance(root, Series) else (root,):
        if isinstance(part, Mark) and isinstance(part.body, Step):
            test = part.body.test
            first = test.tests[0] if isinstance(test, And) else test
            return sorted(first.roles) if isinstance(first, Has) else []
    return []


def _reading(number: int, label: str) -> str:
    """A label's reading of this number, or its last if it has fewer."""
    return label_of(readings(label)[: number + 1][-1:])


def _has_reading(number: int, label: str) -> bool:
    return number < len(readings(label))
