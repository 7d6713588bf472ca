"""Shannon's Table 1: the entropy of a text's letters, with and without the space."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from os import fspath
from pathlib import Path
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import STDIN

from ...corpus import Corpus
from ...evaluation import CorpusSpec
from ...formats.reading import open_source, read_source, recognise
from ...settings import Settings
from ...sources.specs import open_corpus
from .indicators import Indicators, checked_order
from .result import LETTERS, Entropies, Measured, Text
from .study import listed

ALPHABET = 26
# The 26 letters are numbered from 0, and the space follows them.
SPACE = ALPHABET


def letter_entropy(
    texts: CorpusSpec | Iterable[CorpusSpec], order: int = 3, **settings: Any
) -> Entropies:
    """Case and accents are ignored, and any run of other characters than a to z is one space."""
    result, chosen = Entropies(checked_order(order)), Settings(**settings)
    for spec in listed(texts):
        name, text = _read(spec, chosen)
        plain = re.sub("[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text).casefold())
        codes = np.frombuffer(plain.encode(errors="replace"), np.uint8) - np.uint8(ord("a"))
        is_letter = codes < ALPHABET
        count, others = np.count_nonzero(is_letter), len(re.findall(r"[^\W\d_a-z]", plain))
        if count <= others:
            cause = "most of its letters are not a to z" if others else "there are no letters"
            raise ObviousError(cause, "Give a text in the Latin alphabet.", Place(name))
        if others:
            result.notes.append(f"{name}: {others:,} letters outside a to z count as spaces.")
        spaced = codes.clip(max=SPACE)[is_letter | np.append(False, is_letter[:-1])]
        streams = {
            ALPHABET: codes[is_letter],
            ALPHABET + 1: spaced[: -1 if not is_letter[-1] else None],
        }
        rows = [
            Measured(f"{size} letters", replace(Indicators.of(stream, result.order), alphabet=size))
            for size, stream in streams.items()
        ]
        result.texts.append(Text(name, None, LETTERS, rows))
    return result


def _read(spec: CorpusSpec, settings: Settings) -> tuple[str, str]:
    """A name and its text. Of a tagged corpus, that is the sentences without their tags."""
    if isinstance(spec, Corpus) or not (fspath(spec) == STDIN or Path(spec).is_file()):
        corpus = open_corpus(spec, settings, "text")
    else:
        source = open_source(fspath(spec), settings.encoding)
        if (format := settings.gold_format or recognise(source, "text")) == "text":
            return source.name, "".join(passage.decode() for _, passage in source.passages("\n"))
        corpus = read_source(source, format)
    return corpus.name, " ".join(corpus.texts())
