"""A report as plain text that fits 100 columns."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from .blocks import Content, Heading, Table

WIDTH = 100
GAP = "  "
# A column of text is never squeezed below this.
NARROWEST = 16
_CONTROLS = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\udc80-\udcff\ufffe\uffff]"
)


def harmless(text: str) -> str:
    """Text with its control characters spelt out, so that it cannot drive the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def width(text: str) -> int:
    """The columns that text takes: two for a Chinese character, none for a combining accent."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def wrap(text: str) -> str:
    """A word longer than a line is kept whole, since it may be a path to copy."""
    return "\n".join(_lines(harmless(text), WIDTH, whole_words=True))


def _lines(text: str, size: int, whole_words: bool = False) -> list[str]:
    lines = []
    for paragraph in text.expandtabs().split("\n"):
        if width(paragraph) <= size:
            lines.append(paragraph)
            continue
        lines.append("")
        for word in re.findall(r" *[^ ]+", paragraph):
            for piece in [word] if whole_words else _pieces(word, size):
                if width(lines[-1] + piece) > size:
                    lines += [""] if lines[-1] else []
                    piece = piece.lstrip(" ")
                lines[-1] += piece
    return lines


def _pieces(word: str, size: int) -> list[str]:
    """A long name breaks after its punctuation, or failing that anywhere."""
    if width(word.lstrip(" ")) <= size:
        return [word]
    from rich.cells import chop_cells

    return [cut for part in re.split(r"(?<=[:/_|.-])", word) for cut in chop_cells(part, size)]


def render(report: Content, details: bool = False) -> str:
    report = report.without_hints() if details else report
    parts = list(map(render_table, report.tables(details)))
    if (opening := report.opening) and report.blocks[0] is opening:
        parts.insert(0, wrap("\n".join([opening.question, *opening.answers])))
    closing = [wrap(text) for text in report.explanations]
    if report.signature:
        closing.append(_signature(report.signature))
    return "\n\n".join(filter(None, [*parts, "\n".join(closing)]))


def _signature(signature: str) -> str:
    lines = ["Signature: "]
    for part in re.findall(r"[^|,]*[|,]|[^|,]+", harmless(signature)):
        if width(lines[-1] + part) > WIDTH:
            lines.append("  ")
        lines[-1] += part
    return "\n".join(lines)


def render_table(table: Table) -> str:
    notes = map(wrap, table.shown_notes())
    parts = [wrap(table.title), _grid(table) if table.rows else "", *notes]
    return "\n".join(filter(None, parts))


def _grid(table: Table) -> str:
    rows = [[harmless(cell).expandtabs() for cell in row] for row in table.shown_rows()]
    names = [harmless(heading.name) for heading in table.headings]
    texts = [heading.kind == "text" for heading in table.headings]
    sizes = [
        max(1, _heading_size(name), *(width(line) for cell in cells for line in cell.split("\n")))
        for name, cells in zip(names, zip(*rows, strict=True), strict=True)
    ]
    floors = list(map(min, sizes, map(_floor, table.headings, zip(*rows, strict=True))))
    panels = []
    for columns in _panels(floors):
        fitted = _fit([sizes[n] for n in columns], [floors[n] for n in columns])
        left = [texts[n] for n in columns]
        lines = _row([names[n] for n in columns], fitted, left, upward=True)
        lines.append(GAP.join("-" * size for size in fitted))
        for row in rows:
            lines += _row([row[n] for n in columns], fitted, left)
        panels.append("\n".join(lines))
    return "\n\n".join(panels)


def _floor(heading: Heading, cells: Sequence[str]) -> int:
    """How far a column may be squeezed. A file and line stays whole, to be copied or clicked."""
    if all(re.fullmatch(r"\S+:\d+", cell) for cell in cells):
        return WIDTH // 2
    if heading.kind == "standing":  # its two figures may go one above the other
        return max(len(part) + 1 for cell in cells for part in cell.split())
    return NARROWEST if heading.kind in ("text", "right text") else 24


def _heading_size(name: str) -> int:
    """A heading takes two lines where that makes its column narrower."""
    words = name.split(" ")
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
    return min(max(width(top), width(bottom)) for top, bottom in halves)


def _span(sizes: Sequence[int]) -> int:
    return sum(sizes) + len(GAP) * (len(sizes) - 1)


def _panels(floors: list[int]) -> Iterator[list[int]]:
    """Columns that cannot fit side by side continue below, after the first column again."""
    columns = [0]
    for number in range(1, len(floors)):
        if _span([floors[n] for n in (*columns, number)]) > WIDTH:
            yield columns
            columns = [0]
        columns.append(number)
    yield columns


def _fit(sizes: list[int], floors: list[int]) -> list[int]:
    """Narrow the widest columns first."""
    for most in range(WIDTH, 0, -1):
        fitted = [max(floor, min(size, most)) for size, floor in zip(sizes, floors, strict=True)]
        if _span(fitted) <= WIDTH:
            break
    return fitted


def _row(cells: list[str], sizes: list[int], left: list[bool], upward: bool = False) -> list[str]:
    """The lines of one row. Cells that wrap grow downward, or `upward` as headings do."""
    order = -1 if upward else 1
    stacks = (_lines(cell, size)[::order] for cell, size in zip(cells, sizes, strict=True))
    lines = zip_longest(*stacks, fillvalue="")
    return [GAP.join(map(_padded, line, sizes, left)).rstrip() for line in lines][::order]


def _padded(text: str, size: int, left: bool) -> str:
    space = " " * (size - width(text))
    return text + space if left else space + text
