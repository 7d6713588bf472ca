"""`obvious bench paper`, and the stand-off labels of Alice."""

import json

import pytest

from obvious_tagger.harness.studies.paper import paper
from obvious_tagger.harness.studies.paper.alice import chapters


@pytest.fixture(scope="module")
def alice(data):
    return data / "alice" / "carroll-alice.txt"


def test_the_labels_fit_the_text(alice):
    text = "".join(alice.read_text().split())
    for chapter in chapters(alice.parent):
        words, tags = chapter.tokens.words.to_list(), chapter.layers["upos"].to_list()
        assert "".join(words) in text
        assert sum(tag != "PUNCT" for tag in tags) == 1000
        assert {tag for word, tag in zip(words, tags, strict=True) if word == "the"} == {"DET"}


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.rstrip().encode(),
    ],
)
def test_the_text_as_users_save_it(alice, tmp_path, save):
    (copy := tmp_path / "book.txt").write_bytes(save(alice.read_text()))
    expected = [chapter.tokens.sentences() for chapter in chapters(alice)]
    for path in (copy, tmp_path):
        assert [chapter.tokens.sentences() for chapter in chapters(path)] == expected


def test_another_text_is_refused(obvious, alice, write):
    run = obvious("bench", "paper", "--text", write("a.txt", " " + alice.read_text()))
    assert run.exit_code == 2
    assert "a.txt: this is not the edition of Alice" in run.stderr


def test_punctuation_is_counted_once_and_left_out_once(alice):
    def marks(words):
        return ["X" if any(map(str.isalpha, word)) else "PUNCT" for word in words]

    found = paper({"marks": marks}, alice)
    counted, bare = found.study.result.scores[2], found.bare.scores[2]
    assert (bare.tagger, bare.corpus, bare.words, bare.missing_role) == (
        "marks",
        "Alice III",
        1000,
        1,
    )
    assert counted.missing_role == pytest.approx(1000 / counted.words, abs=0.002)


def test_the_papers_sentences(obvious, alice, data):
    sentences = data / "paper-probes.txt"
    run = obvious("bench", "paper", "--text", alice, "--sentences", sentences, "--json")
    rows = json.loads(run.stdout)["results"]
    assert [row["tagger"] for row in rows] == ["obvious", "english"] * 3
    assert (rows[4]["probes"]["missed"], rows[4]["probes"]["count"]) == (12, 14)


def test_the_table(obvious, alice):
    run = obvious("bench", "paper", "--text", alice, "-t", "py:no_such_module:tag")
    shown = " ".join(run.stdout.split())
    assert "ENGCG (paper) 10.80% 3.30% 18.00% 5.20% 11 14" in shown
    assert "The built-in probes stand in" in shown
    assert "no_such_module" in shown
    assert run.exit_code == 1


def test_the_text_from_the_catalogue(alice, tmp_path, monkeypatch):
    (tmp_path / "alice.txt").write_bytes(alice.read_bytes())
    monkeypatch.setenv("OBVIOUS_DATA", str(tmp_path))
    assert [chapter.name for chapter in chapters()] == ["Alice III", "Alice IV"]
