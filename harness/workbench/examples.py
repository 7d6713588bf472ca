"""Runs the `examples` and `not-examples` of a rule file's rules."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from obvious_tagger.engine.steps import Firing
from obvious_tagger.errors import ObviousError
from obvious_tagger.labels import is_negated, readings
from obvious_tagger.language.document import Value
from obvious_tagger.language.model import Rule
from obvious_tagger.tagger import RuleTagger

from ..formats.reading import parse


class Example(NamedTuple):
    rule: Rule
    written: Value
    must_fire: bool


def failing_examples(tagger: RuleTagger) -> list[ObviousError]:
    """A problem for each example that does not hold, pointing at it."""
    examples = [
        Example(rule, written, must_fire)
        for rule in tagger.rules.rules
        for sentences, must_fire in ((rule.examples, True), (rule.not_examples, False))
        for written in sentences
    ]
    lines = [" ".join(example.written.text("an example").split()) or "_" for example in examples]
    corpus = parse("\n".join(lines), "examples", "inline")
    labels = next(iter(corpus.layers.values()), corpus.tokens.labels).to_list()
    changed: defaultdict[Rule, set[int]] = defaultdict(set)

    def observe(firing: Firing) -> None:
        differs = 0
        for old, new in zip(firing.before.roles, firing.after.roles, strict=True):
            differs |= old ^ new
        flags = firing.batch.layout.flags(firing.marked & differs)
        changed[firing.step.rule].update(np.flatnonzero(flags).tolist())

    tagged = tagger.program.run(corpus.tokens, observe, batch_words=len(corpus))
    roles, tags = tagged.labels.to_list(), tagger.scored(tagged.labels).to_list()
    problems = []
    for number, (rule, written, must_fire) in enumerate(examples):
        labelled = [n for n in range(*tagged.starts[number : number + 2]) if labels[n]]
        faults = [] if labelled else ["no word of the example has a label"]
        if must_fire:
            faults += [
                f"'{tagged.words.at(n)}' ends as {roles[n] or 'untagged'}, not {labels[n]}"
                for n in labelled
                if not (_fits(labels[n], roles[n]) or _fits(labels[n], tags[n]))
            ]
            if changed[rule].isdisjoint(labelled):
                faults.append("the rule changes no labelled word")
        else:
            faults += [f"it changes '{tagged.words.at(n)}'" for n in labelled if n in changed[rule]]
        problems += [written.error(f"rule '{rule.id}': {fault}") for fault in faults[:1]]
    return problems


def _fits(label: str, found: str) -> bool:
    wanted, got = set(readings(label)), set(readings(found))
    return bool(got) and got.isdisjoint(wanted) if is_negated(label) else got == wanted
