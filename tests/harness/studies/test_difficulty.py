"""`obvious difficulty`, against counts made another way."""

import json

import numpy as np
import pytest
from scipy.stats import spearmanr
from treebanks import conllu

from obvious_tagger import ObviousError, load
from obvious_tagger.files import shipped
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.studies.difficulty import difficulty
from obvious_tagger.harness.studies.difficulty.correlations import correlations, rank_correlation
from obvious_tagger.harness.workbench.examples import failing_examples

TREES = conllu(
    "we/PRON/2/nsubj eat/VERB/0/root ./PUNCT/2/punct",
    "Eat/VERB/0/root now/ADV/1/advmod",  # the same form and frame
    "we/PRON/2/nsubj eat/VERB/0/root fish/NOUN/2/obj",
    "he/PRON/2/nsubj eats/VERB/0/root",
)


@pytest.mark.parametrize(("frames", "source"), [(None, "trees"), ("tags", "tags")])
def test_verbs_differ_by_form_or_frame(write, frames, source):
    [row] = difficulty(write("c.conllu", TREES * 30), frames=frames).rows
    assert row["frames_from"] == source
    assert row["verb_variety"] == {"verbs": 120, "mean": 3, "sd": 0, "min": 3, "max": 3}


def test_every_text_is_measured_from_tags_if_one_has_no_trees(write):
    trees, plain = write("c.conllu", TREES), write("t.txt", "We eat fish.")
    mixed, [alone] = difficulty([trees, plain]).rows, difficulty(trees, frames="tags").rows
    assert [row["frames_from"] for row in mixed] == ["tags", "tags"]
    assert mixed[0]["zipf"] == alone["zipf"]


@pytest.mark.parametrize(("frames", "forms"), [("trees", 3), ("tags", None)])
def test_complements_are_guessed_only_in_english(write, frames, forms):
    found = difficulty(write("c.conllu", TREES * 30), frames=frames, language="de")
    assert found.rows[0]["verb_variety"]["mean"] == forms
    assert ("only from trees" in str(found)) == (forms is None)


def test_constructions(write):
    [row] = difficulty(write("c.conllu", TREES)).rows
    assert row["zipf"]["constructions"]["curve"] == [[1, 2], [2, 1], [3, 1]]
    assert row["verb_variety"]["mean"] is None
    [row] = difficulty(write("c.conllu", TREES), frames="tags").rows
    # Three sentences start with a pronoun and a verb, and two end so.
    assert [count for _, count in row["zipf"]["constructions"]["curve"]] == [3, 2, 1, 1, 1, 1]


def test_cover_counts_words(write):
    relations = [f"rel{n}" for n in range(10)]
    rare = conllu(*(f"a/NOUN/0/root b/NOUN/1/{relation}" for relation in relations))
    common = conllu("we/PRON/2/nsubj eat/VERB/0/root fish/NOUN/2/obj") * 5
    [row] = difficulty(write("c.conllu", rare + common)).rows
    assert row["zipf"]["constructions"]["coverage"] == {"10": 33 / 35, "100": 1}


def test_the_slope_of_a_perfect_zipf_text():
    words = [(f"w{rank}", "NOUN") for rank in range(1, 7) for _ in range(60 // rank)]
    [row] = difficulty(Corpus.of_pairs("zipf", [words]), baseline=None).rows
    assert row["zipf"]["words"]["slope"] == pytest.approx(-1)


def test_windows_are_seeded_and_fair():
    verbs = np.random.default_rng(0).integers(150, size=400).tolist()
    corpus = Corpus.of_pairs("verbs", [[(f"v{n}", "VERB")] for n in verbs])
    counts = [len(set(verbs[start : start + 80])) for start in range(321)]
    first, again, other = (
        difficulty(corpus, baseline=None, seed=seed, language="en").rows[0]["verb_variety"]
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert (first["mean"], first["sd"]) == pytest.approx((np.mean(counts), np.std(counts)), abs=0.3)


def test_plain_text(obvious, write):
    run = obvious("difficulty", write("t.txt", "She has opened the door. " * 90), "--json")
    [row] = json.loads(run.stdout)["results"]
    assert (row["zero_level"], row["tags_from"], row["frames_from"]) == (None, "english", "tags")
    assert (row["verb_variety"]["verbs"], row["verb_variety"]["mean"]) == (90, 1)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("c.conllu", TREES.replace("\t2\tobj", "\t9\tobj"), "c.conllu:10: the head '9'"),
        ("de.txt", "Der Hund bellt sehr laut. " * 60, "english is for 'en'"),
        ("empty.txt", "\n", "no word"),
    ],
)
def test_bad_input(write, name, text, message):
    with pytest.raises(ObviousError, match=message):
        difficulty(write(name, text))


def test_rank_correlation():
    x, y = np.random.default_rng(0).integers(9, size=(2, 30)).tolist()
    assert rank_correlation(list(zip(x, y, strict=True)))[0] == pytest.approx(spearmanr(x, y)[0])
    assert rank_correlation([(1, 1), (1, 2), (1, 3)]) == (None, None, None)
    rho, (low, high), _ = rank_correlation([(n, n) for n in range(5)])
    assert low < 0.5 < rho == high == 1


def test_the_interval_covers_the_truth():
    draws = np.random.default_rng(0).multivariate_normal([0, 0], [[1, 0.6], [0.6, 1]], (400, 20))
    truth = 6 / np.pi * np.arcsin(0.6 / 2)
    intervals = [rank_correlation(pairs.tolist())[1] for pairs in draws]
    assert 0.92 < np.mean([low < truth < high for low, high in intervals]) < 0.985


def test_unrelated_errors_are_seldom_said_to_be_predicted():
    chance, [shape] = np.random.default_rng(0), difficulty([[("go", "VERB")]]).rows

    def text():
        zero, verbs, words, slope, cover, errors = chance.random(6)
        zipf = {
            "words": {"slope": words},
            "constructions": {"slope": slope, "coverage": {"10": cover}},
        }
        drawn = {"zero_level": {"accuracy": zero}, "verb_variety": {"mean": verbs}, "zipf": zipf}
        return shape | drawn | {"errors": {"tagger": errors}}

    runs = [list(correlations([text() for _ in range(15)])) for _ in range(200)]
    assert (
        np.mean([any(row.interval[0] * row.interval[1] > 0 for row in run) for run in runs]) > 0.12
    )
    assert np.mean([any(row.p_value < 0.05 for row in run) for run in runs]) < 0.07


def test_errors_are_correlated_across_genres(write, tmp_path):
    # Genre n has n different verbs, and the tagger knows only the first.
    for n in range(1, 7):
        write(f"corpus/g{n}/a.txt", "".join(f"v{k % n}/VERB\n" for k in range(120)))
    found = difficulty(
        tmp_path / "corpus",
        lambda words: ["VERB" if word == "v0" else "NOUN" for word in words],
        baseline=None,
        language="en",
    )
    assert [row["genre"] for row in found.rows] == [None, "g1", "g2", "g3", "g4", "g5", "g6"]
    assert [*found.rows[4]["errors"].values()] == [0.75]
    [verbs] = [row for row in found.correlations if row.measure == "verb_variety"]
    assert (verbs.texts, verbs.rho) == (6, 1)


def test_the_examples_of_the_frames():
    assert not list(failing_examples(load(shipped("rules") / "data" / "verb-frames.yaml")))


@pytest.mark.parametrize(("name", "independent"), [("ewt", 65), ("atis", 31)])
def test_treebanks(data, name, independent):
    row = difficulty(data / "ud" / f"en_{name}-ud-test.conllu").rows[0]
    assert row["verb_variety"]["mean"] == pytest.approx(independent, abs=3)
