"""A whole scoring run of NLTK's perceptron on 200,000 words, beside the perceptron alone."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from common import EWT_TRAIN, process_seconds, program, show
from nltk.tag import PerceptronTagger

from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.corpus.respelling import as_trained

# The harness may add a tenth to the tagger's time.
TARGET = round(1 / 1.1, 2)
ALONE = "import json, nltk, sys; nltk.pos_tag_sents(json.load(open(sys.argv[1])))"


def within_and_around(corpus):
    """The seconds of a whole run, and of NLTK's part in it. Two runs would differ by more."""
    perceptron, inside = PerceptronTagger(), []
    tag_sents = perceptron.tag_sents

    def timed(sentences):
        start = perf_counter()
        tagged = tag_sents(sentences)
        inside.append(perf_counter() - start)
        return tagged

    perceptron.tag_sents = timed
    start = perf_counter()
    assert not evaluate(perceptron, corpus).failures
    return perf_counter() - start, sum(inside)


def rows():
    corpus = read_corpus(EWT_TRAIN)
    sentences = as_trained(corpus.tokens, "wsj").sentences()
    for work, given in [
        ("evaluate NLTK's object, EWT train in memory", corpus),
        ("the same, reading the file", EWT_TRAIN),
    ]:
        runs = sorted((within_and_around(given) for _ in range(3)), key=lambda r: r[0] / r[1])
        yield work, "NLTK's part", *runs[1], TARGET
    with TemporaryDirectory() as folder:
        (words := Path(folder, "words.json")).write_text(json.dumps(sentences))
        peer = process_seconds(sys.executable, "-c", ALONE, words, repeats=3)
    ours = process_seconds(program("obvious"), "bench", "-t", "nltk", "-c", EWT_TRAIN, repeats=3)
    yield "obvious bench -t nltk, EWT train", "a script that only tags", ours, peer, TARGET


if __name__ == "__main__":
    show(rows())
