"""Parquet, with a sentence a row as Hugging Face stores it, or a word a row. A line is a row."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import polars as pl

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import check_unpacked_size

from ..files.format import Format
from ..files.rows import sentences
from ..files.source import Source
from ..files.vocabulary import TAG_KINDS, heading
from .recognition.records import SAMPLE_WORDS, choose_keys, word_key

BATCH_ROWS = 50_000
# Apart from any name that a file's own column may have.
_ROW = "\0row"


def read(source: Source) -> Iterator[pl.DataFrame]:
    if source.path is None:
        raise ObviousError("Parquet cannot be read from a pipe", "Name a file.", Place(source.name))
    try:
        yield from sentences(source, _frames(source, source.path))
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        cause = f"cannot be read as Parquet: {str(error).partition(chr(10))[0][:200]}"
        raise ObviousError(cause, "Check the file.", Place(source.name)) from None


def _frames(source: Source, path: Path) -> Iterator[pl.DataFrame]:
    table = pl.scan_parquet(path, glob=False, hive_partitioning=False, row_index_name=_ROW)
    classes, keys, size = _class_names(path), dict[str, str](), 0
    for start in range(0, table.select(pl.len()).collect().item(), BATCH_ROWS):
        batch = table.slice(start, BATCH_ROWS).collect()
        size += int(batch.estimated_size())
        check_unpacked_size(source.name, path.stat().st_size, size)
        rows, part = _a_word_a_row(source, batch)
        for key in classes.keys() & rows.columns:
            names = dict(enumerate(classes[key]))
            if rows[key].dtype.is_integer():
                rows = rows.with_columns(pl.col(key).replace_strict(names, default=None))
        numeric = [key for key, kind in rows.schema.items() if kind.is_numeric()]
        numbers = pl.selectors.signed_integer()  # a negative class number is no tag
        rows = rows.with_columns(pl.when(numbers >= 0).then(numbers))
        line = (rows[_ROW] + 1).cast(pl.UInt32)
        texts = rows.drop(_ROW).cast(pl.String)
        if not keys:
            samples = texts.head(SAMPLE_WORDS).fill_null("").to_dict(as_series=False)
            keys = choose_keys(source, samples, numeric, 1)
        yield texts.select(**keys).with_columns(line=line, part=line if part else 0)


def _a_word_a_row(source: Source, batch: pl.DataFrame) -> tuple[pl.DataFrame, bool]:
    """The columns that have a plain value for each word, and whether each row was a sentence."""
    lists = [key for key, kind in batch.schema.items() if isinstance(kind, pl.List)]
    if word := word_key(source, lists, True):
        batch = batch.with_columns(pl.col(word).fill_null([])).filter(pl.col(word).list.len() > 0)
        for key in list(lists):
            differs = batch[key].list.len().ne_missing(batch[word].list.len())
            if differs.any() and heading(key).kind in TAG_KINDS:
                cause = f"this row's {word} and {key} differ in number"
                raise source.error(batch[_ROW].filter(differs)[0] + 1, cause, "Tag every word.")
            if differs.any():
                lists.remove(key)
        batch = batch.select(_ROW, *lists).explode(lists)
        if isinstance(batch.schema[word], pl.Struct):
            batch = batch.select(_ROW, word).unnest(word)
    plain = [k for k, kind in batch.schema.items() if not (kind.is_nested() or kind == pl.Binary)]
    return batch.select(pl.selectors.by_name(plain)), bool(word)


def _class_names(path: Path) -> dict[str, list[str]]:
    """The names that Hugging Face's metadata gives to each column's numbers."""
    found = {}
    with suppress(KeyError, TypeError, ValueError, AttributeError, IndexError):
        about = json.loads(pl.read_parquet_metadata(path)["huggingface"])
        for key, feature in about["info"]["features"].items():
            member = feature[0] if isinstance(feature, list) else feature.get("feature", feature)
            if "names" in member:
                found[key] = list(map(str, member["names"]))
    return found


PARQUET = Format("parquet", "Parquet, a sentence or a word a row", read=read, signature=b"PAR1")
