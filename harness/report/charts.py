"""The one style of every chart, and charts as images."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from obvious_tagger.errors import ObviousError

from .blocks import Chart, Content
from .terminal import harmless

Spec = dict[str, Any]

INK, MUTED, FAINT, ACCENT = "#1c2430", "#566070", "#e4e7ec", "#0b62a4"
# After Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = [ACCENT, "#d55e00", "#00875f", "#b5568f", "#c98a00", "#3d9fd6", "#6b4fbb", "#7a5230"]
SHAPES = ["circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-right"]
WIDTH = 620
MOST_BARS = 40
# How a chart names a baseline that is none of its taggers.
AS_BASELINE = " (baseline)"
_TEXT = {"labelFontSize": 12, "titleFontSize": 12, "labelColor": INK, "titleColor": MUTED}
STYLE: Spec = {
    "font": "Helvetica, Arial, 'Liberation Sans', sans-serif",
    "background": "white",
    "view": {"stroke": None, "continuousHeight": 280},
    "title": {"anchor": "start", "fontSize": 15, "color": INK, "offset": 12},
    "axis": _TEXT
    | {"titleFontWeight": "normal", "titlePadding": 8, "labelPadding": 5, "labelLimit": 220}
    | {"gridColor": FAINT, "domain": False, "ticks": False},
    "axisQuantitative": {"tickCount": 6},
    "legend": _TEXT
    | {"orient": "bottom", "columns": 3, "labelLimit": 200, "titleFontWeight": "normal"}
    | {"columnPadding": 16, "symbolOpacity": 1, "layout": {"bottom": {"direction": "vertical"}}},
    "header": _TEXT,
    "range": {"category": COLOURS, "symbol": SHAPES},
    "mark": {"color": ACCENT},
    "point": {"filled": True, "size": 90, "opacity": 0.9},
    "line": {"strokeWidth": 2},
    "rule": {"color": MUTED},
    "text": {"color": INK, "fontSize": 12},
}


def sized(chart: Chart) -> Spec:
    """A chart's spec, with a width if it is a single view."""
    single = {"mark", "layer"} & set(chart.spec)
    facets = {"row", "column", "facet"} & set(chart.spec.get("encoding", ()))
    return {"width": WIDTH} | chart.spec if single and not facets else chart.spec


def _tagger_scales(tree: Any) -> Iterator[tuple[str, Spec]]:
    """The scale of each colour or shape that stands for a tagger, with its channel."""
    if isinstance(tree, list):
        yield from (found for item in tree for found in _tagger_scales(item))
    elif isinstance(tree, dict):
        for channel in ("color", "shape"):
            series = tree.get("encoding", {}).get(channel, {})
            scale = series.get("scale") or {}
            if series.get("field") in ("Tagger", "tagger") and "domain" in scale:
                yield channel, scale
        yield from _tagger_scales(tree.get("layer"))


def tagger_numbers(charts: Iterable[Chart]) -> dict[str, int]:
    """A number for each tagger in some charts, which decides its colour and shape in them all."""
    scales = (scale for chart in charts for _, scale in _tagger_scales(chart.spec))
    names = (name.removesuffix(AS_BASELINE) for scale in scales for name in scale["domain"])
    return {name: number for number, name in enumerate(dict.fromkeys(names))}


def look(channel: str, number: int) -> str:
    looks = COLOURS if channel == "color" else SHAPES
    return looks[number % len(looks)]


def with_looks(chart: Chart, numbers: Mapping[str, int]) -> Chart:
    """The same chart, in which each tagger has the colour and shape of its number."""
    spec = json.loads(json.dumps(chart.spec))  # channels may share one scale, and here must not
    for channel, scale in _tagger_scales(spec):
        names = (name.removesuffix(AS_BASELINE) for name in scale["domain"])
        scale["range"] = [look(channel, numbers[name]) for name in names]
    return replace(chart, spec=spec)


def svg(report: Content, details: bool = False) -> str:
    """A report's charts, one above another. With none of its own, its main table as bars."""
    import vl_convert

    numbers = tagger_numbers(report.charts())
    own = [with_looks(c, numbers) for c in report.charts() if details or not c.detail]
    charts = own or _bars(report)
    if not charts:
        raise ObviousError("this report has no figures to draw", "Use --html or --export.")
    apart = dict.fromkeys(("color", "shape", "strokeDash", "size", "opacity"), "independent")
    spec = {
        "vconcat": [_printable({"title": chart.title} | sized(chart)) for chart in charts],
        "resolve": {"scale": apart},
        "spacing": 36,
        "padding": 16,
        "config": STYLE,
    }
    return vl_convert.vegalite_to_svg(json.dumps(spec), allowed_base_urls=[])


def png(report: Content, details: bool = False) -> bytes:
    import vl_convert

    return vl_convert.svg_to_png(svg(report, details), scale=2)


def _printable(tree: Any) -> Any:
    """XML has no way to hold a control character."""
    if isinstance(tree, dict):
        return {key: _printable(value) for key, value in tree.items()}
    if isinstance(tree, list | tuple):
        return list(map(_printable, tree))
    return harmless(tree) if isinstance(tree, str) else tree


def _bars(report: Content) -> list[Chart]:
    charts = []
    for table in report.main_tables():
        kinds = [heading.kind for heading in table.headings]
        kind = next((k for k in ("percent", "number", "precise", "count") if k in kinds), None)
        if kind is None:
            continue
        at, labels = kinds.index(kind), [n for n, k in enumerate(kinds) if k == "text"][:2]
        values = [
            {"name": ", ".join(str(row[n]) for n in labels), "value": row[at]}
            for row in table.rows[:MOST_BARS]
            if isinstance(row[at], int | float)
        ]
        axis = {"title": table.headings[at].name, "format": "~%" if kind == "percent" else ","}
        encoding = {
            "y": {"field": "name", "type": "nominal", "sort": None, "title": None},
            "x": {"field": "value", "type": "quantitative", "axis": axis, "stack": None},
        }
        title = table.title or report.title
        title += f" (the first {MOST_BARS})" if len(table.rows) > MOST_BARS else ""
        if values:
            spec = {"data": {"values": values}, "mark": "bar", "encoding": encoding}
            charts.append(Chart(title, spec))
    return charts
