"""Works out how a table is laid out: its separator, its header, and what each column holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, zip_longest

from ...files.source import Source
from ...files.vocabulary import MARKUP, RULE, TAG_KINDS, any_of, heading, vocabulary
from . import evidence
from .evidence import mostly
from .fields import FEW_ROWS, Field, identify

SEPARATORS = {"\t": "tab", ";": "semicolon", ",": "comma", " ": "space"}
MAX_COLUMNS = 200
MAX_TITLE_ROWS = 10
FEW_LINES = 20
QUOTED = r'"(?:[^"]|"")*"'
# Never words: CoNLL's comments and document marks, Excel's hint, Markdown's fence.
COMMENT = r"^#\s*[\w:. ]+ = |^-DOCSTART-|^#\s?(?:begin|end) document\b|^sep=.$|^```\w*$"
DECLARED_COMMENT = "^#|^```"
# A comment too, unless it has the fields of a row: "#" is also a word.
REMARK = r"^#+ \S"
# NEGRA's export looks like a table, but some of its rows are phrases.
_NEGRA = r"#BOS \d"
Rows = dict[int, list[str]]


@dataclass(frozen=True)
class TableLayout:
    """How to cut a table's rows. A `declared` one may be wider than its `fields`, but no narrower,
    and has no quoting. Lines that match `skipped` are not rows."""

    separator: str
    first_line: int
    fields: list[Field]
    header: str = ""
    declared: bool = False
    skipped: str = COMMENT

    def shows_tagged_words(self) -> bool:
        words = [field.cells for field in self.fields if field.kind == "word"]
        tagged = any(field.holds_tags for field in self.fields)
        return tagged and any(map(evidence.are_words, words))

    def could_be_prose(self) -> bool:
        """A few short lines may fall into columns by chance: "Walk in", "Plan B"."""
        tags = next(field.cells for field in self.fields if field.holds_tags)
        if self.separator == "\t" or self.header or len(tags) > FEW_LINES:
            return False
        is_known = self.separator != " " and evidence.known_tagset(tags)
        return not (is_known or mostly(map(evidence.is_plain_tag, tags), 0.4))


def field_pattern(separator: str) -> str:
    """A field and the separator after it."""
    if separator == " ":
        return r"[^ \t]+[ \t]+"
    # Tab-separated text is often unquoted, and then a lone " is a word.
    return r"[^\t]*\t" if separator == "\t" else f"(?: *{QUOTED} *|[^{separator}]*){separator}"


def white_space_row() -> str:
    """A tagger's white-space token, whose word is lost among the separators."""
    return rf"^(?:\s+{any_of(vocabulary()['white-space'])})+\s*$"


def split_rows(sample: list[str], separator: str, skipped: str = COMMENT) -> Rows:
    """The cells of each row that has any, by its line number."""
    ignored = re.compile("|".join([skipped, MARKUP, RULE, white_space_row()]))
    field, quoted, rows = re.compile(field_pattern(separator)), re.compile(QUOTED), {}
    for number, line in enumerate(sample, 1):
        if line and not ignored.match(line) and not _is_remark(line):
            cells = [cell[:-1].strip(" \t") for cell in field.findall(line.strip(" ") + separator)]
            if '"' in line:
                cells = [c[1:-1].replace('""', '"') if quoted.fullmatch(c) else c for c in cells]
            if any(cells):
                rows[number] = cells
    return rows


def _is_remark(line: str) -> bool:
    """Between spaces, `# SYM` is a row."""
    if line[0] != "#" or not re.match(REMARK, line):
        return False
    second = next(iter(line.split()[1:]), "")
    return not (line.startswith("# ") and (second == "#" or evidence.is_code(second)))


def fields_of(names: list[str], rows: list[list[str]]) -> list[Field]:
    """A field for each name. A column of nothing but `_` is one of tags that are yet to come."""
    columns = [*zip_longest(*rows, fillvalue=""), *[("",) * len(rows)] * len(names)]
    cells = (["" if cell == "_" else cell for cell in column] for column in columns)
    return list(map(Field.named, range(len(names)), names, cells))


def declared(
    source: Source, separator: str, names: list[str], skipped: str = DECLARED_COMMENT
) -> TableLayout:
    """The layout of a table whose columns are named by a standard, or by its own first lines."""
    rows = split_rows(source.sample, separator, skipped)
    fields = identify(fields_of(names, list(rows.values())), gaps=1)
    return TableLayout(separator, 1, fields, declared=True, skipped=skipped)


def find_layout(sample: list[str]) -> TableLayout | None:
    """The layout in which the sample shows itself to be words with tags."""
    return _shown_layout(tuple(sample))


@lru_cache(2)
def _shown_layout(sample: tuple[str, ...]) -> TableLayout | None:
    if any(re.match(_NEGRA, line) for line in sample):
        return None
    for layout in layouts(list(sample)):
        if layout.shows_tagged_words():
            return layout
        if layout.header:  # it is a table of something else, so no other separator is right
            break
    return None


def layouts(sample: list[str], names: Collection[str] = ()) -> Iterator[TableLayout]:
    """Each way to see it as a table, the likeliest first. A row with the `names` is a header."""
    rows_with = {key: sum(key in line for line in sample) for key in SEPARATORS}
    for separator in sorted(SEPARATORS, key=lambda key: (key == " ", -rows_with[key])):
        if rows_with[separator] and (rows := split_rows(sample, separator)):
            if line := _header_line(separator, rows, {name.lower() for name in names}):
                yield _with_header(separator, rows, line, sample[line - 1])
            elif layout := _without_header(separator, rows):
                line = layout.first_line
                if len(rows.get(line, [])) == len(layout.fields) and _has_foreign_header(layout):
                    layout = _with_header(separator, rows, line, sample[line - 1])
                yield layout


def _header_line(separator: str, rows: Rows, names: set[str]) -> int | None:
    top = [
        (n, row) for n, row in list(rows.items())[:MAX_TITLE_ROWS] if 1 < len(row) <= MAX_COLUMNS
    ]
    for line, row in top:
        if names and names <= {cell.lower() for cell in row}:
            return line
        kinds = [heading(cell).kind for cell in row]
        words, tags = kinds.count("word") + kinds.count("text"), sum(k in TAG_KINDS for k in kinds)
        if words and tags and (separator != " " or all(kinds)):
            return line
    return top[0][0] if top and _is_partly_known_header(top[0][1], rows) else None


def _is_partly_known_header(row: list[str], rows: Rows) -> bool:
    """With only some headings that we know, a first row must also be unlike all the others."""
    kinds = [heading(cell).kind for cell in row]
    unnamed = [cell for cell, kind in zip(row, kinds, strict=True) if not kind]
    if "word" in kinds:
        is_named = not any(
            evidence.is_code(cell) or evidence.is_plain_tag(cell) for cell in unnamed
        )
    else:
        is_named = sum(kind in TAG_KINDS for kind in kinds) > 1 or kinds[-1] == "tag"
    if not (is_named and len(rows) > 3 and _is_even(rows, len(row))):
        return False
    cells = set(row) - {""}
    recurs = any(not cells.isdisjoint(other) for other in rows.values() if other != row)
    return not recurs and not evidence.is_code(row[-1])


def _has_foreign_header(layout: TableLayout) -> bool:
    """Whether the first row is a header in a language that we do not know.

    The heading of the tags then has mostly letters that none of the many tags below it has.
    """
    cells = next((field.cells for field in layout.fields if field.holds_tags), [])
    if len(cells) < FEW_ROWS or evidence.tagsets_with(cells[0]):
        return False
    first, others = cells[0], "\t".join(set(cells[1:]))
    if first.isascii() and len(first) < 3:  # too short for a heading, so it is a rare tag
        return False
    is_new = first.upper() not in others.upper()
    return is_new and mostly(letter not in others for letter in first if letter.isalpha())


def _is_even(rows: Rows, width: int) -> bool:
    """A lone word is a row with no tag; a longer line is a title, or a sign of prose."""
    table = sum(len(row) == width for row in rows.values())
    others = sum(len(row) != width and bool(row[1:] or " " in row[0]) for row in rows.values())
    return others <= min(table, max(2, table / 4))


def _gaps(lines: Collection[int]) -> int:
    return sum(following > line + 1 for line, following in pairwise(lines))


def _with_header(separator: str, rows: Rows, line: int, text: str) -> TableLayout:
    names, body = rows[line], {at: row for at, row in rows.items() if at > line}
    # R gives the column of row numbers no heading, not even an empty one.
    if body and all(len(row) == len(names) + 1 and row[0].isdigit() for row in body.values()):
        names = ["", *names]
    fields = fields_of(names, [row for row in body.values() if row != rows[line]])
    return TableLayout(separator, line + 1, identify(fields, True, _gaps(body)), text)


def _without_header(separator: str, rows: Rows) -> TableLayout | None:
    widths = Counter(len(row) for row in rows.values() if len(row) > 1)
    width = max(widths, key=widths.__getitem__, default=0)
    if not 0 < width <= MAX_COLUMNS or not _is_even(rows, width):
        return None
    first = next((line for line, row in rows.items() if not _is_title(row, width)), 1)
    table = {line: row for line, row in rows.items() if line >= first and len(row) == width}
    if mostly(map(_is_inline, table.values()), 0.4):
        return None
    # Among lone words, the odd line with a comma or a space is no table.
    tagged = (any(map(evidence.is_plain_tag, row)) for row in table.values())
    if separator != "\t" and 2 * len(table) < len(rows) and not mostly(tagged):
        return None
    fields = identify(fields_of([""] * width, [*table.values()]), separator == "\t", _gaps(table))
    if width == 2 and separator == "\t" and all(row[1] == "_" for row in table.values()):
        fields[1] = Field(1, "", fields[1].cells, "likely")
    return TableLayout(separator, first, fields)


def _is_title(row: list[str], width: int) -> bool:
    """Text that does not fill a row. If it ends in a tag, it is a row that has gone wrong."""
    words = " ".join(row).split()
    is_row = len(row) == width and any(row[1:])
    return " " in row[0] and not is_row and not evidence.is_plain_tag(words[-1] if words else "")


def _is_inline(row: list[str]) -> bool:
    """Whether it is a sentence of word/TAG or word_TAG."""
    tags = (cell[1:].rpartition("/")[2] for cell in row if "/" in cell[1:])
    has_tag = any(len(tag) > 1 and evidence.tagsets_with(tag) for tag in tags)
    return has_tag or all("/" in cell[1:] or "_" in cell[1:] for cell in row)
