"""Adding to a rule file's text, in every way that it may be written."""

from difflib import ndiff
from pathlib import Path

import pytest
import yaml

from obvious_tagger import ObviousError, load, loads
from obvious_tagger.harness.workbench.check import check
from obvious_tagger.harness.workbench.editing.completions import complete, names_in
from obvious_tagger.harness.workbench.editing.inserting import (
    rule_for,
    with_copy,
    with_example,
    with_rule,
)

PATH = Path("my.yaml")
NEW = "- id: new\n  match: <word(a, b)>\n  set: article"
OWN = "id: own, match: <word(zz)>, set: adverb"
LAYOUTS = [
    "extends: obvious",
    "extends: obvious # one\n# two",
    "extends: obvious\nrules:\n",
    "extends: obvious\nrules:   # one\n  # two\nlists: {}\n",
    "extends: obvious\nrules: [] # one\n",
    f"extends: obvious\nrules: [{{{OWN}}},] # one\n",
    f"rules:\n- {{{OWN}}} # one\n\n# two\nextends: obvious\n",
    f"{{extends: obvious, rules: [{{{OWN}}}]}}",
    "{extends: obvious}",
    "---\n  extends: obvious\n...\n",
    "extends: obvious\nrules:\n    -   id: own # é😀\n        set: adverb\n        match: >\n"
    "          <word(zz)>\n\n    # two\ngroups: {}",
]


def comments(text):
    return [line[line.index("#") :] for line in text.split("\n") if "#" in line]


@pytest.mark.parametrize("text", LAYOUTS)
def test_a_rule_goes_last_and_all_else_stays(text):
    edit = with_rule(text, NEW)
    before, after = (yaml.load(each, yaml.BaseLoader) for each in (text, edit.text))
    assert after == before | {"rules": [*(before.get("rules") or []), *yaml.safe_load(NEW)]}
    assert comments(edit.text) == comments(text)
    assert "new" in edit.text.split("\n")[edit.line - 1]
    if "[" not in text and text[0] != "{":
        assert not [
            line for line in ndiff(text.splitlines(), edit.text.splitlines()) if line[0] == "-"
        ]


@pytest.mark.parametrize("text", LAYOUTS)
def test_an_inherited_rule_keeps_its_examples_beside_new_ones(text):
    had = ["The kettle/common-noun sang ."]
    for sentence in ["A 'b/common-noun : # \"", "The cat/common-noun , too"]:
        text = with_example(PATH, text, "noun-after-article", sentence).text
        [rule] = [rule for rule in loads(text).rules.rules if rule.id == "noun-after-article"]
        had.append(sentence)
        assert [example.text("") for example in rule.examples] == had
    with pytest.raises(ObviousError, match="already has"):
        with_example(PATH, text, "noun-after-article", had[0])


@pytest.mark.parametrize("had", ["", " A/X", " [A/X]", "\n        - A/X", "\n      - A/X # one"])
def test_an_example_joins_those_of_a_rule_in_a_block(had):
    text = f"roles: [X]\nrules:\n- id: b\n  sweep:\n    - id: r\n      examples:{had}\n"
    text += "      match: <any>\n      set: X\n"
    [rule] = loads(with_example(PATH, text, "r", "B/X").text).rules.rules
    assert [example.text("") for example in rule.examples] == ["A/X", "B/X"][not had :]


def test_what_cannot_be_inserted_safely_is_refused():
    text = "roles: [X]\nrules:\n- {id: a, match: <any>, set: X, examples: &same [A/X]}\n"
    text += "- {id: b, match: <any>, set: X, examples: *same}\n"
    with pytest.raises(ObviousError, match="by hand"):
        with_example(PATH, text, "b", "B/X")


@pytest.mark.parametrize("parent", ["obvious", "english", "german"])
def test_a_copied_rule_means_the_same(parent):
    original, text = load(parent), f"extends: {parent}\n"
    rules = original.rules.rules
    chosen = [rules[len(rules) // 2], max(rules, key=lambda rule: len(rule.cases))]
    for rule in chosen:
        text = with_copy(PATH, text, rule.id).text
    copy = loads(text)
    assert copy.digest == original.digest
    own = {rule.id for rule in copy.rules.rules if rule.place.path == "<text>"}
    assert own == {rule.id for rule in chosen}


def test_a_copy_fills_in_what_the_file_left_to_the_parent(rule_file):
    text = "extends: obvious\nrules:\n  - id: verb-after-noun\n    not-examples: [] # mine\n"
    copied = with_copy(PATH, text, "verb-after-noun").text
    assert copied.startswith(text) and "    match: noun <untagged>\n" in copied
    assert check(rule_file(copied)).failures == []


def test_a_copy_still_means_the_parents_pattern_where_the_file_has_one_of_that_name(write):
    parent = "roles: [X]\npatterns: {p: word(a) or q, q: word(c)}\n"
    parent += "rules: [{id: r, set: X, cases: [{match: <p>}, {match: q <any>}]}]"
    path = write("parent.yaml", parent).with_name("my.yaml")
    copied = with_copy(path, "extends: parent.yaml\npatterns: {p: word(b)}\n", "r").text
    assert "<(word(a) or q)>" in copied
    assert load(write("my.yaml", copied)).tag(["a", "b"]) == [("a", "X"), ("b", None)]


def test_a_search_becomes_a_rule():
    text = "extends: obvious"
    for pattern in ['word("<") any', "word(to) <any>"]:
        text = with_rule(text, rule_for(pattern, "adverb", loads(text).rules)).text
    tagged = loads(text).tag(["<", "x", "to", "y"])
    assert [role == "adverb" for _, role in tagged] == [True, True, False, True]


FILE = "extends: obvious\nlists: {pets: cat}\npatterns:\n  np: article noun\nrules:\n  - id: r\n"


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("    match: <unt", ["untagged", "common-noun", "noun", "np", "ends("], ["pets"]),
        ("    match: article\n      <in(", ["pets", "articles"], ["noun"]),
        ("    match: <only(noun, ", ["noun"], ["np", "pets"]),
        ("    match: <word(no", [], ["noun"]),
        ("    set: aux", ["auxiliary"], ["untagged"]),
        ("    before: ", ["neighbours"], ["noun"]),
        ("    why: a no", [], ["noun"]),
        ("    set: noun # no", [], ["noun"]),
        ("    ma", ["match: "], ["noun", "extends: "]),
        ("    cases:\n      - ", ["match: "], ["set: "]),
        ("    cases:\n      - match: ", ["np"], ["set: "]),
        ("    examples:\n      - The cat/", ["noun"], ["np"]),
        ("  - {id: s, match: <in(pe", ["pets"], ["noun"]),
        ("ro", ["roles: "], ["match: "]),
        ("roles:\n  name: ", ["PROPN"], ["noun"]),
    ],
)
def test_completions(typed, offered, not_offered):
    choices = complete(FILE + typed, names_in(PATH, FILE)).choices
    assert [name for name in [*offered, *not_offered] if name in choices] == offered
