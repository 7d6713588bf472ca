"""Which words of a corpus are punctuation. Their tags say so, and never their spelling."""

import hashlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.labels import as_one_tag, is_negated, readings
from obvious_tagger.tagsets import Tagset
from obvious_tagger.tokens import Column, Flags

from ..corpus import Corpus
from .crossing import with_counts
from .registry import NATIVE, Bridged, Tagsets


class Punctuation(NamedTuple):
    """The `words` that are punctuation. `by_tagset` is true if the scored tagset says which."""

    words: Flags
    by_tagset: bool = False

    @property
    def signature(self) -> str:
        """The signature's `punct`. It hashes the words left out, unless the tagset decides."""
        which = hashlib.sha256(np.packbits(self.words).data).hexdigest()[:12]
        return "no" if self.by_tagset else f"no@{which}"


def punctuation(
    corpus: Corpus, tagsets: Tagsets, scored_in: Tagset, gold: Bridged, named: Sequence[str]
) -> Punctuation:
    """Go by the tags that the user `named`, or those of a known tagset, or any UPOS beside them."""
    if named:
        found = _tagged(gold.tags, list(map(as_one_tag, named)))
        for tags in corpus.layers.values():
            found |= _tagged(tags, named)
        if found.any():
            return Punctuation(found)
        raise _request(corpus, gold.tags, f"no word has the tag {' or '.join(named)}")
    known = tagsets.tagset(gold.source) if scored_in.name == NATIVE else scored_in
    if known.punctuation:
        return Punctuation(_tagged(gold.tags, known.punctuation), by_tagset=True)
    with suppress(ObviousError):
        upos = tagsets.convert(corpus, "upos").tags
        return Punctuation(_tagged(upos, tagsets.tagset("upos").punctuation))
    raise _request(corpus, gold.tags, "we do not know which of its tags are punctuation")


def _tagged(tags: Column, marks: Collection[str]) -> Flags:
    def is_mark(label: str) -> bool:
        members = set(readings(label))
        return label in marks or (bool(members) and not is_negated(label) and members <= {*marks})

    return tags.where(is_mark)


def _request(corpus: Corpus, tags: Column, cause: str) -> ObviousError:
    advice = "Name them with --punct-tags 'TAG TAG', or leave out --no-punct."
    marks = corpus.tokens.words.where(lambda word: not any(map(str.isalnum, word)))
    if counts := tags.take(marks & tags.where(bool)).counter():
        advice += f" Words with no letter or digit have these tags: {with_counts(counts)}"
    return ObviousError(cause, advice, Place(corpus.name))
