"""JSON Lines: an object for each sentence, with a list of `words` and a list of `tags`."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import polars as pl

from ..corpus import Corpus
from .format import Format
from .frames import TAG, as_frame, rises
from .source import Source

WORD_KEYS = ("words", "tokens", "forms", "word", "form", "token", "text")
TAG_KEYS = ("upos", "xpos", "tags", "tag", "pos", "pos_tags", "labels")
_SHAPE = 'Write each sentence on one line, as {"words": ["Go", "."], "tags": ["VERB", "PUNCT"]}.'


def recognise(sample: list[str]) -> bool:
    opening = re.search(r'^\s*(\{\s*"\w+"\s*:|\[\s*\[\s*")', "\n".join(sample[:5]), re.MULTILINE)
    return bool(opening) or sample[0].startswith('[{"')


def read(source: Source) -> Iterator[pl.DataFrame]:
    for first, passage in source.passages("\n"):
        numbered = enumerate(passage.decode().split("\n"), first)
        sentences = {line: _sentence(source, line, text) for line, text in numbered if text.strip()}
        sizes = pl.Series([len(lists["word"]) for lists in sentences.values()], dtype=pl.Int64)
        lines = pl.Series("line", list(sentences), pl.UInt32).repeat_by(sizes).explode()
        keys = dict.fromkeys(chain(["word"], *sentences.values()))
        columns = [_column(source, sentences, key) for key in keys]
        yield pl.DataFrame([lines.drop_nulls(), *columns]).with_columns(first=rises("line"))


def _sentence(source: Source, line: int, text: str) -> dict[str, list[Any]]:
    """A sentence's lists, from an object of lists, or a list of pairs or of objects."""
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        cause = f"not valid JSON: {getattr(error, 'msg', error)}"
        raise source.error(line, cause, _SHAPE) from None
    if not isinstance(found, dict):
        found = {"words": found}
    lists = {key.lower(): value for key, value in found.items() if type(value) is list}
    words = next((lists[key] for key in WORD_KEYS if key in lists), None)
    if words and all(type(word) is list and len(word) == 2 for word in words):
        words, lists["tags"] = map(list, zip(*words, strict=True))
    elif words and all(type(word) is dict for word in words):
        keys = dict.fromkeys(chain(*words))
        lists = {key.lower(): [word.get(key) for word in words] for key in keys}
        words = next((lists[key] for key in WORD_KEYS if key in lists), None)
    if words is None:
        raise source.error(line, "there is no list of words", _SHAPE)
    tags = {key: lists[key] for key in TAG_KEYS if key in lists}
    for key, values in tags.items():
        if len(values) != len(words):
            cause = f"there are {len(words)} words but {len(values)} {key}"
            raise source.error(line, cause, "Write null for a word that has no tag.")
    return {"word": words, **tags}


def _column(source: Source, sentences: dict[int, dict[str, list[Any]]], key: str) -> pl.Series:
    strings: list[str | None] = []
    for line, sentence in sentences.items():
        values = sentence.get(key) or [None] * len(sentence["word"])
        if key != "word" and list in map(type, values):
            values = ["|".join(map(str, v)) if type(v) is list else v for v in values]
        if not {str, type(None)}.issuperset(map(type, values)):
            advice = "Write words and tags as strings; replace tag numbers with their names."
            raise source.error(line, f"'{key}' holds something other than text", advice)
        text = "".join(filter(None, values))
        if not text.isprintable() and re.search("[\n\ud800-\udfff]", text):
            raise source.error(line, f"'{key}' holds a line end or half a character", "Remove it.")
        strings += values
    return pl.Series(key, strings, pl.String)


def write(corpus: Corpus) -> str:
    sentence = (pl.col("number") == 1).cum_sum().alias("sentence")
    sentences = as_frame(corpus).group_by(sentence, maintain_order=True)
    lists = sentences.agg(words="word", tags=TAG.replace("", None))
    return lists.drop("sentence").write_ndjson()


JSONL = Format("jsonl", "JSON Lines", 20, recognise, read, write)
