"""`baseline` and `score` keep only counts of a very large corpus, and print the same figures."""

import json
import random
import re

import pytest
from places import ROOT

from obvious_tagger.harness import corpus, read_corpus
from obvious_tagger.harness.corpus import shelf
from obvious_tagger.harness.files import source
from obvious_tagger.harness.pipeline import run
from obvious_tagger.harness.pipeline.in_pieces import score_in_pieces
from obvious_tagger.harness.scoring import align

SAMPLE = read_corpus(ROOT / "corpora" / "sample.conllu")
PAIRS = list(zip(SAMPLE.tokens.words.to_list(), SAMPLE.layers["upos"].to_list(), strict=True))
SENTENCES = SAMPLE.tokens.by_sentence(PAIRS)
PENN = {"NOUN": "NN", "VERB": "VBZ", "DET": "DT", "ADP": "IN", "PUNCT": ".", "PRON": "PRP"}


def conllu(sentences, documents=False, penn=False):
    lines = []
    for number, sentence in enumerate(sentences):
        if documents and number % 20 == 0:
            lines += [f"# newdoc id = d{number}", f"# genre = g{number % 3}"]
        for n, (word, tag) in enumerate(sentence, 1):
            tags = ["_", PENN.get(tag, "RB")] if penn else [tag, PENN.get(tag, "RB")]
            lines.append(
                "\t".join([str(n), word, "_", *(["_", "_"] if tag == "_" else tags), *"_____"])
            )
        lines.append("")
    return "\n".join(lines) + "\n"


def mistagged(seed, recut=False):
    """With `recut`, some words are split or lost, and the sentences end anywhere."""
    pick, sentences = random.Random(seed), [[]]
    for sentence in SENTENCES:
        for word, tag in sentence:
            ways = [[word], [word[:1], word[1:] or "x"], []]
            words = pick.choices(ways, [200, 6 * recut, recut])[0]
            sentences[-1] += [(w, tag if pick.random() < 0.8 else "NOUN") for w in words]
            sentences += [[]] if recut and pick.random() < 0.05 else []
        sentences += [] if recut else [[]]
    return list(filter(None, sentences))


@pytest.fixture
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("gold", conllu(SENTENCES, documents=True))
    write("plain", conllu(SENTENCES))
    write("penn", conllu(SENTENCES, penn=True))
    write("gaps", conllu([[(w, "_") for w, _ in s] for s in SENTENCES[:90]] + SENTENCES[90:]))
    write("a", conllu(mistagged(1)))
    write("b", conllu(mistagged(2, recut=True)))
    write("c", conllu(mistagged(3, recut=True), penn=True))
    write("tags", "\n".join(" ".join(tag for _, tag in s) for s in mistagged(5)))
    write("short", conllu(mistagged(4)[:200]))
    (tmp_path / "folder").mkdir()
    for n in range(0, len(SENTENCES), 50):
        traced = [
            [("*", "-NONE-"), *((w, PENN.get(t, "RB")) for w, t in s)] for s in SENTENCES[n:][:50]
        ]
        write(f"folder/{n:03}.tsv", "\n\n".join("\n".join(map("\t".join, s)) for s in traced))


@pytest.mark.parametrize(
    ("command", "is_counted"),
    [
        ("baseline gold --by document", True),
        ("baseline plain --language fi --no-punct", True),
        ("baseline penn gaps --tagset core", True),
        ("baseline folder", True),
        ("score gold a b c short tags", True),
        ("score gaps b c --baseline none", True),
        ("score penn c --tagset native", True),
        ("score gold a --train short --allow-overlap", False),
        ("score gold a --layer xpos --baseline none", False),
        ("score gold a --html page.html", False),
        ("score gold a --out run", False),
    ],
)
def test_the_figures_are_the_same(files, obvious, monkeypatch, command, is_counted):
    def printed():
        text = obvious(*command.split(), "--json").stdout
        return json.loads(re.sub(r'(?<="words_per_second": )[\d.e+]+', "0", text))

    whole, calls = printed(), []
    monkeypatch.setattr(run, "score_in_pieces", lambda *a: calls.append(a) or score_in_pieces(*a))
    monkeypatch.setattr(shelf, "KEPT_WORDS", 1000)
    monkeypatch.setattr(source, "PASSAGE_BYTES", 2000)
    monkeypatch.setattr("obvious_tagger.files.BLOCK_BYTES", 3000)
    monkeypatch.setattr(corpus, "PIECE_WORDS", 500)
    monkeypatch.setattr("obvious_tagger.harness.scoring.frequencies.JOINED_AT_ONCE", 3)
    monkeypatch.setattr("obvious_tagger.harness.scoring.scored.JOINED_AT_ONCE", 3)
    monkeypatch.setattr(align, "WINDOW_WORDS", 700)
    monkeypatch.setattr(align, "MARGIN_WORDS", 100)
    in_pieces = printed()
    assert bool(calls) == is_counted
    # The evidence against a gold label comes from its own piece.
    for found in whole.get("agreements", []) + in_pieces.get("agreements", []):
        del found["suspects"]
    assert in_pieces == whole
    assert any("accuracy" in row for row in whole["results"])
