"""A file that a tagger has already written, as one more kind of tagger."""

import re
from dataclasses import replace
from pathlib import Path

from obvious_tagger.tokens import Column

from ..corpus import Corpus
from ..formats import conllu
from ..formats.reading import read_path, read_source, recognise
from ..formats.source import Wanted, open_source
from ..scoring.signature import content_hash
from ..tagsets.registry import Tagsets
from ..tagsets.traces import without_traces
from .protocol import Context, Tagger

_DECLARATION = "# tagsets = "


class Predictions(Tagger):
    """Output that a tagger has already given."""

    is_live = False

    def __init__(self, name: str, found: Corpus) -> None:
        # Its own documents and genres are never used, and would only take memory.
        found = replace(found, name=name, documents=None, genres=None)
        self.name, self.output = name, without_traces(found)
        self.version = content_hash(found.tokens, *found.layers.values())

    def tag(self, text: Corpus) -> Corpus:
        return self.output

    def run(self, corpus: Corpus, tagsets: Tagsets, raw: bool = False) -> tuple[Corpus, float]:
        return self.output, 0


def read_predictions(path: str, context: Context) -> Corpus:
    wanted = Wanted("prediction", context.prediction_columns, context.annotated)
    if Path(path).is_dir():
        return read_path(path, context.prediction_format, context.encoding, wanted=wanted)
    source = open_source(path, context.encoding, wanted)
    format = context.prediction_format or recognise(source)
    if format.lower() == "parquet" or not source.sample[0].startswith(_DECLARATION):
        return read_source(source, format)
    # We wrote this file, so the options for the user's own files do not apply.
    source.wanted = replace(wanted, columns=None)
    tagsets = dict(re.findall(r"(upos|xpos):(\S+)", source.sample[0]))
    return replace(read_source(source, "conllu"), tagsets=tagsets)


def as_conllu(output: Corpus, tagsets: dict[str, str], scored: str) -> str:
    """A tagger's output, with a first line that spares its reader any guess about the tagsets.

    `tagsets` are those of its layers, and `scored` is the one that its scored tags were in.
    """
    ranked = sorted(output.layers, key=lambda at: (tagsets.get(at) != scored, at not in tagsets))
    chosen: dict[str, str] = {}
    for layer in ranked:
        chosen.setdefault("upos" if tagsets.get(layer, layer) == "upos" else "xpos", layer)
    layers = {field: output.layers[layer].map(_one_field) for field, layer in chosen.items()}
    tokens = replace(output.tokens, words=output.tokens.words.map(_one_field))
    lemmas, features = (c and c.map(_one_field) for c in (output.lemmas, output.features))
    plain = replace(
        output,
        tokens=tokens,
        lemmas=lemmas,
        features=features,
        layers={"upos": Column.repeat("", len(output))} | layers,
    )
    declared = [f"{field}:{tagsets[at]}" for field, at in sorted(chosen.items()) if at in tagsets]
    return f"{_DECLARATION}{' '.join(declared)}\n{conllu.write(plain)}"


def _one_field(text: str) -> str:
    return text if text.isprintable() else re.sub("[\t\n\r\0]", " ", text)
