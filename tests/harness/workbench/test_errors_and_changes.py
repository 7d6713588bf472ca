"""Whom `rules stats` blames, and `stats` and `diff` on plain text and on pooled corpora."""

import json
import random

import pytest
import yaml

from obvious_tagger import loads
from obvious_tagger.harness import diff, stats

ROLES = ["ADJ", "NOUN", "VERB"]


def rules_that(*actions):
    """Each action is done to every word, by a rule whose id is its number."""
    rules = [
        {"id": str(number), "match": "<any>", action.split()[0]: action.split()[1:]}
        for number, action in enumerate(actions, 1)
    ]
    return loads(yaml.safe_dump({"roles": ROLES, "rules": rules}))


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (["set VERB", "set NOUN"], []),
        (["set VERB", "add NOUN", "keep NOUN"], []),
        (["set NOUN VERB ADJ", "remove NOUN", "keep VERB"], ["2"]),
        (["set VERB ADJ", "keep VERB"], ["1"]),
        (["set NOUN", "set VERB", "set ADJ"], ["3"]),
        (["set NOUN VERB", "add ADJ", "remove ADJ"], ["1"]),
        (["set VERB", "add NOUN"], ["1"]),
        (["set NOUN", "add VERB"], ["2"]),
        (["set NOUN VERB", "remove NOUN", "add ADJ"], ["2"]),
        (["set NOUN VERB", "remove NOUN", "add NOUN"], ["1"]),
        (["keep NOUN"], [None]),
    ],
)
def test_the_cause_of_a_noun_that_ends_wrong(actions, cause):
    found = stats(rules_that(*actions), [[("fish", "NOUN")]])
    assert [group.rule for group in found.errors] == cause
    assert [rule.id for rule in found.rules if rule.caused or rule.errors] == [*filter(None, cause)]


def test_what_is_repaired_is_no_error():
    found = stats(
        rules_that("set VERB", "set NOUN"), [[("a", "NOUN"), ("b", "NOUN"), ("c", "ADJ")]]
    )
    assert [(r.wrong, r.repaired, r.caused) for r in found.rules] == [(3, 2, 0), (1, 0, 1)]


@pytest.mark.parametrize("seed", range(10))
def test_each_final_error_is_in_one_group_and_the_commonest_lead(seed):
    pick = random.Random(seed)
    rules = [
        {"id": f"r{n}", "match": f"{pick.choice(['', *ROLES])} <word({pick.choice('abc')})>"}
        | {pick.choice(["set", "add", "keep", "remove"]): pick.sample(ROLES, pick.randint(1, 2))}
        for n in range(15)
    ]
    tagger = loads(yaml.safe_dump({"roles": ROLES, "rules": rules}))
    corpus = [[(pick.choice("abc"), pick.choice(ROLES)) for _ in range(6)] for _ in range(40)]
    gold = [tag for sentence in corpus for _, tag in sentence]
    given = [role for sentence in corpus for _, role in tagger.tag([word for word, _ in sentence])]
    found = stats(tagger, corpus)
    grouped = [(n, group.gold, group.given) for group in found.errors for n in group.positions]
    assert sorted(grouped) == [(n, gold[n], given[n]) for n in range(240) if gold[n] != given[n]]
    totals = {g.rule: sum(o.words for o in found.errors if o.rule == g.rule) for g in found.errors}
    assert [*totals.values()] == sorted(totals.values(), reverse=True)
    assert [r.caused for r in found.rules] == [totals.get(r.id, 0) for r in found.rules]
    assert found.to_text().split("--\n")[1].startswith(found.errors[0].rule or "(no rule)")


def test_files_of_different_formats_are_pooled_with_their_own_lines(write):
    write("folder/a.txt", "the/DT dog/NN barks/VBZ ./.\n")
    story = write("folder/b.txt", "the/DT dog/NN barks/VBZ ./.\nthe/DT old/JJ\n")
    rows = [f"{n}\t{w}\t_\t{t}" + "\t_" * 6 for n, w, t in [(1, "a", "DET"), (2, "two", "ADV")]]
    treebank = write("c.conllu", "# text = a two\n" + "\n".join(rows) + "\n\n")
    found = stats("obvious", [story.parent, treebank])
    assert found.words == 12
    assert [(e.file, e.line) for group in found.errors for e in group.examples] == [
        (str(story), 2),
        (str(treebank), 3),
    ]
    assert "b.txt:2" in found.to_text() and "c.conllu:3" in found.to_text()


def test_files_in_different_tagsets_are_pooled(write):
    penn, upos = write("a.txt", "the/DT dog/NN\n" * 50), write("b.txt", "the/DET old/ADJ\n" * 50)
    assert stats("obvious", [penn, upos]).counts == {
        "clean": 150,
        "extra": 0,
        "wrong": 50,
        "untagged": 0,
    }


TEXT = "The dog barks.\n\nI water\nthe zq plants."


def test_stats_on_plain_text(obvious, write):
    path = write("story.txt", TEXT)
    found = json.loads(obvious("rules", "stats", "obvious", "-c", path, "--json").stdout)
    fired = {rule["id"]: rule for rule in found["rules"] if rule["fires"]}
    assert (fired["articles"]["fires"], found["words"], found["tagged"]) == (2, 10, 9)
    assert [(e["line"], e["text"]) for e in fired["articles"]["examples"]] == [
        (1, "<The> dog barks ."),
        (4, "I water <the> zq plants ."),
    ]
    assert [word["word"] for word in found["untagged"]] == ["water"] and "accuracy" not in found
    assert "story.txt:1" in obvious("rules", "stats", "obvious", "-c", path).stdout


def test_diff_on_plain_text(write):
    new = loads(
        "extends: obvious\ngroups: {noun: [pronoun]}\nroles: {odd: NOUN}\n"
        "rules: [{id: odd, match: <word(zq)>, set: odd}]"
    )
    found = diff("obvious", new, path := write("story.txt", TEXT))
    [changed], [recast] = found.groups["changed"], found.groups["recast"]
    assert (changed.rule, changed.old, changed.new) == ("verb-after-noun", None, "VERB")
    assert (changed.examples, changed.places) == (["I <water> the zq plants"], [f"{path}:3"])
    assert (recast.rule, recast.old, recast.new) == ("odd", "common-noun", "odd")
    assert "1  untagged  VERB" in str(found)
    assert "story.txt:3" in str(found) and diff(new, new, path).changed == 0


def test_a_test_on_lemmas_that_are_not_there_is_noted():
    rules = loads("{roles: [AUX], rules: [{id: be, match: <lemma(be)>, set: AUX}]}")
    assert "tests lemmas, but gold has none" in repr(stats(rules, [[("is", "AUX")]]))


def test_rules_for_another_language_than_the_sample_ask_for_a_corpus():
    rules = loads("{language: sv, roles: [ADP], rules: [{id: i, match: <word(i)>, set: ADP}]}")
    assert "with -c." in " ".join(stats(rules).report().notes)
