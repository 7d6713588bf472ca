"""Two scores can be compared exactly when their signatures are equal."""

import re

import pytest
from treebanks import conllu

from obvious_tagger.harness import entropy, evaluate
from obvious_tagger.harness.options import OPTIONS

GOLD = "The/DT dog/NN barks/VBZ ./.\nA/DT cat/NN purrs/VBZ ./.\n"
BRIDGE = "extends: bridges/ptb-upos\nrules: [{id: not, enabled: no}]\n"
FILES = {
    "gold.txt": GOLD,
    "table.tsv": re.sub(r"(\S+)/(\S+) ?", r"\1\t\2\tNN\n", GOLD),
    "other.txt": GOLD.replace("purrs", "naps"),
    "bridge.yaml": BRIDGE,
    "unused.yaml": "from: mine\nroles: [X]\nrules: [{id: all, match: <was(zz)>, set: X}]\n",
    "same.yaml": "extends: obvious  # under another name\n",
    "edited.yaml": "extends: obvious\nlists: {articles: [ye]}\n",
}
# For each option: values that leave the task as it is, and values that change it.
VALUES = {
    "baseline": (["obvious", "same.yaml"], [None, "english", "edited.yaml", "frequent:other.txt"]),
    "tagset": (["upos", "UPOS"], ["core", "universal", "ptb"]),
    "layer": (["upos", "UPOS", "all"], ["xpos"]),
    "punct": ([True], [False]),
    "punct_tags": ([[]], []),
    "allow_overlap": ([True], []),
    "unknown_tags": (["wrong"], []),
    "raw": ([False], [True]),
    "language": (["en", "en-GB"], ["de"]),
    "bridges": (["unused.yaml"], ["bridge.yaml"]),
    "gold_tagset": (["ptb"], ["brown"]),
    "gold_format": (["inline", "brown"], []),
    "encoding": (["cp1252"], []),
    "by": ([[]], []),
    "train": (["other.txt"], []),
    "seed": ([7], []),
    "timeout": ([5], []),
    "prediction_format": (["inline"], []),
    "prediction_tagset": (["ptb"], []),
    "gold_columns": (["word=1,tag=2"], ["word=1,tag=3"]),
    "prediction_columns": (["word=1,tag=2", "word=1,tag=3"], []),
}


@pytest.fixture(autouse=True)
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(name, text)


def signed(taggers="gold.txt", corpora="gold.txt", **options):
    return evaluate(taggers, corpora, **options).scores[0].signature


@pytest.mark.parametrize("option", OPTIONS)
def test_each_option_in_both_directions(option):
    table = {
        "gold_columns": {"corpora": "table.tsv"},
        "prediction_columns": {"taggers": "table.tsv"},
    }
    same, different = (
        [signed(**table.get(option, {}), **{option: value}) for value in values]
        for values in VALUES[option]
    )
    assert set(same) == {signed()}
    assert len({signed(), *different}) == 1 + len(different)


def test_the_tags_named_as_punctuation_show():
    named = [signed(punct=False, punct_tags=tags) for tags in (".", "PUNCT", ". DT")]
    assert named[0] == named[1] != named[2]


def test_the_tagger_and_the_rest_of_the_run_leave_no_trace():
    alone = signed("obvious", "sample")
    result = evaluate(["english", lambda words: ["NN"] * len(words)], ["sample", "gold.txt"])
    assert [score.signature == alone for score in result.scores] == [True, True, False, False]
    assert "ptb-upos@" in result.signature and "ptb-upos" not in alone
    assert signed(corpora="sample", taggers="obvious", by="document") == alone


def test_spacing_counts_only_for_raw_text(write):
    spaced = conllu("Go/VERB/_/_ !/PUNCT/_/_")
    paths = (
        write("a.conllu", spaced),
        write("b.conllu", spaced.replace("_\n", "SpaceAfter=No\n", 1)),
    )
    for raw, different in (False, 1), (True, 2):
        assert len({signed("obvious", path, raw=raw) for path in paths}) == different


def test_two_functions_with_one_name_are_two_baselines():
    first, second = (lambda words, tag=tag: [tag] * len(words) for tag in ("NOUN", "VERB"))
    assert signed(baseline=first) != signed(baseline=second)


def test_the_runs_own_signature_follows_its_scores():
    runs = [evaluate("obvious", **given) for given in ({}, {"language": "de"}, {"seed": 1})]
    assert len({run.signature for run in runs}) == 3
    assert "|baseline:derived@1|" in runs[1].signature


def test_the_rules_for_subjects_show_in_an_entropy_signature(write):
    first_words = write("s.yaml", "rules: [{id: s, match: <first>, bracket: subject}]")
    usual, other = (entropy("sample", subject_rules=rules) for rules in (None, first_words))
    assert usual.signature != other.signature
    pairs = zip(usual.results, other.results, strict=True)
    assert [a["scheme"] for a, b in pairs if a["signature"] != b["signature"]] == ["s", "sn"]
