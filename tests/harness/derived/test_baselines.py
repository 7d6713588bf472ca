"""Which baseline a corpus gets, and runs in which each corpus has its own."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness import (
    Corpus,
    difficulty,
    evaluate,
    read_config,
    read_corpus,
    zero_levels,
)


@pytest.fixture(scope="module")
def ud(data):
    """A treebank, without the language that its name gives away."""
    return lambda name: replace(read_corpus(data / "ud" / f"{name}.conllu"), language=None)


def chosen(corpus, **options):
    return zero_levels(corpus, **options).scores[0].baseline


def test_the_gold_says_whether_obvious_suits(ud):
    english, french = ud("en_ewt-ud-dev"), ud("fr_gsd-ud-dev")
    half = Corpus.join([english.select(slice(400)), french.select(slice(300))])
    assert chosen(ud("pcm_nsc-ud-dev")) == chosen(half) == "derived"
    assert chosen(english.select(slice(4))) == chosen(half, language="en") == "obvious"
    assert chosen(french.select(slice(3))) is None
    assert chosen(english, language="fr") == "derived"
    assert chosen(french, baseline="obvious") is None


@pytest.mark.parametrize("tagset", ["ptb", "native"])
def test_fine_tags_get_derived(ud, tagset):
    [score] = evaluate("derived", ud("en_gum-ud-dev"), tagset=tagset).scores
    assert (score.baseline, score.rebalanced["accuracy"]) == ("derived", 0)
    assert 0.55 < score.accuracy < 0.75


def test_a_baseline_from_another_language_does_not_suit(data, ud):
    chinese = f"frequent:{data / 'ud' / 'zh_gsd-ud-dev.conllu'}"
    result = zero_levels(ud("fr_gsd-ud-dev"), baseline=chinese)
    assert result.scores[0].zero_level is None
    assert "under two thirds of the 84.0%" in result.notes[0]
    assert chosen(ud("de_gsd-ud-test"), baseline=chinese.replace("zh_", "de_"))


def test_english_shows_both_levels(ud):
    atis = ud("en_atis-ud-test")
    found = zero_levels(atis)
    [row] = found.to_dict()["results"]
    assert (row["zero_level"]["accuracy"], row["derived"]) == (2727 / 6580, 5881 / 6580)
    for result in found, difficulty(atis):
        assert "41.44%" in result.to_text() and "89.38%" in result.to_text()


FRENCH, WELSH = "la/DET fin/NOUN {}/X\n", "y/DET ci/NOUN {}/X\n"

SAY = """import sys
[train, other] = sys.argv[1:]
assert open(train).read() and other == "{other}"
for line in sys.stdin: print(*(word + "/DET" for word in line.split()))
"""


@pytest.fixture
def project(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, line in ("fr", FRENCH), ("cy", WELSH):
        write(f"p/{language}.txt", "".join(map(line.format, range(700))))
        write(f"p/train {language}.txt", "".join(map(line.format, range(1000, 1010))))
        write(f"p/out/{language}.txt", "".join(map(line.format, range(700))).replace("/X", "/NUM"))
    write("p/say.py", SAY)
    return lambda text: write("p/bench.yaml", text)


LISTED = """corpora:
- {name: french, path: fr.txt, language: fr, train: train fr.txt}
- {name: welsh, path: cy.txt, language: cy, train: train cy.txt, baseline: 'frequent:{train}'}
"""
NAMED = """corpora:
  french: {path: fr.txt, language: fr, train: train fr.txt}
  welsh: {Path: cy.txt, language: cy, train: train cy.txt, baseline: 'frequent:{train}'}
"""


@pytest.mark.parametrize("corpora", [LISTED, NAMED])
def test_each_corpus_has_its_own_options_and_fills_the_blanks(obvious, project, corpora):
    command = f"cmd:{sys.executable} say.py {{train}} {{other}}"
    config = project(
        f"{corpora}taggers:\n- frequent:{{train}}\n- out/{{language}}.txt\n- {command}\n"
    )
    found = json.loads(obvious("bench", config, "--json", "--out", "run").stdout)
    rows = [(r["corpus"], r["tagger"], r["accuracy"], r["baseline"][:8]) for r in found["results"]]
    shown = command.replace(sys.executable, Path(sys.executable).name)
    figures = {"frequent:{train}": 1, "out/{language}.txt": 2 / 3, shown: 1 / 3}
    assert rows == [
        (corpus, tagger, accuracy, baseline)
        for corpus, baseline in [("french", "derived"), ("welsh", "frequent")]
        for tagger, accuracy in figures.items()
    ]
    assert [mean["rebalanced"] for mean in found["averages"]] == [None] * 3
    assert "--baseline derived" in obvious("report", "run", "--export", "t.md").stdout
    assert "--baseline derived" not in obvious("bench", config, "--baseline", "derived").stdout
    plan = read_config(config)
    assert len(evaluate(plan.taggers, plan.corpora).scores) == 6


def test_means_over_one_kind_of_baseline(ud):
    corpora = {"a": {"path": ud("tr_imst-ud-dev")}, "b": {"path": "sample", "baseline": "derived"}}
    result = evaluate("english", corpora)
    [mean] = result.to_dict()["averages"]
    assert mean["rebalanced"] == pytest.approx(
        sum(s.rebalanced["accuracy"] for s in result.scores) / 2
    )


def test_a_name_is_the_files_own_and_a_missing_file_costs_one_row(project):
    result = evaluate("file:p/out/{name}.txt", ["p/fr.txt", "p/train fr.txt"])
    assert [type(row).__name__ for row in result.results] == ["Score", "Failure"]
    with pytest.raises(ObviousError, match=r"p/fr\.txt: it has no language"):
        evaluate("udpipe:{language}.udpipe", "p/fr.txt")
    with pytest.raises(ObviousError, match="Did you mean 'language'"):
        evaluate("obvious", {"a": {"path": "p/fr.txt", "langage": "fr"}})


@pytest.mark.parametrize(
    "taggers",
    ["[brill:{train}]", "[obvious, udpipe:m/{language}.udpipe]", "\n- {name}.conllu", "[{name}]"],
)
def test_a_blank_in_brackets_needs_quotes(project, taggers):
    with pytest.raises(ObviousError, match=r"bench\.yaml:\d.*needs quotes"):
        read_config(project(f"taggers: {taggers}\n"))


@pytest.mark.parametrize("name", ["de_gsd-ud-dev", "zh_gsd-ud-dev"])  # the second resembles Penn's
def test_a_tagset_that_we_do_not_know_needs_no_option(ud, name):
    corpus = ud(name)
    [score] = zero_levels(corpus.with_tags({"tag": corpus.layers["xpos"]})).scores
    assert (score.tagset, score.counts) == (
        "native",
        zero_levels(corpus, tagset="native").scores[0].counts,
    )


def test_sets_of_tags_give_no_derived_level(data):
    [row] = zero_levels(data / "noun-verb" / "dev.conll").to_dict()["results"]
    assert (row["baseline"], row["derived"]) == ("obvious", None)


def test_derived_sets_the_level_for_raw_text_but_cannot_tag_it():
    result = evaluate(["derived", "obvious"], "sample", raw=True, baseline="derived")
    assert [score.baseline for score in result.scores] == ["derived"]
    assert "it needs the gold words" in result.failures[0].error
