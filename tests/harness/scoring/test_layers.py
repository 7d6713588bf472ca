"""XPOS, features and lemmas. test_alignment.py holds their figures to udeval's."""

import json
import sys

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, load_run, read_corpus, save_run, zero_levels


def conllu(*words):
    """Each word is its form, lemma, UPOS, XPOS and features, between spaces."""
    rows = ("\t".join([str(n), *word.split(), *"____"]) for n, word in enumerate(words, 1))
    return "\n".join(rows) + "\n\n"


@pytest.fixture
def pair(write):
    gold = conllu(
        "Dogs dog NOUN NNS Number=Plur", "ran run VERB VBD Number=Plur|Tense=Past",
        "far far ADV RB _", ". . PUNCT . _",
    )  # fmt: skip
    predicted = conllu(
        "Dogs dog NOUN NN Number=Plur", "ran ran VERB VBD Number=Sing|Tense=Past",
        "far far ADJ RB Degree=Pos", ". . PUNCT . _",
    )  # fmt: skip
    return write("gold.conllu", gold), write("predicted.conllu", predicted)


def test_each_layer_alone_is_as_it_is_among_all(obvious, pair):
    def rows(layer):
        return json.loads(obvious("score", *pair, "--layer", layer, "--json").stdout)["results"]

    every = {row["layer"]: row for row in rows("all")}
    expected = {"upos": 0.75, "xpos": 0.75, "feats": 0.5, "lemma": 0.75, "alltags": 0.25}
    assert {layer: row["accuracy"] for layer, row in every.items()} == expected
    assert all(rows(layer.upper()) == [row] for layer, row in every.items())
    assert every["lemma"]["zero_level"]["accuracy"] == 0.5
    features = {row["feature"]: row["f1"] for row in every["feats"]["breakdowns"]["features"]}
    assert features == {"Degree": 0, "Number": 0.5, "Tense": 1}
    assert "by feature" in obvious("score", *pair, "--layer", "feats", "--details").stdout
    assert evaluate(pair[1], pair[0], layer="lemma", punct=False).scores[0].accuracy == 2 / 3


def test_a_layer_that_one_side_lacks(pair, write):
    result = evaluate(["english", pair[1]], pair[0], layer="all")
    assert [s.layer for s in result.scores if s.tagger == "english"] == ["upos"]
    assert "english has no score for lemma: it gives no lemmas." in result.notes
    assert "gives no XPOS" in evaluate("obvious", pair[0], layer="xpos").failures[0].error
    assert (
        "sample: it has no lemmas, so the layer lemma is left out."
        in evaluate("obvious", layer="all").notes
    )
    with pytest.raises(ObviousError, match="sample: it has no features"):
        evaluate("obvious", layer="feats")


def test_rules_that_read_the_gold_lemmas_get_no_credit_for_them(pair, write):
    rules = write("r.yaml", "roles: [VERB]\nrules: [{id: v, match: <lemma(run)>, set: VERB}]")
    assert evaluate(rules, pair[0]).scores[0].counts["clean"] == 1
    assert "gives no lemmas" in evaluate(rules, pair[0], layer="lemma").failures[0].error


def test_a_function_a_table_and_a_command_give_the_layers_that_they_have(pair, write):
    penn = evaluate(lambda words: ["NNS", "VBD", "JJ", "."], pair[0], layer="xpos")
    table = write("t.tsv", "Dogs\tNNS\tdog\nran\tVBD\trun\nfar\tRB\tfa\n.\t.\t.\n")
    lemmas = evaluate(table, pair[0], layer="lemma", prediction_columns="word=1,tag=2,lemma=3")
    assert penn.scores[0].accuracy == lemmas.scores[0].accuracy == 0.75
    script = write("s.py", f"print(open({str(pair[1])!r}).read())")
    scores = evaluate([f"cmd:'{sys.executable}' '{script}'", pair[1]], pair[0], layer="all").scores
    assert len(scores) == 10 and [s.counts for s in scores[::2]] == [s.counts for s in scores[1::2]]


def test_a_saved_run_keeps_its_layers(pair, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = evaluate(pair[1].name, pair[0].name, layer="all")
    run = save_run(result, tmp_path / "run")
    assert load_run(run).to_dict() == result.to_dict()
    [saved] = (run / "predictions").rglob("*.conllu")
    assert [s.counts for s in evaluate(saved, pair[0], layer="all").scores] == [
        s.counts for s in result.scores
    ]
    load_run(run).save(tmp_path / "page.html")


def test_the_zero_level_is_derived_on_the_layers_values(data):
    corpus = read_corpus(data / "ud/sv_talbanken-ud-dev.conllu")
    levels = {s.layer: s.zero_level["accuracy"] for s in zero_levels(corpus, layer="all").scores}
    assert levels["xpos"] == zero_levels(corpus, tagset="native").scores[0].accuracy
    pairs = list(zip(corpus.tokens.words.to_list(), corpus.lemmas.to_list(), strict=True))
    assert levels["lemma"] == sum(lemma in (word, "") for word, lemma in pairs) / len(pairs)
    [scored] = zero_levels(corpus, layer="feats").corpora
    as_tags = corpus.with_tags({"tag": scored.gold.tags})
    assert levels["feats"] == zero_levels(as_tags, tagset="native").scores[0].accuracy
    assert 0.4 < levels["alltags"] < levels["feats"] < levels["upos"]


def test_a_small_corpus_takes_its_zero_level_from_another(data, pair):
    train = f"derived:{data / 'ud/en_ewt-ud-dev.conllu'}"
    scores = evaluate(pair[1], pair[0], layer="all", baseline=train).scores
    assert [score.baseline for score in scores] == [*[train] * 3, "word", train]
    assert all(score.zero_level["accuracy"] >= 0.25 for score in scores)
