"""A word a row, with tabs, commas, semicolons or spaces between the word and its tags."""

from collections.abc import Iterator

import polars as pl

from ..corpus import Corpus
from . import table_layout as table
from .format import Format, is_known_tag, mostly
from .frames import TAG, TEXT, WORD, as_frame, or_blank, render, rises
from .source import Source
from .table_layout import COMMENT, QUOTED, REMARK, SEPARATORS, Layout, find_layout


def read(source: Source) -> Iterator[pl.DataFrame]:
    layout = find_layout(source.sample) or Layout("\t", 1, 1, {"word": 0})
    for lines in source.lines(rf"\n[ \t{layout.separator}]*\n"):
        # Where tables are put end to end, their header comes again.
        rows = lines.with_columns(TEXT.replace(layout.header, ""))
        yield _words(source, rows.filter(pl.col("line") >= layout.first_line), layout)


def _words(source: Source, lines: pl.DataFrame, layout: Layout) -> pl.DataFrame:
    fields = pl.col("fields")
    cells = {key: fields.list.get(at, null_on_oob=True) for key, at in layout.columns.items()}
    rows = (
        table.split_rows(lines, layout.separator)
        .with_columns(paragraph=pl.col("blank").cum_sum())
        .filter(~pl.col("blank") & ~TEXT.str.contains(COMMENT))
        .filter(~TEXT.str.contains(REMARK) | (fields.list.len() == max(2, layout.width)))
        .with_columns(**cells)
        .with_columns(table.unquoted(pl.col(layout.columns)))
    )
    _check_rows(source, rows, layout)
    first = rises("paragraph")
    # A sheet may name a sentence, a document or a genre on its first row only.
    groups = [key for key in layout.columns if key in ("sentence", "documents", "genres")]
    rows = rows.with_columns(pl.col(key).replace("", None).forward_fill() for key in groups)
    if "sentence" in groups:
        sentence = pl.col("sentence")
        first = sentence.ne_missing(sentence.shift()) | (pl.int_range(pl.len()) == 0)
    elif "id" in layout.columns:
        first |= (pl.col("id").cast(pl.Int64, strict=False).diff() < 0).fill_null(False)
    others = [key for key in layout.columns if key not in ("word", "sentence", "id")]
    tags = [pl.col(key).replace('""', "") for key in others]
    return rows.select("line", "word", *tags, first=first)


def _check_rows(source: Source, rows: pl.DataFrame, layout: Layout) -> None:
    fields, width, name = pl.col("fields").list, layout.width, SEPARATORS[layout.separator]
    unclosed = TEXT.str.contains(f'(^|{layout.separator})"\\w[^"]*$') & (fields.len() < width)
    cause = "a quoted cell runs on past the end of this line"
    source.refuse(rows, unclosed, cause, "Take the line break out of the cell.")
    surplus = fields.slice(width).list.join("").str.strip_chars() != ""
    cause = f"this row has more than the {width} fields of the others"
    advice = f"Put double quotes round a word that holds a {name}."
    source.refuse(rows.filter(fields.len() > width), surplus, cause, advice)
    if width > 1:
        unsplit, several = rows.filter(fields.len() == 1), TEXT.str.contains(r"\S[\s,;]+[^\s\d]")
        cause = f"this row has no {name}, unlike the others"
        source.refuse(unsplit, several, cause, f"Put a {name} between the word and its tag.")
    wordless = WORD.fill_null("") == ""
    source.refuse(rows, wordless, "this row has no word", "Add it, or empty the row.")


def write(corpus: Corpus) -> str:
    needs_quotes = WORD.str.contains(f"^{QUOTED}$|{COMMENT}") & (WORD != '""')
    cell = pl.when(needs_quotes).then('"' + WORD.str.replace_all('"', '""') + '"').otherwise(WORD)
    return render(as_frame(corpus), cell + "\t" + or_blank(TAG), "\n", "\n\n")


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
    return mostly(fits) and fits[0] and not table.heading(rows[0][tag])


COLUMNS = Format(
    "columns", "a word a row, with its tags; TSV or CSV", 30, recognise, read, continues=continues
)
TSV = Format("tsv", "word, tab, tag", read=read, write=write)
