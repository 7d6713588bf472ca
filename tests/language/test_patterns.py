"""Named patterns, counts, phrases and cases. The engine's tests run them on random rules."""

import json
import pickle

import jsonschema
import pytest
import yaml

from obvious_tagger import load, loads
from obvious_tagger.errors import RuleFileError
from obvious_tagger.language.schema import json_schema

HEAD = "roles: {a: X, b: X}\n"


def rules(match, patterns=None, **more):
    file = {"patterns": patterns or {}, "rules": [{"id": "r", "match": match, "set": "a"}], **more}
    return HEAD + yaml.safe_dump(file, sort_keys=False)


def marked(tagger, text):
    return " ".join(word for word, role in tagger.tag(text.split()) if role)


def problem(text):
    with pytest.raises(RuleFileError) as raised:
        loads(text)
    (found,) = raised.value.problems
    return found


def pointed_at(error):
    return error.place.source[error.place.column - 1 :][: error.place.width]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("b{0,2} <any>", "b? b? <any>"),
        ("b{,2} <any>", "b? b? <any>"),
        ("(a b){2} <any>", "a b a b <any>"),
        ("not b{ 1, 2 } <any>", "not b (not b)? <any>"),
        ("b{2,} <any{0,}>", "b b+ <any*>"),
        ("<phrase(As well as)>", "<word(as) word(well) word(as)>"),
        ('phrase("as if", "," so) <any>', '(word(",") word(so) | word(as) word(if)) <any>'),
        ("<not one> two+", "<not (a or b)> ((a or b) b)+"),
        ("two or first <any>", "((a or b) b | first) <any>"),
    ],
)
def test_shorthand_has_the_hash_of_what_it_stands_for(short, long):
    named = {"two": "one b", "one": "a or b"}
    assert loads(rules(short, named)).digest == loads(rules(long)).digest


def test_cases_have_the_hash_of_a_choice_until_one_has_an_unless():
    cases = [{"match": "b <any> | <first>", "why": "Because."}, {"match": "<last>"}]
    file = {"roles": {"a": "X", "b": "X"}, "rules": [{"id": "r", "set": "a", "cases": cases}]}
    joined = loads(rules("b <any> | <first> | <last>")).digest
    assert loads(json.dumps(file)).digest == joined
    cases[1]["unless"] = "<word(x)>"
    assert loads(json.dumps(file)).digest != joined


@pytest.mark.parametrize(
    ("match", "patterns", "cause", "spot"),
    [
        ("<p>", {"p": "a nuon"}, "pattern 'p': unknown role 'nuon'", "nuon"),
        ("<any>", {"p": "a in(gone)"}, "pattern 'p': unknown list", "gone"),
        ("<any>", {"p": "a ) b"}, "pattern 'p': unexpected ')'", ")"),
        ("<p>", {"p": "q", "q": "inside(np)"}, "'np', in the pattern 'q', in the pat", "np"),
        ("<p>", {"p": "a p"}, "loop: p -> p", "p"),
        ("<p>", {"p": "q?", "q": "a r", "r": "not p"}, "loop: p -> q -> r -> p", "q"),
        ("<not p>", {"p": "a b"}, "one word, which 'p' is not", "not"),
        ("<only(p)>", {"p": "a"}, "unknown role 'p'", "p"),
        ("<any>", {"a": "b"}, "already names a role", "a"),
        ("<any>", {"first": "b"}, "already names", "first"),
        ("<any>", {"noun phrase": "b"}, "cannot be called", "noun phrase"),
        ("<a{2,1}>", {}, "larger number first", "{2,1}"),
        ("<any a{0}>", {}, "matches no word", "{0}"),
        ("<a{1-2}>", {}, "not a count", "{1-2}"),
        ("<a>{2}", {}, "needs one <...>", "<a>{2}"),
        ("<a{99999999999999999999}>", {}, "limit of 200 words", "{99999999999999999999}"),
        ("<a{" + "9" * 5000 + ",}>", {}, "limit of 200 words", None),
        ("<((a{20}){20}){20}>", {}, "limit of 200 words", "{20}"),
        ("<any> (start{100}){100}", {}, "limit of 200 words", "{100}"),
        ("(a{0,60} b)+ <any>", {}, "limit of 50 words", "(a{0,60} b)+"),
        ("<phrase-in(gone)>", {}, "unknown list", "gone"),
    ],
)
def test_a_fault_is_reported_once_where_it_stands(match, patterns, cause, spot):
    found = problem(rules(match, patterns))
    assert cause in found.cause
    assert spot in (None, pointed_at(found))


@pytest.mark.parametrize("body", ["{0} {0}", "{0} or {0}", "{0}{{3}}", "not {0}", "{0}"])
def test_patterns_that_name_each_other_cannot_blow_up(body):
    patterns = {f"p{n}": body.format(f"p{n + 1}") for n in range(150)} | {"p150": "a"}
    with pytest.raises(RuleFileError, match="over the limit"):
        loads(rules("<p0>", patterns))


def test_many_uses_of_a_large_pattern_are_refused():
    patterns = {"p": " or ".join("a" * 60), "q": " or ".join("p" * 60)}
    many = [{"id": f"r{n}", "match": "<q>", "set": "a"} for n in range(150)]
    with pytest.raises(RuleFileError, match="the file is over the limit"):
        loads(HEAD + yaml.safe_dump({"patterns": patterns, "rules": many}))


@pytest.mark.parametrize(
    "line",
    [
        "rules: [{id: r, match: b{0,2} <any>, set: a}]",
        "rules:\n  - {id: r, set: a, match: <(a b){2}>}",
        "patterns: {p: a{1,} b}",
        "rules: [{id: r, match: <word(x, y)>, set: a}]",
    ],
)
def test_a_pattern_inside_braces_is_told_to_take_quotes(line):
    assert "quotes round the whole pattern" in problem(HEAD + line).advice


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("patterns: {p: word(y)}", "b"),
        ("patterns: {q: word(y), p: q}", "b"),
        ("roles: {p: X}", None),
        ("groups: {p: [b]}", None),
    ],
)
def test_a_name_means_what_it_does_in_the_file_that_uses_it(write, own, expected):
    write("parent.yaml", rules("<p>", {"p": "q", "q": "word(x)"}))
    child = f"extends: parent.yaml\n{own}\nrules: [{{id: mine, match: <p>, add: b}}]"
    assert load(write("child.yaml", child)).tag(["x", "y"]) == [("x", "a"), ("y", expected)]


def test_a_changed_rule_reads_each_part_in_its_own_file(write):
    write("parent.yaml", rules("<p>", {"p": "word(x, y)"}))
    child = "extends: parent.yaml\npatterns: {p: word(y)}\nrules: [{id: r, unless: <p>}]"
    assert marked(load(write("child.yaml", child)), "x y z") == "x"


def test_a_file_sees_its_ancestors_first_then_earlier_files_and_never_later_ones(write):
    write("base.yaml", HEAD + "patterns: {p: word(x)}")
    write("other.yaml", "extends: base.yaml\npatterns: {p: word(y), q: word(z)}")
    write("part.yaml", "extends: base.yaml\nrules: [{id: r, match: <p or q>, set: a}]")
    assert marked(load(write("all.yaml", "extends: [other.yaml, part.yaml]")), "x y z") == "x z"
    with pytest.raises(RuleFileError, match="in a later file"):
        load(write("all.yaml", "extends: [part.yaml, other.yaml]"))


def test_a_role_clashes_only_with_a_pattern_of_a_file_that_extends_its_own(write):
    write("mine.yaml", "roles: {p: X}")
    write("theirs.yaml", rules("<p>", {"p": "word(x)"}))
    assert marked(load(write("all.yaml", "extends: [mine.yaml, theirs.yaml]")), "x y") == "x"
    with pytest.raises(RuleFileError, match="already names a role"):
        load(write("child.yaml", "extends: mine.yaml\npatterns: {p: any}"))


CASES = (
    HEAD
    + """rules:
  - id: r
    set: a
    cases:
      - {match: 'word(x) <any>', unless: <word(z)>}
      - match: <any> word(y)
"""
)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("why: Nothing.", "w z"),
        ("unless: <word(z)>", "w"),
        ("match: <word(y)>", "y"),
        ("cases: [{match: <last>}]", "z"),
    ],
)
def test_changing_an_inherited_rule_with_cases(write, change, expected):
    write("parent.yaml", CASES)
    tagger = load(write("child.yaml", f"extends: parent.yaml\nrules: [{{id: r, {change}}}]"))
    assert marked(pickle.loads(pickle.dumps(tagger)), "x w x z y x z") == expected


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("word(y)", "nuon", "rule 'r', case 2: unknown role"),
        ("- match: <any>", "- why: <any>", "case 2: it has no 'match'"),
        ("- match: <any>", "- <any>", "case 2: it has no 'match'"),
        ("unless: <word(z)>", "keep: b", "unknown key 'keep'"),
        ("set: a", "set: a\n    match: <any>", "both 'match' and 'cases'"),
    ],
)
def test_a_faulty_case_is_refused_by_the_schema_too(old, new, cause):
    assert cause in problem(text := CASES.replace(old, new)).cause
    validator = jsonschema.Draft7Validator(json_schema())
    assert validator.is_valid(yaml.safe_load(CASES))
    assert validator.is_valid(yaml.safe_load(text)) == (new == "nuon")


def test_a_long_list_of_phrases(write):
    write("names.txt", "\n".join(f"w{n} W{n + 1}{' end' * (n % 3)}" for n in range(20_000)))
    tagger = load(write("my.yaml", rules("<phrase-in(l)+>", lists={"l": {"file": "names.txt"}})))
    assert marked(tagger, "w3 w4 x w4 w5 x w4 w5 end w3 w5") == "w3 w4 w4 w5 end"
    assert tagger.tag_sents([["w3"], ["w4"]]) == [[("w3", None)], [("w4", None)]]


def test_phrases_in_a_list_need_no_quotes_and_are_offered_their_test():
    text = rules("<phrase-in(l)>") + "lists: {l: [as well as, and]}"
    assert marked(loads(text), "x as well as y and as well") == "as well as and"
    assert "phrase-in(l)" in problem(text.replace("phrase-in", "in")).advice


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (rules("the <any>"), "word(the)"),
        (rules('"," <any>'), 'word(",")'),
        (rules("noun-phrse <any>", {"noun-phrase": "a"}), "Did you mean 'noun-phrase'?"),
        (rules("<any>").replace("set:", "select:"), "Did you mean 'keep'?"),
    ],
)
def test_advice(text, advice):
    assert advice in problem(text).advice
