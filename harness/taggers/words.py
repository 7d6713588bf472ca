"""Words on their way to a tagger, and back."""

from dataclasses import replace

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from ..respelling import as_trained, clitics_apart
from .base import Tagger


def tag_words(tagger: Tagger, text: Corpus) -> tuple[Corpus, float]:
    """`Tagger.timed`, with English contractions cut as the tagger knows them."""
    if not (tagger.splits_clitics and (tagger.language or text.language) == "en"):
        return tagger.timed(text)
    seconds = 0.0

    def tag(given: Corpus) -> Corpus:
        nonlocal seconds
        output, seconds = tagger.timed(given)
        if given is not text and len(output) != len(given):
            raise TaggerError("it changed the words that it was given", "Use --raw.")
        return output

    return clitics_apart(tag, text), seconds


def respelled(text: Corpus, spelling: str) -> Corpus:
    return replace(text, tokens=as_trained(text.tokens, spelling))


def restored(output: Corpus, given: Corpus, original: Corpus) -> Corpus:
    """If a tagger kept the words that it was given, they are the original words and tokens."""
    if not _same(given.tokens.words, output.tokens.words):
        return output
    files = {key: column for key, column in output.details.items() if key == "file"}
    return replace(output, tokens=original.tokens, details=given.details | files)


def _same(ours: Column, theirs: Column) -> bool:
    if ours is theirs or len(ours) != len(theirs):
        return ours is theirs
    return np.array_equal(*Column.join([ours, theirs]).ids.reshape(2, -1))
