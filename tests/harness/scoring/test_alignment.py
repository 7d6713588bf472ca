"""Alignment, against `udeval` and worked cases."""

import io
import random

import pytest
from udtools import udeval

from obvious_tagger import ObviousError
from obvious_tagger.harness import evaluate
from obvious_tagger.harness.files.reading import parse
from obvious_tagger.harness.scoring.align import align


def partners(gold, predicted):
    return align(parse(gold, "gold", "words"), parse(predicted, "predicted", "words")).tolist()


def test_the_czech_pair_equals_udeval(data):
    result = evaluate(data / "czech-pair/udpipe.conllu", data / "czech-pair/gold.conllu")
    [score] = result.scores
    found = score.alignment
    assert (score.words, found["predicted"], found["aligned"]) == (18609, 18665, 18572)
    assert (score.counts["clean"], score.counts["untagged"]) == (17893, 37)
    shares = [round(100 * found[key], 2) for key in ("word_f1", "tag_f1", "aligned_accuracy")]
    assert shares == [99.65, 96.01, 96.34]
    assert score.baseline == "derived"


UDEVAL = {
    "upos": "UPOS",
    "xpos": "XPOS",
    "feats": "UFeats",
    "lemma": "Lemmas",
    "alltags": "AllTags",
}
# Values that would be sets, negations or other spellings if they were taken for tags.
COLUMNS = [
    ["_", "a", "A", "a|b", "!a"],
    ["NOUN", "VERB"],
    ["_", "NN", "nn", "NN|SIN", "SIN|NN", "SIN"],
    ["_", "Typo=Yes", "Case=Nom|Number=Sing", "Number=Sing|Case=Nom", "Case=Nom|Number[psor]=Sing"],
]


def assert_as_udeval(gold, predicted, **options):
    texts = (io.StringIO(path.read_text("utf-8")) for path in (gold, predicted))
    theirs = udeval.evaluate(*(udeval.load_conllu(text, "x", {}) for text in texts))
    scores = evaluate(predicted, gold, layer="all", **options).scores
    assert [score.layer for score in scores] == [*UDEVAL]
    for ours in scores:
        expected, found = theirs[UDEVAL[ours.layer]], ours.alignment
        assert (found["aligned"], ours.counts["clean"]) == (
            theirs["Words"].correct,
            expected.correct,
        )
        figures = ours.accuracy, found["tag_f1"], found["aligned_accuracy"]
        assert figures == pytest.approx((expected.recall, expected.f1, expected.aligned_accuracy))
    return scores


def test_each_layer_of_the_czech_pair_equals_udeval(data):
    scores = assert_as_udeval(data / "czech-pair/gold.conllu", data / "czech-pair/udpipe.conllu")
    assert [score.baseline for score in scores] == [*["derived"] * 3, "word", "derived"]
    assert len({score.signature for score in scores}) == 5


def random_conllu(pick, text):
    """The text in random sentences, tokens and multiword tokens, with random tags."""
    lines, number = [], 0
    while text:
        size = pick.choice([1, 1, 2, 2, 3])
        token, text = text[:size], text[size:]
        words = [token]
        if pick.random() < 0.2:
            words = pick.choices(["a", "B", "b", "ab", token], k=pick.choice([2, 3]))
            lines.append(f"{number + 1}-{number + len(words)}\t{token}" + "\t_" * 8)
        for word in words:
            labels = "\t".join(map(pick.choice, COLUMNS))
            lines.append(f"{number + 1}\t{word}\t{labels}\t{number}\tdep\t_\t_")
            number += 1
        if not text or pick.random() < 0.1:
            lines, number = [*lines, ""], 0
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("seed", range(60))
def test_random_tokenisations_equal_udeval(write, seed):
    pick = random.Random(seed)
    text = "".join(pick.choices("ab", k=150))
    gold, predicted = random_conllu(pick, text), random_conllu(pick, text)
    assert_as_udeval(write("g.conllu", gold), write("p.conllu", predicted), baseline=None)


def test_escapes_and_quotes_are_the_same_words():
    assert partners('( " a/b ” )', "-LRB- `` a\\/b '' -RRB-") == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("seed", range(40))
def test_a_rewritten_or_dropped_word_costs_that_word_alone(seed):
    pick = random.Random(seed)
    words = [f"{'w' * pick.randint(1, 5)}{n}" for n in range(60)]
    changed, expected = [], []
    for word in words:
        fate = pick.choices(["kept", "dropped", "rewritten"], [30, 1, 1])[0]
        expected.append(len(changed) if fate == "kept" else -1)
        changed += {"kept": [word], "dropped": [], "rewritten": [word[:1] + "?"]}[fate]
    assert partners(" ".join(words), " ".join(changed)) == expected


def test_an_address_cut_into_many_pieces_costs_one_word():
    pieces = [f"p{n}" for n in range(100)]
    assert partners(f"see {'%'.join(pieces)} now", f"see {' '.join(pieces)} now") == [0, -1, 101]


def test_added_text_is_an_error():
    with pytest.raises(ObviousError, match="the text ends"):
        partners("We left", "We left" + " again" * 50)


def test_different_texts_are_an_error_that_shows_where():
    with pytest.raises(ObviousError) as caught:
        partners("We left .\nThe cat sat on a mat", "We left .\n\nDogs bark at night")
    assert str(caught.value).startswith("predicted:3: the words differ from those at gold:2")
    assert "The cat sat" in str(caught.value)


def test_a_cut_off_prediction_is_an_error():
    words = [f"w{n}" for n in range(1000)]
    with pytest.raises(ObviousError, match="the text ends"):
        partners(" ".join(words), " ".join(words[:900]))
