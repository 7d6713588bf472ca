"""A word a row, with tabs, commas, semicolons or spaces between the word and its tags."""

from collections.abc import Iterator

import polars as pl

from ..corpus import Corpus
from .format import Format, is_known_tag, mostly
from .frames import as_frame, or_blank, render
from .source import Source
from .table_layout import (
    COMMENT,
    QUOTED,
    REMARK,
    SEPARATORS,
    Layout,
    find_layout,
    heading,
    split_rows,
    unquoted,
)


def read(source: Source) -> Iterator[pl.DataFrame]:
    layout = find_layout(source.sample) or Layout("\t", 1, 1, {"word": 0})
    for lines in source.lines(rf"\n[ \t{layout.separator}]*\n"):
        # Where tables are put end to end, their header comes again.
        rows = lines.with_columns(pl.col("text").replace(layout.header, ""))
        yield _words(source, rows.filter(pl.col("line") >= layout.first_line), layout)


def _words(source: Source, lines: pl.DataFrame, layout: Layout) -> pl.DataFrame:
    fields, word, name = pl.col("fields"), pl.col("word"), SEPARATORS[layout.separator]
    rows = (
        split_rows(lines, layout.separator)
        .with_columns(paragraph=pl.col("blank").cum_sum())
        .filter(~pl.col("blank") & ~pl.col("text").str.contains(COMMENT))
        .filter(~pl.col("text").str.contains(REMARK) | (fields.list.len() == max(2, layout.width)))
        .with_columns(
            **{key: fields.list.get(at, null_on_oob=True) for key, at in layout.columns.items()}
        )
        .with_columns(unquoted(pl.col(layout.columns)))
    )
    source.refuse(
        rows,
        pl.col("text").str.contains(f'(^|{layout.separator})"\\w[^"]*$')
        & (fields.list.len() < layout.width),
        "a quoted cell runs on past the end of this line",
        "Take the line break out of the cell.",
    )
    surplus = fields.list.slice(layout.width).list.join("").str.strip_chars() != ""
    source.refuse(
        rows.filter(fields.list.len() > layout.width),
        surplus,
        f"this row has more than the {layout.width} fields of the others",
        f"Put double quotes round a word that holds a {name}.",
    )
    if layout.width > 1:
        source.refuse(
            rows.filter(fields.list.len() == 1),
            pl.col("text").str.contains(r"\S[\s,;]+[^\s\d]"),
            f"this row has no {name}, unlike the others",
            f"Put a {name} between the word and its tag.",
        )
    source.refuse(
        rows, word.fill_null("") == "", "this row has no word", "Add it, or empty the row."
    )
    first = pl.col("paragraph").diff().fill_null(1) > 0
    # A sheet may name a sentence, a document or a genre on its first row only.
    groups = [key for key in layout.columns if key in ("sentence", "documents", "genres")]
    rows = rows.with_columns(pl.col(key).replace("", None).forward_fill() for key in groups)
    if "sentence" in groups:
        first = pl.col("sentence").ne_missing(pl.col("sentence").shift()) | (
            pl.int_range(pl.len()) == 0
        )
    elif "id" in layout.columns:
        first |= (pl.col("id").cast(pl.Int64, strict=False).diff() < 0).fill_null(False)
    others = [key for key in layout.columns if key not in ("word", "sentence", "id")]
    return rows.select(
        "line", "word", *(pl.col(key).replace('""', "") for key in others), first=first
    )


def write(corpus: Corpus) -> str:
    word = pl.col("word")
    quoted = '"' + word.str.replace_all('"', '""') + '"'
    cell = (
        pl.when(word.str.contains(f"^{QUOTED}$|{COMMENT}") & (word != '""'))
        .then(quoted)
        .otherwise(word)
    )
    return render(as_frame(corpus), cell + "\t" + or_blank(pl.col("tag")), "\n", "\n\n")


def recognise(sample: list[str]) -> bool:
    return find_layout(sample) is not None


def continues(first: list[str], sample: list[str]) -> bool:
    if (layout := find_layout(first)) is None:
        return False
    if layout.header:
        return sample[0] == layout.header and not layout.columns.keys() & {"documents", "genres"}
    rows = [line.split(layout.separator) for line in sample[:20] if line.strip()]
    tag = list(layout.columns.values())[1]
    fits = [len(row) == layout.width and is_known_tag(row[tag]) for row in rows]
    return mostly(fits) and fits[0] and not heading(rows[0][tag])


COLUMNS = Format(
    "columns", "a word a row, with its tags; TSV or CSV", 30, recognise, read, continues=continues
)
TSV = Format("tsv", "word, tab, tag", read=read, write=write)
