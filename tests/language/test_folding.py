"""Turkish letter case, and apostrophes in a file with `tokens:`."""

import pickle

import pytest

from obvious_tagger import loads


def marked(header, test, words):
    tagger = loads(f"{header}\nroles: [X]\nrules:\n- id: a\n  match: <{test}>\n  set: X")
    found = tagger.tag(words.split())
    assert pickle.loads(pickle.dumps(tagger)).tag_sents([words.split()] * 300)[-1] == found
    return " ".join(word for word, role in found if role)


@pytest.mark.parametrize("language", ["tr", "az", "tr-TR", "TUR"])
@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ("word(kir)", "kir KİR KI\u0307R"),
        ("word(KİR)", "kir KİR KI\u0307R"),
        ("word(KIR)", "kır KIR"),
        ("in(fields)", "kır KIR"),
        ("ends(ır)", "kır KIR"),
        ("starts(KI)", "kır KIR"),
        ("exactly(KIR)", "KIR"),
    ],
)
def test_turkish_keeps_dotted_and_dotless_i_apart(language, test, expected):
    header = f"language: {language}\nlists: {{fields: [KIR]}}"
    assert marked(header, test, "kir kır KIR KİR KI\u0307R") == expected


def test_other_languages_fold_i_as_before():
    assert marked("language: en", "word(kir)", "kir kır KIR") == "kir KIR"


@pytest.mark.parametrize("mark", "'’")
@pytest.mark.parametrize("test", ["word", "exactly", "starts", "ends", "regex"])
def test_apostrophes_are_alike_only_with_tokens(test, mark):
    test = f'{test}("l{mark}")'
    assert marked("tokens: {elisions: [l']}", test, "l' l’ l") == "l' l’"
    assert marked("language: fr", test, "l' l’ l") == f"l{mark}"
