"""The engine against the word-by-word interpreter, on random rules and sentences."""

import json
import random
from dataclasses import replace
from itertools import chain

import pytest
from interpreter import interpret
from random_rules import DEFINITIONS, FOLDINGS, LAYERS, ROLES, TAGS, WORDS, RandomRules, as_yaml

import obvious_tagger
from obvious_tagger.engine import bits, loops, repeat, survey, sweep, terms
from obvious_tagger.engine import roles as engine_roles
from obvious_tagger.tokens import Column, Tokens


def check(tmp_path, seed, lengths, steps):
    maker = RandomRules(seed)
    pick = maker.random
    rules = [maker.step() for _ in range(steps)]
    sentences = [pick.choices(WORDS, k=length) for length in lengths]
    tags = [[pick.sample(TAGS, pick.choice([1, 1, 1, 1 + seed % 2])) for _ in s] for s in sentences]
    definitions = DEFINITIONS | pick.choice(FOLDINGS)
    file = {"from": "made-up", "roles": dict.fromkeys(ROLES, "X"), **definitions}
    file["rules"] = [as_yaml(rule, f"r{number}") for number, rule in enumerate(rules)]
    file["patterns"] = maker.patterns
    (tmp_path / "random.yaml").write_text(json.dumps(file, ensure_ascii=False), encoding="utf-8")

    tokens = Tokens.of(sentences, [["|".join(readings) for readings in s] for s in tags])
    layers = [{name: pick.choices(LAYERS[name], k=len(s)) for name in LAYERS} for s in sentences]
    columns = {name: Column.of(chain(*(given[name] for given in layers))) for name in LAYERS}
    tokens = replace(tokens, layers=columns)
    tagger = obvious_tagger.load(tmp_path / "random.yaml")
    result = tagger.program.run(tokens, batch_words=pick.choice([7, 1000]))

    roles, brackets = [], []
    for words, readings, given in zip(sentences, tags, layers, strict=True):
        found, spans = interpret(definitions, rules, words, readings, given)
        brackets += [(name, len(roles) + start, len(roles) + end) for name, start, end in spans]
        roles += found
    assert result.tags.to_list() == ["|".join(sorted(found)) for found in roles]
    made = [(b.name, *span) for b in result.brackets for span in zip(b.starts, b.ends, strict=True)]
    assert sorted(made) == sorted(brackets)
    untagged = tagger.tag_batch(Tokens.of(sentences)).tags.to_list()
    assert [role or "" for words in sentences for _, role in tagger.tag(words)] == untagged


@pytest.mark.parametrize("seed", range(300))
def test_random_rules(tmp_path, seed):
    check(tmp_path, seed, [5, 1, 0, 9, 2, 7], steps=8)


@pytest.mark.parametrize("seed", range(300, 360))
def test_random_rules_with_the_strategies_for_long_runs(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(sweep, "ROUNDS", 3)
    monkeypatch.setattr(loops, "SINGLE_STEPS", seed % 2)
    monkeypatch.setattr(survey, "FEW_WORDS", 0)
    monkeypatch.setattr(bits, "FEW_CLASSES", 1 + seed % 5)
    monkeypatch.setattr(engine_roles, "LONG", 0)
    monkeypatch.setattr(terms, "COMPOUND", 2)
    monkeypatch.setattr(terms, "LONGEST_TERM", 20)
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


@pytest.mark.parametrize("word", [None, 1.5, ("a", "DET"), ["a"]])
@pytest.mark.parametrize("copies", [1, 20, 600])
def test_a_word_that_is_no_string_is_named(word, copies):
    with pytest.raises(TypeError, match=f"must be a string, not the {type(word).__name__} "):
        obvious_tagger.load("obvious").tag_sents([["a", word]] * copies)
