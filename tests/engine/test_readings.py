"""`readings: together`, against vislcg3 and against the word-by-word interpreter."""

import json
import random
import shutil
import subprocess

import pytest
from interpreter import Cohorts
from random_rules import DEFINITIONS, ROLES, WORDS, RandomRules, as_yaml

from obvious_tagger import ObviousError, Tokens, load, loads
from obvious_tagger.engine import sweep
from obvious_tagger.harness import check, explain, search, stats
from obvious_tagger.tokens import Column

TAGS, FEATURES, LEMMAS = ["n", "vblex", "adj", "det"], ["sg", "pl", "Case=Nom"], ["be", "go", "a"]
HEADER = "from: apertium\nreadings: together\n"


def random_readings(pick):
    found = {
        (
            pick.choice(LEMMAS),
            " ".join([pick.choice(TAGS), *pick.sample(FEATURES, pick.randint(0, 1))]),
        )
        for _ in range(pick.choice([1, 1, 2, 3, 5]))
    }
    return pick.sample(sorted(found), len(found))


def cohort(word, readings):
    return f'"<{word}>"\n' + "".join(f'\t"{lemma}" {tags}\n' for lemma, tags in readings)


def random_set(pick):
    """A set of readings: as vislcg3 writes it, as a test on one reading, and as one on a word."""
    (tag, other), feature, lemma = pick.sample(TAGS, 2), pick.choice(FEATURES), pick.choice(LEMMAS)
    return pick.choice([
        (f"({tag})", f"was({tag})", None),
        (f"({tag})", f"was({tag})", None),
        (f"({tag}) OR ({other})", f"was({tag}, {other})", None),
        (f'("{lemma}")', f"lemma({lemma})", None),
        (f"({feature})", f"has({feature})", None),
        (f"({tag} {feature})", f"was({tag}) and has({feature})", f'was("{tag} {feature}")'),
    ])  # fmt: skip


def random_context(pick, way):
    """A test on one side of a word: for vislcg3, and as our steps from the word outwards."""
    (theirs, each, some), (barrier, each_barrier, some_barrier) = random_set(pick), random_set(pick)
    some, some_barrier, distance = (
        some or each,
        some_barrier or each_barrier,
        pick.choice([1, 1, 2]),
    )
    neither = f"(not ({some} or {some_barrier}))*"
    at, gap = way * distance, ["any"] * (distance - 1)
    return pick.choice([
        (f"({at} {theirs})", [*gap, some]),
        (f"({at}C {theirs})", [*gap, f"only({each})"]),
        (f"(NOT {way} {theirs})", [f"(not {some} | {'end' if way > 0 else 'start'})"]),
        (f"(*{at} {theirs})", [*gap, "any*", some]),
        (f"(*{at} {theirs} BARRIER {barrier})", [*gap, f"(not {some_barrier})*", some]),
        (f"(*{at} {theirs} CBARRIER {barrier})", [*gap, f"(not only({each_barrier}))*", some]),
        (f"(*{at}C {theirs} BARRIER {barrier})", [*gap, neither, f"only({each})"]),
        ("", []),
    ])  # fmt: skip


@pytest.mark.peer
@pytest.mark.skipif(not shutil.which("vislcg3"), reason="needs vislcg3")
@pytest.mark.parametrize("seed", range(25))
def test_the_same_readings_survive_as_in_vislcg3(obvious, write, seed):
    pick, theirs, ours = random.Random(seed), [], []
    for number in range(8):
        (left, before), (right, after) = random_context(pick, -1), random_context(pick, 1)
        (target, test, _), (verb, action) = (
            random_set(pick),
            pick.choice([("SELECT", "keep"), ("REMOVE", "remove")]),
        )
        theirs.append(f"{verb} {target} {left} {right} ;")
        # vislcg3 goes word by word from the left, as a sweep does.
        rule = {
            "id": f"r{number}",
            "match": " ".join([*before[::-1], "<any>", *after]),
            action: test,
        }
        ours.append({"id": f"s{number}", "sweep": [rule]})
    text = "".join(
        "".join(cohort(f"w{n}", random_readings(pick)) for n in range(pick.randint(0, 9)))
        + cohort(".", [(".", "sent")]) + "\n"
        for _ in range(60)
    )  # fmt: skip
    grammar = write("g.cg3", "\n".join(['DELIMITERS = "<.>" ;', "BEFORE-SECTIONS", *theirs]))
    expected = subprocess.check_output(["vislcg3", "-g", grammar], input=text, text=True)
    rules = write("r.yaml", f"{HEADER}rules: {json.dumps(ours)}")
    found = obvious("tag", "--rules", rules, write("in.cg", text)).stdout
    assert len(found) < len(text)
    assert [*filter(None, found.split("\n"))] == [*filter(None, expected.split("\n"))]


class RandomChoices(RandomRules):
    def on_reading(self, depth=1):
        pick = self.random.choice
        if depth and self.random.random() < 0.4:
            kind = pick(["not", "and", "or"])
            return (kind, *(self.on_reading(depth - 1) for _ in range(1 if kind == "not" else 2)))
        return pick([("was", pick(TAGS)), ("lemma", pick(LEMMAS)), ("has", pick(FEATURES))])

    def test(self, depth=2):
        if self.random.random() < 0.5:
            return super().test(depth)
        return self.random.choice([self.on_reading(0), ("every", self.on_reading())])

    def rule(self, actions, one_word=False):
        rule = super().rule(actions, one_word)
        if rule["action"] in ("keep", "remove") and self.random.random() < 0.8:
            rule["readings"] = self.on_reading()
        return rule


@pytest.mark.parametrize("seed", range(60))
def test_random_rules_on_readings(write, monkeypatch, seed):
    monkeypatch.setattr(sweep, "ROUNDS", 3)
    pick = (maker := RandomChoices(seed)).random
    rules = [maker.step() for _ in range(8)]
    file = {"from": "made-up", "readings": "together", "roles": dict.fromkeys(ROLES, "X")}
    file["rules"] = [as_yaml(rule, f"r{number}") for number, rule in enumerate(rules)]
    text = json.dumps(file | DEFINITIONS | {"patterns": maker.patterns}, ensure_ascii=False)
    sentences = [pick.choices(WORDS, k=length) for length in (6, 0, 14, 1)]
    given, left, roles = [], [], []
    for words in sentences:
        sentence = Cohorts(words, [random_readings(pick) for _ in words], DEFINITIONS)
        given += map(cohort, words, sentence.left)
        for rule in rules:
            sentence.run(rule)
        left += map(cohort, words, sentence.left)
        roles += ["|".join(sorted(found)) for found in sentence.roles]
    tokens, tagger = Tokens.of(sentences), load(write("r.yaml", text))
    tokens = Tokens(tokens.words, tokens.starts, layers={"cohorts": Column.of(given)})
    result = tagger.program.run(tokens, batch_words=pick.choice([7, 1000]))
    assert result.layers["cohorts"].to_list() == left
    assert tagger.rules.gives_readings or result.labels.to_list() == roles


RULES = f"""{HEADER}patterns: {{nominal: "was(n, np)"}}
rules:
  - id: noun
    match: only(was(det)) <any>
    keep: nominal
    examples: ["the/det saw/see:vblex.past|n.sg/n", "a/det saw/see:vblex|n/!see:vblex"]
"""
STREAM = """<p>
"<The>" note
\t"The" det
"<saw>"
\t"see" vblex past <W:1.5>
\t"Saw" n sg  SELECT:3
;\t"saw" vblex inf REMOVE:2
some text

"<a>"
\t"a" det
"<can't>"
\t"not" adv
\t\t"can" n
\t"cant" n
\t\t"x" y
"<Xyz>"
\t"*Xyz"
"""


def test_what_survives_comes_out_as_it_came(obvious, write):
    rules, text = write("r.yaml", RULES), write("in.cg", STREAM)
    lost = '\t"see" vblex past <W:1.5>\n', '\t"not" adv\n\t\t"can" n\n'
    assert obvious("tag", "--rules", rules, text).stdout == STREAM.replace(lost[0], "").replace(
        lost[1], ""
    )
    table = obvious("tag", "--rules", rules, text, "--format", "tsv", "--tagset", "upos").stdout
    assert table.startswith("The\tDET\nsaw\tNOUN\n\n")


@pytest.mark.parametrize(
    "text", ["^the/the<det>$ ^saw/see<vblex><past>/saw<n>$\n", "the/det saw/vblex|n\n"]
)
def test_other_input_with_several_readings(obvious, write, text):
    found = obvious(
        "tag", "--rules", write("r.yaml", RULES), write("in.txt", text), "--format", "cg"
    )
    assert found.stdout == '"<the>"\n\t"the" det\n"<saw>"\n\t"saw" n\n\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('"<a>"\n\t"a" n\n"<b>"\n\t"b n\n', "in.cg:4: this line's quotes"),
        ('"<a>"\n\t"a" n\n"<b\n\t"b" n\n', "in.cg:3: this line's quotes"),
        ('\n\t"a" n\n"<b>"\n\t"b" n\n', "in.cg:2: a reading with no word"),
    ],
)
def test_a_damaged_stream(obvious, write, text, message):
    assert message in obvious("tag", "--rules", write("r.yaml", RULES), write("in.cg", text)).stderr


def test_the_workbench_follows_readings(write):
    rules, text = write("r.yaml", RULES), write("in.cg", STREAM)
    assert (check(rules).failures, check(rules).notes) == ([], [])
    assert len(check(write("wrong.yaml", RULES.replace("n.sg/n", "n.sg/vblex"))).failures) == 1
    [change] = explain("the/det saw/vblex.past|n.sg", rules).words[1]["rules"]
    assert (change["before"], change["after"]) == ("n sg|vblex past", "n sg")
    assert "all or none" in explain("the/det saw/vblex", rules, why_not="noun").words[1]["why_not"]
    assert stats(rules, text).to_dict()["rules"][0]["fires"] == 2
    assert search("any <only(nominal) and lemma(saw)>", text, rules=rules).to_dict()["matches"] == 1


def test_check_points_to_the_mode(write):
    rules = "[{id: a, match: <was(n)>, add: NOUN}, {id: b, match: <any>, keep: NOUN}]"
    [note] = check(write("r.yaml", f"from: apertium\nroles: [NOUN]\nrules: {rules}")).notes
    assert "'readings: together'" in note.advice


@pytest.mark.parametrize(
    ("header", "rule", "message"),
    [
        ("from: ptb\n", "match: <any>, keep: was(NN)", "readings: together"),
        ("from: ptb\n", "match: <only(was(NN))>, set: X", "readings: together"),
        ("readings: together\n", "match: <any>, set: X", "needs tagged input"),
        ("from: ptb\nreadings: both\n", "match: <any>, set: X", "together, or apart"),
        (HEADER, "match: <any>, set: was(n)", "Use keep or remove"),
        (HEADER, "match: <any>, keep: was(n) and word(a)", "a test on one reading"),
        (HEADER, "match: <only(word(a))>, keep: was(n)", "a test on one reading"),
    ],
)
def test_mistakes(header, rule, message):
    with pytest.raises(ObviousError, match=message):
        loads(f"{header}roles: [X]\nrules: [{{id: a, {rule}}}]")


def test_the_hash_follows_the_test_and_not_its_name():
    plain = RULES.replace("keep: nominal", "keep: was(np, n)")
    assert loads(plain).digest == loads(RULES).digest != loads(plain.replace("np, ", "")).digest
