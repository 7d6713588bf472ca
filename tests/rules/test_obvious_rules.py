"""The baseline grammar."""

import pytest

from obvious_tagger import load
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.workbench.examples import failing_examples


def test_the_measuring_stick_has_not_moved():
    assert load("obvious").digest == "36db9c62b7b0"


def test_every_rule_has_a_reason_and_examples_that_hold():
    tagger = load("obvious")
    assert [rule.id for rule in tagger.rules.rules if not (rule.why and rule.examples)] == []
    assert list(map(str, failing_examples(tagger))) == []


def test_it_agrees_with_an_independent_reading_of_the_appendix(data):
    corpora = [data / "ud" / f"en_{name}-ud-dev.conllu" for name in ("ewt", "gum")]
    ewt, gum = evaluate("obvious", corpora, tagset="core").scores
    shares = [ewt.counts[outcome] / ewt.words for outcome in ("clean", "wrong", "untagged")]
    assert shares == pytest.approx([0.696, 0.138, 0.166], abs=0.03)
    assert gum.accuracy == pytest.approx(0.721, abs=0.03)
