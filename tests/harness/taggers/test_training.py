"""No tagger is scored on its training text unawares."""

import unicodedata

import pytest

from obvious_tagger import ObviousError, load
from obvious_tagger.harness import evaluate, learn, stats
from obvious_tagger.harness.scoring.training import Training
from obvious_tagger.tokens import Tokens


def text(numbers):
    return "".join(f"The/DET w{n}/NOUN runs/VERB ./PUNCT\n" for n in numbers)


@pytest.fixture(autouse=True)
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("all/train.txt", text(range(100)))
    write("all/test.txt", text(range(100, 140)))


def test_a_folder_that_holds_the_test_file(obvious):
    result = evaluate(["frequent:all", "frequent:all/train.txt"], "all/test.txt")
    assert [type(row).__name__ for row in result.results] == ["Failure", "Score"]
    assert "100.0% of the scored words" in result.failures[0].error
    command = "bench", "-t", "frequent:all", "-c", "all/test.txt"
    assert (obvious(*command).exit_code, obvious(*command, "--allow-overlap").exit_code) == (1, 0)


def test_a_leaking_baseline_sets_no_zero_level():
    result = evaluate("obvious", "all/test.txt", baseline="frequent:all")
    assert result.scores[0].zero_level is None and not result.failures
    assert "--allow-overlap" in result.notes[0]
    assert (
        evaluate("obvious", "all/test.txt", baseline="frequent:all", allow_overlap=True)
        .scores[0]
        .zero_level
    )


@pytest.mark.parametrize(
    ("shared", "said"), [(5, None), (6, "6.0%"), (50, "50.0%"), (51, "failed")]
)
def test_the_two_thresholds(write, shared, said):
    gold = write("gold.txt", text(range(100 - shared, 200 - shared)).upper())
    printed = evaluate("frequent:all/train.txt", gold, baseline=None).to_text()
    assert (said in printed) if said else ("trained on" not in printed)
    assert ("failed" in printed) == (said == "failed")


def test_stated_training_text_is_the_taggers_and_not_the_baselines(obvious, write):
    assert obvious("score", "all/test.txt", "all/test.txt", "--train", "all").exit_code == 1
    write("c.yaml", "corpora: all/test.txt\ntrain: all\nallow-overlap: yes\n")
    assert obvious("bench", "c.yaml").exit_code == 0
    assert [s.tagger for s in evaluate(["obvious", "english"], "all", train="all").scores] == [
        "obvious"
    ]


def test_a_learned_file_remembers_its_text(write):
    learn("all/train.txt", "learned.yaml")
    child = write("child.yaml", "extends: learned.yaml")
    assert evaluate(child, write("few.txt", text([3, 4]))).failures
    assert evaluate(child, "all/test.txt").scores[0].warnings == []
    assert "flatters" in repr(stats(child, "all/train.txt"))
    bare = write("bare.yaml", child.with_name("learned.yaml").read_text().split("trained-on")[0])
    assert load(bare).digest == load(child).digest
    with pytest.raises(ObviousError, match=r"bad\.yaml:1:.*damaged"):
        load(write("bad.yaml", "trained-on: abc!"))


def test_stored_checksums_never_change():
    sentences = [["The", "end"], ["end", "the"], ["Fin"]]
    assert Training.of(Tokens.of(sentences)).checksums.hex() == "c1486c7656f555a024b743c7"


@pytest.mark.parametrize("forms", [("NFC", "NFD"), ("NFD", "NFC")])
def test_frequent_ignores_how_accents_are_stored(write, forms):
    texts = "tôi/PRON học/VERB a/NOUN b/NOUN c/NOUN\n", "học/VERB tôi/PRON\n"
    train, test = (
        write(f"{f}.txt", unicodedata.normalize(f, t)) for f, t in zip(forms, texts, strict=True)
    )
    [score] = evaluate(f"frequent:{train}", test, baseline=None, train=train).scores
    assert score.accuracy == 1
    assert [group["name"] for group in score.breakdowns["known"]] == ["known"]


def test_an_unseen_word_is_like_those_seen_once(write):
    train = write("t.txt", "the/DET " * 9 + "cat/NOUN dog/NOUN run/VERB\n")
    assert evaluate(f"frequent:{train}", [[("emu", "NOUN")]], baseline=None).scores[0].accuracy == 1
