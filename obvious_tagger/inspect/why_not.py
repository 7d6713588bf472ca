"""What stopped a rule from changing a word."""

from ..engine.brackets import Bracket
from ..engine.program import Program
from ..engine.repeat import Repeat
from ..engine.state import Batch, State
from ..engine.steps import Change, Firing, Observer, Stage
from ..errors import ObviousError, suggest
from ..labels import label_of
from ..language.model import And, Block
from ..language.patterns import conjuncts
from ..tagger import RuleTagger
from ..tokens import Tokens
from .attempts import Match, Miss, attempt


def reasons_for(tagger: RuleTagger, tokens: Tokens, name: str) -> list[str]:
    """Why a rule did or did not change each word: the end of a sentence that starts with its id.

    Where the input has several readings, this follows the first.
    """
    program = tagger.program
    for number, stage in enumerate(program.steps):
        for step in [stage] if isinstance(stage, Change | Bracket) else stage.changes:
            if step.rule.id == name:
                scene = _Scene(program, stage, step)
                vocabulary = program.lexicon.read(tokens.words.values)
                program.run_batch(tokens, vocabulary, [*program.steps[:number], scene])
                return scene.reasons
    for block in tagger.rules.steps:
        if isinstance(block, Block) and block.id == name:
            advice = f"Name one of its rules: {', '.join(rule.id for rule in block.rules)}."
            raise ObviousError(f"'{name}' is a {block.kind}", advice)
    advice = suggest(name, (rule.id for rule in tagger.rules.rules), "rules")
    raise ObviousError(f"there is no rule '{name}', or it is switched off", advice)


class _Scene:
    """Stands in for the stage that holds a rule, and looks at the words as that rule saw them."""

    def __init__(self, program: Program, stage: Stage, step: Change | Bracket) -> None:
        self.program, self.stage, self.step = program, stage, step
        self.reasons: list[str] = []

    def run(self, batch: Batch, state: State, observe: Observer | None) -> State:
        firings: list[Firing] = []
        after = self.stage.run(batch, state, firings.append)
        repeats = isinstance(self.stage, Repeat)
        # A repeat's last pass sees the final state; a sweep sees it only to the left.
        self.left = state if self.step is self.stage else after
        self.right = after if repeats else state
        slots = batch.layout.slots.tolist()
        self.words = dict(zip(slots, batch.tokens.words.to_list(), strict=True))
        if not self.reasons:
            rivals = [] if repeats else firings
            self.reasons = [self._reason(slot, firings, rivals) for slot in slots]
        return after

    def _roles(self, state: State, slot: int) -> str:
        pairs = zip(self.program.role_names, state.roles, strict=True)
        return label_of(name for name, words in pairs if (words >> slot) & 1)

    def _reason(self, slot: int, firings: list[Firing], rivals: list[Firing]) -> str:
        step, rule = self.step, self.step.rule
        if any(firing.rule is rule and (firing.changed >> slot) & 1 for firing in firings):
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
            if firing.rule is not rule and (firing.marked >> slot) & 1:
                return f"matched, but {firing.rule.cited} comes first in the sweep, and won."
        if rule.action == "bracket":
            return "matched, but the span would overlap or cross another, or hold a spared word."
        roles = self._roles(self.right, slot)
        named = [role in rule.targets for role in roles.split("|")]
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
        roles = self._roles(seen, miss.slot) or "untagged"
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
                if not (self.program.check(inner, marked)(seen) >> slot) & 1:
                    return part
        return text
