"""The charts of a scoring run."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .base import Heading
from .charts import INK, MUTED, Spec

percent = Heading("", "percent").show


class Bar(NamedTuple):
    name: str
    value: float
    interval: Sequence[float] | None
    aside: str = ""


def _rate(field: str, title: str | None = None, **scale: Any) -> Spec:
    axis = {"format": "~%", "tickCount": 5, "title": title}
    return {"field": field, "type": "quantitative", "axis": axis, "scale": scale}


def _tips(*fields: str) -> list[Spec]:
    return [{"field": field, "type": "nominal"} for field in fields]


def _by_tagger(taggers: Sequence[str]) -> Spec:
    """Given the same list, each chart gives a tagger the same colour and shape."""
    series = {"field": "Tagger", "type": "nominal", "title": None, "scale": {"domain": taggers}}
    return {"color": series, "shape": series}


def bars(rows: Sequence[Bar], measure: str, origin: str = "") -> Spec:
    """Names and figures stand above the bars, where a phone has room. `origin` labels 0%."""
    values = [
        {
            "row": number,
            "name": bar.name,
            "value": bar.value,
            "low": bar.interval and bar.interval[0],
            "high": bar.interval and bar.interval[1],
            "figure": percent(bar.value),
            "aside": bar.aside,
            "95% interval": Heading("", "interval").show(bar.interval),
        }
        for number, bar in enumerate(rows)
    ]
    least = min(0, *(min([bar.value, *(bar.interval or ())]) for bar in rows))
    y = {"y": {"field": "row", "type": "ordinal", "axis": None}}
    aside = 82 if any(bar.aside for bar in rows) else 0

    def label(field: str, x: int | str, **look: Any) -> Spec:
        mark = {"type": "text", "dy": -13, "fontSize": 13, "aria": False, **look}
        return {"mark": mark, "encoding": y | {"x": {"value": x}, "text": {"field": field}}}

    layers = [
        {
            "mark": {"type": "bar", "height": 14, "yOffset": 6, "color": "#8fbde0"},
            "encoding": y
            | {"x": _rate("value", measure, domain=[least, 1]) | {"stack": None}}
            | {"tooltip": _tips("name", "figure", "95% interval")},
        },
        {
            "mark": {"type": "rule", "yOffset": 6, "strokeWidth": 2, "color": INK, "aria": False},
            "encoding": y | {"x": _rate("low", measure), "x2": {"field": "high"}},
        },
        {
            "mark": {"type": "point", "yOffset": 6, "size": 30, "color": INK, "aria": False},
            "encoding": y | {"x": _rate("value", measure)},
        },
        label("name", 0, align="left", dx=6, limit={"expr": f"max(width, 260) - {aside + 66}"}),
        label("figure", "width", align="right", dx=-aside, fontWeight="bold"),
        label("aside", "width", align="right", color=MUTED, fontSize=12),
    ]
    if origin:
        at = {"data": {"values": [{"at": 0, "text": origin}]}}
        x = {"x": _rate("at", measure)}
        side = "right" if least < -1 else "left"
        text = {"type": "text", "align": side, "y": -8, "color": MUTED}
        layers += [
            at | {"mark": {"type": "rule", "strokeDash": [4, 3], "color": INK}, "encoding": x},
            at | {"mark": text, "encoding": x | {"text": {"field": "text"}}},
        ]
    return {"data": {"values": values}, "height": 48 * len(rows), "layer": layers}


def error_kinds(points: Sequence[tuple[str, float, float]], taggers: Sequence[str]) -> Spec:
    """Each point is a name, its missing role rate and its wrong extra rate."""
    values = [
        {"Tagger": name, "y": y, "x": x, "Missing role": percent(y), "Wrong extra": percent(x)}
        for name, y, x in points
    ]
    top = min(1, 1.1 * max(0.01, *(rate for point in points for rate in point[1:])))
    axes = {
        "x": _rate("x", "Wrong extra", domain=[0, top]),
        "y": _rate("y", "Missing role", domain=[0, top]),
    }
    tips = {"tooltip": _tips("Tagger", "Missing role", "Wrong extra")}
    diagonal = {"type": "line", "strokeDash": [2, 4], "strokeWidth": 1, "color": MUTED}
    layers = [
        {
            "data": {"values": [{"x": 0, "y": 0}, {"x": top, "y": top}]},
            "mark": diagonal | {"aria": False},
            "encoding": axes,
        },
        {"mark": "point", "encoding": axes | _by_tagger(taggers) | tips},
    ]
    return {"data": {"values": values}, "height": 220, "layer": layers}


def dots(points: Sequence[tuple[str, str, float]], taggers: Sequence[str], measure: str) -> Spec:
    """Each point is a group, such as a genre, a tagger and its figure."""
    values = [
        {"Group": group, "Tagger": tagger, "value": value, "Figure": percent(value)}
        for group, tagger, value in points
    ]
    axis = {"grid": True, "labelLimit": 130, "title": None}
    encoding = {
        "y": {"field": "Group", "type": "nominal", "sort": None, "axis": axis},
        "x": _rate("value", measure),
        "tooltip": _tips("Group", "Tagger", "Figure"),
    }
    return {
        "data": {"values": values},
        "height": {"step": 26},
        "mark": "point",
        "encoding": encoding | _by_tagger(taggers),
    }
