"""A large corpus is worked on a piece at a time, which must change no figure."""

import random
import re

import pytest
from places import ROOT

from obvious_tagger.harness import corpus, read_corpus
from obvious_tagger.harness.files.reading import parse
from obvious_tagger.harness.scoring import align

SAMPLE = ROOT / "corpora" / "sample.conllu"
CHAINS = """
roles: [NOUN, VERB, ADJ]
rules:
  - {id: all, match: <any>, set: NOUN VERB ADJ}
  - {id: seed, match: <word(the)>, keep: ADJ}
  - id: chain
    repeat:
      - {id: noun, match: only(ADJ) <VERB>, keep: NOUN}
      - {id: adjective, match: only(NOUN) <VERB>, keep: ADJ}
"""


def with_trees():
    """The sample, with each word hung from an earlier one."""
    pick = random.Random(0)

    def hung(row):
        head, relation = pick.randrange(int(row[2])), pick.choice(["nsubj", "obj", "obl", "det"])
        return f"{row[1]}\t{head}\t{relation}"

    return re.sub(r"(?m)^((\d+)(?:\t[^\t]*){5})\t_\t_", hung, SAMPLE.read_text("utf-8"))


def untimed(text):
    return re.sub(r'"words_per_second": [\d.e+]+', "", text)


@pytest.mark.parametrize(
    "command",
    [
        "difficulty TREES --frames trees --json",
        "difficulty SAMPLE --frames tags --json",
        "tradeoff -t obvious -t CHAINS --json",
        "tradeoff -t frequent:SAMPLE --allow-overlap --json",
        "bench -t obvious --raw --json",
        "rules stats obvious --json",
        "rules stats obvious -c TEXT --json",
        "rules diff obvious CHAINS --json",
        "corpora show SAMPLE --format conllu",
        "corpora show SAMPLE --format jsonl",
    ],
)
def test_a_command_prints_the_same_in_small_pieces(obvious, write, monkeypatch, command):
    paths = {"SAMPLE": str(SAMPLE), "CHAINS": str(write("chains.yaml", CHAINS))}
    paths["TREES"] = str(write("trees.conllu", with_trees()))
    paths["TEXT"] = str(write("text.txt", "\n".join(read_corpus(SAMPLE).texts())))
    words = [re.sub("|".join(paths), lambda m: paths[m[0]], word) for word in command.split()]
    whole = obvious(*words)
    monkeypatch.setattr(corpus, "PIECE_WORDS", 900)
    assert whole.exit_code == 0
    assert untimed(obvious(*words).stdout) == untimed(whole.stdout)


@pytest.mark.parametrize("seed", range(20))
def test_words_align_alike_in_small_windows(monkeypatch, seed):
    pick = random.Random(seed)
    words = [f"w{n}" for n in range(600)]
    fates = [[word, word[:1] + " " + word[1:], "", "?"] for word in words]
    changed = [pick.choices(ways, [40, 8, 1, 1])[0] for ways in fates]
    gold, predicted = (parse(" ".join(text), "text", "words") for text in (words, changed))
    whole = align.align(gold, predicted).tolist()
    monkeypatch.setattr(align, "WINDOW_WORDS", 100)
    monkeypatch.setattr(align, "MARGIN_WORDS", 60)
    assert align.align(gold, predicted).tolist() == whole
