"""What tagged files call things, from `rules/data/formats.yaml`: headings, markup and tags."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from obvious_tagger.files import shipped_yaml

TAG_KINDS = ("upos", "xpos", "tag")
# What a user may name, and the column of a reader's frame that each fills.
ROLES = {name: name for name in ("word", *TAG_KINDS, "id", "sentence")} | {
    "document": "documents",
    "genre": "genres",
    "lemma": "lemmas",
    "feats": "features",
}
NOT_TAGS = tuple(role for role in ROLES.values() if role not in TAG_KINDS)
_ATTRIBUTES = r'(?:\s(?:"[^"\t]*"|[^<>"\t])*)?'
# A line of nothing but markup. With a tag beside it, `<b>` is a word.
MARKUP = rf"^\s*(?:(?:</?[A-Za-z][\w:.-]*/?{_ATTRIBUTES}>|<[?!][^<>\t]*>)\s*)+$"
# What the Penn Treebank puts between sentences.
RULE = r"^\s*={5,}\s*$"


class ColumnKind(NamedTuple):
    """The kind of column that a name stands for, and whose tags it holds. Either may be empty."""

    kind: str = ""
    side: str = ""


@cache
def vocabulary() -> Any:
    return shipped_yaml("data/formats.yaml")


def any_of(patterns: list[str]) -> str:
    return f"(?:{'|'.join(patterns)})"


@lru_cache(1024)
def heading(cell: str) -> ColumnKind:
    name = re.sub(r"[\W_]", "", cell[:100].lower())
    for side, names in vocabulary()["sides"].items():
        marker = any_of(sorted(names, key=len, reverse=True))
        rest, marked = re.subn(f"^{marker}|{marker}$", "", name, count=1)
        if marked and (kind := _kind(rest or "tag")) in (*TAG_KINDS, "other"):
            return ColumnKind(kind, side)
    return ColumnKind(_kind(name))


def _kind(name: str) -> str:
    headings = vocabulary()["headings"].items()
    return next((kind for kind, names in headings if re.fullmatch(any_of(names), name)), "")


def element(*kinds: str, closing: bool = True) -> str:
    """A pattern for the start of an element of these kinds, or with `closing` for its end too."""
    names = [name for kind in kinds for name in vocabulary()["elements"][kind]]
    return f"<{'/?' if closing else ''}(?i:{any_of(names)}){_ATTRIBUTES}>"
