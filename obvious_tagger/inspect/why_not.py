"""What stopped a rule from changing a word."""

from collections.abc import Iterator

from ..engine.bits import Layout
from ..engine.program import Program
from ..engine.state import Firing, State
from ..errors import ObviousError, suggest
from ..language.model import And, Block, Origin, Pattern, Rule, Test, within
from ..tagger import RuleTagger
from ..tokens import Tokens
from .attempts import Match, Matcher, Miss, attempt
from .cases import Cases


def reasons_for(tagger: RuleTagger, tokens: Tokens, name: str) -> list[str]:
    """Why a rule did or did not change each word: the end of a sentence that starts with its id.

    Where the input has several readings, this follows the first.
    """
    earlier: set[Rule] = set()
    for step in tagger.rules.steps:
        for rule in step.rules:
            if rule.id == name:
                return _Scene(tagger.program, tokens, earlier, step, rule).reasons()
        earlier.update(step.rules)
    for block in tagger.rules.steps:
        if block.id == name:
            advice = f"Name one of its rules: {', '.join(rule.id for rule in block.rules)}."
            raise ObviousError(f"'{name}' is a {block.kind}", advice)
    advice = suggest(name, (rule.id for rule in tagger.rules.rules), "rules")
    raise ObviousError(f"there is no rule '{name}', or it is switched off", advice)


class _Scene:
    """The words as a rule saw them. `step` is the rule or its block, after the `earlier`."""

    def __init__(
        self, program: Program, tokens: Tokens, earlier: set[Rule], step: Rule | Block, rule: Rule
    ) -> None:
        self.program, self.rule, self.cases = program, rule, Cases(program, rule)
        self.match = Matcher(program, rule.match)
        self.unless = rule.unless and Matcher(program, rule.unless)
        firings: list[Firing] = []
        program.run(tokens, firings.append, len(tokens))
        firings = [firing for firing in firings if not firing.batch.reading]
        before = [program.start(tokens), *(f.after for f in firings if f.rule in earlier)][-1]
        self.firings = [firing for firing in firings if firing.rule in step.rules]
        after = self.firings[-1].after if self.firings else before
        # A repeat's last pass sees the final state; a sweep sees it only to the left.
        self.left = before if step is rule else after
        self.right = after if step.kind == "repeat" else before
        self.rivals = self.firings if step.kind == "sweep" else []
        self.tokens, self.layout = tokens, Layout(tokens.starts)
        slots = self.layout.slots.tolist()
        self.words = dict(zip(slots, tokens.words.to_list(), strict=True))

    def reasons(self) -> list[str]:
        return list(map(self._reason, self.words))

    def _label(self, state: State, slot: int) -> str:
        """A word's roles, or else the readings that it has left."""
        if (roles := self.program.label(state, slot)) or not self.program.readings:
            return roles
        return self._readings(state, slot)

    def _readings(self, state: State, slot: int) -> str:
        position = self.layout.slots.searchsorted([slot])
        return self.program.readings_left(self.tokens, self.layout, state, position).at(0)

    def _reason(self, slot: int) -> str:
        rule = self.rule
        if any(firing.rule is rule and (firing.changed >> slot) & 1 for firing in self.firings):
            return "fired here."
        if rule.cases:
            if not self.cases.holding(slot, self.left, self.right):
                return "\n".join(["did not fire in any case:", *self._case_lines(slot)])
        elif isinstance(found := attempt(self.match, slot, self.left, self.right), Miss):
            return f"did not fire: {self._miss(self.match, found, slot)}."
        if self.unless and rule.unless:
            spared = attempt(self.unless, slot, self.left, self.right)
            if isinstance(spared, Match):
                return f"did not fire: {self._spared(rule.unless, spared)}."
        for firing in self.rivals:
            if firing.rule is not rule and (firing.marked >> slot) & 1:
                return f"matched, but {firing.rule.cited} comes first in the sweep, and won."
        if rule.action == "bracket":
            return "matched, but the span would overlap or cross another, or hold a spared word."
        if rule.readings:
            left = self._readings(self.right, slot) or "no tags"
            return f"matched, but all or none of the word's readings pass its test: it had {left}."
        roles = self.program.label(self.right, slot)
        named = [role in rule.targets for role in roles.split("|")]
        if (rule.action, set(named)) in (("keep", {False}), ("remove", {True})) and roles:
            return f"matched, but would have left the word with no role: it was {roles}."
        return f"matched, but had nothing to change: the word was {roles or 'untagged'}."

    def _case_lines(self, slot: int) -> Iterator[str]:
        for case, matcher, found, spared in self.cases.outcomes(slot, self.left, self.right):
            if isinstance(found, Miss):
                reason = self._miss(matcher, found, slot)
            elif case.unless and spared:
                reason = self._spared(case.unless, spared)
            why = f" '{' '.join(case.why.split())}'" if case.why else ""
            yield f"    {case.cited}{why}: {reason}."

    def _spared(self, unless: Pattern, match: Match) -> str:
        words = " ".join(self.words[n] for n in range(*match))
        return f"'unless: {' '.join(unless.written.text('a pattern').split())}' matched '{words}'"

    def _miss(self, matcher: Matcher, miss: Miss, at: int) -> str:
        edge, side = ("starts", "before") if miss.slot < at else ("ends", "after")
        if not miss.states:
            return f"the pattern asks that the sentence {edge} {side} '{self._inner(miss, at)}'"
        steps = {n: matcher.automaton.steps[n] for n in miss.states}
        if miss.slot not in self.words:
            tests = " or ".join(dict.fromkeys(_shown(s.origin.chain) for s in steps.values()))
            return f"it needs {tests} {side} '{self._inner(miss, at)}', but the sentence {edge}"
        seen = self.left if miss.slot < at else self.right
        failed = dict.fromkeys(
            _shown(self._failed(step.test, step.origin, n in matcher.marked, seen, miss.slot))
            for n, step in steps.items()
        )
        roles = self._label(seen, miss.slot) or "untagged"
        word = self.words[miss.slot]
        return f"'{word}' ({roles} at that point) fails the test {' and '.join(failed)}"

    def _inner(self, miss: Miss, at: int) -> str:
        """The last word that the pattern accepted."""
        return self.words[miss.slot + (1 if miss.slot < at else -1)]

    def _failed(
        self, test: Test, origin: Origin, marked: bool, seen: State, slot: int
    ) -> list[Origin]:
        """The way to a failing test, through names and to the first part of an `and` that fails."""
        *names, own = origin.chain
        if isinstance(test, And) and own.parts:
            for part, inner in zip(own.parts, test.tests, strict=True):
                if not (self.program.passing(inner, marked, seen) >> slot) & 1:
                    return [*names, *self._failed(inner, part, marked, seen, slot)]
        return [*names, own]


def _shown(chain: list[Origin]) -> str:
    *names, test = chain
    where = f" ({test.place.cited}{within(names)})" if names else ""
    return f"'{test.text}'{where}"
