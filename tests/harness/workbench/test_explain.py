"""`obvious explain`."""

import json

import pytest
from samples import JUDGED


def test_each_rule_in_order_with_its_line_and_words(obvious, rule_file):
    path = rule_file(JUDGED.replace("id: no-verb,", "id: no-verb, why: Not after an article,"))
    words = json.loads(obvious("explain", "Go. See the run!", "--rules", path, "--json").stdout)
    the, run = words["words"][3:5]
    assert (run["word"], run["roles"], run["tags"]) == ("run", "j|n", "ADJ|NOUN")
    assert [(s["id"], s["line"], s["matched"], s["after"]) for s in run["rules"]] == [
        ("lexicon", 4, "<run>", "n|v"),
        ("adjectives", 5, "<run>", "j|n|v"),
        ("no-verb", 6, "the <run>", "j|n"),
    ]
    assert [step["matched"] for step in the["rules"]] == ["<the>", "<the run>"]
    shown = obvious("explain", "the run", "--rules", path, "--word", "2").stdout
    assert "no-verb (my.yaml:6): remove, leaving j|n" in shown
    assert "why: Not after an article" in shown


@pytest.mark.parametrize(
    ("text", "rule", "word", "reason"),
    [
        (
            "I water plants",
            "verb-after-noun",
            "water",
            "'I' (pronoun at that point) fails the test 'noun'",
        ),
        ("a lyre", "ly-adverbs", "lyre", "fails the test 'ends(ly)'"),
        (
            "in Italy",
            "ly-adverbs",
            "italy",
            "(proper-noun at that point) fails the test 'untagged'",
        ),
        (
            "cats nap",
            "noun-after-article",
            "cats",
            "needs 'article' before 'cats', but the sentence starts",
        ),
        (
            "to have",
            "auxiliaries",
            "have",
            "'unless: infinitive-marker <word(have)>' matched 'to have'",
        ),
        ("in the tin", "noun-after-article", "tin", "object-of-preposition (obvious.yaml:"),
        ("the light fades", "verb-after-noun", "fades", "fired here"),
    ],
)
def test_why_not(obvious, text, rule, word, reason):
    result = obvious("explain", text, "--why-not", rule, "--word", word, "--json")
    (entry,) = json.loads(result.stdout)["words"]
    assert reason in entry["why_not"]


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("match: <any>, remove: n v", "would have left the word with no role: it was n|v"),
        ("match: <any>, keep: j", "would have left the word with no role"),
        ("match: <any>, add: n", "nothing to change: the word was n|v"),
        ("match: <any> end, set: j", "asks that the sentence ends after 'fish'"),
        (
            "match: <any> (not d)* j, set: j",
            "'the' (d at that point) fails the test 'not d' and 'j'",
        ),
        ("match: <any any any>, bracket: x", "would overlap or cross"),
    ],
)
def test_other_reasons(obvious, rule_file, rule, reason):
    path = rule_file(JUDGED + f"  - {{id: x, {rule}}}")
    options = "--rules", path, "--why-not", "x", "--word", "1", "--json"
    (entry,) = json.loads(obvious("explain", "fish by the fish", *options).stdout)["words"]
    assert reason in entry["why_not"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a cat", "--why-not", "article"], "Did you mean 'articles'?"),
        (["a cat", "--why-not", "neighbours"], "Name one of its rules"),
        (["a cat", "--word", "cats"], "Did you mean 'cat'?"),
        ([" "], "no words"),
        (["a " * 1001], "limit of 1,000 words"),
        (["a cat", "--rules", "bridges/upos-core"], "word/TAG"),
        (["a/DET cat/NN", "--rules", "bridges/upos-core"], "'NN' is none"),
    ],
)
def test_bad_requests(obvious, arguments, message):
    result = obvious("explain", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)
