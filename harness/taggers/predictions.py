"""A file that a tagger has already written, as one more kind of tagger."""

from dataclasses import replace
from os import PathLike, fspath

from ..corpus import Corpus
from ..formats.reading import read_corpus
from ..scoring.reference import content_digest
from ..settings import Settings
from .base import Adapter, Tagger


class Predictions(Tagger):
    def __init__(self, path: str | PathLike[str], settings: Settings) -> None:
        self.name = fspath(path)
        self.output = read_corpus(path, settings.prediction_format, settings.encoding)
        if settings.prediction_tagset:
            declared = dict.fromkeys(self.output.layers, settings.prediction_tagset.lower())
            self.output = replace(self.output, tagsets=declared)
        self.version = content_digest(self.output.tokens, *self.output.layers.values())

    def tag(self, text: Corpus) -> Corpus:
        return self.output

    def tag_raw(self, sentences: list[str]) -> Corpus:
        return self.output


FILE = Adapter("file", "PATH", "Predictions that a tagger has already written", Predictions)
