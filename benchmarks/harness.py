"""A whole scoring run of NLTK's perceptron on 200,000 words, beside the perceptron alone."""

from common import EWT_TRAIN, seconds, show
from nltk.tag import PerceptronTagger

from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.harness.respelling import as_trained

# The harness may add a tenth to the tagger's time.
TARGET = round(1 / 1.1, 2)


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
        ("evaluate nltk on all cores, with reading and start-up", "nltk", EWT_TRAIN),
    ]:
        ours = seconds(lambda _, given=arguments: score(*given), repeats=3)
        yield work, "NLTK alone", ours, peer, TARGET


if __name__ == "__main__":
    show(rows())
