import textwrap
from random import Random

import numpy as np
import pytest

from obvious_tagger import ObviousError, load, loads
from obvious_tagger.harness import learn, read_corpus, suggest

BASE = """\
roles: {noun: NOUN, plural: NOUN, verb: VERB, other: X}
rules:
  - {id: nouns, match: <any>, set: noun}
  - {id: plurals, match: <ends(s)>, set: plural}
  - {id: others, match: '<word(to, the)>', set: other}
  - {id: verb-after-to, match: '<word(walls, run)>', set: verb}
"""
TEXT = "to/X fish/VERB\nto/X walk/VERB\nthe/X fish/NOUN\nthe/X walls/NOUN\nthe/X dogs/NOUN\n" * 3


def right_words(tagger, corpus):
    tags = tagger.scored(tagger.tag_batch(corpus.tokens).labels).to_list()
    return np.array(tags) == np.array(next(iter(corpus.layers.values())).to_list())


def test_a_suggestion_is_readable_and_in_the_roles_of_the_base(write):
    base, text = write("base.yaml", BASE), write("gold.txt", TEXT)
    best = suggest(base, text, gold="VERB", given="NOUN").rules[0]
    assert best.yaml == (
        "- id: verb-after-to-2\n"
        '  why: A word after "to" takes verb in place of noun.\n'
        "  match: word(to) <noun>\n"
        "  set: verb\n"
    )
    assert (best.fixed, best.broken) == ([1, 3, 11, 13, 21, 23], [])
    assert [rule.role for rule in suggest(base, text, [7]).rules] == ["plural"]


@pytest.mark.parametrize("base", ["obvious", "english-careful", "english"])
def test_the_counts_are_those_of_the_rule_in_the_file(base):
    corpus = read_corpus("sample")
    before = right_words(load(base), corpus)
    group = Random(0).sample(range(len(before)), len(before) // 2)
    found = suggest(base, corpus, group, most=3).rules
    assert len(found) == 3
    for rule in found:
        tagger = loads(f"extends: {base}\nrules:\n" + textwrap.indent(rule.yaml, "  "))
        after = right_words(tagger, corpus)
        assert rule.fixed == np.flatnonzero(after & ~before).tolist()
        assert rule.broken == np.flatnonzero(before & ~after).tolist()
        assert len({*rule.fixed} & {*group}) == rule.in_group > len(rule.broken)


def test_groups_that_no_rule_can_help(write):
    base, text = write("base.yaml", BASE), write("gold.txt", TEXT + "red/ADJ\n")
    assert suggest(base, text, []).rules == suggest(base, text, [0]).rules == []
    found = suggest(base, text, gold="ADJ")
    assert not found.rules and "No role is scored as ADJ" in str(found)
    with pytest.raises(ObviousError, match="no word 31"):
        suggest(base, text, [31])


def test_corrections_use_the_roles_of_the_base(write, tmp_path):
    base = write("base.yaml", BASE)
    tagger = load(learn(write("gold.txt", TEXT), tmp_path / "more.yaml", base).path)
    assert tagger.rules.roles == load(base).rules.roles
    assert tagger.tag(["the", "walls"])[1] == ("walls", "plural")


def test_a_large_group_gets_rules_though_no_word_accounts_for_much_of_it():
    """Each noun is 1 in 50 of the errors, and only the words themselves tell nouns from verbs."""
    words = [(f"aaa{number}aaa", "NOUN" if number < 50 else "VERB") for number in range(150)]
    base = loads("roles: [NOUN, VERB]\nrules: []")
    best = suggest(base, [[word] for word in words] * 4, gold="NOUN").rules[0]
    assert (len(best.fixed), best.broken) == (200, [])
