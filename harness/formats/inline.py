"""A sentence a line: `word/TAG`, split at the last slash, or just the words."""

import re
from collections.abc import Iterator
from functools import partial

import polars as pl

from ..corpus import Corpus
from ..files.brackets import edges
from ..files.format import Format
from ..files.frames import TAG, TEXT, WORD, as_frame, or_blank, render, rises
from ..files.source import Source
from ..files.vocabulary import MARKUP, RULE, element, vocabulary
from .recognition.evidence import is_code, is_plain_tag, mostly, tagsets_with

# Stands for a space within a word or a tag.
NO_BREAK_SPACE = "\xa0"
_NOT_WORDS = f"{MARKUP}|{RULE}"


def items(source: Source) -> Iterator[pl.DataFrame]:
    """What stands between spaces, as `word`, with a sentence a line."""
    for lines in source.lines("\n"):
        yield _split(lines.with_columns(sentence="line"))


def _split(lines: pl.DataFrame) -> pl.DataFrame:
    word = WORD.str.replace_all(NO_BREAK_SPACE, " ").str.strip_chars()
    split = lines.select("line", "sentence", word=TEXT.str.replace_all("\t", " ").str.split(" "))
    found = split.explode("word").filter(WORD.str.strip_chars() != "")
    return found.select("line", word, first=rises("sentence"))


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
    is_word_a_line = _has_a_word_a_line(source.sample)
    breaks = TEXT.str.contains(rf"^\s*$|{RULE}|{_sentence_edge()}")
    spaces = [separator + tag for tag in vocabulary()["white-space"]]
    for lines in source.lines(r"\n(?:[ \t]*|={5,} *|</s>)\n" if is_word_a_line else "\n"):
        if lines["text"].str.contains("<", literal=True).any():
            lines = _cut_at_markup(lines)
        sentence = breaks.cum_sum() if is_word_a_line else pl.int_range(pl.len())
        lines = lines.with_columns(sentence=sentence).filter(~TEXT.str.contains(_NOT_WORDS))
        words = _split(lines)
        if words["word"].is_in(spaces).any():
            # A tagger's white-space token has left only its tag. Put it back, to be dropped.
            words = words.with_columns(word=WORD.replace(spaces, [f" {tag}" for tag in spaces]))
        yield split_tags(words, separator)


def _sentence_edge() -> str:
    return rf"(?:^|\s)(?:{element('sentence', 'paragraph', 'document')}\s*)+(?:\s|$)"


def _cut_at_markup(lines: pl.DataFrame) -> pl.DataFrame:
    """Markup such as `<s>` becomes an empty line, with the words round it on lines of their own."""
    pieces = TEXT.str.replace_all(_sentence_edge(), "\n\n").str.split("\n")
    return lines.with_columns(pieces).explode("text")


def _sentences(sample: list[str]) -> list[list[str]]:
    ignored, edge = re.compile(_NOT_WORDS), re.compile(_sentence_edge())
    lines = (edge.sub(" ", line) if "<" in line else line for line in sample)
    return [line.split() for line in lines if line.strip() and not ignored.match(line)]


def _has_a_word_a_line(sample: list[str]) -> bool:
    sizes = [len(line) for line in _sentences(sample)]
    return len(sizes) > 2 and mostly((size == 1 for size in sizes), 0.95)


def _tags(line: list[str], separator: str) -> list[str]:
    """What follows the separator in each item that has one."""
    parts = (item.rpartition(separator) for item in line if separator in item)
    return [tag for word, _, tag in parts if word and tag]


def _have_more_parts(items: list[str], separator: str) -> bool:
    """A few words may have a slash of their own, and so has any link."""
    # An item such as word|lemma|TAG has its parts between bars.
    more = (i.count(separator) > 1 if separator in i else "|" in i for i in items if "://" not in i)
    return len(items) > 3 and 2 * sum(more) > len(items)


def recognise(sample: list[str], separator: str = "/") -> bool:
    """Prose has slashes too, so nearly all words need a tag, or many lines a tag that we know."""
    lines = _sentences(sample)
    words = [item for line in lines for item in line]
    tags = _tags(words, separator)
    # Neither word/TAG/lemma nor markup is ours.
    if _have_more_parts(words, separator) or mostly(">" in t for t in set(tags)):
        return False
    if len(tags) > 0.8 * len(words):
        recur = len(set(tags)) < max(100, len(tags) / 2) and not mostly(map(str.isdigit, tags))
        return recur and (len(words) > 3 or mostly(map(tagsets_with, tags)))
    return mostly((any(map(is_plain_tag, _tags(line, separator))) for line in lines), 0.4)


def _hints(sample: list[str]) -> bool:
    """A word or two that each have a tag; or a slash on one line in twenty, mostly before a tag."""
    lines = _sentences(sample)
    words = [item for line in lines for item in line]
    tags = _tags(words, "/")
    if 0 < len(tags) == len(words) <= 3 and all(map(str.isalpha, tags)):
        return True
    are_tags = mostly(is_code(tag) or is_plain_tag(tag) or tag == "_" for tag in tags)
    is_simple = not _have_more_parts(words, "/")
    is_table = mostly("\t" in line.strip() for line in sample if line)
    return are_tags and is_simple and not is_table and 20 * len(tags) >= len(lines)


def _continues(first: list[str], sample: list[str], separator: str = "/") -> bool:
    is_alike = _has_a_word_a_line(first[:50]) == _has_a_word_a_line(sample[:50])
    return is_alike and recognise(sample[:20], separator)


def write(corpus: Corpus) -> str:
    """Brackets are written as in a rule's examples: `[np the/DET cat/NOUN ]`."""
    bare = (TAG == "") & ~WORD.str.contains(f"/|{_NOT_WORDS}")
    if corpus.tokens.brackets:
        bare &= ~WORD.str.contains(r"^\[|^\]$")
    item = pl.when(bare).then(WORD).otherwise(WORD + "/" + or_blank(TAG))
    item = item.str.replace_all(" ", NO_BREAK_SPACE)
    if corpus.tokens.brackets:
        opening, closing = edges(corpus.tokens)
        item = pl.lit(opening) + item + pl.lit(closing)
    return render(as_frame(corpus), item, " ", "\n")


INLINE = Format(
    "inline", "word/TAG, a sentence a line", 40, recognise, read, write, _continues,
    hints=_hints, has_brackets=True,
)  # fmt: skip
WORDS = Format("words", "words between spaces, a sentence a line", read=items)
BROWN = Format("brown", "the Brown corpus's word/tag", read=read)
UNDERSCORE = Format(
    "underscore", "word_TAG, a sentence a line", 45, partial(recognise, separator="_"),
    partial(read, separator="_"), continues=partial(_continues, separator="_"),
)  # fmt: skip
