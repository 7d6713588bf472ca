"""A file that a tagger has already written, as one more kind of tagger."""

import re
from dataclasses import replace
from pathlib import Path

from obvious_tagger.files import STDIN
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from ..formats import conllu
from ..formats.reading import open_source, read_corpus, read_source
from ..scoring.reference import content_digest
from ..settings import Settings
from .base import Adapter, Tagger

_DECLARATION = "# tagsets = "


class Predictions(Tagger):
    def __init__(self, path: str, settings: Settings) -> None:
        self.name = path
        self.output = read_predictions(path if path == STDIN else settings.path(path), settings)
        # Its own trees, documents and genres are never used, and would only take memory.
        kept = self.output.details.keys() & {"file", "surface", "joined"}
        self.output = replace(self.output, details={key: self.output.details[key] for key in kept})
        if settings.prediction_tagset:
            declared = dict.fromkeys(self.output.layers, settings.prediction_tagset.lower())
            self.output = replace(self.output, tagsets=declared)
        self.version = content_digest(self.output.tokens, *self.output.layers.values())

    def tag(self, text: Corpus) -> Corpus:
        return self.output

    def tag_raw(self, sentences: list[str]) -> Corpus:
        return self.output


def read_predictions(path: str | Path, settings: Settings) -> Corpus:
    if Path(path).is_dir():
        return read_corpus(path, settings.prediction_format, settings.encoding)
    source = open_source(path, settings.encoding)
    output = read_source(source, settings.prediction_format)
    if not source.sample[0].startswith(_DECLARATION):
        return output
    return replace(output, tagsets=dict(re.findall(r"(upos|xpos):(\S+)", source.sample[0])))


def as_conllu(output: Corpus, tagsets: dict[str, str], scored: str) -> str:
    """A tagger's output, with a first line that spares its reader any guess about the tagsets.

    `tagsets` are those of its layers, and `scored` is the one that its scored tags were in.
    """
    ranked = sorted(output.layers, key=lambda at: (tagsets.get(at) != scored, at not in tagsets))
    chosen: dict[str, str] = {}
    for layer in ranked:
        chosen.setdefault("upos" if tagsets.get(layer, layer) == "upos" else "xpos", layer)
    layers = {field: output.layers[layer].map(_one_field) for field, layer in chosen.items()}
    plain = replace(
        output,
        tokens=replace(output.tokens, words=output.tokens.words.map(_one_field)),
        layers={"upos": Column.repeat("", len(output))} | layers,
    )
    declared = [f"{field}:{tagsets[at]}" for field, at in sorted(chosen.items()) if at in tagsets]
    return f"{_DECLARATION}{' '.join(declared)}\n{conllu.write(plain)}"


def _one_field(text: str) -> str:
    return text if text.isprintable() else re.sub("[\t\n\r\0]", " ", text)


FILE = Adapter("file", "PATH", "Predictions that a tagger has already written", Predictions)
