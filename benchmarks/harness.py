"""A whole scoring run of NLTK's perceptron on 200,000 words, beside the perceptron alone."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from common import EWT_TRAIN, process_seconds, program, seconds, show
from nltk.tag import PerceptronTagger

from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.respelling import as_trained

# The harness may add a tenth to the tagger's time.
TARGET = round(1 / 1.1, 2)
ALONE = "import json, nltk, sys; nltk.pos_tag_sents(json.load(open(sys.argv[1])))"


def score(tagger, corpus):
    """The baseline, the bridge and the statistics are all in the time."""
    assert not evaluate(tagger, corpus).failures


def rows():
    perceptron, corpus = PerceptronTagger(), read_corpus(EWT_TRAIN)
    sentences = as_trained(corpus.tokens, "wsj").sentences()
    peer = seconds(lambda _: perceptron.tag_sents(sentences), repeats=3)
    for work, *arguments in [
        ("evaluate NLTK's object, EWT train in memory", perceptron, corpus),
        ("the same, reading the file", perceptron, EWT_TRAIN),
    ]:
        ours = seconds(lambda _, given=arguments: score(*given), repeats=3)
        yield work, "NLTK alone", ours, peer, TARGET
    with TemporaryDirectory() as folder:
        (words := Path(folder, "words.json")).write_text(json.dumps(sentences))
        peer = process_seconds(sys.executable, "-c", ALONE, words, repeats=3)
    ours = process_seconds(program("obvious"), "bench", "-t", "nltk", "-c", EWT_TRAIN, repeats=3)
    yield "obvious bench -t nltk, EWT train", "a script that only tags", ours, peer, TARGET


if __name__ == "__main__":
    show(rows())
