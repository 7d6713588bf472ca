"""The Penn Treebank's traces, which stand where a word is understood and are no words."""

from dataclasses import replace

import numpy as np

from obvious_tagger.tagsets import tagsets
from obvious_tagger.tokens import Tokens

from ..corpus import Corpus


def without_traces(corpus: Corpus) -> Corpus:
    marks = {mark for tagset in tagsets().values() for mark in tagset.traces}
    layers = [tags for tags in corpus.layers.values() if not marks.isdisjoint(tags.values)]
    if not layers:
        return corpus
    if corpus.shelf:
        return corpus.with_words_of(Corpus.gather(map(without_traces, corpus.shelf), "", True))
    kept = ~np.any([tags.where(marks.__contains__) for tags in layers], axis=0)
    before, tokens = np.append(0, kept.cumsum()), corpus.tokens
    columns = {
        key: column.take(np.flatnonzero(kept)) for key, column in corpus.annotations().items()
    }
    if corpus.heads is not None:
        starts = tokens.starts[:-1].repeat(tokens.lengths)
        heads = before[(starts + corpus.heads).clip(0, len(kept))] - before[starts]
        columns["heads"] = np.where(corpus.heads > 0, heads, corpus.heads)[kept]
    return replace(
        corpus,
        tokens=Tokens(tokens.words.take(kept).compact(), np.unique(before[tokens.starts])),
        layers={key: tags.take(kept).compact() for key, tags in corpus.layers.items()},
        **columns,
    )
