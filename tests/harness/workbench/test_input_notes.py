"""Tests that the input cannot pass are reported, and typed words can have lemmas and features."""

import pytest

from obvious_tagger.harness import check, explain, stats

RULES = """\
from: upos
roles: [AUX, NOUN]
patterns:
  plural: not first and has(Number=Plur)
rules:
  - id: be
    match: <lemma(be) and was(VERB, AUX)>
    set: AUX
    examples: [It/PRON is(be)/VERB/AUX]
  - id: plurals
    match: <plural>
    set: NOUN
    examples: [two/NUM mice(mouse;Number=Plur)/X/NOUN]
"""
CONLLU = "1\tIt\tit\tPRON\t_\tNumber=Sing\t0\troot\t_\t_\n2\tis\tbe\tAUX\t_\t_\t1\tcop\t_\t_\n\n"


def test_examples_give_lemmas_and_features(rule_file):
    found = check(rule_file(RULES))
    assert (found.failures, found.notes) == ([], [])
    (failure,) = check(rule_file(RULES.replace("is(be)", "is"))).failures
    assert "was(be;Tense=Past)" in failure.advice


def test_explain_says_what_the_text_lacks(rule_file):
    found = explain("It/PRON is(be)/VERB", rule_file(RULES))
    assert [(word["word"], word["roles"]) for word in found.words] == [("It", None), ("is", "AUX")]
    assert "tests features, but the text has none" in found.to_text()


def test_a_tag_that_the_input_tagset_lacks(rule_file):
    (note,) = check(rule_file(RULES.replace("(VERB, AUX)", "(VERB, AUXX)"))).notes
    assert (note.place.line, note.advice) == (7, "Did you mean 'AUX'?")


@pytest.mark.parametrize(
    ("giving", "is_noted"),
    [
        ("match: <was(NN)>, add: VERB", True),
        ("match: <was(NN)>, set: NOUN VERB", False),
        ("match: <word(saw)>, add: VERB", False),
    ],
)
def test_only_a_keep_with_no_roles_to_choose_among_may_mean_readings(rule_file, giving, is_noted):
    rules = f"[{{id: a, {giving}}}, {{id: b, match: was(TO) <any>, keep: VERB}}]"
    notes = check(rule_file(f"from: ptb\nroles: [NOUN, VERB]\nrules: {rules}")).notes
    assert ["readings: together" in note.advice for note in notes] == [True] * is_noted


def test_tag_takes_the_bridge_that_it_asks_for(obvious, rule_file):
    options = "tag", "--tagset", "ptb"
    assert "--bridge" in obvious(*options, stdin="the").stderr
    rules = "rules: [{id: d, match: <was(DET)>, set: DT}]"
    bridge = rule_file(f"from: upos\ntagset: ptb\nroles: [DT]\n{rules}")
    assert obvious(*options, "--bridge", bridge, stdin="the").stdout == "the/DT\n"


def test_a_value_that_no_word_of_the_corpus_has(rule_file, write):
    text = " ".join(repr(stats(rule_file(RULES), write("two.conllu", CONLLU))).split())
    assert "Rule 'plurals' tests has(Number=Plur), which no word of" in text
    assert "Rule 'be' tests" not in text


def test_tag_says_what_the_text_lacks(obvious, rule_file, write):
    rules = rule_file("roles: [AUX]\nrules: [{id: be, match: <lemma(be)>, set: AUX}]")
    assert "tests lemmas" in obvious("tag", write("a.txt", "It is."), "--rules", rules).stderr
    assert not obvious("tag", write("a.conllu", CONLLU), "--rules", rules).stderr


@pytest.mark.parametrize(
    ("more", "advice"),
    [
        ('lists: {l: [a, "as well"]}\nrules: [{id: r, match: <in(l)>, set: X}]', "phrase-in(l)"),
        ("rules: [{id: r, match: '<word(\"as well\")>', set: X}]", "phrase(as well)"),
        ("patterns: {p: ends(-ly)}\nrules: [{id: r, match: p <p>, set: X}]", "ends(ly)"),
    ],
)
def test_a_test_that_no_ordinary_word_passes(rule_file, more, advice):
    (note,) = check(rule_file(f"roles: [X]\n{more}")).notes
    assert advice in note.advice
