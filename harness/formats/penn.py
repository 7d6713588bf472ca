"""The Penn Treebank's `.pos` files and its trees."""

import re
from collections.abc import Iterator

import polars as pl

from ..files.format import Format, alike
from ..files.frames import TEXT, WORD, rises
from ..files.source import Source
from .inline import split_tags

_UNESCAPED = WORD.str.replace_all(r"\\([/*])", "$1")
# The copyright banner, and the line between paragraphs.
_DECORATION = r"^\s*(\*x\*|={5,}\s*$)"


def recognise_pos(sample: list[str]) -> bool:
    return any(re.fullmatch(r"\[ (\S+/[A-Z$#|]+ )+\]\s*", line) for line in sample)


def read_pos(source: Source) -> Iterator[pl.DataFrame]:
    """A sentence runs over several lines, with its noun groups in square brackets."""
    blank, decoration = TEXT.str.contains(r"^\s*$"), TEXT.str.contains(_DECORATION)
    text = pl.when(~blank).then(TEXT.str.strip_chars())
    before, after = text.forward_fill(), text.backward_fill()
    # A blank line also parts two noun groups of one sentence.
    within = before.str.ends_with("]") & ~before.str.ends_with("/. ]") & after.str.starts_with("[")
    ends = decoration | (blank & ~within.fill_null(False))
    for lines in source.lines(r"(?:[^\]\s]|/\. \]) *\n[ \t]*\n"):
        filled = lines.with_columns(sentence=ends.cum_sum()).filter(~blank & ~decoration)
        items = filled.select("line", "sentence", word=TEXT.str.extract_all(r"\S+")).explode("word")
        words = split_tags(items.filter(~WORD.is_in(["[", "]"])), "/")
        yield words.select("line", _UNESCAPED, "tag", first=rises("sentence"))


def recognise_trees(sample: list[str]) -> bool:
    text = " ".join(line for line in sample[:50] if not re.match(_DECORATION, line))
    return bool(re.match(r"\s*\(\s*([A-Z][^\s()]*\s*)?\(\s*[^\sa-z()]+[\s(]", text))


def read_trees(source: Source) -> Iterator[pl.DataFrame]:
    """The leaves of bracketed trees."""
    opens, closes = WORD == "(", WORD == ")"
    depth = pl.col("depth")
    for lines in source.lines(r"\)\s*\n(?=\()"):
        items = (
            lines.filter(~TEXT.str.contains(_DECORATION))
            .select("line", word=TEXT.str.extract_all(r"[()]|[^\s()]+"))
            .explode("word")
            .drop_nulls()
            .with_columns(depth=(opens.cast(pl.Int32) - closes.cast(pl.Int32)).cum_sum())
            .with_columns(tree=(opens & (depth == 1)).cum_sum(), is_label=opens.shift())
        )
        is_word = ~(opens | closes | pl.col("is_label").fill_null(False))
        is_leaf = pl.col("is_label").shift() & ~opens.shift() & ~closes.shift() & closes.shift(-1)
        advice = "Check the parentheses. Write a bracket that is a word as -LRB- or -RRB-."
        unclosed = (pl.col("tree") == pl.col("tree").last()) & (depth.last() > 0)
        source.refuse(items, (depth < 0) | unclosed, "this tree's parentheses do not pair", advice)
        source.refuse(items, is_word & ~is_leaf.fill_null(False), "'{word}' has no tag", advice)
        words = items.with_columns(tag=WORD.shift()).filter(is_word)
        yield words.select("line", _UNESCAPED, "tag", first=rises("tree"))


POS = Format(
    "pos", "Penn Treebank .pos files", 22, recognise_pos, read_pos, continues=alike(recognise_pos)
)
TREES = Format(
    "trees", "Penn Treebank trees", 22, recognise_trees, read_trees,
    continues=alike(recognise_trees),
)  # fmt: skip
