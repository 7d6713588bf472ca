"""How a file was read, as every result reports it."""

from typing import TypedDict

from ..corpus import Corpus
from .vocabulary import ROLES

_ROLE_OF = {key: role for role, key in ROLES.items()}


class ReadAs(TypedDict):
    """`columns` says where the words and each layer stood. The `tagset` is None if unknown."""

    format: str
    columns: dict[str, str]
    tagset: str | None


def read_as(corpus: Corpus, tagset: str | None) -> ReadAs:
    return ReadAs(format=corpus.format, columns=dict(corpus.columns), tagset=tagset)


def describe(read: ReadAs) -> str:
    """One line, with the columns as `--gold-columns` would name them.

    >>> describe({"format": "columns", "columns": {"word": "1", "column 3": "3"}, "tagset": "ptb"})
    'columns (word=1, tag=3), ptb tags'
    """
    places = [f"{_ROLE_OF.get(key, 'tag')}={place}" for key, place in read["columns"].items()]
    format = f"{read['format']} ({', '.join(places)})" if places else read["format"]
    return ", ".join(filter(None, [format, f"{read['tagset'] or 'unknown'} tags"]))
