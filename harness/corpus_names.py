"""From what a user names to a corpus: a file, a folder or a built-in."""

from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path

from obvious_tagger.files import shipped

from .corpus import Corpus
from .formats.reading import read_corpus
from .settings import Settings

SAMPLE = "sample"


def open_corpus(
    spec: str | PathLike[str] | Corpus, settings: Settings, fallback: str = "inline"
) -> Corpus:
    """`fallback` is the format of a file that fits no other: `text` where raw text will do."""
    if isinstance(spec, Corpus):
        corpus = spec
    elif fspath(spec) == SAMPLE and not Path(spec).exists():
        corpus = read_corpus(shipped("corpora") / "sample.conllu")
        credit = "Written for obvious, and model-labelled"
        corpus = replace(corpus, name=SAMPLE, language="en", credit=credit, licence="MIT")
    else:
        corpus = read_corpus(spec, settings.gold_format, settings.encoding, fallback)
    if settings.gold_tagset:
        corpus = replace(corpus, tagsets=dict.fromkeys(corpus.layers, settings.gold_tagset.lower()))
    return replace(corpus, language=settings.language or corpus.language)
