"""`explain --why-not`: what stopped a rule from changing a word."""

from obvious_tagger.engine.brackets import Bracket
from obvious_tagger.engine.program import Program
from obvious_tagger.engine.repeat import Repeat
from obvious_tagger.engine.state import Batch, State
from obvious_tagger.engine.steps import Change, Firing
from obvious_tagger.engine.trace import Match, Miss, attempt
from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.labels import label_of
from obvious_tagger.language.model import And, Block
from obvious_tagger.language.patterns import conjuncts
from obvious_tagger.tokens import Tokens

from .wording import cited


def roles_at(program: Program, state: State, slot: int) -> str | None:
    pairs = zip(program.role_names, state.roles, strict=True)
    return label_of(name for name, words in pairs if words >> slot & 1) or None


def why_not(program: Program, tokens: Tokens, name: str) -> list[str]:
    """For each word, the end of a sentence that starts with the rule's id.

    Where the input has several readings, this follows the first.
    """
    batch = next(program.readings(tokens, program.lexicon.read(tokens.words.values)))
    state = batch.state([0] * len(program.role_names))
    for stage in program.steps:
        firings: list[Firing] = []
        before, state = state, stage.run(batch, state, firings.append)
        for step in [stage] if isinstance(stage, Change | Bracket) else stage.changes:
            if step.rule.id == name:
                # A repeat's last pass sees the final state; a sweep sees it only to the left.
                right = state if isinstance(stage, Repeat) else before
                left = before if step is stage else state
                rivals = [] if isinstance(stage, Repeat) else firings
                scene = _Scene(program, batch, step, left, right)
                return [scene.reason(slot, firings, rivals) for slot in batch.layout.slots.tolist()]
    for block in program.rules.steps:
        if isinstance(block, Block) and block.id == name:
            advice = f"Name one of its rules: {', '.join(rule.id for rule in block.rules)}."
            raise ObviousError(f"'{name}' is a {block.kind}", advice)
    advice = suggest(name, (rule.id for rule in program.rules.rules), "rules")
    raise ObviousError(f"there is no rule '{name}', or it is switched off", advice)


class _Scene:
    """The sentences as one rule saw them."""

    def __init__(
        self, program: Program, batch: Batch, step: Change | Bracket, left: State, right: State
    ) -> None:
        self.program, self.batch, self.step = program, batch, step
        self.left, self.right = left, right
        self.words = dict(
            zip(batch.layout.slots.tolist(), batch.tokens.words.to_list(), strict=True)
        )

    def reason(self, slot: int, firings: list[Firing], rivals: list[Firing]) -> str:
        step, rule = self.step, self.step.rule
        if any(firing.step is step and firing.changed >> slot & 1 for firing in firings):
            return "fired here."
        found = attempt(step.match, slot, self.left, self.right)
        if isinstance(found, Miss):
            return f"did not fire: {self._miss(found, slot)}."
        if step.unless and rule.unless:
            spared = attempt(step.unless, slot, self.left, self.right)
            if isinstance(spared, Match):
                words = " ".join(self.words[n] for n in range(*spared))
                pattern = rule.unless.written.text("a pattern")
                return f"did not fire: 'unless: {pattern}' matched '{words}'."
        for firing in rivals:
            if firing.step is not step and firing.marked >> slot & 1:
                return f"matched, but {cited(firing.step.rule)} comes first in the sweep, and won."
        if rule.action == "bracket":
            return "matched, but the span would overlap or cross another, or hold a spared word."
        roles = roles_at(self.program, self.right, slot)
        named = [role in rule.targets for role in (roles or "").split("|")]
        if (rule.action, set(named)) in (("keep", {False}), ("remove", {True})) and roles:
            return f"matched, but would have left the word with no role: it was {roles}."
        return f"matched, but had nothing to change: the word was {roles or 'untagged'}."

    def _miss(self, miss: Miss, at: int) -> str:
        edge, side = ("starts", "before") if miss.slot < at else ("ends", "after")
        if not miss.states:
            return f"the pattern asks that the sentence {edge} {side} '{self._inner(miss, at)}'"
        if miss.slot not in self.words:
            tests = " or ".join(dict.fromkeys(f"'{self._text(n)}'" for n in miss.states))
            return f"it needs {tests} {side} '{self._inner(miss, at)}', but the sentence {edge}"
        seen = self.left if miss.slot < at else self.right
        failed = dict.fromkeys(f"'{self._failed(n, seen, miss.slot)}'" for n in miss.states)
        roles = roles_at(self.program, seen, miss.slot) or "untagged"
        word = self.words[miss.slot]
        return f"'{word}' ({roles} at that point) fails the test {' and '.join(failed)}"

    def _inner(self, miss: Miss, at: int) -> str:
        """The last word that the pattern accepted."""
        return self.words[miss.slot + (1 if miss.slot < at else -1)]

    def _text(self, state: int) -> str:
        start, end = self.step.match.automaton.steps[state].span
        return self.step.rule.match.written.text("a pattern")[start:end]

    def _failed(self, state: int, seen: State, slot: int) -> str:
        """The text of a state's test, narrowed to the first part of an `and` that fails."""
        test, text = self.step.match.automaton.steps[state].test, self._text(state)
        parts = conjuncts(text)
        if isinstance(test, And) and len(parts) == len(test.tests):
            marked = state in self.step.match.marked
            for part, inner in zip(parts, test.tests, strict=True):
                if not self.program.check(inner, marked)(seen) >> slot & 1:
                    return part
        return text
