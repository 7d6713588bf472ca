"""A word's XPOS, features, lemma, or all its tags at once, as `udeval` compares them.

Each is one label as it is written, with `_` for none. Tagsets and bridges play no part.
"""

from collections.abc import Callable
from functools import cache, reduce

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.files import shipped_yaml
from obvious_tagger.labels import as_one_tag
from obvious_tagger.tokens import Column, Flags

from ..corpus import Corpus
from ..options import UPOS
from ..tagsets.registry import NATIVE, Tagsets

XPOS, FEATS, LEMMA, ALL_TAGS = "xpos", "feats", "lemma", "alltags"
BLANK = "_"
# The column of a baseline that gives a layer's labels themselves, and may leave a word with none.
READY = "labels"
# In a label `|` makes a set of tags, so this stands between features.
BAR = "¦"
TITLES = {UPOS: "UPOS tags", XPOS: "XPOS tags", FEATS: "features", LEMMA: "lemmas"}


class NoLayer(ObviousError):
    """A corpus or a tagger does not have what a layer is made of."""


def labels_of(corpus: Corpus, layer: str, tagsets: Tagsets, gold: Corpus | None = None) -> Column:
    """Each word's label. `gold` is given where the corpus is a tagger's output for it."""
    if READY in corpus.layers:
        return corpus.layers[READY]
    parts = (UPOS, XPOS, FEATS) if layer == ALL_TAGS else (layer,)
    columns = [_column(corpus, part, tagsets, gold) for part in parts]
    for part, column in zip(parts, columns, strict=True):
        is_needed = part == parts[0] or (gold and _column(gold, part, tagsets) is not None)
        # An empty column of CoNLL-U is an answer too, as it is for udeval.
        if column is None and is_needed and not (gold and corpus.format == "conllu"):
            raise _missing(part, gold is not None)
    spelt = (
        corpus.or_blank(column).map(_spelling(part))
        for part, column in zip(parts, columns, strict=True)
    )
    return reduce(lambda left, right: left.beside(right, " ").map(str), spelt)


def as_tags(corpus: Corpus, layer: str, tagsets: Tagsets) -> Corpus:
    """The corpus with a layer's labels as its only tags, for a tagger to learn from."""
    labels = only(labels_of(corpus, layer, tagsets), has_any_label(corpus))
    return tagsets.unescaped(corpus).with_tags({"tag": labels}, {"tag": NATIVE})


def has_any_label(corpus: Corpus) -> Flags:
    """Where a word has no label in any layer, `_` means that nobody labelled it."""
    columns = filter(None, [*corpus.layers.values(), corpus.lemmas, corpus.features])
    return reduce(np.logical_or, (c.where(bool) for c in columns), np.zeros(len(corpus), bool))


def only(labels: Column, kept: Flags, otherwise: str = "") -> Column:
    """The labels of some words, and another for the rest."""
    ids = np.where(kept, labels.ids, np.int32(len(labels.values)))
    return Column(ids, [*labels.values, otherwise]).map(str)


def features_of(label: str) -> dict[str, str]:
    """Each feature's value in a label of `feats`."""
    return dict(pair.partition("=")[::2] for pair in label.split(BAR) if "=" in pair)


def _column(
    corpus: Corpus, part: str, tagsets: Tagsets, gold: Corpus | None = None
) -> Column | None:
    if part in (FEATS, LEMMA):
        column = corpus.features if part == FEATS else corpus.lemmas
        return column if column and {*column.values} - {"", BLANK} else None
    found = _tag_columns(corpus, part, tagsets)
    # A tagger's one column of tags is XPOS only if it is in the same tagset as the gold's.
    if gold and part == XPOS and part not in corpus.layers:
        wanted = [tagsets.recognise(gold).get(at) for at in _tag_columns(gold, part, tagsets)]
        found = [at for at in found if tagsets.recognise(corpus).get(at) in wanted[:1]]
    return corpus.layers[found[0]] if found else None


def _tag_columns(corpus: Corpus, part: str, tagsets: Tagsets) -> list[str]:
    """The columns that may hold UPOS, or XPOS."""
    if part in corpus.layers:
        return [part]
    known = tagsets.recognise(corpus)
    unnamed = (at for at in corpus.layers if at not in (UPOS, XPOS))
    return [at for at in unnamed if (known.get(at) == UPOS) == (part == UPOS)]


def _spelling(part: str) -> Callable[[str], str]:
    def counted(features: str) -> str:
        pairs = (pair for pair in features.split("|") if pair.partition("=")[0] in _features())
        return _whole("|".join(sorted(pairs)))

    return counted if part == FEATS else _whole


def _whole(value: str) -> str:
    return as_one_tag(value) or BLANK


def _missing(part: str, is_output: bool) -> NoLayer:
    advice = "Use another --layer."
    if part in (FEATS, LEMMA):
        side = "prediction" if is_output else "gold"
        advice += f" In a table, name the column: --{side}-columns word=1,tag=2,{part}=3"
    return NoLayer(f"it {'gives' if is_output else 'has'} no {TITLES[part]}", advice)


@cache
def _features() -> frozenset[str]:
    return frozenset(shipped_yaml("data/features.yaml"))
