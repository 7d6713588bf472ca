"""A word a row, with tabs, commas, semicolons or spaces between the word and its tags."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from ..corpus import Corpus
from ..files.brackets import bio
from ..files.format import Format
from ..files.frames import TAG, TEXT, WORD, as_frame, or_blank, render
from ..files.rows import sentences
from ..files.source import Source
from ..files.vocabulary import MARKUP, RULE, any_of, element, vocabulary
from .recognition import table_layout as table
from .recognition.choosing import choose, requested
from .recognition.fields import Field
from .recognition.table_layout import COMMENT, QUOTED, REMARK, SEPARATORS, TableLayout, find_layout

_ENTITY = r"&(?:amp|lt|gt|quot|apos|#[1-9]\d{1,5}|#x[0-9a-fA-F]{2,5});"
_FIELDS = pl.col("fields").list
_DOCUMENT_MARK = r"^-DOCSTART-|^#\s?(?:begin|end) document\b|^#\s*newdoc\b"


def read(source: Source) -> Iterator[pl.DataFrame]:
    return read_table(source, _layout(source))


def _layout(source: Source) -> TableLayout:
    """The layout that the file shows, or the likeliest if only the user says that it is a table."""
    names = [name for name in requested(source).values() if not name.isdecimal()]
    shown = find_layout(source.sample)
    if shown and (shown.header or not names):
        return shown
    found = list(table.layouts(source.sample, names))
    layout = next((layout for layout in found if layout.header), shown or next(iter(found), None))
    if layout is None:
        return TableLayout("\t", 1, [Field(0, "", [], "word")])
    if source.wanted.columns or source.wanted.side is None:
        return layout
    if len(layout.fields) > 2:
        advice = f"Name them, as in {source.wanted.option('columns')} word=1,tag=2."
        raise source.error(layout.first_line, "no columns look like words and tags", advice)
    word, tag = layout.fields
    return replace(layout, fields=[replace(word, kind="word"), replace(tag, kind="likely")])


def read_table(source: Source, layout: TableLayout) -> Iterator[pl.DataFrame]:
    chosen = choose(source, layout.fields, max(1, layout.first_line - bool(layout.header)))
    return sentences(source, _rows(source, layout, chosen))


def _rows(source: Source, layout: TableLayout, chosen: dict[str, Field]) -> Iterator[pl.DataFrame]:
    cells = {key: _FIELDS.get(field.at, null_on_oob=True) for key, field in chosen.items()}
    cells = {key: _cell(cell, key == "word", layout) for key, cell in cells.items()}
    is_markup = TEXT.str.strip_chars_end(layout.separator).str.contains(MARKUP)
    edge = element("sentence", "paragraph", "document")
    breaks = pl.col("blank") | TEXT.str.contains(f"{RULE}|{_DOCUMENT_MARK}")
    breaks |= pl.col("markup") & TEXT.str.contains(edge)
    skipped = TEXT.str.contains("|".join([layout.skipped, RULE, table.white_space_row()]))
    skipped |= TEXT.str.contains(REMARK) & (_FIELDS.len() != max(2, len(layout.fields)))
    has_markup = is_vertical(source.sample)
    if "documents" not in cells and has_markup:
        cells["documents"] = pl.col("document")
    parts, document = 0, None
    for lines in source.lines("\n"):
        # Where tables are put end to end, their header comes again.
        lines = lines.with_columns(TEXT.replace(layout.header, ""), markup=is_markup)
        lines = _split(lines, layout.separator).with_columns(part=breaks.cum_sum() + parts)
        parts = lines["part"][-1]
        if "documents" in cells:
            lines = lines.with_columns(_document().forward_fill().fill_null(pl.lit(document)))
            document = lines["document"][-1]
        is_row = ~(pl.col("blank") | pl.col("markup") | skipped)
        rows = lines.filter(is_row, pl.col("line") >= layout.first_line).with_columns(**cells)
        _check_rows(source, rows, layout)
        if has_markup:
            rows = rows.with_columns(_unescaped(rows[key]) for key in cells)
        yield rows.select("line", "part", *cells)


def _unescaped(cells: pl.Series) -> pl.Series:
    """Among markup, `<` has to be written `&lt;`."""
    entities = cells.filter(cells.str.contains(_ENTITY)).str.extract_all(_ENTITY).explode()
    found = entities.drop_nulls().unique().to_list()
    return cells.str.replace_many(found, list(map(html.unescape, found))) if found else cells


def _split(lines: pl.DataFrame, separator: str) -> pl.DataFrame:
    """Adds `fields`, still quoted and padded, and `blank`."""
    text = TEXT if separator == "\t" else TEXT.str.strip_chars(" ")
    if separator == "\t" or (separator != " " and not lines["text"].str.contains('"').any()):
        fields = text.str.split(separator)
    else:
        fields = (text + separator).str.extract_all(table.field_pattern(separator))
        fields = fields.list.eval(pl.element().str.strip_suffix(separator))
    blank = text.str.contains(rf'^(?:[\s{separator}]|""{separator})*(?:""{separator}"")?$')
    return lines.with_columns(fields=fields, blank=blank)


def _cell(field: pl.Expr, is_word: bool, layout: TableLayout) -> pl.Expr:
    """A field without its padding and quotes. A word may be a no-break space, or two quotes."""
    bare = field.str.strip_chars()
    if is_word:
        bare = pl.when(bare == "").then(field.str.strip_chars(" ")).otherwise(bare)
    if layout.declared:
        return bare
    inner = bare.str.strip_prefix('"').str.strip_suffix('"').str.replace_all('""', '"')
    is_quoted = bare.str.contains(f"^{QUOTED}$")
    return pl.when(is_quoted & (bare != '""') if is_word else is_quoted).then(inner).otherwise(bare)


def _document() -> pl.Expr:
    """On a line of markup that opens a document, its name."""
    opens = pl.col("markup") & TEXT.str.contains(element("document", closing=False))
    name = TEXT.str.extract(r"""\bid=["']?([^"'>]+)""").fill_null(pl.format("line {}", "line"))
    return pl.when(opens).then(name).alias("document")


def _check_rows(source: Source, rows: pl.DataFrame, layout: TableLayout) -> None:
    width, name = len(layout.fields), SEPARATORS[layout.separator]
    if layout.declared:
        cause, advice = f"this row has fewer than {width} fields", f"Put a {name} between fields."
        source.refuse(rows, _FIELDS.len() < width, cause, advice)
        return
    unclosed = TEXT.str.contains(f'(^|{layout.separator})"\\w[^"]*$') & (_FIELDS.len() < width)
    cause = "a quoted cell runs on past the end of this line"
    source.refuse(rows, unclosed, cause, "Take the line break out of the cell.")
    surplus = _FIELDS.slice(width).list.join("").str.strip_chars() != ""
    cause = f"this row has more than the {width} fields of the others"
    advice = f"Put double quotes round a word that holds a {name}."
    if layout.separator in " \t":
        advice = "Put one tab between the fields of every row, and none within a word."
    source.refuse(rows.filter(_FIELDS.len() > width), surplus, cause, advice)
    if width > 1:
        unsplit, several = rows.filter(_FIELDS.len() == 1), TEXT.str.contains(r"\S[\s,;]+[^\s\d]")
        cause = f"this row has no {name}, unlike the others"
        source.refuse(unsplit, several, cause, f"Put a {name} between the word and its tag.")
    is_space = TEXT.str.contains(rf"\b{any_of(vocabulary()['white-space'])}\b")
    wordless = rows.filter(WORD.fill_null("") == "")
    source.refuse(wordless, ~is_space, "this row has no word", "Add it, or empty the row.")


def write(corpus: Corpus) -> str:
    needs_quotes = WORD.str.contains(f"^{QUOTED}$|{COMMENT}") & (WORD != '""')
    cell = pl.when(needs_quotes).then('"' + WORD.str.replace_all('"', '""') + '"').otherwise(WORD)
    row = cell + "\t" + or_blank(TAG)
    if corpus.tokens.brackets:
        row += "\t" + pl.lit(bio(corpus.tokens, "|").replace("", "O"))
    return render(as_frame(corpus), row, "\n", "\n\n")


def recognise(sample: list[str]) -> bool:
    layout = find_layout(sample)
    return layout is not None and not layout.could_be_prose()


def hints(sample: list[str]) -> bool:
    """A few lines of several words are prose, even if one column spells tags: "We do need it"."""
    if (layout := find_layout(sample)) is None:
        return False
    tags = next(field.cells for field in layout.fields if field.holds_tags)
    is_wordy = layout.separator == " " and len(layout.fields) > 2 and all(map(str.islower, tags))
    return not (is_wordy and layout.could_be_prose())


def is_vertical(sample: list[str]) -> bool:
    return any(re.match(MARKUP, line) for line in sample if line.startswith("<"))


def continues(first: list[str], sample: list[str]) -> bool:
    """Both have one layout, and no document or genre that could run on into the next file."""

    def shape(lines: list[str]) -> tuple[str, str, list[str]] | None:
        layout = find_layout(lines)
        if layout is None or layout.first_line > 1 + bool(layout.header) or is_vertical(lines):
            return None
        return layout.separator, layout.header, [field.kind for field in layout.fields]

    own = shape(first)
    return own is not None and own == shape(sample) and not {"documents", "genres"} & {*own[2]}


COLUMNS = Format(
    "columns",
    "a word a row, with its tags; TSV or CSV",
    30,
    recognise,
    read,
    continues=continues,
    hints=hints,
)
TSV = Format("tsv", "word, tab, tag", read=read, write=write, has_brackets=True)
VERTICAL = Format(
    "vertical", "a word a row, among markup", 29, lambda s: is_vertical(s) and recognise(s), read
)
