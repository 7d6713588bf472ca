"""Taggers and results in other processes, and adapters from other packages."""

import json
import os
import pickle
import subprocess
import sys

import pytest
from random_rules import random_case

from obvious_tagger import load, regexes
from obvious_tagger.errors import ObviousError
from obvious_tagger.harness import evaluate

# The parent uses polars first, and may import us only in the worker.
FORKING = """
import multiprocessing, polars
def work(task):
    import obvious_tagger as ours
    if task == "tag":
        return ours.load("obvious").tag(["Unseen", "words", "12"])
    from obvious_tagger.harness import evaluate
    try:
        return evaluate("obvious").scores[0].words
    except ours.ObviousError as error:
        return error.advice
{}
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map_async(work, ["tag", "evaluate"]).get(60))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize(
    ("before", "evaluated"),
    [
        ("work('evaluate')", "get_context('spawn')"),
        ("polars.read_csv(b'a')", "get_context('spawn')"),
        ("from obvious_tagger.harness import evaluate", "3822"),
    ],
)
def test_a_forked_worker_tags_and_never_hangs(before, evaluated):
    printed = subprocess.check_output([sys.executable, "-c", FORKING.format(before)], text=True)
    assert str(load("obvious").tag(["Unseen", "words", "12"])) in printed
    assert evaluated in printed


@pytest.mark.parametrize("seed", range(10))
def test_a_copy_tags_alike_without_polars(write, seed, monkeypatch):
    tagger, tokens = random_case(write, seed)
    expected = tagger.tag_batch(tokens).tags.to_list()
    monkeypatch.setattr(regexes, "is_forked", lambda: True)
    monkeypatch.setitem(sys.modules, "polars", None)
    (path := write("r.yaml", "")).unlink()
    copy = pickle.loads(pickle.dumps(tagger))
    assert (copy.tag_batch(tokens).tags.to_list(), copy.digest) == (expected, tagger.digest)
    with pytest.raises(ObviousError, match="bad regular expression: unclosed group"):
        load(write(path.name, """roles: [X]\nrules: [{id: a, match: '<regex("(")>', set: X}]"""))


def test_a_result_travels_without_its_taggers(tmp_path):
    result = evaluate(
        ["english", lambda words: ["NN"] * len(words)], baseline=lambda w: ["X"] * len(w)
    )
    copy = pickle.loads(pickle.dumps(result))
    assert copy.to_dict() == result.to_dict()
    ours, theirs = (run.corpora[0].predictions["english"].last_rules() for run in (result, copy))
    assert ours.to_list() == theirs.to_list()


PLUG_IN = """
from obvious_tagger.harness import Adapter
__version__ = "1.2"
def create(tag, context):
    return lambda words: [tag] * len(words)
ALWAYS = Adapter("always", "TAG", "One tag for every word", create)
"""


def test_an_installed_package_adds_an_adapter(obvious, write, tmp_path, monkeypatch):
    write("site/tiny_tagger.py", PLUG_IN)
    write("site/tiny_tagger-1.2.dist-info/METADATA", "Name: tiny-tagger\nVersion: 1.2\n")
    write(
        "site/tiny_tagger-1.2.dist-info/entry_points.txt",
        "[obvious_tagger.adapters]\nalways = tiny_tagger:ALWAYS\nbroken = absent:ADAPTER\n"
        "frequent = tiny_tagger:ALWAYS\n",
    )
    monkeypatch.syspath_prepend(tmp_path / "site")
    gold = write("gold.txt", "Dogs/NOUN chase/VERB cats/NOUN ./PUNCT\n")
    score, failure = evaluate(["always:NOUN", "broken"], gold).results
    assert (score.tagger, score.version, score.accuracy) == ("always:NOUN", "1.2", 0.5)
    assert "No module named 'absent'" in failure.error
    listed = {
        row["spec"]: row for row in json.loads(obvious("taggers", "--json").stdout)["taggers"]
    }
    assert (listed["always:TAG"]["available"], listed["broken"]["available"]) == (True, False)
    assert "frequent:TRAIN" in listed
