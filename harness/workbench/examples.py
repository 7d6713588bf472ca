"""Runs the `examples` and `not-examples` of a rule file's rules."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from obvious_tagger.cohorts import COHORTS, cohort
from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.inspect.trace import trace
from obvious_tagger.labels import fold, is_negated, readings
from obvious_tagger.language.document import Value
from obvious_tagger.language.model import Case, Given, Rule, walk
from obvious_tagger.tagger import RuleTagger

from .example_syntax import HOW_TO_ANNOTATE, Span, read_sentences, typed_readings


class RuleExample(NamedTuple):
    """A rule's example, or without `must_fire` its not-example. It may belong to one `case`."""

    rule: Rule
    written: Value
    must_fire: bool
    case: Case | None


def examples_of(tagger: RuleTagger) -> list[RuleExample]:
    examples = []
    for rule in tagger.rules.rules:
        cases = {one: case for case in rule.cases for one in (*case.examples, *case.not_examples)}
        for sentences, must_fire in (rule.examples, True), (rule.not_examples, False):
            examples += [RuleExample(rule, one, must_fire, cases.get(one)) for one in sentences]
    return examples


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
            case = f", case {example.case.number}" if example.case else ""
            cause = f"rule '{example.rule.id}'{case}: {fault.cause}"
            problems.append(ObviousError(cause, fault.advice, place))
    return problems


def case_notes(tagger: RuleTagger) -> Iterator[ObviousError]:
    """Notes on cases that no example reaches, and on examples that stand under the wrong case."""
    held = cases_held(tagger)
    reached = {case for words in held.values() for cases in words for case in cases}
    for rule in tagger.rules.rules:
        for case in rule.cases:
            if case not in reached and not case.has_lost_examples:
                cause = f"rule '{rule.id}': no example reaches case {case.number}"
                advice = "Give the case an example in which it changes a labelled word."
                yield case.match.written.error(cause + _reason(case), advice)
    for (rule, written, _, own), words in held.items():
        if own in reached and words and not any(own in cases for cases in words):
            cause = f"rule '{rule.id}': this is an example of case {words[0][0].number}"
            yield written.error(cause, "Move it there, or write one that its own case explains.")


def _reason(case: Case) -> str:
    return f" ({' '.join(case.why.split()).rstrip('.')})" if case.why else ""


def cases_held(tagger: RuleTagger) -> dict[RuleExample, list[list[Case]]]:
    """For each example of a rule with cases: which cases hold at each labelled word."""
    examples = [e for e in examples_of(tagger) if e.rule.cases and e.must_fire]
    run = _ExampleRun(tagger, examples)
    return {example: run.cases_held(number, example) for number, example in enumerate(examples)}


def _has_readings(text: str, label: str) -> bool:
    """Whether a word has just the readings of a label, each of which may name only some tags."""
    fits = [
        [
            wanted.lemma in ("", left.lemma)
            and {*fold(wanted.tags).split()} <= {*fold(left.tags).split()}
            for wanted in typed_readings(label, "")
        ]
        for left in cohort(text).readings
    ]
    if is_negated(label):
        return bool(fits) and not any(map(any, fits))
    return bool(fits) and all(map(any, fits)) and all(map(any, zip(*fits, strict=True)))


class _Fault(NamedTuple):
    cause: str
    advice: str
    word: str = ""


class _ExampleRun:
    """All the examples, run through the whole file as one batch."""

    def __init__(self, tagger: RuleTagger, examples: list[RuleExample]) -> None:
        self.rules = rules = tagger.rules
        self.typed = read_sentences([e.written.text("an example") for e in examples], rules)
        run = trace(tagger, self.typed.tokens, matches=any(e.rule.cases for e in examples))
        self.cases: dict[tuple[Rule, int, int], list[Case]] = defaultdict(list)
        for act in run.acts:
            for span, cases in zip(act.spans(), act.cases, strict=False):
                self.cases[act.rule, *span] += cases
        self.tokens, self.last = run.tagged, run.last_rules()
        self.changed = {rule: set(words.tolist()) for rule, words in run.words().items()}
        self.made: dict[Span, set[Rule]] = defaultdict(set)
        for act in run.acts:
            for start, end in act.spans() if act.brackets else ():
                self.made[act.rule.targets[0], start, end].add(act.rule)
        roles = run.tagged.labels
        self.roles, self.tags = roles.to_list(), tagger.scored(roles).to_list()
        self.known = {*rules.roles, *(t for tags in rules.roles.values() for t in readings(tags))}

    def _labelled(self, number: int) -> list[int]:
        return [n for n in range(*self.tokens.starts[number : number + 2]) if self.typed.labels[n]]

    def cases_held(self, number: int, example: RuleExample) -> list[list[Case]]:
        spans = [(n, n + 1) for n in self._labelled(number)]
        if example.rule.action == "bracket":
            spans = [
                span[1:] for span in self.typed.spans[number] if example.rule in self.made[span]
            ]
        return list(filter(None, (self.cases[example.rule, *span] for span in spans)))

    def faults(self, number: int, example: RuleExample) -> Iterator[_Fault]:
        rule, labels, spans = example.rule, self.typed.labels, self.typed.spans[number]
        labelled = self._labelled(number)
        if rule.action == "bracket" and not spans:
            advice = f"Write it as in: [{rule.targets[0]} the cat ] sleeps"
            yield _Fault("the example has no bracket", advice)
        if rule.action != "bracket" and not labelled:
            form = "word/INPUT/role" if self.rules.source else "word/role"
            yield _Fault("no word of the example has a label", f"Write one as {form}.")
        for n in labelled:
            for name in () if self.rules.gives_readings else readings(labels[n]):
                if name not in self.known and name not in self.rules.groups:
                    advice = self._advice_on_role(name)
                    yield _Fault(f"unknown role '{name}'", advice, self.tokens.words.at(n))
        if example.must_fire:
            yield from self._unmet(rule, labelled, spans)
        elif not example.case or any(example.case in c for c in self.cases_held(number, example)):
            yield from self._unwanted(rule, labelled, spans)

    def _advice_on_role(self, name: str) -> str:
        role = name.rstrip(".,;:?!")
        if role in self.known or role in self.rules.groups:
            return f"Put a space before the mark, which is a word too: {role} {name[len(role) :]}"
        return suggest(name, self.known, "roles and tags")

    def _unmet(self, rule: Rule, labelled: list[int], spans: list[Span]) -> Iterator[_Fault]:
        advice = f"To see why: obvious explain --tokenised --rules FILE --why-not {rule.id}"
        if any(isinstance(test, Given) for test in walk(rule.match.root)):
            advice += f"\n{HOW_TO_ANNOTATE}"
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
        """Whether a word ends with its label, which may name roles, groups or tags."""
        label = self.typed.labels[position]
        if self.rules.gives_readings:
            return _has_readings(self.tokens.layers[COHORTS].at(position), label)
        roles, tags = set(readings(self.roles[position])), set(readings(self.tags[position]))
        wanted = [self.rules.groups.get(name, {name}) for name in readings(label)]
        allowed = set().union(*wanted)
        if is_negated(label):
            return bool(roles) and allowed.isdisjoint(roles | tags)
        return any(got <= allowed and all(got & one for one in wanted) for got in (roles, tags))

    def _shown(self, span: Span) -> str:
        name, start, end = span
        return f"[{name} {' '.join(map(self.tokens.words.at, range(start, end)))} ]"
