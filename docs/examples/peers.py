"""Taggers that have no adapter, as functions for `py:`."""

from functools import cache
from pathlib import Path
from runpy import run_path


@cache
def _hanta():
    from HanTa.HanoverTagger import HanoverTagger

    return HanoverTagger("morphmodel_en.pgz")


def hanta(words):
    # Its model has one label that is no CLAWS5 tag.
    return [None if tag.startswith("!") else tag for tag in _hanta().tag_sent(words, taglevel=0)]


@cache
def _crfsuite():
    from obvious_tagger.harness import read_corpus

    peer = run_path(Path(__file__).resolve().parents[2] / "benchmarks" / "crfsuite_peer.py")
    corpus = read_corpus("en_ewt-ud-train")
    pairs = zip(corpus.tokens.words.to_list(), corpus.layers["upos"].to_list(), strict=True)
    return peer["train"](corpus.tokens.by_sentence(list(pairs)))


def crfsuite(words):
    return _crfsuite().tag(words)


def textblob(words):
    from textblob.en import parser

    return [tag for _, tag in parser.find_tags(words)]
