"""Runs the `examples` and `not-examples` of a rule file's rules."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.inspect.trace import trace
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.language.document import Value
from obvious_tagger.language.model import Case, Rule
from obvious_tagger.tagger import RuleTagger

from .typed import Span, read_sentences


class Example(NamedTuple):
    rule: Rule
    written: Value
    must_fire: bool
    case: Case | None


def examples_of(tagger: RuleTagger) -> list[Example]:
    return [
        Example(rule, written, must_fire, case)
        for rule in tagger.rules.rules
        for case in (None, *rule.cases)
        for sentences, must_fire in (
            ((case or rule).examples, True),
            ((case or rule).not_examples, False),
        )
        for written in sentences
    ]


def failing_examples(tagger: RuleTagger) -> list[ObviousError]:
    """A problem for each example that does not hold, pointing at it."""
    examples = examples_of(tagger)
    run = _ExampleRun(tagger, examples)
    problems = []
    for number, example in enumerate(examples):
        if fault := next(run.faults(number, example), None):
            text = example.written.text("an example")
            offset = text.find(f"{fault.word}/") if fault.word else -1
            width = len(text[offset:].split()[0]) if offset >= 0 else None
            place = example.written.place(max(offset, 0), width)
            cause = f"rule '{example.rule.id}': {fault.cause}"
            problems.append(ObviousError(cause, fault.advice, place))
    return problems


class _Fault(NamedTuple):
    cause: str
    advice: str
    word: str = ""


class _ExampleRun:
    """All the examples, run through the whole file as one batch."""

    def __init__(self, tagger: RuleTagger, examples: list[Example]) -> None:
        self.rules = rules = tagger.rules
        self.typed = read_sentences([e.written.text("an example") for e in examples], rules)
        run = trace(tagger, self.typed.tokens)
        self.tokens, self.last = run.tagged, run.last_rules()
        self.changed = {rule: set(words.tolist()) for rule, words in run.words().items()}
        self.made: dict[Span, set[Rule]] = defaultdict(set)
        for act in run.acts:
            for start, end in act.spans() if act.brackets else ():
                self.made[act.rule.targets[0], start, end].add(act.rule)
        roles = run.tagged.labels
        self.roles, self.tags = roles.to_list(), tagger.scored(roles).to_list()
        self.known = {*rules.roles, *(t for tags in rules.roles.values() for t in readings(tags))}

    def faults(self, number: int, example: Example) -> Iterator[_Fault]:
        rule, labels, spans = example.rule, self.typed.labels, self.typed.spans[number]
        labelled = [n for n in range(*self.tokens.starts[number : number + 2]) if labels[n]]
        if rule.action == "bracket" and not spans:
            advice = f"Write it as in: [{rule.targets[0]} the cat ] sleeps"
            yield _Fault("the example has no bracket", advice)
        if rule.action != "bracket" and not labelled:
            form = "word/INPUT/role" if self.rules.source else "word/role"
            yield _Fault("no word of the example has a label", f"Write one as {form}.")
        for n in labelled:
            for name in readings(labels[n]):
                if name not in self.known and name not in self.rules.groups:
                    advice = suggest(name, self.known, "roles and tags")
                    yield _Fault(f"unknown role '{name}'", advice, self.tokens.words.at(n))
        yield from (self._unmet if example.must_fire else self._unwanted)(rule, labelled, spans)

    def _unmet(self, rule: Rule, labelled: list[int], spans: list[Span]) -> Iterator[_Fault]:
        advice = f"To see why: obvious explain --tokenised --rules FILE --why-not {rule.id}"
        for n in labelled:
            word, label = self.tokens.words.at(n), self.typed.labels[n]
            if not self._fits(n):
                cause = f"'{word}' ends as {self.roles[n] or 'untagged'}, not {label}"
                last = f"Rule '{self.last.at(n)}' changed it last.\n" if self.last.at(n) else ""
                yield _Fault(cause, last + advice, word)
        for span in spans:
            if not self.made[span]:
                yield _Fault(f"no rule makes {self._shown(span)}", advice)
        if rule.action == "bracket":
            if not any(rule in self.made[span] for span in spans):
                yield _Fault("the rule makes none of these brackets", advice)
        elif self.changed[rule].isdisjoint(labelled):
            yield _Fault("the rule changes no labelled word", advice)

    def _unwanted(self, rule: Rule, labelled: list[int], spans: list[Span]) -> Iterator[_Fault]:
        advice = "This is a not-example. Narrow the rule's 'match', or add an 'unless'."
        for n in labelled:
            if n in self.changed[rule]:
                word = self.tokens.words.at(n)
                yield _Fault(f"it changes '{word}'", advice, word)
        for span in spans:
            if rule in self.made[span]:
                yield _Fault(f"it makes {self._shown(span)}", advice)

    def _fits(self, position: int) -> bool:
        """A label names roles or the tags that they are scored as. A group is any of its roles."""
        label = self.typed.labels[position]
        roles, tags = set(readings(self.roles[position])), set(readings(self.tags[position]))
        wanted = [self.rules.groups.get(name, {name}) for name in readings(label)]
        allowed = set().union(*wanted)
        if is_negated(label):
            return bool(roles) and allowed.isdisjoint(roles | tags)
        return any(got <= allowed and all(got & one for one in wanted) for got in (roles, tags))

    def _shown(self, span: Span) -> str:
        name, start, end = span
        return f"[{name} {' '.join(map(self.tokens.words.at, range(start, end)))} ]"
