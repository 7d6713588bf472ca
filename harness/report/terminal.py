"""A report as plain text that fits 100 columns."""

import re
import textwrap

from .base import Report, Table

WIDTH = 100
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Text with its control characters spelt out, so that it cannot drive the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def wrap(text: str) -> str:
    lines = harmless(text).split("\n")
    return "\n".join(
        textwrap.fill(line, WIDTH, break_long_words=False, break_on_hyphens=False) for line in lines
    )


def render(report: Report, details: bool = False) -> str:
    parts = [render_table(table) for table in report.tables if details or not table.detail]
    closing = [wrap(text) for text in report.explanations]
    if report.signature:
        closing.append(_signature(report.signature))
    return "\n\n".join(filter(None, [*parts, "\n".join(closing)]))


def _signature(signature: str) -> str:
    lines = ["Signature: "]
    for part in re.findall(r"[^|,]*[|,]|[^|,]+", harmless(signature)):
        if len(lines[-1] + part) > WIDTH:
            lines.append("  ")
        lines[-1] += part
    return "\n".join(lines)


def render_table(table: Table) -> str:
    parts = [wrap(table.title), _grid(table) if table.rows else "", *map(wrap, table.notes)]
    return "\n".join(filter(None, parts))


def _grid(table: Table) -> str:
    from tabulate import tabulate

    rows = [[harmless(cell) for cell in row] for row in table.shown_rows()]
    sizes = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # A heading takes two lines where that makes its column narrower.
    headings = [
        textwrap.fill(harmless(h.name), max(size, len(h.name) // 2 + 2), break_long_words=False)
        for h, size in zip(table.headings, sizes, strict=True)
    ]
    # tabulate leaves two spaces beside each heading.
    floors = [max(map(len, heading.split("\n"))) + 2 for heading in headings]
    widths = list(map(max, sizes, floors))
    texts = [n for n, heading in enumerate(table.headings) if heading.kind == "text"]
    for _ in range(sum(widths) + 2 * (len(widths) - 1) - WIDTH):
        if shrinkable := [n for n in texts if widths[n] > max(floors[n], 10)]:
            widths[max(shrinkable, key=widths.__getitem__)] -= 1
    grid = tabulate(
        [
            [textwrap.fill(c, w) if len(c) > w else c for c, w in zip(row, widths, strict=True)]
            for row in rows
        ],
        headings,
        tablefmt="simple",
        disable_numparse=True,
        colalign=["left" if heading.kind == "text" else "right" for heading in table.headings],
    )
    return "\n".join(line.rstrip() for line in grid.split("\n"))
