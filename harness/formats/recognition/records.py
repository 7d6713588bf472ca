"""What JSON and Parquet share: columns that are known by their names, and may hold numbers."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from ...files.source import Source
from ...files.vocabulary import NOT_TAGS, TAG_KINDS, heading
from .choosing import choose, requested
from .evidence import Cells
from .fields import Field, identify

SAMPLE_WORDS = 10_000


def word_key(source: Source, keys: Iterable[str], of_lists: bool) -> str | None:
    """The key that holds the words. A list that is called `sentence` does."""
    if named := requested(source).get("word") if source.wanted.columns else None:
        keys = list(keys)
        if found := next((key for key in keys if key.lower() == named.lower()), None):
            return found
    kinds = {heading(key).kind: key for key in reversed(list(keys))}
    return kinds.get("word") or kinds.get("text") or (kinds.get("sentence") if of_lists else None)


def choose_keys(
    source: Source, samples: Mapping[str, Cells], numeric: Collection[str], line: int
) -> dict[str, str]:
    """The key for each column of the reader's frame. A layer is named after its key."""
    word = word_key(source, samples, True)
    fields = [Field.named(at, key, cells) for at, (key, cells) in enumerate(samples.items())]
    fields = identify([replace(f, kind="word") if f.name == word else f for f in fields], gaps=1)
    # Class numbers say less than names do, so they are passed over where the same side has text.
    sides = {field.side for field in fields if field.holds_tags and field.name not in numeric}
    useless = [f for f in fields if f.holds_tags and f.name in numeric and f.side in sides]
    fields = [replace(field, kind="other") if field in useless else field for field in fields]
    keys = {}
    for role, field in choose(source, fields, line).items():
        if field.kind == "likely" and field.name in numeric:
            raise not_strings(source, line, field.name)
        is_layer = role not in (*NOT_TAGS, "upos", "xpos") and field.kind in TAG_KINDS
        keys[field.name.lower() if is_layer else role] = field.name
    source.columns = dict(keys)
    return keys


def not_strings(source: Source, line: int, key: str) -> Exception:
    advice = "Write words as strings, and tags as strings or class numbers."
    return source.error(line, f"'{key}' holds something other than text", advice)
