"""A report as one HTML page that needs no other file, and as a notebook's display."""

import json
from base64 import b64encode
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from obvious_tagger import __version__

from ..names import short_names
from . import charts
from .blocks import Chart, Content, Credit, Errors, Links, Opening, Part, Section, Table
from .terminal import harmless

TEMPLATES = Path(__file__).parent / "templates"
MOST_BYTES = 4_900_000
# What all of a page's tables may take, so that there is room left for examples.
TABLE_BYTES = 1_500_000
# Each quoted word costs at least this much.
WORD_BYTES = 8
_ALL_OF_THEM = "--export with --details has them all."


def page(report: Content) -> str:
    report = report.without_hints()
    sections = [*report.sections(), *map(_study, report.studies)]
    placed = [part for section in sections for part in section.parts]
    appendix = [table for table in report.tables() if table not in placed]
    drawn = [part for part in placed if isinstance(part, Chart)]
    numbers = charts.tagger_numbers(drawn)
    *sections, rest = _within_budget([*sections, Section("", appendix)])
    errors = next((block for block in report.blocks if isinstance(block, Errors)), Errors(list))
    browsers = errors.corpora()
    counts = [browser.counts() for browser in browsers]
    template = _environment().get_template("page.html")
    context = {
        "report": report,
        "sections": [_with_looks(section, numbers) for section in sections],
        "appendix": rest.parts,
        "compares": not errors.pair and any(len(found["taggers"]) > 1 for found in counts),
        "credits": _credits(report),
        "version": __version__,
        "library": _library() if drawn else "",
    }
    settings = {
        "show": "differ" if errors.pair else "errors",
        "colours": {name: charts.look("color", number) for name, number in numbers.items()},
    }

    def render(most_words: int) -> str:
        data = [
            found | {"examples": browser.examples(most_words) if report.sentences else None}
            for browser, found in zip(browsers, counts, strict=True)
        ]
        return template.render(context, browser=data and {"corpora": data, **settings})

    # Guess how many words can be quoted, and lower the guess until the page fits.
    bare = render(0)
    room = MOST_BYTES - _size(bare)
    most_words = min(room // WORD_BYTES, max(map(len, browsers), default=0))
    while report.sentences and most_words > 0:
        if (used := _size(full := render(most_words)) - _size(bare)) <= room:
            return full
        most_words = int(0.97 * most_words * room / used)
    return bare


def notebook_display(report: Content) -> str:
    """Notebooks may not run scripts, so the charts are one image."""
    drawn = any(not chart.detail for chart in report.charts())
    image = b64encode(charts.svg(report).encode()).decode() if drawn else ""
    unlinked = [replace(table, links={}) for table in report.tables(False)]
    [shown] = _within_budget([Section("", unlinked)])
    template = _environment().get_template("notebook.html")
    return template.render(report=report, tables=shown.parts, image=image)


def _study(study: Content) -> Section:
    study = study.without_hints()
    meaning = Table("", [], [], [*study.explanations, *study.notes])
    shown = (part for section in study.sections() for part in section.parts)
    return Section(study.title, [*shown, meaning])


def _with_looks(section: Section, numbers: dict[str, int]) -> Section:
    parts = (charts.with_looks(p, numbers) if isinstance(p, Chart) else p for p in section.parts)
    return Section(section.title, list(parts))


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _credits(report: Content) -> dict[str, Credit]:
    credits = [credit for part in (report, *report.studies) for credit in part.credits]
    names = short_names(credit.corpus for credit in credits)
    return {names[credit.corpus]: credit for credit in credits}


def _within_budget(sections: list[Section]) -> list[Section]:
    """Cut the longest tables short and then, if there are very many, leave out the last."""
    tables = [part for section in sections for part in section.parts if isinstance(part, Table)]
    most_rows = 1000
    while most_rows > 25 and sum(_cost(table, most_rows) for table in tables) > TABLE_BYTES:
        most_rows //= 2
    room, fitted = TABLE_BYTES, []
    for section in sections:
        parts: list[Part] = []
        for part in section.parts:
            if not isinstance(part, Table):
                parts.append(part)
            elif (room := room - _cost(part, most_rows)) >= 0:
                parts.append(_shortened(part, most_rows))
        if lost := len(section.parts) - len(parts):
            parts.append(f"{lost:,} more tables did not fit. {_ALL_OF_THEM}")
        fitted.append(Section(section.title, parts))
    return fitted


def _cost(table: Table, most_rows: int) -> int:
    """About the bytes that a table takes, with its markup."""
    cells = chain.from_iterable(replace(table, rows=table.rows[:most_rows]).shown_rows())
    texts = (table.title, *map(str, table.notes), *(h.name for h in table.headings), *cells)
    return 300 + sum(_size(text) + 25 for text in (*texts, *table.links.values()))


def _shortened(table: Table, most_rows: int) -> Table:
    if len(table.rows) <= most_rows:
        return table
    note = f"The first {most_rows:,} of {len(table.rows):,} rows. {_ALL_OF_THEM}"
    return replace(table, rows=table.rows[:most_rows], notes=[note, *table.notes])


@cache
def _library() -> Markup:
    import vl_convert

    return Markup(vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;"))


def _script_data(tree: Any) -> Markup:
    """JSON in which no text can end the script element that holds it."""
    text = json.dumps(tree, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: harmless(value) if type(value) is str else value,
    )
    environment.filters |= {"data": _script_data, "spec": charts.sized}
    environment.tests |= {
        "chart": lambda part: isinstance(part, Chart),
        "links": lambda part: isinstance(part, Links),
        "opening": lambda part: isinstance(part, Opening),
    }
    environment.globals |= {
        "bold": Markup("<strong>{}</strong>").format,
        "chart_style": charts.STYLE,
        "asset": lambda name: Markup((TEMPLATES / name).read_text("utf-8")),
    }
    return environment
