"""The bare loop over lark's tables, against lark's own."""

import random

from lark import Token, UnexpectedInput
from random_rules import RandomRules, written

from obvious_tagger.language.parsing import _parser
from obvious_tagger.language.quick_parser import QuickParser

PIECES = [
    "(",
    ")",
    "<",
    ">",
    ",",
    '"',
    " ",
    "\n",
    "|",
    "not ",
    "or",
    "{2}",
    "only(",
    "phrase(",
    "“",
]


def shown(tree):
    if isinstance(tree, Token):
        return tree.type, str(tree), tree.start_pos, tree.end_pos
    return tree and (str(tree.data), [shown(child) for child in tree.children])


def test_both_give_the_same_tree_or_none():
    lark, pick, outcomes = _parser(), random.Random(0), set()
    quick = QuickParser(lark)
    for seed in range(1500):
        text = f"{written(RandomRules(seed).pattern())} <only(was(a), b)>"
        for _ in range(seed % 3):
            at = pick.randint(0, len(text))
            text = text[:at] + pick.choice(PIECES) + text[at + pick.randint(0, 2) :]
        try:
            expected = shown(lark.parse(text))
        except UnexpectedInput:
            expected = None
        assert shown(quick.parse(text)) == expected, text
        outcomes.add(expected is None)
    assert outcomes == {True, False}
