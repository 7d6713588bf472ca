"""Searching a text with one pattern."""

from dataclasses import replace

import pytest

from obvious_tagger import ObviousError, load, loads
from obvious_tagger.inspect.find import find
from obvious_tagger.language.searching import search_pattern
from obvious_tagger.tokens import Column, Tokens

TOKENS = replace(
    Tokens.of([["The", "dogs", "are"], ["Who", "is"]]),
    layers={
        "lemma": Column.of(["the", "dog", "be", "who", "be"]),
        "feats": Column.of(["", "Number=Plur", "Mood=Ind|Number=Plur", "PronType=Int,Rel", ""]),
        "gold": Column.of(["DET", "NOUN", "AUX", "PRON", "AUX"]),
    },
)


@pytest.mark.parametrize(
    ("pattern", "positions"),
    [
        ("lemma(BE)", [2, 4]),
        ("has(Number=Plur) <any>", [2]),
        ("has(PronType=Rel) | has(Mood)", [2, 3]),
        ("gold(DET) gold(NOUN, PRON)", [0, 1]),
        ("gold(AUX) <any>", []),
    ],
)
def test_what_the_input_says(pattern, positions):
    assert find(search_pattern(pattern), TOKENS).tolist() == positions


def test_the_roles_that_a_rule_set_gave():
    tagger = load("obvious")
    pattern = search_pattern("article <gold(NOUN)>", tagger.rules)
    assert find(pattern, TOKENS, tagger.tag_batch(TOKENS)).tolist() == [1]


def test_a_rule_cannot_see_gold():
    with pytest.raises(ObviousError, match="'obvious search' only"):
        loads("{roles: [X], rules: [{id: a, match: <gold(X)>, set: X}]}")


def test_a_mistake_is_pointed_at():
    with pytest.raises(ObviousError, match=r"any <nuon>\n {9}\^{4}"):
        search_pattern("any <nuon>")
