"""Random corpora in every shape come back as they were, or are refused. Never anything else."""

import random

import pytest
from shapes import DECLARED, SHAPES

from obvious_tagger import ObviousError, files
from obvious_tagger.harness import read_corpus
from obvious_tagger.harness.files import source
from obvious_tagger.harness.formats import jsonl, parquet, tei

AWKWARD = ["1/2", "#", "<", "_", "NA", ",", ";", '"', "12", "&", "é", "*", "word", "O", "-", "a_b"]
PLAIN = "The the kettle boiled We drank tea in a cold yard and It was to be Ann left I . ?"
TAGSETS = [
    ["NOUN", "VERB", "DET", "ADJ", "PUNCT", "X"],
    ["NN", "VBD", "DT", "PRP$", ".", "IN"],
    ["ART", "VVFIN", "ADJD", "PPER", "KON", "NN"],
    ["subst:sg", "fin:pl", "adj:sg", "interp", "prep:gen"],
]


def random_corpus(seed, size):
    pick, tags = random.Random(seed), TAGSETS[seed % len(TAGSETS)]
    words = PLAIN.split() * 2 + AWKWARD
    return [
        [(pick.choice(words), pick.choice(tags)) for _ in range(pick.randint(1 + (not n), 8))]
        for n in range(size)
    ]


def saved(folder, content):
    (path := folder / "corpus").write_bytes(content.encode() if type(content) is str else content)
    return path


def read_back(path):
    corpus = read_corpus(path)
    [tags] = corpus.layers.values()
    words = corpus.tokens.words.to_list()
    return corpus.tokens.by_sentence(list(zip(words, tags.to_list(), strict=True)))


def check(folder, shape, seed, size):
    """Whether it was read."""
    sentences = random_corpus(seed, size)
    try:
        assert read_back(saved(folder, SHAPES[shape](sentences))) == sentences
    except ObviousError:
        return False
    return True


@pytest.mark.parametrize("shape", SHAPES)
def test_a_corpus_comes_back_or_is_refused(tmp_path, shape):
    assert all(check(tmp_path, shape, seed, 25) for seed in range(4))
    for seed in range(4, 8):
        assert check(tmp_path, shape, seed, 2) or shape not in DECLARED


@pytest.mark.parametrize("shape", SHAPES)
def test_where_the_pieces_end_does_not_matter(tmp_path, monkeypatch, shape):
    monkeypatch.setattr(files, "BLOCK_BYTES", 400)
    monkeypatch.setattr(source, "SAMPLE_CHARACTERS", 400)
    monkeypatch.setattr(source, "PASSAGE_BYTES", 50)
    for module, name in (jsonl, "BATCH_WORDS"), (jsonl, "SAMPLE_WORDS"), (tei, "BATCH_WORDS"):
        monkeypatch.setattr(module, name, 30)
    monkeypatch.setattr(parquet, "BATCH_ROWS", 23)
    assert check(tmp_path, shape, 0, 30)


def damage(pick, content):
    damaged = bytearray(content.encode() if type(content) is str else content)
    for _ in range(pick.randint(1, 3)):
        at = pick.randrange(len(damaged) + 1)
        mark = pick.choice(["", *'\t\n ",;/_<>[]{}#^$\\&-.19'])
        damaged[at : at + pick.choice([0, 1, 1, 9])] = mark.encode()
    return bytes(damaged)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_damaged_file_is_read_or_refused_with_its_place(tmp_path, shape):
    pick = random.Random(shape)
    for seed in range(5):
        path = saved(tmp_path, damage(pick, SHAPES[shape](random_corpus(seed, 2))))
        try:
            corpus = read_corpus(path)
        except ObviousError as error:
            assert error.place.path == str(path)
            assert error.advice
        else:
            assert all(corpus.tokens.sentences())
            assert sum(map(len, corpus.tokens.sentences())) == len(corpus)
