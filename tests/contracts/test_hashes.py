"""People publish our hashes, so they must outlive any change to the code."""

import random
from dataclasses import dataclass
from itertools import pairwise

import pytest
from samples import GOOD

from obvious_tagger import load, loads
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.scoring import signature
from obvious_tagger.language import model, rule_checking
from obvious_tagger.tokens import Column, Tokens

EVERY_FEATURE = """
language: en
from: ptb
roles: {n: NOUN, v: VERB}
lists: {few: [a, b]}
rules:
  - {id: a, match: 'start (in(few) | was(NN) any)+ <not first and ends(x) or n>', set: n}
  - {id: b, match: <n v?>, unless: <regex("x")>, bracket: np}
  - {id: c, repeat: [{id: d, match: <inside(np)>, keep: v}]}
"""


def test_the_hash_of_every_feature_is_that_of_the_first_release():
    assert loads(EVERY_FEATURE).digest == "af089bb5d7f4"


def test_a_new_field_leaves_the_hash_alone(monkeypatch):
    @dataclass(frozen=True, eq=False)
    class Renamed(model.Rule):
        cases: tuple = ()

    before = load("obvious").digest
    monkeypatch.setattr(rule_checking, "Rule", Renamed)
    assert isinstance((tagger := load("obvious")).rules.steps[0], Renamed)
    assert tagger.digest == before


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("id: nouns", "id: things", True),
        ("They are never", "Never", True),
        ("the cat/noun", "a dog/noun", True),
        ("lists:", "lists:\n  unused: [x]", True),
        ("[a, an, the]", "[The, an, A]", True),
        ("[a, an, the]", "[a, the]", False),
        ("in(articles)", "exactly-in(articles)", False),
        ("set: noun", "add: noun", False),
        ("noun: NOUN", "noun: PROPN", False),
        ("roles:", "language: tr\nroles:", False),
        ("set: noun", "set: noun\n    unless: <last>", False),
    ],
)
def test_only_what_can_change_the_output_changes_the_hash(old, new, same):
    assert (loads(GOOD.replace(old, new)).digest == loads(GOOD).digest) == same


def test_our_tokeniser_is_part_of_a_version_on_raw_text():
    words, raw = (evaluate("obvious", raw=raw).scores[0].version for raw in (False, True))
    assert raw.startswith(f"{words}+tokeniser2.")


def test_a_corpus_hash_has_not_moved():
    assert (
        signature.content_hash(Tokens.of([["Go", "é"], ["!"]]), Column.of("ABA")) == "4621741b7449"
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_corpus_hash_is_the_same_in_any_blocks_and_differs_with_any_edit(seed, monkeypatch):
    pick = random.Random(seed)
    sentences = [pick.choices(["a", "b", "ab"], k=pick.randint(2, 5)) for _ in range(20)]
    tags = [pick.choices(["a", "b"], k=len(words)) for words in sentences]

    def hashed(sentences, tags, cuts=()):
        found = signature.ContentHash()
        for start, end in pairwise([0, *cuts, len(sentences)]):
            tokens = Tokens.of(sentences[start:end], tags[start:end])
            found.add(tokens, tokens.tags)
        return str(found)

    whole = hashed(sentences, tags)
    monkeypatch.setattr(signature, "HASHED_WORDS", 7)
    assert hashed(sentences, tags, sorted(pick.sample(range(20), 4))) == whole
    joined = ([one[0] + one[1], *one[2:]] for one in (sentences, tags))
    retagged = [["c", *tags[0][1:]], *tags[1:]]
    others = [hashed(*joined), hashed(tags, sentences), hashed(sentences, retagged)]
    assert len({whole, *others}) == 4
