"""`obvious audit --sieve`, on corpora whose rare roles are known."""

import random
from collections import Counter

import pytest

from obvious_tagger import ObviousError
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.studies.sieve import sieve


def after_they(words):
    return ["VERB" if before == "they" else "NOUN" for before in ["", *words[:-1]]]


# Water is a verb once in 50, and the tagger takes 19 of the nouns for verbs.
CORPUS = "they water/VERB it\n" + "they water/NOUN\n" * 19 + "the water/NOUN\n" * 30
PROBES = "they water/VERB it\nthe water/NOUN\n" * 12


def test_sieving_raises_the_corpus_score_and_lowers_the_probes(write):
    [found] = sieve(after_they, write("c.txt", CORPUS), write("p.txt", PROBES)).findings.values()
    meshes = found["sieve"]["meshes"]
    # The one verb is sieved by parts that have none. Its part also has two of the mistaken nouns.
    assert [row["accuracy"] for row in meshes] == [31 / 50, 32 / 50] + [49 / 50] * 4
    assert [row["probes"]["accuracy"] for row in meshes] == [1, 1, 0, 0, 0, 0]
    assert {row["controls"]["accuracy"] for row in meshes} == {1}
    assert found["sieve"]["corpus_rises"] and found["sieve"]["probes_fall"]


def test_sieving_by_another_corpus_need_not_help(write):
    train = str(write("t.txt", "water/VERB\nwater/NOUN\nwater/VERB\n" * 2))
    study = sieve(after_they, write("c.txt", CORPUS), write("p.txt", PROBES), train=train)
    [found] = study.findings.values()
    assert [row["accuracy"] for row in found["sieve"]["meshes"]] == [31 / 50] * 5 + [1 / 50]
    assert not found["sieve"]["corpus_rises"] and not found["sieve"]["probes_fall"]


def test_the_sieve_command(obvious):
    run = obvious("audit", "-t", "obvious", "-t", "py:no_such_module:tag", "--sieve")
    assert run.exit_code == 1
    assert "Sieving obvious on sample" in run.stdout
    assert "no_such_module" in run.stdout


def test_a_word_is_sieved_by_the_other_parts_of_the_corpus(write):
    chance = random.Random(0)
    gold = [
        (f"w{chance.randrange(40)}", chance.choice(["NOUN"] * 4 + ["VERB"])) for _ in range(320)
    ]
    said = [chance.choice(["NOUN", "VERB"]) for _ in gold]

    def right(place, least):
        word, tag = gold[place]
        uses = Counter(t for n, (w, t) in enumerate(gold) if w == word and n // 40 != place // 40)
        if uses.total() < 5 or uses[said[place]] / uses.total() >= least:
            return said[place] == tag
        return max(sorted(uses), key=uses.get) == tag

    def tagger(words):
        return said if len(words) == len(gold) else after_they(words)

    study = sieve(tagger, Corpus.of_pairs("c", [gold]), write("p.txt", PROBES), baseline=None)
    for step in study.findings["c", "tagger"]["sieve"]["meshes"]:
        assert step["accuracy"] == sum(right(n, step["mesh"]) for n in range(320)) / 320


def test_knowing_the_answers_is_no_rise():
    [held_out] = sieve("english").findings.values()
    seen = sieve("english", train="sample")
    assert held_out["sieve"]["corpus_change"] < 0
    assert seen.findings["sample", "english"]["sieve"]["corpus_change"] > 0
    assert "has seen its answers" in " ".join(seen.report().explanations)


def test_the_training_corpus_is_never_written_over(write):
    train = write("t.csv", "word,tag\n" + "water,VERB\n" * 6)
    study = sieve(after_they, write("c.txt", CORPUS), write("p.txt", PROBES), train=str(train))
    with pytest.raises(ObviousError):
        study.save(train)
    assert train.read_text().startswith("word,tag")


def test_punctuation_that_is_not_scored_is_not_counted(write):
    corpus = str(write("c.txt", "water/NOUN -/PUNCT\n" * 30 + "water/NOUN -/SYM\n" * 5))
    study = sieve(after_they, corpus, write("p.txt", PROBES), train=corpus, punct=False)
    [found] = study.findings.values()
    assert [step["accuracy"] for step in found["sieve"]["meshes"]] == [35 / 40] + [1] * 5
