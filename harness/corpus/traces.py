"""The Penn Treebank's traces, which mark where a word is understood but not written."""

from obvious_tagger.tagsets import tagsets

from . import Corpus


def without_traces(corpus: Corpus) -> Corpus:
    marks = {mark for tagset in tagsets().values() for mark in tagset.traces}
    if all(marks.isdisjoint(tags.values) for tags in corpus.layers.values()):
        return corpus
    return corpus.without(corpus.tagged(marks.__contains__))
