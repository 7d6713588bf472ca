"""A file that a tagger has already written, as one more kind of tagger."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from pathlib import Path

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Column, Ints

from ..corpus import Corpus
from ..corpus.traces import without_traces
from ..files.reading import read_path, read_source, recognise
from ..files.source import Wanted, open_source
from ..formats import conllu
from ..scoring.align import aligning
from ..scoring.gold import Gold
from ..scoring.prediction import Prediction
from ..scoring.signature import ContentHash
from ..tagsets.registry import Tagsets
from .adapter import Context
from .protocol import Tagger
from .tags_alone import TAGS_ALONE, are_tags

_DECLARATION = "# tagsets = "


class Predictions(Tagger):
    """Output that a tagger has already given."""

    is_live = False

    def __init__(self, name: str, found: Corpus) -> None:
        # Its own documents and genres are never used, and would only take memory.
        found = replace(found, name=name, documents=None, genres=None)
        self.name, self.output = name, without_traces(found)
        content = ContentHash()
        for _, piece in found.pieces():
            content.add(piece.tokens, *piece.layers.values())
        self.version = str(content)

    def tag(self, text: Corpus) -> Corpus:
        return self.output

    def run(self, corpus: Corpus, tagsets: Tagsets, raw: bool = False) -> tuple[Corpus, float]:
        return self.output, 0

    def for_pieces(self, corpus: Corpus, tagsets: Tagsets) -> Iterator[Tagger]:
        """Each has whole sentences for the bridge to see, though the gold may end one elsewhere."""
        output, paired, covered = self.output, 0, 0
        for words, partner in _partners(corpus, output):
            stop = output.total if words.stop == corpus.total else int(partner.max()) + 1
            start, piece = output.around(min(paired, max(stop - 1, 0)), max(stop, paired))
            tagsets.recognise_like(piece, output)
            within = np.where(partner < 0, -1, partner - start)
            yield _Piece(self, piece, within, min(covered - start, len(piece)))
            paired, covered = max(paired, stop), max(covered, start + len(piece))


class _Piece(Predictions):
    """The output for one piece of a corpus, already aligned. See `Prediction` for the fields."""

    def __init__(self, whole: Predictions, output: Corpus, partner: Ints, repeated: int) -> None:
        self.name, self.version = whole.name, whole.version
        self.output, self.partner, self.repeated = output, partner, repeated

    def prediction(self, output: Corpus, gold: Gold) -> Prediction:
        return replace(Prediction.of(output, gold, self.partner), repeated=self.repeated)


def _partners(gold: Corpus, output: Corpus) -> Iterator[tuple[slice, Ints]]:
    """The place of each of the gold's pieces, and the positions of its words in the output."""

    def is_same(words: slice, piece: Corpus) -> bool:
        start, theirs = output.around(words.start, words.stop)
        there = slice(words.start - start, words.stop - start)
        return piece.tokens.words.equals(theirs.tokens.words.take(there))

    same = gold.total == output.total and all(starmap(is_same, gold.pieces()))
    found, waiting = aligning(gold, output), np.zeros(0, np.int32)
    for words, piece in gold.pieces():
        if same:
            waiting = np.arange(words.start, words.stop, dtype=np.int32)
        elif words.stop == gold.total:  # to the end, where the share of lost words is judged
            waiting = np.concatenate([waiting, *found])
        while len(waiting) < len(piece):
            waiting = np.append(waiting, next(found))
        yield words, waiting[: len(piece)]
        waiting = waiting[len(piece) :]


def read_predictions(path: str, context: Context) -> Corpus:
    wanted = Wanted("prediction", context.prediction_columns, context.annotated)
    wanted = replace(wanted, shelve=context.shelve)
    if Path(path).is_dir():
        return read_path(path, context.prediction_format, context.encoding, wanted=wanted)
    source = open_source(path, context.encoding, wanted)
    try:
        format = context.prediction_format or recognise(source)
    except ObviousError as refusal:
        with suppress(ObviousError):
            if are_tags(found := read_source(source, "words"), context.tagsets):
                return replace(found, layers={"tag": found.tokens.words}, format=TAGS_ALONE)
        raise refusal from None
    if format.lower() == "parquet" or not source.sample[0].startswith(_DECLARATION):
        return read_source(source, format)
    # We wrote this file, so the options for the user's own files do not apply.
    source.wanted = replace(wanted, columns=None)
    tagsets = dict(re.findall(r"(upos|xpos):(\S+)", source.sample[0]))
    return replace(read_source(source, "conllu"), tagsets=tagsets)


def as_conllu(output: Corpus, tagsets: dict[str, str], scored: str) -> Iterator[str]:
    """A tagger's output in pieces. The first line spares its reader any guess about the tagsets.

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
    yield f"{_DECLARATION}{' '.join(declared)}\n"
    yield from (conllu.write(piece) for _, piece in plain.pieces())


def _one_field(text: str) -> str:
    return text if text.isprintable() else re.sub("[\t\n\r\0]", " ", text)
