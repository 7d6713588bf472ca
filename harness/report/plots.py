"""Bars and dots, for figures that are rates."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .blocks import Heading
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
    scale = {"domain": [least, 1], "nice": False}
    axis = {"format": "~%", "tickCount": 6, "title": measure, "grid": False, "ticks": True}
    value = {"field": "value", "type": "quantitative", "scale": scale, "axis": axis, "stack": None}
    aside = 82 if any(bar.aside for bar in rows) else 0

    def layer(kind: str, encoding: Spec, **look: Any) -> Spec:
        place = {"dy": -11} if kind == "text" else {"yOffset": 7}
        return {
            "mark": {"type": kind, "aria": "tooltip" in encoding, **place, **look},
            "encoding": {"y": {"field": "row", "type": "ordinal", "axis": None}, **encoding},
        }

    def label(field: str, x: int | str, **look: Any) -> Spec:
        return layer("text", {"x": {"value": x}, "text": {"field": field}}, fontSize=13, **look)

    tips = _tips("name", "figure", "95% interval")
    layers = [
        layer("bar", {"x": {"value": 0}, "x2": {"value": "width"}}, height=14, color="#eef1f5"),
        layer("bar", {"x": value, "tooltip": tips}, height=14, color="#6aa9dc"),
        layer("rule", {"x": value | {"field": "low"}, "x2": {"field": "high"}}, size=2, color=INK),
        label("name", 0, align="left", limit={"expr": f"max(width, 260) - {aside + 60}"}),
        label("figure", "width", align="right", dx=-aside, fontWeight="bold"),
        label("aside", "width", align="right", color=MUTED),
    ]
    if origin:
        zero = {"x": {"datum": 0, "type": "quantitative"}}
        side = "right" if least < -1.5 else "center" if least < -0.3 else "left"
        text = {"type": "text", "align": side, "y": -8, "color": MUTED, "text": origin}
        layers += [
            layer("tick", zero, size=20, thickness=2, color=INK, opacity=1, orient="vertical"),
            {"data": {"values": [{}]}, "mark": text, "encoding": zero},
        ]
    return {"data": {"values": values}, "height": 44 * len(rows), "layer": layers}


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
    ends = [{"x": 0, "y": 0}, {"x": top, "y": top}]
    layers = [
        {"data": {"values": ends}, "mark": diagonal | {"aria": False}, "encoding": axes},
        {"mark": "point", "encoding": axes | _by_tagger(taggers) | tips},
    ]
    return {"data": {"values": values}, "height": 200, "layer": layers}


def dots(points: Sequence[tuple[str, str, float]], taggers: Sequence[str], measure: str) -> Spec:
    """Each point is a group, such as a genre, a tagger and its figure."""
    values = [
        {"Group": group, "Tagger": tagger, "value": value, "Figure": percent(value)}
        for group, tagger, value in points
    ]
    axis = {"grid": True, "labelLimit": 130, "labelPadding": 12, "title": None}
    encoding = {
        "y": {"field": "Group", "type": "nominal", "sort": None, "axis": axis},
        "x": _rate("value", measure),
        "tooltip": _tips("Group", "Tagger", "Figure"),
    }
    encoding |= _by_tagger(taggers)
    height = 24 * len({group for group, _, _ in points})
    return {"data": {"values": values}, "height": height, "mark": "point", "encoding": encoding}
