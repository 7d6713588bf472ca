"""Runs joined into one table, and a gate on an earlier run."""

import json
import re
import shutil

import numpy as np
import pytest
from numbered import inline
from places import ROOT

from obvious_tagger.harness import evaluate, join_runs, load_run

PICK = np.random.default_rng(0)
GOOD = PICK.random(1000) < 0.9
FLAGS = {
    "gold": [True] * 1000,
    "good/mine": GOOD,
    "slip/mine": GOOD & (np.arange(1000) != 7),
    "poor/mine": GOOD & (PICK.random(1000) < 0.8),
    "other": GOOD[::-1],
}


@pytest.fixture(autouse=True)
def files(write, obvious, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, flags in FLAGS.items():
        write(f"{name}.txt", inline(flags))
    obvious("score", "gold.txt", "good/mine.txt", "--out", "old")


def test_joined_runs_give_the_tests_of_one_run(obvious):
    shutil.copy("gold.txt", "renamed.txt")
    obvious("score", "renamed.txt", "poor/mine.txt", "other.txt", "--out", "new")
    joined = json.loads(obvious("report", "old", "new", "--json").stdout)
    together = evaluate(["good/mine.txt", "poor/mine.txt", "other.txt"], "gold.txt").to_dict()
    assert [row["tagger"] for row in joined["results"]] == [
        "mine.txt (old)",
        "mine.txt (new)",
        "other.txt",
    ]
    for rows, key in (
        ("results", "accuracy"),
        ("comparisons", "holm_p_value"),
        ("agreements", "suspects"),
    ):
        assert [row[key] for row in joined[rows]] == [row[key] for row in together[rows]]
    shown = obvious("report", "old", "new", "--html", "both.html", "--export", "both.tex")
    assert shown.exit_code == 0 and "mine.txt (new)" in shown.stdout


def test_scores_with_other_signatures_are_never_paired(obvious):
    obvious("score", "gold.txt", "poor/mine.txt", "--tagset", "core", "--out", "core")
    joined = join_runs(["old", "core"])
    assert [score.corpus for score in joined.scores] == ["gold.txt", "gold.txt (core)"]
    assert not joined.comparisons and re.search("differs in .*tagset", joined.notes[-1])


def test_a_run_that_is_named_twice_is_joined_once():
    assert len(join_runs(["old", "good/../old/"]).scores) == 1


def test_a_released_run_joins_a_new_one():
    released = next(ROOT.glob("tests/**/format-1/run"))
    joined = join_runs([released, "old"])
    expected = [s.accuracy for run in (released, "old") for s in load_run(run).scores]
    assert [score.accuracy for score in joined.scores] == expected
    assert not re.search(r"Average|averages", str(joined))  # no tagger did both corpora
    assert all(score.macro_f1 for score in joined.scores) and "mine.txt" in str(joined)


@pytest.mark.parametrize(("name", "status"), [("good", 0), ("slip", 0), ("poor", 1)])
def test_only_a_significant_loss_fails(obvious, name, status):
    run = obvious(
        "score", "gold.txt", f"{name}/mine.txt", "other.txt", "--no-worse-than", "old", "--json"
    )
    [row] = json.loads(run.stdout)["no_worse_than"]["results"]
    assert run.exit_code == status
    assert (row["only_first"], row["only_second"]) == (0, (GOOD & ~FLAGS[f"{name}/mine"]).sum())


def test_a_loss_shows_where_and_keeps_the_run_to_match(obvious, write):
    config = write(
        "c.yaml", "taggers: [poor/mine.txt]\ncorpora: [gold.txt]\nout: old\nno-worse-than: old"
    )
    for _ in range(2):
        run = obvious("bench", config)
        assert run.exit_code == 1 and "points worse than in old" in run.stderr
    first = int(np.argmax(GOOD & ~FLAGS["poor/mine"]))
    assert re.search(rf"NOUN +VERB .* gold.txt:{first // 10 + 1} .*<{first}>", run.stdout)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["good/mine.txt", "--tagset", "core", "--no-worse-than", "old"], 1, "signature differs"),
        (["other.txt", "--no-worse-than", "old"], 1, "has none of these taggers"),
        (["other.txt", "--no-worse-than", "nowhere"], 2, "is not a saved run"),
    ],
)
def test_what_cannot_be_checked_does_not_pass(obvious, arguments, status, message):
    run = obvious("score", "gold.txt", *arguments)
    assert run.exit_code == status and message in " ".join(run.stderr.split())
