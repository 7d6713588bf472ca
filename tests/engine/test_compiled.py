"""The generated code: what it may hold, and rule sets of awkward shapes and sizes."""

import ast
import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from random_rules import WORDS, written

from obvious_tagger import Tokens, load, loads
from obvious_tagger.engine import code, survey, terms, word_facts


def rules_of(*rules, **keys):
    numbered = [{"id": f"r{n}", **rule} for n, rule in enumerate(rules)]
    return json.dumps({"tagset": "own", "roles": ["x", "y"], **keys, "rules": numbered})


def roles(tagger, words):
    """Each word's role, which a sentence alone and a large batch must agree on."""
    alone = [role for _, role in tagger.tag(words)]
    copies = survey.FEW_WORDS // len(words) + 1
    assert tagger.tag_batch(Tokens.of([words] * copies)).tags.to_list()[: len(words)] == [
        role or "" for role in alone
    ]
    return alone


def test_no_text_of_a_rule_file_is_in_the_code(monkeypatch):
    sources, compiled = [], code._compiled
    monkeypatch.setattr(code, "_compiled", lambda text: sources.append(text) or compiled(text))
    many = " or ".join(f"ends(zz{n})" for n in range(terms.COMPOUND))
    loads(
        rules_of(
            {"id": "zz", "match": f'<regex("zz") or was(zz)> (word(zz) zz)* ({many})', "set": "zz"},
            {"match": f"<{many}> only(zz, x)", "bracket": "zz"},
            {"sweep": [{"id": "a", "match": "inside(zz) <lemma(zz)>", "remove": "was(zz)"}]},
            roles=["zz", "x", "y"], readings="together", **{"from": "zz"},
        )
    )  # fmt: skip
    assert len(sources) > 3 and "zz" not in "".join(sources)
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    assert {type(node.value) for node in nodes if isinstance(node, ast.Constant)} == {int}


def test_threads_share_a_tagger_whose_memory_of_words_is_small(monkeypatch):
    monkeypatch.setattr(word_facts, "REMEMBERED_WORDS", 20)
    pick, tagger = random.Random(0), load("obvious")
    words = [*WORDS, *(f"w{n}ly" for n in range(200))]
    sentences = [pick.choices(words, k=12) for _ in range(400)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tagger.tag, sentences)) == tagger.tag_sents(sentences)
    assert len(tagger.program.survey.word_facts) < 30


@pytest.mark.parametrize("seed", range(20))
def test_long_tests_on_spelling(seed):
    """They become one fact each. The same test with a role in it does not."""
    pick = random.Random(seed)

    def test(depth):
        if not depth:
            kind = pick.choice(["word", "exactly", "starts", "ends", "regex"])
            return kind, pick.choice(["a", "u", "l", "y"] if kind[-1] in "sx" else WORDS[:9])
        kind = pick.choice(["and", "or", "or", "not"])
        return kind, *(test(depth - 1) for _ in range(1 if kind == "not" else 3))

    patterns = {"p": written(test(2)), "q": written(test(2))}
    tests = [
        f"word(fly) or (not word(a) and (p or {written(test(3))}))",
        "(p and not q) or (q and not p)",
    ]

    def tagger(more):
        rules = ({"match": f"<{t}{more}>", "add": r} for t, r in zip(tests, "xy", strict=True))
        return loads(rules_of(*rules, patterns=patterns, roles=["x", "y", "z"]))

    assert roles(tagger(""), WORDS) == roles(tagger(" or z"), WORDS)


@pytest.mark.parametrize(
    "expressions",
    [
        [r"^\d+$", "^-$", "(?i)^q", r"\.$"],
        [r"^\d+$", "(?x) ^-$ # a dash", "^[qQ]", r"\.$"],
        [r"^(?P<a>\d+)$", "^(?P<a>-)$", "^[qQ]", r"\.$"],
    ],
)
def test_regular_expressions_that_are_asked_together(expressions):
    names = [f"r{n}" for n in range(4)]
    rules = (
        {"match": f'<regex("{e}")>', "add": n} for e, n in zip(expressions, names, strict=True)
    )
    tagger = loads(rules_of(*rules, roles=names))
    assert roles(tagger, ["12", "-", "Q.", "aq", "A"]) == ["r0", "r1", "r2|r3", None, None]


def test_patterns_at_the_limits_of_size():
    nested = {f"p{n + 1}": f"not (p{n} and not x)" for n in range(23)} | {"p0": "word(a)"}
    tagger = loads(
        rules_of(
            {"match": "word(a) word(b){0,150} <word(c)> (word(a) word(b)?){0,20} end", "add": "x"},
            {"match": f"{'word(b) ' * 90}<{' and '.join(['word(c)'] * 90)}>", "add": "y"},
            {"match": "<p23 and word(d)>", "add": "y", "unless": "word(b){1,190} <any>"},
            patterns=nested,
        )
    )
    assert roles(tagger, ["d", "a", *["b"] * 150, "c", "a", "b"]) == [
        "y", *[None] * 151, "x|y", None, None
    ]  # fmt: skip


def test_a_long_test_that_no_word_passes():
    rules = (
        {"match": f"<{' or '.join(f'ends(q{n}z{k})' for k in range(terms.COMPOUND))}>", "add": "x"}
        for n in range(20)
    )
    assert roles(loads(rules_of(*rules)), ["aq3z4", "b"]) == ["x", None]


def test_thousands_of_rules():
    rules = [{"match": f"word(w{n}) <any>", "set": "xy"[n % 2]} for n in range(2000)]
    assert roles(loads(rules_of(*rules)), ["w0", "w1999", "w7", "z"]) == [None, "x", "y", "y"]
