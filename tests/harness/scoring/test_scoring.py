"""Outcomes and figures, against worked cases and a plain count."""

import json
import random

import pytest
from places import CASES

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate, rebalance

CASE = CASES / "scoring"
TAGS = ["NOUN", "VERB", "AUX", "ADJ", "PUNCT"]


def test_the_worked_case():
    [score] = evaluate(
        CASE / "prediction.txt", CASE / "gold.txt", baseline=CASE / "baseline.txt"
    ).scores
    assert score.counts == {"clean": 6, "extra": 2, "wrong": 1, "untagged": 1}
    assert (score.words, score.accuracy, score.missing_role, score.wrong_extra) == (
        10,
        0.6,
        0.2,
        0.3,
    )
    assert score.zero_level == {
        "accuracy": 0.5,
        "missing_role": 0.5,
        "wrong_extra": 0.2,
        "untagged": 0.3,
    }
    assert score.rebalanced == pytest.approx(
        {"accuracy": 0.2, "missing_role": 0.4, "wrong_extra": 1.5}
    )
    assert (score.hard_accuracy, score.tags_per_word, score.sentence_accuracy) == (0.6, 1.1, 0)
    noun = next(row for row in score.breakdowns["tags"] if row["tag"] == "NOUN")
    assert (noun["precision"], noun["recall"]) == (0.5, 0.5)


def test_rebalancing():
    assert rebalance(0.97, 0.807) == pytest.approx(0.84456, abs=1e-5)
    assert rebalance(0.4, 0.5) == pytest.approx(-0.2)
    assert rebalance(1, 1) is None
    with pytest.raises(ObviousError, match="97 is not a fraction"):
        rebalance(97, 80.7)


@pytest.fixture
def score(write):
    def score(gold, predicted, baseline=None, **settings):
        baseline = write("zero.txt", baseline) if baseline else None
        paths = write("predicted.txt", predicted), write("gold.txt", gold)
        return evaluate(*paths, baseline=baseline, **settings).scores[0]

    return score


def test_a_perfect_baseline_leaves_nothing_to_rebalance(score):
    found = score("a/NOUN b/VERB", "a/NOUN b/ADJ", baseline="a/NOUN b/VERB")
    assert found.rebalanced == {"accuracy": None, "missing_role": None, "wrong_extra": None}
    assert found.hard_accuracy is None


def test_negation_comes_after_mapping(score):
    gold, predicted = "a/!VERB b/!VERB c/!VERB|ADJ", "a/AUX b/NOUN c/ADJ|NOUN"
    assert list(score(gold, predicted).counts.values()) == [2, 1, 0, 0]
    assert list(score(gold, predicted, tagset="core").counts.values()) == [1, 1, 1, 0]


def test_core_merges_what_the_paper_does_not_tell_apart(score):
    gold = "a/PROPN b/AUX c/CCONJ d/INTJ e/PRON"
    assert score(gold, "a/NOUN b/VERB c/SCONJ d/SYM e/NOUN", tagset="core").accuracy == 0.8


def test_punctuation_can_be_left_out(score):
    found = score("a/NOUN ./PUNCT b/VERB", "a/NOUN ./PUNCT b/PUNCT", punct=False)
    assert (found.words, found.accuracy, found.alignment["word_f1"]) == (2, 0.5, 1)


@pytest.mark.parametrize("gold", ["", "just/_ words/_\n"])
def test_nothing_to_score_is_an_error(score, gold):
    with pytest.raises(ObviousError, match="no labelled word"):
        score(gold, gold)


def test_one_tag_for_every_word_is_flagged(score):
    found = score("a/NOUN b/VERB " * 20, "a/NOUN b/NOUN " * 20)
    assert found.warnings == ["degenerate output: 100% of the words are tagged NOUN"]


def random_labels(seed, lengths):
    pick = random.Random(seed)
    return [
        [set(pick.sample(TAGS, pick.choice([0, 1, 1, 1, 2]))) for _ in range(n)] for n in lengths
    ]


def inline(sentences):
    return "\n".join(" ".join(f"w/{'|'.join(tags) or '_'}" for tags in s) for s in sentences)


@pytest.mark.parametrize("seed", range(10))
def test_counts_equal_a_plain_count_and_add_up(score, seed):
    lengths = random.Random(seed).choices(range(3, 9), k=12)
    gold, predicted = random_labels(seed, lengths), random_labels(~seed - 50, lengths)
    expected = dict.fromkeys(["clean", "extra", "wrong", "untagged"], 0)
    for wanted, given in zip(gold, predicted, strict=True):
        for g, p in zip(wanted, given, strict=True):
            kind = "untagged" if not p else "wrong" if not p & g else "extra" if p - g else "clean"
            expected[kind] += bool(g)
    whole = score(inline(gold), inline(predicted))
    assert whole.counts == expected
    assert sum(expected.values()) == whole.words
    halves = [score(inline(gold[p]), inline(predicted[p])).counts for p in (slice(5), slice(5, 12))]
    assert {key: halves[0][key] + halves[1][key] for key in expected} == expected
    assert score(inline(gold), inline(gold)).accuracy == 1


def test_known_values_of_real_output(data):
    folder = data / "tagger-output"
    files = [folder / "udpipe.conllu", folder / "spacy_sm.pretok.tsv"]
    udpipe, spacy = evaluate(files, folder / "ewt200.gold.conllu").scores
    assert (udpipe.words, udpipe.counts["clean"], spacy.counts["clean"]) == (4267, 3953, 4001)
    assert spacy.own_tagset["accuracy"] == 4084 / 4267


def test_an_english_zero_level_is_not_applied_to_another_language(data):
    result = evaluate(
        "obvious",
        [data / "ud" / f"{n}-ud-test.conllu" for n in ("de_gsd", "vi_vtb", "en_atis")],
        baseline="obvious",
    )
    assert [score.zero_level is None for score in result.scores] == [True, True, False]
    assert "--baseline derived" in result.notes[0]
    assert (
        evaluate("obvious", "sample", language="cs", baseline="obvious").scores[0].rebalanced
        is None
    )


def test_the_signature_follows_the_content_not_the_file(write):
    def signature(name, text, **settings):
        return evaluate("obvious", write(name, text), **settings).signature

    first = signature("a.txt", "Go/VERB on/ADP\n")
    assert first == signature("b.csv", "word;tag\r\nGo;verb\r\non;adp\r\n")
    assert first != signature("c.txt", "Go/VERB on/ADV\n")
    assert first != signature("a.txt", "Go/VERB on/ADP\n", punct=False)


def test_penn_traces_are_no_words(write):
    traced = [
        [("*", "-NONE-")],
        [("Go", "VB"), ("*T*-1", "-NONE-"), ("home", "NN"), ("0", "-NONE-")],
    ]
    file = write("p.txt", "Go/VB *T*-1/-NONE- home/NN\n")
    for gold in traced, file:
        scores = evaluate([file, lambda words: ["VB", "NN"]], gold).scores
        assert [(s.words, s.sentences, s.accuracy) for s in scores] == [(2, 1, 1)] * 2


def test_each_score_says_how_its_files_were_read(obvious, write):
    table = write("t.csv", "word,gold,predicted\nThe,DET,DET\ndog,NOUN,VERB\n")
    [row] = json.loads(obvious("score", table, "--json").stdout)["results"]
    assert (row["accuracy"], row["read_as"]["prediction"]["tagset"]) == (0.5, "upos")
    printed = obvious("score", table).stdout
    assert "tag=gold), upos tags" in printed and "tag=predicted), upos tags" in printed
    assert "both gold tags and predictions" in obvious("score", write("g.txt", "a/DET b/X")).stderr


def test_a_column_that_a_tagger_passed_through_is_not_its_own_score(write):
    def treebank(name, upos, xpos):
        rows = f"1\tthe\t_\tDET\tDT\t_\t_\t_\t_\t_\n2\tend\t_\t{upos}\t{xpos}\t_\t_\t_\t_\t_\n\n"
        return write(name, rows * 60)

    gold = treebank("gold.conllu", "NOUN", "NN")
    made = [treebank("copied.conllu", "VERB", "NN"), treebank("own.conllu", "VERB", "VB"), gold]
    scores = evaluate(made, gold, baseline=None).scores
    assert [s.own_tagset and s.own_tagset["accuracy"] for s in scores] == [None, 0.5, 1]


def test_a_tagger_for_another_language_is_pointed_out(data):
    result = evaluate(["obvious", "german"], data / "ud" / "de_gsd-ud-dev.conllu")
    english, german = (score.warnings for score in result.scores)
    assert (english, german) == (["it is for 'en', and this text is in another language"], [])
