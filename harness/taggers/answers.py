"""What a Python function may return for a sentence, and what the harness makes of it."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain, islice
from typing import Any

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.labels import label_of
from obvious_tagger.tokens import Column, Tokens

from ..corpus import Corpus
from .base import Probabilities

_FORMS = (
    "Return a list with, for each word, a tag, None, a set of tags, a dict from tags to "
    "probabilities, or a pair of the word and one of those."
)


def split(words: Sequence[str], answer: Any) -> tuple[Sequence[str], Sequence[Any]]:
    """The words of an answer, which in pairs may be the tagger's own, and a verdict on each."""
    if isinstance(answer, str | bytes | Mapping | Set) or not isinstance(answer, Iterable):
        raise _wrong(words, f"returned {reprlib.repr(answer)}")
    # An endless generator must not fill the memory.
    most = 10 * sum(map(len, words)) + 100
    items = list(islice(answer, most))
    if len(items) == most:
        raise _wrong(words, f"returned {most:,} or more items for {len(words):,} words")
    first = items[0] if items else None
    if isinstance(first, tuple) or (isinstance(first, list) and first[:1] == list(words[:1])):
        if set(map(type, items)) != {type(first)} or set(map(len, items)) != {2}:
            raise _wrong(words, f"returned {reprlib.repr(items)}")
        own, verdicts = zip(*items, strict=True)
        return own, verdicts
    if len(items) != len(words):
        raise _wrong(words, f"returned {len(items):,} tags for {len(words):,} words")
    return words, items


def as_output(name: str, sentences: Sequence[tuple[Sequence[str], Sequence[Any]]]) -> Corpus:
    verdicts = list(chain.from_iterable(verdicts for _, verdicts in sentences))
    words = [words for words, _ in sentences if words]
    if not all(isinstance(word, str) and word.strip() for word in set(chain(*words))):
        raise TaggerError("it returned a pair with no word in it", _FORMS)
    labels = verdicts if set(map(type, verdicts)) <= {str} else list(map(_label, verdicts))
    tags = Column.of(labels).map(lambda tag: "" if tag == "_" else str(tag).strip())
    return Corpus(name, Tokens.of(words), {"tag": tags})


def as_probabilities(verdicts: Sequence[Any]) -> Probabilities | None:
    """A word with a plain tag, among words with probabilities, is certain of it."""
    if not any(isinstance(verdict, Mapping) for verdict in verdicts):
        return None
    rows = [v if isinstance(v, Mapping) else {_label(v): 1.0} if v else {} for v in verdicts]
    tags = Column.of(chain.from_iterable(rows))
    values = np.zeros((len(rows), len(tags.values)))
    numbers = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    values[numbers, tags.ids] = [p for row in rows for p in row.values()]
    if not np.all((values >= 0) & (values <= 1 + 1e-6)):
        raise TaggerError("it returned a probability that is not a number from 0 to 1")
    return Probabilities(tags.values, values)


def _label(verdict: Any) -> str:
    if verdict is None or isinstance(verdict, str):
        return verdict or ""
    if isinstance(verdict, Mapping | Set | list | tuple) and all(
        isinstance(tag, str) for tag in verdict
    ):
        if isinstance(verdict, Mapping):
            return str(max(verdict, key=verdict.__getitem__, default=""))
        return label_of(verdict)
    raise TaggerError(f"it returned {reprlib.repr(verdict)} as a tag", _FORMS)


def _wrong(words: Sequence[str], cause: str) -> TaggerError:
    return TaggerError(f"it {cause}, in the sentence '{' '.join(words[:8])[:80]}'", _FORMS)
