"""Every command that takes raw text cuts it as the rule set, or the language, says."""

import json

import jsonschema
import pytest
import yaml

from obvious_tagger import load
from obvious_tagger.files import shipped
from obvious_tagger.harness import check, entropy, evaluate, explain, read_corpus, search
from obvious_tagger.language.schema import json_schema

TEXT = "L’ami va au port."
GOLD = """\
# text = L’ami va au port.
1 L’ _ DET _ _ _ _ _ SpaceAfter=No
2 ami _ NOUN _ _ _ _ _ _
3 va _ _ _ _ _ _ _ _
4-5 au _ _ _ _ _ _ _ _
4 à _ ADP _ _ _ _ _ _
5 le _ DET _ _ _ _ _ _
6 port _ NOUN _ _ _ _ _ SpaceAfter=No
7 . _ PUNCT _ _ _ _ _ _

"""
GOLD = "\n".join(row if row[:1] == "#" else row.replace(" ", "\t") for row in GOLD.split("\n"))


def test_tag_writes_a_contraction_as_a_multiword_token(obvious, write):
    run = obvious("tag", write("a.txt", TEXT), "--rules", "french", "--format", "conllu")
    assert run.stdout == GOLD


@pytest.mark.parametrize(
    ("tagger", "language", "aligned"),
    [
        ("french", None, 6),
        (lambda words: ["NOUN"] * len(words), "fr", 6),
        (lambda words: ["NOUN"] * len(words), None, 2),
        ("cmd:in=conllu out=conllu sed s/\\\\t_\\\\t_/\\\\t_\\\\tNOUN/", "fr", 6),
    ],
)
def test_raw_scoring_aligns_the_words_of_a_contraction(write, tagger, language, aligned):
    gold = write("gold.conllu", GOLD)
    [score] = evaluate(tagger, gold, raw=True, language=language, baseline="none").scores
    assert score.alignment["aligned"] == aligned
    assert "+tokeniser" in score.version


def test_text_corpora_are_cut_for_their_language_or_their_rules(write, obvious):
    path, words = write("a.txt", TEXT), ["L’", "ami", "va", "à", "le", "port", "."]
    assert read_corpus(path, "text", language="fr").tokens.sentences() == [words]
    assert search("word(l', le)", path, "french").matches == 2
    assert search("word(le)", path).matches == 0
    assert (
        json.loads(obvious("rules", "stats", "french", "-c", path, "--json").stdout)["words"] == 7
    )
    long = write("b.txt", f"{TEXT} " * 5)
    stated = entropy(long, taggers="french", language="fr")
    assert entropy(long, taggers="french").results[0] == stated.results[0]
    explained = explain(TEXT, "french")
    assert [word["word"] for word in explained.words] == words
    assert "'au' is read as: à le" in explained.to_text()


def test_french_holds_its_examples_and_the_shipped_tokens_fit_the_schema():
    found = check("french")
    assert (found.errors, found.failures, found.notes) == ([], [], [])
    assert all(rule.why for rule in load("french").rules.rules)
    for path in (shipped("rules") / "tokens").glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), json_schema())
