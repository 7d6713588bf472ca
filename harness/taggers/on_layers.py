"""Baselines for the layers beyond the part of speech."""

from dataclasses import replace

from ..corpus import Corpus
from ..scoring.gold import Gold
from ..scoring.layers import READY, as_tags
from ..scoring.prediction import Prediction
from ..tagsets.registry import Tagsets
from .protocol import Tagger


class WordItself(Tagger):
    """The baseline for lemmas: each word is its own."""

    name, may_be_trained = "word", False

    def tag(self, text: Corpus) -> Corpus:
        return replace(text, lemmas=text.tokens.words)

    def identity(self, prediction: Prediction, gold: Gold) -> str:
        return self.name


class OnLayer(Tagger):
    """A tagger that learns tags, with a layer's labels in their place."""

    def __init__(self, tagger: Tagger, layer: str) -> None:
        self.tagger, self.layer = tagger, layer
        self.name, self.version, self.training = tagger.name, tagger.version, tagger.training

    def view(self, corpus: Corpus, tagsets: Tagsets) -> Corpus:
        return self.tagger.view(as_tags(corpus, self.layer, tagsets), tagsets)

    def tag(self, text: Corpus) -> Corpus:
        return text.with_tags({READY: self.tagger.tag(text).layers["tag"]})

    def identity(self, prediction: Prediction, gold: Gold) -> str:
        return self.tagger.identity(prediction, gold)
