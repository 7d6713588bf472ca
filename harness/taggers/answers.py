"""What a Python function may return for a sentence, and what the harness makes of it."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import reduce
from itertools import chain, islice
from operator import iadd, itemgetter
from typing import Any

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.labels import label_of
from obvious_tagger.tokens import Column, Tokens

from .miscounts import in_sentence, is_miscounted, miscounted
from .protocol import Probabilities

MAX_ITEMS = 10_000
_FORMS = (
    "Return a list with, for each word, a tag, None, a set of tags, a dict from tags to "
    "probabilities, or a pair of the word and one of those."
)


def gather(given: Tokens, answers: Iterable[Any]) -> tuple[Tokens, list[Any]]:
    """The words, and the tagger's verdict on each. If it returns pairs, the words are theirs."""
    lists = [
        answer if type(answer) is list else _as_list(given, number, answer)
        for number, answer in enumerate(answers)
    ]
    if len(lists) != given.sentence_count:
        raise TaggerError(f"it returned {len(lists):,} of {given.sentence_count:,} sentences")
    items, sizes = reduce(iadd, lists, list[Any]()), np.fromiter(map(len, lists), int)
    uneven = np.flatnonzero(sizes != np.diff(given.starts)).tolist()
    first, words = items[0] if items else None, given.words.to_list()
    if not (isinstance(first, tuple) or (isinstance(first, list) and first[:1] == words[:1])):
        for number in uneven:
            lists[number] = miscounted(len(lists[number]), len(given.between(number, number + 1)))
        return given, list(chain.from_iterable(lists)) if uneven else items
    if set(map(type, items)) != {type(first)} or set(map(len, items)) != {2}:
        odd = next(item for item in items if type(item) is not type(first) or len(item) != 2)
        raise TaggerError(f"it returned {reprlib.repr(odd)} where a pair should be", _FORMS)
    own, verdicts = list(map(itemgetter(0), items)), list(map(itemgetter(1), items))
    if not uneven and own == words:
        return given, verdicts
    if not all(isinstance(word, str) and word.strip() for word in own):
        raise TaggerError("it returned a pair with no word in it", _FORMS)
    return Tokens(Column.of(own).map(str.strip), np.unique(np.append(0, sizes.cumsum()))), verdicts


def _as_list(given: Tokens, number: int, answer: Any) -> list[Any]:
    if isinstance(answer, str | bytes | Mapping | Set) or not isinstance(answer, Iterable):
        raise _wrong(given, number, f"returned {reprlib.repr(answer)}")
    # An endless generator must not fill the memory.
    most = MAX_ITEMS + 10 * len(given.between(number, number + 1))
    if len(items := list(islice(answer, most))) == most:
        raise _wrong(given, number, f"returned {most:,} or more items")
    return items


def as_labels(verdicts: list[Any]) -> Column:
    labels = verdicts if set(map(type, verdicts)) <= {str} else list(map(_label, verdicts))
    return Column.of(labels).map(lambda tag: "" if tag == "_" else tag.strip())


def as_probabilities(verdicts: Sequence[Any]) -> Probabilities | None:
    """A word with a plain tag, among words with probabilities, is certain of it."""
    if not any(isinstance(verdict, Mapping) for verdict in verdicts):
        return None
    from scipy.sparse import csc_array

    rows = [v if isinstance(v, Mapping) else {_label(v): 1.0} if v else {} for v in verdicts]
    rows = [{tag: p for tag, p in row.items() if not is_miscounted(tag)} for row in rows]
    tags = Column.of(chain.from_iterable(rows)).map(str.strip)
    numbers = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    values = np.array([p for row in rows for p in row.values()], float)
    if not np.all((values >= 0) & (values <= 1 + 1e-6)):
        raise TaggerError("it returned a probability that is not a number from 0 to 1")
    shape = len(rows), len(tags.values)
    return Probabilities(tags.values, csc_array((values, (numbers, tags.ids)), shape))


def _label(verdict: Any) -> str:
    if verdict is None or isinstance(verdict, str):
        return verdict or ""
    is_collection = isinstance(verdict, Mapping | Set | list | tuple)
    if not (is_collection and all(isinstance(tag, str) for tag in verdict)):
        raise TaggerError(f"it returned {reprlib.repr(verdict)} as a tag", _FORMS)
    if isinstance(verdict, Mapping):
        if not all(hasattr(chance, "__float__") for chance in verdict.values()):
            raise TaggerError(f"it returned {reprlib.repr(verdict)} as probabilities", _FORMS)
        return str.strip(max(verdict, key=verdict.__getitem__, default=""))
    return label_of(verdict)


def _wrong(given: Tokens, number: int, cause: str) -> TaggerError:
    return TaggerError(f"it {cause}, {in_sentence(given, number)}", _FORMS)
