"""The pages on editing rules: their rule files hold, and the reference covers the language."""

import re

import pytest
from places import ROOT

from obvious_tagger import load
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.workbench.check import check
from obvious_tagger.language.schema import FILE_KEYS, RULE_KEYS, TOKEN_KEYS
from obvious_tagger.language.wordtests import CALLS, PHRASES, PLAIN_TESTS

DOCS = ROOT / "docs"
TUTORIAL, REFERENCE = ((DOCS / name).read_text("utf-8") for name in ("tutorial.md", "rules.md"))


def test_the_first_edit_finds_most_of_the_papers_probes(rule_file, data):
    match = re.search(r"`(match: .*?)`", TUTORIAL)[1]
    path = rule_file(f"extends: obvious\nrules:\n  - id: verb-after-noun\n    {match}\n")
    scores = evaluate(["obvious", str(path)], data / "paper-probes.txt").scores
    before, after = (round(score.missing_role * score.words) for score in scores)
    assert f"from {before} to {after}." in (DOCS / "studies.md").read_text("utf-8")


def test_the_reference_covers_the_language():
    names = [*FILE_KEYS, *RULE_KEYS, *CALLS, *PHRASES, *PLAIN_TESTS]
    assert [name for name in names if not re.search(f"`{name}[`(]", REFERENCE)] == []
    text = (DOCS / "text.md").read_text("utf-8")
    assert [key for key in TOKEN_KEYS if f"`{key}`" not in text] == []


@pytest.mark.parametrize("page", ["rules", "readings", "text", "english", "decompose"])
def test_the_rule_files_shown_are_sound(rule_file, page):
    texts = re.findall(r"(?ms)^```yaml\n(.*?)^```", (DOCS / f"{page}.md").read_text("utf-8"))
    assert texts
    for text in texts:
        found = check(rule_file(text))
        assert (found.errors, found.failures, found.notes) == ([], [], [])


def test_the_german_example_holds():
    found = check("german")
    assert (found.errors, found.failures, found.notes) == ([], [], [])
    assert all(rule.why and rule.examples for rule in load("german").rules.rules)


def test_the_german_zero_level(data):
    corpora = [data / "ud" / name for name in ("de_gsd-ud-test.conllu", "en_ewt-ud-dev.conllu")]
    german, english = evaluate("german", corpora, baseline="german").scores
    assert f"{german.zero_level['accuracy']:.2%} of {german.words:,} words" in REFERENCE
    assert english.zero_level is None
