"""The engine against the word-by-word interpreter, on random rules and sentences."""

import json
import random

import pytest
from interpreter import interpret

import obvious_tagger
from obvious_tagger.engine import matcher, repeat, sweep
from obvious_tagger.tokens import Tokens

WORDS = ["a", "A", "the", "un", "undo", "only", "fly", "US", "us", ",", "Straße", "STRASSE"]
WORDS += ["café", "cafe\u0301"]
ROLES = ["n", "v", "j", "r"]
TAGS = ["IN", "NN", "vblex pres", "vblex past"]
DEFINITIONS = {"groups": {"g": ["n", "j"]}, "lists": {"few": ["a", "the", "straße", "CAFÉ"]}}
TIGHTNESS = {"|": 0, "sequence": 1, "?": 2, "*": 2, "+": 2, "or": 3, "and": 4, "not": 5}


class RandomRules:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.brackets = []

    def test(self, depth=2):
        pick, some = self.random.choice, self.random.sample
        if depth and self.random.random() < 0.35:
            kind = pick(["not", "not", "and", "or"])
            return (kind, *(self.test(depth - 1) for _ in range(1 if kind == "not" else 2)))
        return pick(
            [("role", pick([*ROLES, "g"]))] * 6
            + [("only", *some([*ROLES, "g"], 2)), ("untagged",), ("untagged",), ("any",), ("any",)]
            + [("first",), ("last",), ("capitalised",), ("in", "few"), ("word", *some(WORDS, 4))]
            + [
                ("starts", pick(["u", "un", "und"]), "t"),
                ("ends", pick(["y", "ly", "ß", "é"]), "e"),
            ]
            + [("exactly", "US", "café"), ("regex", pick(["^[a-z]+$", "é", "l"]))]
            + [("was", pick(["in", "NN", "vblex", "past"]))]
            + [(pick(["inside", "opens", "closes"]), name) for name in self.brackets]
        )

    def pattern(self, depth=3):
        kind = self.random.choice(["test"] * 5 + ["sequence", "sequence", "|", *"?**+", "edge"])
        if kind == "edge":
            return (self.random.choice(["start", "end"]),)
        if kind == "test" or not depth:
            return self.test()
        return (kind, *(self.pattern(depth - 1) for _ in range(1 if kind in "?*+" else 2)))

    def match(self, one_word=False):
        left, right = (
            ("sequence", *(self.pattern() for _ in range(self.random.choice(sizes))))
            for sizes in ([0, 1, 1, 2], [0, 0, 1])
        )
        middle = self.test()
        if not one_word and self.random.random() < 0.6:
            middle = (self.random.choice(["sequence", "|"]), self.pattern(), middle)
        return left, middle, right

    def rule(self, actions, one_word=False):
        rule = {"action": self.random.choice(actions), "match": self.match(one_word)}
        if self.random.random() < 0.2:
            rule["unless"] = self.match()
        rule["roles"] = self.random.sample([*ROLES, "g"], self.random.choice([1, 1, 2]))
        if rule["action"] == "bracket":
            rule["roles"] = [self.random.choice(["x", "y"])]
            self.brackets += rule["roles"]
        return rule

    def step(self):
        kind, size = self.random.random(), self.random.randint(1, 4)
        actions = ["set", "add", "add", "keep", "remove"]
        if kind < 0.25:
            return {"sweep": [self.rule(actions, one_word=True) for _ in range(size)]}
        if kind < 0.35:
            return {"repeat": [self.rule(["keep", "remove"]) for _ in range(size)]}
        return self.rule([*actions, "bracket", "bracket"])


def written(node, context=0):
    """A pattern's text, with only the parentheses that precedence demands."""
    kind, *args = node
    if kind not in TIGHTNESS:
        if kind == "role" or not args:
            return args[0] if args else kind
        arguments = [arg if arg.isalpha() else f'"{arg}"' for arg in args]
        return f"{kind}({', '.join(arguments)})"
    level = TIGHTNESS[kind]
    parts = [written(arg, level + (kind in "?*+")) for arg in args]
    joint = {"sequence": " "}.get(kind, f" {kind} ")
    text = (
        f"not {parts[0]}"
        if kind == "not"
        else parts[0] + kind
        if kind in "?*+"
        else joint.join(parts)
    )
    return f"({text})" if level < context else text


def as_yaml(rule, name):
    for kind in ("sweep", "repeat"):
        if kind in rule:
            return {"id": name, kind: [as_yaml(r, f"{name}-{n}") for n, r in enumerate(rule[kind])]}
    entry = {"id": name, rule["action"]: ", ".join(rule["roles"])}
    for key in rule.keys() & {"match", "unless"}:
        left, middle, right = rule[key]
        entry[key] = f"{written(left)} <{written(middle)}> {written(right)}"
    return entry


def check(tmp_path, seed, lengths, steps):
    maker = RandomRules(seed)
    pick = maker.random
    rules = [maker.step() for _ in range(steps)]
    sentences = [pick.choices(WORDS, k=length) for length in lengths]
    tags = [[pick.sample(TAGS, pick.choice([1, 1, 1, 1 + seed % 2])) for _ in s] for s in sentences]
    file = {"from": "made-up", "roles": dict.fromkeys(ROLES, "X"), **DEFINITIONS}
    file["rules"] = [as_yaml(rule, f"r{number}") for number, rule in enumerate(rules)]
    (tmp_path / "random.yaml").write_text(json.dumps(file, ensure_ascii=False), encoding="utf-8")

    tokens = Tokens.of(sentences, [["|".join(readings) for readings in s] for s in tags])
    program = obvious_tagger.load(tmp_path / "random.yaml").program
    result = program.run(tokens, batch_words=pick.choice([7, 1000]))

    roles, brackets = [], []
    for words, readings in zip(sentences, tags, strict=True):
        found, spans = interpret(DEFINITIONS, rules, words, readings)
        brackets += [(name, len(roles) + start, len(roles) + end) for name, start, end in spans]
        roles += found
    assert result.tags.to_list() == ["|".join(sorted(found)) for found in roles]
    made = [(b.name, *span) for b in result.brackets for span in zip(b.starts, b.ends, strict=True)]
    assert sorted(made) == sorted(brackets)


@pytest.mark.parametrize("seed", range(300))
def test_random_rules(tmp_path, seed):
    check(tmp_path, seed, [5, 1, 0, 9, 2, 7], steps=8)


@pytest.mark.parametrize("seed", range(300, 360))
def test_random_rules_with_the_strategies_for_long_runs(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(sweep, "ROUNDS", 3)
    monkeypatch.setattr(matcher, "STEPS_PER_STRIDE", 1)
    check(tmp_path, seed, [22, 3, 14], steps=6)


@pytest.mark.parametrize("seed", range(40))
def test_a_repeat_gives_the_same_in_windows(rule_file, monkeypatch, seed):
    pick = random.Random(seed)
    links = ["only(n) <any>", "<any> only(v)", "only(n, j) any <any>", "<v> only(j) | only(v) <j>"]
    rules = [
        {
            "id": f"r{n}",
            "match": pick.choice(links),
            pick.choice(["keep", "remove"]): pick.choice("nvj"),
        }
        for n in range(pick.randint(0, 2))
    ]
    rules.insert(pick.randint(0, 2), {"id": "chain", "match": links[0], "keep": "n"})
    seeds = [{"id": role, "match": f"<word({role}, all)>", "add": role} for role in "nvj"]
    file = {"tagset": "own", "roles": list("nvj"), "rules": [*seeds, {"id": "b", "repeat": rules}]}
    tagger = obvious_tagger.load(rule_file(json.dumps(file)))
    sentences = [pick.choices([*"nvj", "all"], [1, 1, 1, 150], k=size) for size in (900, 5, 300)]
    monkeypatch.setattr(repeat, "PLAIN_PASSES", 10**6)
    plain = tagger.tag_sents(sentences)
    monkeypatch.setattr(repeat, "PLAIN_PASSES", 1)
    monkeypatch.setattr(repeat, "PASSES_AHEAD", 3)
    assert tagger.tag_sents(sentences) == plain


def test_a_chain_through_one_enormous_sentence():
    tagged = obvious_tagger.load("obvious").tag(["the", *["buffalo"] * 5000])
    assert [role for _, role in tagged[1:]] == ["common-noun", "main-verb"] * 2500


def test_a_scan_through_one_enormous_sentence(rule_file):
    rules = (
        "roles: [X]\nrules:\n- id: a\n  match: start (word(a) word(b))* <any> any* end\n  set: X"
    )
    tagged = obvious_tagger.load(rule_file(rules)).tag(["a", "b"] * 50_000 + ["c"] * 3)
    assert [role for _, role in tagged] == ["X", None] * 50_000 + ["X", None, None]


def test_more_roles_than_a_machine_word_or_a_byte_holds(rule_file):
    roles = [f"r{number:03}" for number in range(300)]
    rules = "".join(f"- {{id: {r}, match: '<word({r}, all)>', add: {r}}}\n" for r in roles)
    tagger = obvious_tagger.load(rule_file(f"tagset: wide\nroles: {roles}\nrules:\n{rules}"))
    assert [role for _, role in tagger.tag([*roles, "all"])] == [*roles, "|".join(roles)]


def test_nltk_interface():
    tagger = obvious_tagger.load("obvious")
    assert tagger.tag(("I", "water")) == [("I", "pronoun"), ("water", None)]
    assert tagger.tag_sents(iter([[], ["", "a\nb"]])) == [[], [("", None), ("a\nb", None)]]
    assert tagger.tag_sents([]) == []
    with pytest.raises(TypeError, match="list of words"):
        tagger.tag("I water")
