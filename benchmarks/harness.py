"""A whole scoring run of NLTK's perceptron on 200,000 words, beside the perceptron alone."""

from common import EWT_TRAIN, seconds, show
from nltk.tag import PerceptronTagger

from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.respelling import as_trained

# The harness may add a tenth to the tagger's time.
TARGET = round(1 / 1.1, 2)


def score(tagger):
    """Reading, the baseline, the bridge and the statistics are all in the time."""
    assert not evaluate(tagger, EWT_TRAIN).failures


def rows():
    perceptron = PerceptronTagger()
    sentences = as_trained(read_corpus(EWT_TRAIN).tokens, "wsj").sentences()
    peer = seconds(lambda _: perceptron.tag_sents(sentences), repeats=3)
    ours = seconds(lambda _: score(perceptron), repeats=3)
    yield "evaluate NLTK in one process, EWT train", "NLTK alone", ours, peer, TARGET
    ours = seconds(lambda _: score("nltk"), repeats=3)
    yield "evaluate nltk on all cores, with its start-up", "NLTK alone", ours, peer, TARGET


if __name__ == "__main__":
    show(rows())
