"""Rule files: their errors, `extends`, spelling, the limits and the JSON Schema."""

import json
import random
import unicodedata

import jsonschema
import pytest
import yaml
from samples import GOOD

from obvious_tagger import ObviousError, load
from obvious_tagger.engine import repeat
from obvious_tagger.errors import RuleFileError
from obvious_tagger.files import shipped
from obvious_tagger.language.loader import read_rules

PARENT = """\
roles: {n: NOUN, v: VERB, d: DET}
groups: {open: [n]}
lists: {articles: [the]}
rules:
  - {id: articles, match: <in(articles)>, set: d}
  - id: guess
    sweep:
      - {id: nouns, match: d <untagged>, set: n}
      - {id: verbs, match: open <untagged>, set: v}
"""


def problems(path):
    with pytest.raises(RuleFileError) as raised:
        load(path)
    return raised.value.problems


def roles(path, text):
    return " ".join(role or "-" for _, role in load(path).tag(text.split()))


def test_the_form_of_an_error(rule_file):
    path = rule_file(GOOD.replace("article <", "artcle <"))
    assert str(problems(path)[0]) == (
        f"{path}:12:12: rule 'nouns': unknown role 'artcle'\n"
        "    match: artcle <untagged>\n"
        "           ^^^^^^\n"
        "Did you mean 'article'?"
    )


def test_every_problem_comes_in_one_run(rule_file):
    text = """\
langauge: en
roles:
  n: NUON
  v: VERB
  v: VERB
groups: {loop: [loop]}
rules:
  - just text
  - {id: a, match: <in(none)>, set: v}
  - {id: a, match: <any>, set: v}
  - {id: b, match: <any>, remov: v}
  - {id: c, match: <any> <any>, set: x}
  - {id: d, match: <any>, set: v, add: v}
  - {match: <any>, set: v}
  - {id: e, match: '<regex("(")>', set: v}
  - {id: f, repeat: [{id: g, match: <any>, set: v}]}
  - {id: h, sweep: [{id: i, match: <any+>, set: v}]}
  - {id: j, match: <any>, set: v, after: nothing}
  - {id: k, match: <was(NN)>, set: v}
  - {id: l, match: <inside(np)>, set: v}
  - {id: m, match: <any>, set: v, enabled: maybe}
"""
    expected = [
        (1, 1, "unknown key 'langauge'"),
        (3, 6, "role 'n' is scored as 'NUON'"),
        (5, 3, "duplicate key 'v'"),
        (6, 10, "the group 'loop' holds itself"),
        (8, 5, "a rule must be"),
        (9, 24, "rule 'a': unknown list 'none'"),
        (10, 10, "rule 'a': duplicate id"),
        (11, 27, "rule 'b': unknown key 'remov'"),
        (12, 20, "rule 'c': a pattern needs one <...>"),
        (12, 38, "rule 'c': unknown role 'x'"),
        (13, 10, "rule 'd': it has set and add"),
        (14, 5, "this rule has no id"),
        (15, 28, "rule 'e': bad regular expression"),
        (16, 49, "rule 'g': a repeat cannot set"),
        (17, 36, "rule 'i': a rule of a sweep marks exactly one word"),
        (18, 42, "rule 'j': no earlier rule has the id 'nothing'"),
        (19, 25, "rule 'k': was(...) needs tagged input"),
        (20, 28, "rule 'l': unknown bracket 'np'"),
        (21, 44, "rule 'm': 'enabled' cannot be 'maybe'"),
    ]
    found = problems(rule_file(text))
    assert len(found) == len(expected)
    for problem, (line, column, cause) in zip(found, expected, strict=True):
        assert (*problem.place[1:3], problem.cause[: len(cause)]) == (line, column, cause)


def test_a_caret_in_a_wrapped_pattern(rule_file):
    text = GOOD.replace("article <untagged>", ">\n      article\n      <untaged>")
    assert problems(rule_file(text))[0].place[1:4] == (14, 8, 7)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_file_loads_or_gets_a_placed_message(rule_file, seed):
    pick = random.Random(seed)
    for _ in range(150):
        text = pick.choice([GOOD, PARENT])
        for _ in range(pick.randint(1, 3)):
            at = pick.randrange(len(text) + 1)
            slip = pick.choice([*"\t\n :-#*&!?|>\"'[]{},<()%@\\“\u2028", "", "", "\n---\n"])
            text = text[:at] + slip + text[at + pick.choice([0, 0, 1, 5, 999]) :]
        try:
            read_rules(rule_file(text))
        except RuleFileError as error:
            assert all(problem.place.line for problem in error.problems), text


@pytest.mark.parametrize(
    ("child", "expected"),
    [
        ("", "d n v - - -"),
        ("lists: {articles: [a]}", "d n v - d n"),
        ("groups: {open: [later], later: [v]}", "d n v v v v"),
        ("rules: [{id: new, match: <untagged>, set: n}]", "d n v n n n"),
        ("rules: [{id: new, match: <word(cat)>, set: d, before: guess}]", "d d n v - -"),
        ("rules: [{id: new, match: v <untagged>, set: d, after: verbs}]", "d n v d n v"),
        ("rules: [{id: guess, sweep: [{id: new, match: v <any>, set: d}]}]", "d n v d n v"),
        ("rules: [{id: articles, match: <word(a)>}]", "- - - - d n"),
        ("rules: [{id: verbs, add: d}]", "d n d n d n"),
        ("rules: [{id: nouns, unless: <word(cat)>}]", "d - - - - -"),
        ("rules: [{id: guess, match: <last>, set: v}]", "d - - - - v"),
        ("rules: [{id: articles, sweep: [{id: new, match: <last>, set: d}]}]", "- - - - - d"),
        ("rules: [{id: articles, after: guess}]", "d - - - - -"),
        ("rules: [{id: verbs, before: guess}]", "d n - - - -"),
        ("rules: [{id: verbs, enabled: no}]", "d n - - - -"),
        ("rules: [{id: guess, enabled: false}]", "d - - - - -"),
    ],
)
def test_extends(write, child, expected):
    parent = write("base/parent.yaml", PARENT)
    path = write("child.yaml", f"extends: base/parent.yaml\n{child}")
    assert roles(path, "the cat saw off a dog") == expected
    assert (load(path).digest == load(parent).digest) == (not child)


def test_switching_off_a_misspelt_rule_is_an_error(rule_file):
    (problem,) = problems(rule_file("extends: obvious\nrules:\n- id: modal\n  enabled: no"))
    assert (problem.place.line, problem.advice) == (3, "Did you mean 'modals'?")


def test_a_missing_parent_is_the_only_message(rule_file):
    text = "extends: obvios\nrules:\n- {id: to, enabled: no}\n- {id: a, match: <noun>, set: verb}"
    (problem,) = problems(rule_file(text))
    assert (problem.place[1:3], problem.advice) == ((1, 10), "Did you mean 'obvious'?")


def test_a_cycle(write):
    other = write("b.yaml", "\nextends: a.yaml")
    (problem,) = problems(write("a.yaml", "extends: b.yaml"))
    assert problem.cause == "a cycle in 'extends': a.yaml -> b.yaml -> a.yaml"
    assert problem.place[:2] == (str(other), 2)


def test_a_shared_grandparent_is_read_once(write):
    write("parent.yaml", PARENT)
    write("a.yaml", "extends: parent.yaml\nrules: [{id: verbs, enabled: no}]")
    write("b.yaml", "extends: parent.yaml\nlists: {articles: [a]}")
    assert roles(write("c.yaml", "extends: [a.yaml, b.yaml]"), "a cat sat") == "d n -"


@pytest.mark.parametrize("in_rules", ["NFC", "NFD"])
@pytest.mark.parametrize("in_text", ["NFC", "NFD"])
def test_accents_and_sharp_s(write, in_rules, in_text):
    write("words.txt", unicodedata.normalize(in_rules, "\ufeffüber\r\n\r\n Straße \r\n"))
    text = """\
tagset: own
roles: [gehört, b, c, d]
lists: {wörter: {file: words.txt}}
rules:
  - {id: a, match: <in(wörter)>, set: gehört}
  - {id: b, match: <ends(tät) or starts(ä)>, set: b}
  - {id: c, match: <exactly(Maße)>, set: c}
  - {id: d, match: '<regex("^.l$") and capitalised>', set: d}
"""
    path = write("de.yaml", unicodedata.normalize(in_rules, text))
    words = "Über uber STRASSE STRAẞE Qualität tat Ärger arger Maße Masse Öl öl"
    expected = "gehört - gehört gehört b - b - c - d -"
    assert roles(path, unicodedata.normalize(in_text, words)) == expected


def test_list_files_that_cannot_be_meant(write):
    path = write("my.yaml", GOOD.replace("[a, an, the]", "{file: words.txt}"))
    assert problems(path)[0].place[:2] == (str(path), 5)
    for text in ("a\nan, the", "a\nan\t12", '\n"a"\n"an"', "\na;\nan;", "\na,an"):
        words = write("words.txt", text)
        assert problems(path)[0].place[:2] == (str(words), 2)
    write("words.txt", "# Marks, and others\n#\n,\na,b\n1,000\ncon mèo")
    assert {role for _, role in load(path).tag(["#", ",", "a,b", "1,000", "con mèo"])} == {
        "article"
    }
    assert len(load(path).rules.lists["articles"]) == 5


@pytest.mark.parametrize("inline", [True, False])
def test_a_list_of_100_000_words(write, inline):
    words = [f"w{number}" for number in range(100_000)]
    write("words.txt", "\n".join(words))
    listed = f"[{', '.join(words)}]" if inline else "{file: words.txt}"
    path = write("my.yaml", GOOD.replace("[a, an, the]", listed))
    assert roles(path, "w0 W99999 w100000 the") == "article article noun -"


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
ECHOES = f"lists:\n  a: &a {'word ' * 100_000}\n  b: [{'*a, ' * 100}]"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LAUGHS, "aliases may not be nested"),
        ("a: &a [*a]", "aliases may not be nested"),
        (ECHOES, "more than 2,000,000 values"),
        ("rules: " + "[" * 200_000, "nested (more than 20|too deeply)"),
        ("rules: " + "[" * 30 + "]" * 30, "nested more than 20"),
        ("- " * 200_000 + "a", "nested more than 20"),
        (GOOD.replace("<untagged>", f"<{'(' * 5000}any{')' * 5000}>"), "nested too deeply"),
        (GOOD.replace("<untagged>", f"<{'not ' * 5000}any>"), "nested too deeply"),
        (GOOD.replace("<untagged>", f"<{'any ' * 5000}>"), "more than 200 tests"),
        (GOOD.replace("<untagged>", f"<{'(' * 10**6}any{')' * 10**6}>"), "more than 20,000 tests"),
        (f"extends: {'a' * 5000}", "there is no rule set"),
        (f"lists: {{a: {{file: {'a' * 5000}/b}}}}", "there is no file"),
        ('lexicon: {file: "a\\0b"}', "there is no file"),
        ("groups:\n" + "".join(f"  g{n}: g{n + 1}\n" for n in range(3000)), "nested too deeply"),
        ("rules:\n" + "- x\n" * 5000, "more problems than these 100"),
    ],
    ids=range(15),
)
def test_refusals(rule_file, text, cause):
    with pytest.raises(ObviousError, match=cause):
        load(rule_file(text))


def test_a_test_may_list_any_number_of_words(rule_file):
    words = ", ".join(f"w{number}" for number in range(12_000))
    path = rule_file(GOOD.replace("in(articles)", f'word(")", {words})'))
    assert roles(path, "w11999 cat") == "article noun"


def test_text_given_in_place_of_a_name():
    with pytest.raises(ObviousError, match="Use loads"):
        load(GOOD)


def test_a_plain_alias_works(rule_file):
    text = GOOD.replace("articles: [a, an, the]", "first: &shared [the]\n  articles: *shared")
    assert roles(rule_file(text), "the cat") == "article noun"


CHAIN = """\
roles: [NOUN, VERB]
rules:
  - {{id: both, match: <any>, set: NOUN VERB}}
  - {{id: seed, match: <word(a)>, set: NOUN}}
  - {{id: chain, repeat: [{{id: link, match: '{}', keep: NOUN}}]}}
"""


def test_a_repeat_through_one_enormous_sentence(rule_file):
    words = ["b", "a", *["b"] * 2 * repeat.MAX_PASSES]
    tagged = load(rule_file(CHAIN.format("only(NOUN) <any>"))).tag(words)
    assert [role for _, role in tagged] == ["NOUN|VERB", *["NOUN"] * (len(words) - 1)]


def test_a_scanning_repeat_that_would_take_too_long(rule_file, monkeypatch):
    monkeypatch.setattr(repeat, "MAX_PASSES", 50)
    tagger = load(rule_file(CHAIN.format("only(NOUN) word(c)* <any>")))
    with pytest.raises(ObviousError, match=r"my.yaml:5:\d+: .* not settled after 50 passes"):
        tagger.tag(["a", *["b"] * 100])


@pytest.fixture
def validator(obvious):
    schema = json.loads(obvious("rules", "schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_schema_accepts_what_we_ship(validator):
    rules = shipped("rules")
    for path in [*rules.glob("templates/*"), *rules.rglob("*.yaml")]:
        if path.stem != "tagsets" and path.parent.name != "data":
            validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    # An editor resolves numbers, booleans and blanks.
    validator.validate(yaml.safe_load("format: 1\nlists: {a: [no, 1]}\ngroups:\nrules:"))
    validator.validate(yaml.safe_load("extends: obvious\nrules: [{id: to, enabled: no}]"))


@pytest.mark.parametrize(
    ("right", "typed"),
    [
        ("lists:", "list:"),
        ("set: noun", "sets: noun"),
        ("set: noun", "set: noun\n    add: noun"),
        ("set: noun", "set: noun\n    enabled: maybe"),
        ("- id: nouns", "- why: none"),
        ("[a, an, the]", "{files: a.txt}"),
        ("article <untagged>", "[article]"),
        ("roles:", "format: 2\nroles:"),
    ],
)
def test_the_schema_and_the_checker_refuse_alike(validator, rule_file, right, typed):
    text = GOOD.replace(right, typed)
    assert not validator.is_valid(yaml.safe_load(text))
    assert problems(rule_file(text))


@pytest.mark.parametrize("seed", range(10))
def test_a_jumbled_pattern_runs_or_gets_a_placed_message(rule_file, seed):
    pieces = ["noun", "any", "start", "end", "not", "and", "or", "word(a)", "in(", "only(noun)"]
    pieces += ['regex("(")', '"', *"<>()|?*+,", "(noun any)*", "(start | end)+", "é"]
    pick = random.Random(seed)
    for _ in range(30):
        left, middle, right = (" ".join(pick.choices(pieces, k=pick.randint(0, 2))) for _ in "lmr")
        rule = f"- id: a\n  set: noun\n  match: '{left} <{middle}> {right}'"
        try:
            tagged = load(rule_file(f"roles: {{noun: NOUN}}\nrules:\n{rule}")).tag(["a", "b"])
        except ObviousError as error:
            assert "my.yaml:5:" in str(error)
        else:
            assert [word for word, _ in tagged] == ["a", "b"]
