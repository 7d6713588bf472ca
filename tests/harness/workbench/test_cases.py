"""What `check` and `explain` say of cases, named patterns and inherited rules."""

import json

import pytest
from interpreter import Sentence
from proven import unproven_cases
from random_rules import DEFINITIONS, ROLES, WORDS, RandomRules, as_yaml

from obvious_tagger import load, loads
from obvious_tagger.harness import check, explain

FRENCH = """\
roles: {determiner: DET, pronoun: PRON, noun: NOUN, verb: VERB}
patterns:
  head: noun and not capitalised
  noun-phrase: determiner head+
rules:
  - {id: determiners, match: <word(la)>, set: determiner}
  - {id: pronouns, match: <word(il)>, set: pronoun}
  - {id: others, match: <untagged>, set: noun verb}
  - id: verbs
    keep: verb
    cases:
      - why: After a noun phrase.
        match: start noun-phrase <verb> end
        examples: [La ferme ferme/verb]
      - why: After a pronoun.
        match: pronoun <verb>
        unless: <word(y)>
        examples: [Il porte/verb]
        not-examples: [La ferme ferme/verb, Il y/verb]
"""


def test_a_good_file(rule_file):
    found = check(path := rule_file(FRENCH))
    assert (found.failures, found.notes, found.examples) == ([], [], 4)
    assert unproven_cases(load(path)) == []


@pytest.mark.parametrize(
    ("old", "new", "kind", "line", "cause"),
    [
        ("[Il porte/verb]", "[]", "notes", 16, "no example reaches case 2 (After a pronoun)"),
        ("[Il porte/verb]", "[La porte porte/verb]", "notes", 16, "no example reaches case 2"),
        ("[Il porte/verb]", "[Il a/verb, La a a/verb]", "notes", 18, "example of case 1"),
        ("[Il porte/verb]", "[Il a/verb, Il a/noun]", "failures", 18, "case 2: 'a' ends as verb"),
        ("Il y/verb", "Il va/verb", "failures", 19, "case 2: it changes 'va'"),
        ("patterns:", "patterns:\n  spare: noun", "notes", 3, "no rule uses the pattern 'spare'"),
    ],
)
def test_check(rule_file, old, new, kind, line, cause):
    found = check(rule_file(FRENCH.replace(old, new)))
    (fault,) = getattr(found, kind)
    assert (fault.place.line, cause in fault.cause) == (line, True)
    assert len([*found.notes, *found.failures]) == 1


def test_a_case_that_another_covers_is_unproven(rule_file):
    tagger = load(rule_file(FRENCH.replace("start noun-phrase", "any")))
    assert unproven_cases(tagger) == ["verbs, case 2 (my.yaml:15)"]


def test_explain_gives_the_reason_of_the_case(rule_file):
    text = explain("Il porte", rule_file(FRENCH), word="porte").to_text()
    assert "case 2 (my.yaml:15): After a pronoun." in text
    assert "noun phrase" not in text


def test_why_not_names_each_case_and_points_into_patterns(rule_file):
    def reason(text):
        return explain(text, rule_file(FRENCH), why_not="verbs").words[-1]["why_not"].split("\n")

    assert reason("La Ferme ferme")[1].endswith(
        "'Ferme' (noun|verb at that point) fails the test 'not capitalised' "
        "(my.yaml:3, in the pattern 'head', in the pattern 'noun-phrase')."
    )
    assert reason("Il y")[2] == (
        "    case 2 (my.yaml:15) 'After a pronoun.': 'unless: <word(y)>' matched 'y'."
    )


@pytest.mark.parametrize("seed", range(40))
def test_the_cases_that_explain_names_are_those_that_hold(seed):
    maker = RandomRules(seed)
    cases = [{"match": maker.match()} for _ in range(4)]
    cases[0]["unless"] = maker.match()
    rule = {"action": ["set", "bracket"][seed % 2], "roles": ["n"], "cases": cases}
    file = {"roles": dict.fromkeys(ROLES, "X"), **DEFINITIONS, "patterns": maker.patterns}
    file |= {"from": "made-up", "rules": [as_yaml(rule, "r")]}
    words = maker.random.choices(WORDS, k=12)
    tagger = loads(json.dumps(file, ensure_ascii=False))
    found = explain([f"{word}/IN" for word in words], tagger).words
    layers = dict.fromkeys(["lemma", "feats"], [""] * len(words))
    sentence = Sentence(words, [["IN"]] * len(words), DEFINITIONS, layers)
    for at, word in enumerate(found):
        for change in word["rules"]:
            if rule["action"] == "set":
                hold = [at in sentence.marked_by(case) for case in cases]
            else:
                span = at, at + len(change["matched"].split("<")[1].split(">")[0].split())
                hold = [span in sentence.spans(case["match"]) for case in cases]
                hold[0] &= sentence.covered(cases[0]["unless"]).isdisjoint(range(*span))
            assert [c["number"] for c in change["cases"]] == [n + 1 for n in range(4) if hold[n]]


def test_a_file_that_changes_a_rule_with_cases_gets_no_notes_on_them(write):
    write("parent.yaml", FRENCH)
    found = check(write("my.yaml", "extends: parent.yaml\nrules: [{id: verbs, unless: <any> end}]"))
    assert (found.failures, found.notes) == ([], [])


def test_check_says_which_inherited_rule_is_replaced(write):
    write("parent.yaml", FRENCH)
    rule = "{id: pronouns, match: '<word(il, elle)>', set: pronoun}"
    (note,) = check(write("my.yaml", f"extends: parent.yaml\nrules: [{rule}]")).notes
    assert note.cause == "rule 'pronouns' replaces the inherited rule at parent.yaml:7"


def test_an_example_of_a_part_belongs_to_the_rule_set_that_reads_it(write):
    roles, rest = FRENCH.split("\n", 1)
    write("roles.yaml", roles)
    write("part.yaml", rest)
    write("whole.yaml", "extends: [roles.yaml, part.yaml]")
    child = "extends: whole.yaml\nrules:\n  - {id: late, match: <word(porte)>, set: noun}\n"
    found = check(write("my.yaml", child))
    assert (found.failures, ["whole.yaml" in note.advice for note in found.notes]) == ([], [True])
    assert check(write("my.yaml", child + "  - {id: verbs, examples: []}")).notes == []
