"""Traces, dead rules and ablation, against the engine's own results."""

import numpy as np
import pytest
from random_rules import random_case
from samples import GOOD

from obvious_tagger import load
from obvious_tagger.harness.workbench.explain import explained
from obvious_tagger.inspect.ablation import without_each
from obvious_tagger.inspect.attempts import Match, Matcher, attempt
from obvious_tagger.inspect.dead_rules import dead_rules
from obvious_tagger.inspect.trace import last_rules, trace
from obvious_tagger.inspect.why_not import reasons_for
from obvious_tagger.tokens import Tokens


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("match: '<untagged and word(The, an)>', set: noun", "already tagged"),
        ("match: <untagged and noun>, set: noun", "no word can pass"),
        ("match: <word(a) and ends(ly)>, set: noun", "no word can pass"),
        ("match: <first and not first>, set: noun", "no word can pass"),
        ("match: <word(cat) and article>, set: noun", "no word can pass"),
        ("match: verb+ <any>, set: noun", "no word can pass"),
        ("match: noun start <any>, set: noun", "beyond 'start'"),
        ("match: <any>, remove: verb", "no earlier rule gives"),
        ("match: <any>, unless: <any>, set: noun", "spares every match"),
        ("sweep: [{id: a, match: <any>, set: noun}, {id: b, match: <any>, add: noun}]", "same"),
        ("match: '<untagged and word(the, cat)>', set: noun", None),
        ("match: verb? <any>, set: noun", None),
        ("sweep: [{id: a, match: verb <any>, set: noun}, {id: b, match: <any>, add: verb}]", None),
    ],
)
def test_rules_that_can_never_fire(rule_file, rule, reason):
    path = rule_file(GOOD.replace("roles:", "roles:\n  verb: VERB") + f"  - {{id: x, {rule}}}")
    notes = list(dead_rules(load(path)))
    assert [reason in note.cause for note in notes] == ([True] if reason else [])


@pytest.mark.parametrize("seed", range(60))
def test_no_rule_called_dead_ever_fires(write, seed):
    tagger, tokens = random_case(write, seed)
    fired = {act.rule.id for act in trace(tagger, tokens).acts if len(act.changed)}
    assert fired.isdisjoint(note.cause.split("'")[1] for note in dead_rules(tagger))


@pytest.mark.parametrize("seed", range(20))
def test_leaving_a_rule_out_is_as_if_it_never_matched(write, seed):
    tagger, tokens = random_case(write, seed)
    run, rules = trace(tagger, tokens), tagger.rules.rules
    whole, acts_on = run.tagged.tags.to_list(), run.words(claimed=True)
    found = [whole.copy() for _ in rules]
    for rerun in without_each(tagger, tokens, acts_on, batch_words=300):
        for role, at, number in zip(rerun.tokens.tags.to_list(), *rerun[1:], strict=True):
            found[number][at] = role
    for rule, roles in zip(rules, found, strict=True):
        child = f"extends: r.yaml\nrules: [{{id: {rule.id}, unless: <any>}}]"
        assert load(write("c.yaml", child)).tag_batch(tokens).tags.to_list() == roles


def test_deciding_rules():
    tokens = Tokens.of([["I", "water"], ["the", "plants"]])
    found = last_rules(load("obvious"), tokens).to_list()
    assert found == ["pronouns", "", "articles", "noun-after-article"]


@pytest.mark.parametrize("seed", range(0, 40, 2))
def test_the_trace_agrees_with_the_engine(write, seed):
    tagger, tokens = random_case(write, seed)
    tokens, program = tokens.between(0, 6), tagger.program

    def observe(firing):
        if firing.rule in tagger.rules.steps and not firing.rule.cases:
            matcher, seen = Matcher(program, firing.rule.match), firing.before
            for slot in firing.batch.layout.slots.tolist():
                if firing.marked >> slot & 1:
                    assert isinstance(attempt(matcher, slot, seen, seen), Match)
                elif firing.rule.action in ("set", "add") and not firing.rule.unless:
                    assert not isinstance(attempt(matcher, slot, seen, seen), Match)

    program.run(tokens, observe)
    words = explained(tagger, tokens)
    for word in words:
        assert [None, *(step["after"] for step in word["rules"] if step["action"] != "bracket")][
            -1
        ] == word["roles"]
    for rule in tagger.rules.rules:
        reasons = reasons_for(tagger, tokens, rule.id)
        if rule.action != "bracket":
            fired = [any(step["id"] == rule.id for step in word["rules"]) for word in words]
            assert [reason == "fired here." for reason in reasons] == fired


@pytest.mark.parametrize("seed", range(0, 40, 2))
def test_replaying_a_trace_ends_with_the_roles_that_were_given(write, seed):
    tagger, tokens = random_case(write, seed)
    run, roles = trace(tagger, tokens), np.full(len(tokens), "", object)
    for act, before, after in run.replay():
        assert roles[act.changed].tolist() == before.to_list()
        roles[act.changed] = after.to_list()
    assert roles.tolist() == tagger.tag_batch(tokens).tags.to_list()
