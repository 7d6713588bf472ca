"""Works out how a table is laid out: its separator, its header, and what each column holds."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

import polars as pl

from obvious_tagger.labels import readings
from obvious_tagger.tagsets import tagset

from .format import is_known_tag, mostly

SEPARATORS = {"\t": "tab", ";": "semicolon", ",": "comma", " ": "space"}
MAX_COLUMNS = 200
SAMPLE_ROWS = 300
QUOTED = r'"(?:[^"]|"")*"'
# Never words: CoNLL-U's comments, CoNLL-2003's document marks, Excel's hint, Markdown's fence.
COMMENT = r"^#\s*[\w:. ]+ = |^-DOCSTART-|^sep=.$|^```\w*$"
# A comment too, unless it has the fields of a row: "#" is also a word.
REMARK = r"^#+ \S"
# What a header may call each kind of column.
_HEADINGS = {
    "word": r"(word|token|form|wordform|text|orth)s?",
    "sentence": r"(sent|sentence)(id|no|nr|num|number|index)?",
    "id": r"(word|token)?(id|no|nr|index)",
    "documents": r"(doc|document)(id)?",
    "genres": r"genre",
    "upos": r"upos(tag)?",
    "xpos": r"xpos(tag)?",
    "tag": r".*(tag|pos|label|role|gold|predicted|prediction|partofspeech|class|penn|ptb)s?",
}


@dataclass(frozen=True)
class Layout:
    """`columns` maps the names of our frame to positions in a row."""

    separator: str
    first_line: int
    width: int
    columns: dict[str, int]
    header: str = ""


def _field_pattern(separator: str) -> str:
    if separator == " ":
        return r"[^ ]+ +"
    # Tab-separated text is often unquoted, and then a lone " is a word.
    return r"[^\t]*\t" if separator == "\t" else f"(?: *{QUOTED} *|[^{separator}]*){separator}"


def split_rows(lines: pl.DataFrame, separator: str) -> pl.DataFrame:
    """Adds `fields`, still quoted and padded, and `blank`."""
    text = pl.col("text").str.strip_chars(" ")
    if separator == "\t" or (separator != " " and not lines["text"].str.contains('"').any()):
        fields = text.str.split(separator)
    else:
        fields = (text + separator).str.extract_all(_field_pattern(separator))
        fields = fields.list.eval(pl.element().str.strip_suffix(separator))
    blank = text.str.contains(rf'^(?:[\s{separator}]|""{separator})*(?:""{separator}"")?$')
    return lines.with_columns(fields=fields, blank=blank)


def unquoted(field: pl.Expr) -> pl.Expr:
    field = field.str.strip_chars()
    inner = field.str.strip_prefix('"').str.strip_suffix('"').str.replace_all('""', '"')
    return pl.when(field.str.contains(f"^{QUOTED}$") & (field != '""')).then(inner).otherwise(field)


def heading(cell: str) -> str | None:
    name = re.sub(r"[\W_]", "", cell.lower())
    return next((key for key, pattern in _HEADINGS.items() if re.fullmatch(pattern, name)), None)


def find_layout(sample: list[str]) -> Layout | None:
    return _layout_of(tuple(sample[:SAMPLE_ROWS]))


@lru_cache(1)
def _layout_of(sample: tuple[str, ...]) -> Layout | None:
    lines = pl.DataFrame({"text": sample}).with_row_index("line", 1)
    lines = lines.filter(~pl.col("text").str.contains(f"{COMMENT}|{REMARK}"))
    rows_with = {key: int(lines["text"].str.contains(key).sum()) for key in SEPARATORS}
    for separator in sorted(SEPARATORS, key=lambda key: (key == " ", -rows_with[key])):
        if rows_with[separator]:
            filled = split_rows(lines, separator).filter(~pl.col("blank"))
            cells = filled.select("line", pl.col("fields").list.eval(unquoted(pl.element())))
            rows = dict(cells.iter_rows())
            if layout := _with_header(separator, rows):
                return replace(layout, header=sample[layout.first_line - 2])
            if layout := _without_header(separator, rows):
                return layout
    return None


def _with_header(separator: str, rows: dict[int, list[str]]) -> Layout | None:
    for line, row in list(rows.items())[:10]:
        kinds = [heading(cell) for cell in row[:MAX_COLUMNS]]
        is_prose = separator == " " and not all(kinds)
        if "word" not in kinds or not {"upos", "xpos", "tag"} & set(kinds) or is_prose:
            continue
        columns: dict[str, int] = {}
        # "Text" is the word only where no other column is.
        for position in sorted(range(len(kinds)), key=lambda at: row[at].lower() == "text"):
            if kind := kinds[position]:
                repeated = kind == "tag" and kind in columns
                columns.setdefault(f"column {position + 1}" if repeated else kind, position)
        return Layout(separator, line + 1, len(row), columns)
    return None


def _without_header(separator: str, rows: dict[int, list[str]]) -> Layout | None:
    widths = Counter(len(row) for row in rows.values() if len(row) > 1)
    width = max(widths, key=widths.__getitem__, default=0)
    table = [row for row in rows.values() if len(row) == width]
    # A lone word is a row with no tag; a longer line is a title, or a sign of prose.
    others = [row for row in rows.values() if len(row) != width and (row[1:] or " " in row[0])]
    if not 0 < width <= MAX_COLUMNS or len(others) > min(len(table), max(2, len(table) / 4)):
        return None
    cells = [[cell for cell in column if cell] for column in zip(*table, strict=True)]
    filled = [at for at, column in enumerate(cells) if column]
    counters = [at for at in filled if all(map(str.isdigit, cells[at]))]
    texts = [at for at in filled if at not in counters]
    word, *tags = texts if len(texts) > 1 else filled[-2:]
    known = [at for at in (word, *tags) if _holds_tags(cells[at], separator)]
    if known == [word] and tags and len(table) > 3:
        word, tags = tags[0], [word]
    known = [at for at in known if at != word]
    # Prose has commas and spaces too, so they count only beside tags that we know.
    sure = separator == "\t" or (known and (known[0] == tags[0] or len(table) > 3))
    if not (tags and sure) or mostly((any(map(_is_inline, row)) for row in table), 0.4):
        return None
    columns = {"word": word} | {f"column {at + 1}": at for at in known or tags}
    for at in counters:
        if at < word and (kind := _numbering(cells[at])):
            columns.setdefault(kind, at)
    filled_rows = {line for line, row in rows.items() if len(row) == width and any(row[1:])}
    first = next(line for line, row in rows.items() if " " not in row[0] or line in filled_rows)
    return Layout(separator, first, width, columns)


def _is_inline(cell: str) -> bool:
    word, _, tag = cell.rpartition("/")
    return bool(word) and len(tag) > 1 and all(map(is_known_tag, readings(tag)))


def _holds_tags(cells: list[str], separator: str) -> bool:
    """Marks and short words are tags in some tagsets, but between spaces they are just prose."""

    def is_label(cell: str) -> bool:
        if separator == " " and not (len(cell) > 1 and cell.isupper()):
            return bool(tagset("upos").spell(cell))
        return cell == "_" or all(map(is_known_tag, readings(cell)))

    return mostly(map(is_label, cells))


def _numbering(cells: list[str]) -> str | None:
    """Whether a column of figures numbers the sentences, or the words within each."""
    if cells != sorted(cells, key=lambda figures: (len(figures), figures)):
        return "id"
    return "sentence" if len(set(cells)) < len(cells) else None
