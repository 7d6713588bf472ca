"""The English grammar beside NLTK's perceptron."""

from functools import partial

from common import seconds, show, texts
from nltk.tag import PerceptronTagger

from obvious_tagger import load


def tagging(name, sentences, perceptron):
    ours = seconds(lambda tagger: tagger.tag_sents(sentences), partial(load, "english"))
    peer = seconds(lambda _: perceptron.tag_sents(sentences), repeats=1)
    return f"english tag_sents, {name}", "NLTK perceptron", ours, peer, 30


def rows():
    perceptron = PerceptronTagger()
    for name, sentences in texts().items():
        yield tagging(name, sentences, perceptron)


if __name__ == "__main__":
    show(rows())
