"""`obvious probe`, on sentences small enough to score by eye and on the public files."""

import json
from importlib import import_module
from importlib.util import find_spec

import pytest

from obvious_tagger.harness import evaluate
from obvious_tagger.harness.studies.probes import probe
from obvious_tagger.harness.studies.probes.findings import built_in_probes
from obvious_tagger.harness.taggers.registry import adapters

PAIRS = """\
They dog/VERB us .
The dog/NOUN barks .

We dog/VERB them .
A dog/NOUN sleeps .

They water/VERB it .
The water/NOUN boils .

The run/NOUN ended .
They run/VERB home .
"""
AFTER_THEY = """\
format: 1
name: after-they
roles: [NOUN, VERB]
rules:
  - {id: all, match: <any>, set: NOUN}
  - {id: verbs, match: word(they) <any>, set: VERB}
  - {id: hedge, match: <word(run)>, add: NOUN}
"""


def always(tag):
    return lambda words: [tag] * len(words)


@pytest.mark.parametrize("text", [PAIRS, PAIRS.replace("\n\n", "\r\n"), "\ufeff" + PAIRS])
def test_pairs_and_misses(obvious, write, rule_file, text):
    run = obvious("probe", "-t", rule_file(AFTER_THEY), "-c", write("mine.txt", text), "--json")
    [row] = json.loads(run.stdout)["results"]
    assert (row["words"], row["accuracy"]) == (8, 6 / 8)
    assert row["probes"] == {"count": 4, "right": 3, "missed": 1, "accuracy": 0.75}
    # Offering both roles misses neither, but is not right.
    assert row["controls"] == {"count": 4, "right": 3, "missed": 0, "accuracy": 0.75}
    assert row["pairs"] == {
        "count": 4, "both": 2, "probe_only": 1, "control_only": 1, "neither": 0, "accuracy": 0.5,
    }  # fmt: skip
    assert [(m["words"][0], m["word"], m["said"], m["kind"]) for m in row["misses"]] == [
        ("We", "dog", "NOUN", "probe"),
        ("They", "run", "NOUN|VERB", "control"),
    ]


def test_misses_are_listed(obvious, write, rule_file):
    run = obvious("probe", "-t", rule_file(AFTER_THEY), "-c", write("mine.txt", PAIRS))
    question, answer = run.stdout.splitlines()[:2]
    assert question.startswith("Does a tagger find a word in a rare role")
    assert answer.startswith("In mine.txt, my.yaml gets 75.00% of 4 probes right.")
    assert "We [dog] them . VERB NOUN" in " ".join(run.stdout.split())


def test_chance_neighbours_are_no_pair(write):
    text = "I fish/VERB .\nA fish/NOUN .\nI ford/VERB it .\nWe man/VERB it .\nWe eye/VERB it .\n"
    [found] = probe(always("VERB"), write("mine.txt", text)).findings.values()
    assert (found["probes"]["count"], found["controls"], found["pairs"]) == (5, None, None)


def test_it_is_the_pipeline_of_bench():
    [probed] = probe("obvious").result.results
    [benched] = evaluate("obvious", built_in_probes()).results
    assert (probed.counts, probed.intervals) == (benched.counts, benched.intervals)


@pytest.mark.parametrize("tag", ["VERB", "NOUN"])
def test_one_role_for_every_word_gets_no_built_in_pair(tag):
    [found] = probe(always(tag)).findings.values()
    assert found["pairs"]["count"] == found["probes"]["count"] >= 400
    assert found["pairs"]["both"] == 0 < found["probes"]["right"]
    assert len(found["families"]) == 7
    assert sum(family["pairs"]["count"] for family in found["families"]) == found["pairs"]["count"]


def test_a_failing_tagger_is_a_row(obvious):
    run = obvious("probe", "-t", "py:no_such_module:tag", "-t", "obvious")
    assert run.exit_code == 1
    assert "no_such_module" in run.stdout
    assert "garden-paths" in run.stdout


@pytest.mark.parametrize(("tagset", "verb"), [("upos", "VERB"), ("core", "VERB"), ("ptb", "VB")])
def test_always_verb_on_the_noun_verb_file(data, tagset, verb):
    study = probe(always(verb), data / "noun-verb" / "dev.conll", tagset=tagset)
    assert study.result.scores[0].accuracy == 1571 / 2367


def test_the_papers_sentences(data):
    [found] = probe("obvious", data / "paper-probes.txt").findings.values()
    assert (found["probes"]["missed"], found["probes"]["count"]) == (12, 14)


@pytest.mark.peer
@pytest.mark.parametrize(
    ("tagger", "missed"), [("spacy:en_core_web_sm", 0), ("nltk", 5), ("apertium", 6)]
)
@pytest.mark.usefixtures("started_once")
def test_real_taggers_on_the_papers_sentences(data, missing, monkeypatch, tagger, missed):
    if not adapters()[tagger.partition(":")[0]].available():
        missing(f"the tagger {tagger}")
    if tagger == "nltk":
        monkeypatch.setenv("NLTK_DATA", str(data / "nltk_data"))
        monkeypatch.setattr(import_module("nltk").data, "path", [str(data / "nltk_data")])
    elif tagger != "apertium" and not find_spec("en_core_web_sm"):
        missing("spaCy's en_core_web_sm")
    [found] = probe(tagger, data / "paper-probes.txt").findings.values()
    assert found["probes"]["missed"] == missed
