"""A sentence a line: `word/TAG`, split at the last slash, or just the words."""

from collections.abc import Iterator
from functools import partial

import polars as pl

from obvious_tagger.labels import readings
from obvious_tagger.tagsets import tagset

from ..corpus import Corpus
from .format import Format, is_known_tag, mostly
from .frames import TAG, TEXT, WORD, as_frame, or_blank, render, rises
from .source import Source

# Stands for a space within a word or a tag.
NO_BREAK_SPACE = "\xa0"


def items(source: Source) -> Iterator[pl.DataFrame]:
    """What stands between spaces, as `word`, with a sentence a line."""
    word = WORD.str.replace_all(NO_BREAK_SPACE, " ").str.strip_chars()
    for lines in source.lines("\n"):
        split = lines.select("line", word=TEXT.str.replace_all("\t", " ").str.split(" "))
        found = split.explode("word").filter(WORD.str.strip_chars() != "")
        yield found.with_columns(word, first=rises("line"))


def split_tags(frame: pl.DataFrame, separator: str) -> pl.DataFrame:
    """Cut each `word` at its last separator, if there is text on both sides of it."""
    return (
        frame.with_columns(tag=WORD.str.split(separator).list.last())
        .with_columns(stem=WORD.str.strip_suffix(TAG).str.strip_suffix(separator))
        .with_columns(tag=pl.when((pl.col("stem") != "") & (TAG != "")).then(TAG))
        .with_columns(word=pl.when(TAG.is_not_null()).then("stem").otherwise(WORD))
        .drop("stem")
    )


def read(source: Source, separator: str = "/") -> Iterator[pl.DataFrame]:
    return (split_tags(frame, separator) for frame in items(source))


def recognise(sample: list[str], separator: str = "/") -> bool:
    """Prose has slashes too, so nearly all words need a tag, or most lines a tag that we know."""
    lines = [line.split() for line in sample[:50] if line.strip()]
    tags = [[word and tag for word, _, tag in (i.rpartition(separator) for i in x)] for x in lines]
    flat = [tag for line in tags for tag in line]
    if mostly(flat, 0.8) and (len(flat) > 3 or mostly(map(is_known_tag, flat))):
        return True
    return mostly((any(map(_is_label, line)) for line in tags), 0.4)


def _is_label(text: str) -> bool:
    tags = [tag for tag in readings(text) if len(tag) > 1]
    return any(tagset("upos").spell(tag) or (tag.isupper() and is_known_tag(tag)) for tag in tags)


def write(corpus: Corpus) -> str:
    bare = (TAG == "") & ~WORD.str.contains("/", literal=True)
    item = pl.when(bare).then(WORD).otherwise(WORD + "/" + or_blank(TAG))
    return render(as_frame(corpus), item.str.replace_all(" ", NO_BREAK_SPACE), " ", "\n")


INLINE = Format("inline", "word/TAG, a sentence a line", 40, recognise, read, write)
WORDS = Format("words", "words between spaces, a sentence a line", read=items)
BROWN = Format("brown", "the Brown corpus's word/tag", read=read)
_recognise, _read = partial(recognise, separator="_"), partial(read, separator="_")
UNDERSCORE = Format("underscore", "word_TAG, a sentence a line", 45, _recognise, _read)
