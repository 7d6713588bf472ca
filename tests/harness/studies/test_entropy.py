import json
import random
from collections import Counter
from itertools import pairwise
from math import log2

import numpy as np
import pytest
from treebanks import conllu

from obvious_tagger import load
from obvious_tagger.files import shipped
from obvious_tagger.harness.scoring.units import Units
from obvious_tagger.harness.studies.entropy import entropy, letter_entropy
from obvious_tagger.harness.studies.entropy.hypertags import Bracketing
from obvious_tagger.harness.studies.entropy.indicators import Indicators
from obvious_tagger.harness.workbench.examples import failing_examples
from obvious_tagger.tokens import Brackets

TAGGED = """\
The/DET old/ADJ pump/NOUN leaks/VERB oil/NOUN ./PUNCT
It/PRON stops/VERB ./PUNCT
Then/ADV ,/PUNCT a/DET valve/NOUN opens/VERB ./PUNCT
"""
VERB_PHRASES = """\
format: 1
from: upos
rules:
  - id: verb-phrases
    match: <was(VERB) was(NOUN)?>
    bracket: verb-phrase
"""


def shannon(items):
    counts = Counter(items)
    return -sum(n / counts.total() * log2(n / counts.total()) for n in counts.values())


def naive(stream, order):
    grams = [tuple(stream[n : n + order]) for n in range(len(stream) - order + 1)]
    return shannon(grams) - shannon(gram[:-1] for gram in grams)


def assert_counts(record, written):
    stream = written.split()
    assert record["h0"] == pytest.approx(log2(len(set(stream))))
    assert [record[f"h{n}"] for n in (1, 2, 3)] == pytest.approx(
        [naive(stream, n) for n in (1, 2, 3)]
    )


def by_scheme(result):
    return {record["scheme"]: record for record in result.results}


def run(obvious, *arguments):
    done = obvious("entropy", *arguments, "--json")
    assert done.exit_code == 0, done.stderr
    return {record["scheme"]: record for record in json.loads(done.stdout)["results"]}


@pytest.fixture(scope="module")
def ewt(data):
    return by_scheme(entropy(data / "ud" / "en_ewt-ud-test.conllu", ["d+a"], order=4))


def test_independent_values(ewt, data):
    ctetex = by_scheme(entropy(data / "ud" / "en_ctetex-ud-test.conllu"))
    alice = by_scheme(letter_entropy(data / "alice" / "carroll-alice.txt"))
    for record, places, values in [
        (ewt["p"], 4, [3.6288, 2.9456, 2.7060]),
        (ewt["d"], 4, [3.8447, 2.5587, 2.3575]),
        (ctetex["p"], 4, [3.2912, 2.6524, 2.3415]),
        (ctetex["s"], 4, [3.4623, 2.6409, 2.2905]),
        (alice["26 letters"], 3, [4.161, 3.530, 2.922]),
        (alice["27 letters"], 3, [4.045, 3.208, 2.443]),
    ]:
        assert [round(record[f"h{n}"], places) for n in (1, 2, 3)] == values
    assert [round(ewt[name]["h3_per_word"], 3) for name in "pds"] == [2.706, 2.714, 2.821]
    assert [round(ewt[name]["variety"], 1) for name in "dns"] == [0, 2.7, 3.2]
    assert ewt["s"]["control"]["h3"] == pytest.approx(2.83, abs=0.01)


def test_verdicts(ewt):
    assert {name: record["verdict"] for name, record in ewt.items()} == {
        "p": None,
        "a": "no structure",
        "d": "padding",
        "n": "structure",
        "s": "structure",
        "sn": "structure",
        "d+a": "padding",
    }
    assert ewt["s"]["subjects"] == "trees"
    assert ewt["p"]["too_small_for"] == [4]


def test_a_fall_that_random_brackets_share_is_no_structure(data, rule_file):
    whole = rule_file("rules:\n  - id: all\n    match: <any+>\n    bracket: sentence\n")
    found = by_scheme(entropy(data / "ud" / "en_ewt-ud-dev.conllu", whole))["my"]
    assert found["change"]["h3"]["bits"] < -found["change"]["h3"]["margin"]
    assert found["verdict"] == "no structure"
    assert "random brackets" in found["reason"]


@pytest.mark.parametrize("match", ["<any any>", "<any any any>", "<any any> any"])
def test_brackets_in_a_fixed_rhythm_are_padding(data, rule_file, match):
    rhythm = rule_file(f"rules:\n  - id: beats\n    match: {match}\n    bracket: beat\n")
    found = by_scheme(entropy(data / "ud" / "en_ewt-ud-dev.conllu", rhythm))
    assert found["my"]["h3"] < found["my"]["control"]["h3"] < found["p"]["h3"]
    assert found["my"]["verdict"] == "padding"
    assert found["my"]["saving"] < 1 < 5 < found["n"]["saving"]


def test_determiners_are_padding_however_many_tags_they_have(data):
    found = by_scheme(entropy(data / "nltk_data" / "corpora" / "brown"))["d"]
    assert found["variety"] > 0.5
    assert found["verdict"] == "padding"


@pytest.mark.parametrize("seed", range(12))
def test_entropies_agree_with_the_definition(seed):
    chance = random.Random(seed)
    stream = chance.choices(range(chance.choice([1, 2, 5, 300])), k=chance.choice([1, 7, 2000]))
    found = Indicators.of(np.array(stream), 12, Units.stretches(len(stream)))
    for order in range(1, 13):
        expected = pytest.approx(naive(stream, order), abs=1e-9) if order <= len(stream) else None
        assert found.h(order) == expected


def test_intervals_cover_a_markov_chains_entropy():
    stay, covered = 0.8, 0
    truth = -stay * log2(stay) - (1 - stay) * log2(1 - stay)
    for seed in range(300):
        chain = np.cumsum(np.random.default_rng(seed).random(3000) > stay) % 2
        low, high = Indicators.of(chain, 2, Units.stretches(3000)).entropies[2].interval
        covered += low < truth < high
    assert 0.92 <= covered / 300 <= 0.98


def random_spans(chance, start, end, depth=0):
    while depth < 3 and start < end and chance.random() < 0.8:
        left = chance.randrange(start, end)
        start = chance.randint(left + 1, end)
        yield depth, left, start
        yield from random_spans(chance, left, start, depth + 1)


def shapes(symbols):
    """The nesting of each bracket and its number of loose words, wherever they stand."""
    stack = [[]]
    for symbol in symbols:
        if symbol % 2:
            stack.append([f"kind {symbol}"])
        elif symbol:
            closed = stack.pop()
            assert closed[0] == f"kind {symbol - 1}"
            stack[-1].append(str(sorted(closed)))
        else:
            stack[-1].append("word")
    assert len(stack) == 1
    return sorted(stack[0])


def written_naively(spans, start, end):
    for word in range(start, end):
        yield from (2 * depth + 1 for depth, left, _ in spans if left == word)
        yield 0
        yield from (2 * depth + 2 for depth, _, right in spans[::-1] if right == word + 1)


@pytest.mark.parametrize("seed", range(15))
def test_hypertags_nest_and_random_placing_keeps_each_sentences_brackets(seed):
    chance = random.Random(seed)
    starts = np.cumsum([0, *chance.choices(range(1, 10), k=8)])
    spans = [span for edges in pairwise(starts.tolist()) for span in random_spans(chance, *edges)]
    layers = [
        Brackets(
            str(depth), *np.array([s[1:] for s in spans if s[0] == depth], int).reshape(-1, 2).T
        )
        for depth in range(3)
    ]
    tags = np.zeros(starts[-1], int)
    bracketing = Bracketing.of(layers, tags == 0)
    assert bracketing.write(tags)[0].tolist() == list(written_naively(spans, 0, len(tags)))
    moved = bracketing.shuffled(starts, np.random.default_rng(seed)).write(tags)[0].tolist()
    for edges in pairwise(starts.tolist()):
        sentence = list(written_naively(spans, *edges))
        assert shapes(moved[: len(sentence)]) == shapes(sentence)
        del moved[: len(sentence)]


def test_random_places_are_equally_likely():
    starts = np.arange(0, 20_001, 5)
    bracketing = Bracketing.of([Brackets("x", starts[:-1], starts[:-1] + 2)], np.ones(20_000, bool))
    places = np.bincount(bracketing.shuffled(starts, np.random.default_rng(0)).starts % 5)
    assert places == pytest.approx([1000] * 4, rel=0.1)


def test_the_schemes_write_what_the_paper_describes(obvious, write, rule_file):
    path = rule_file(VERB_PHRASES)
    found = run(obvious, write("c.txt", TAGGED), "--scheme", path, "--scheme", f"n+{path}")
    for scheme, written in {
        "p": "D J N V N . P V . R . D N V .",
        "a": "D ( J N V N ) . P V . R ( . D N V ) .",
        "d": "( D ) J N V N . P V . R . ( D ) N V .",
        "n": "D ( J N ) V ( N ) . P V . R . D ( N ) V .",
        "s": "{ D J N } V N . { P } V . R . { D N } V .",
        "sn": "{ D ( J N ) } V ( N ) . { P } V . R . { D ( N ) } V .",
        "my": "D J N [ V N ] . P [ V ] . R . D N [ V ] .",
        "n+my": "D ( J N ) [ V ( N ) ] . P [ V ] . R . D ( N ) [ V ] .",
    }.items():
        assert_counts(found[scheme], written)
    assert found["s"]["subjects"] == "rules"


def test_without_punctuation(obvious, write):
    found = run(obvious, write("c.txt", TAGGED), "--no-punct")
    assert_counts(found["p"], "D J N V N P V R D N V")
    assert_counts(found["s"], "{ D J N } V N { P } V R { D N } V")
    kept = "D J N V N . P V . R . D N V ."
    assert found["p"]["with_punctuation"]["h2"] == pytest.approx(naive(kept.split(), 2))


def test_sentences_without_a_tree_get_subjects_from_the_rules(obvious, write):
    text = conllu(
        "Dogs/NOUN/2/obj chase/VERB/0/root cats/NOUN/2/nsubj:pass", "We/PRON/_/_ left/VERB/_/_"
    )
    found = run(obvious, write("c.conllu", text))["s"]
    assert_counts(found, "N V { N } { P } V")
    assert found["subjects"] == "trees and rules"


def test_whose_tags_are_counted(obvious, write):
    assert run(obvious, write("c.txt", "The pump leaks. It stops."))["p"]["tagger"] == "english"
    penn = run(obvious, write("penn.txt", "Dogs/NNS chase/VBP the/DT old/JJ cat/NN ./."))
    assert_counts(penn["n"], "( NNS ) VBP DT ( JJ NN ) .")
    retagged = run(obvious, write("c.txt", "the/X the/X the/X cat/X"), "-t", "obvious")
    assert_counts(retagged["p"], "D D D N")


def test_schemes_that_cannot_apply_are_named(obvious, write):
    done = obvious("entropy", write("c.tsv", "word\ttag\n" + "un\tQ1\nchat\tQ2\n\n" * 9), "--json")
    assert [record["scheme"] for record in json.loads(done.stdout)["results"]] == ["p", "a"]
    assert "d, n, s, sn left out" in done.stderr
    done = obvious("entropy", write("c.txt", TAGGED), "--language", "de")
    assert "s, sn left out" in done.stderr


def test_a_small_corpus_is_said_to_be(obvious, write):
    printed = obvious("entropy", write("c.txt", TAGGED)).stdout
    assert "too small for H" in printed and "no structure" not in printed
    found = run(obvious, write("c.txt", "Cats/NOUN sleep/VERB"), "--order", 5)
    assert found["p"]["h3"] is found["p"]["h5"] is None
    assert found["n"]["verdict"] == "undecided"


def test_the_seed_moves_only_the_control():
    first, again, other = (by_scheme(entropy("sample", seed=seed))["n"] for seed in (1, 1, 2))
    assert first == again
    assert first["control"] != other["control"]
    assert first["h3"] == other["h3"]


def test_letters_ignore_case_accents_and_tags(obvious, write):
    for text in ("  Café, au\r\nLAIT!\n", "café/NOUN au/ADP lait/NOUN"):
        found = run(obvious, write("c.txt", text), "--letters")
        assert found["26 letters"]["h2"] == pytest.approx(naive("cafeaulait", 2))
        assert found["27 letters"]["h1"] == pytest.approx(naive("cafe au lait", 1))


def test_a_stray_letter_does_not_split_its_word():
    found = letter_entropy([[("encyclopædia", None), ("a" * 100, None)]])
    assert [record["length"] for record in found.results] == [111, 112]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", [], "there are no words"),
        ("./PUNCT !/PUNCT", ["--no-punct"], "only punctuation"),
        (TAGGED, ["--order", "1000"], "from 1 to 30"),
        (TAGGED, ["--scheme", "clause"], "Did you mean 'clauses'?"),
        (TAGGED, ["--scheme", shipped("rules") / "obvious.yaml"], "brackets nothing"),
        (TAGGED, ["--letters", "--scheme", "n"], "counts no tags"),
        ("Кот спит.", ["--letters"], "not a to z"),
        ("Kapı açık kaldı.", ["--letters"], "23.1% of its letters are not a to z"),
        (conllu("a/DET/9/det b/NOUN/0/nsubj"), [], "c.txt:1: the head '9' is no word"),
        (conllu("a/X/2/nsubj b/X/1/obj c/X/0/root"), [], "c.txt:1: the heads of this word lead"),
    ],
)
def test_bad_input(obvious, write, text, options, message):
    done = obvious("entropy", write("c.txt", text), *options)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize("name", ["a", "d", "n", "s", "sn", "clauses"])
def test_the_schemes_examples_hold(name):
    scheme = load(f"schemes/{name}")
    assert all(rule.examples for rule in scheme.rules.rules)
    assert not failing_examples(scheme)
