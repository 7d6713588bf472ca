"""The kinds of chart that reports share, each as a Vega-Lite spec."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .blocks import Heading
from .charts import INK, MUTED, Spec

percent = Heading("", "percent").show
# Light enough for an interval to show on it.
BAR_OPACITY = 0.6


class Bar(NamedTuple):
    name: str
    value: float
    interval: Sequence[float] | None
    aside: str = ""
    tagger: str = ""


def _rate(field: str, title: str | None = None, **scale: Any) -> Spec:
    axis = {"format": "~%", "tickCount": 5, "title": title}
    return {"field": field, "type": "quantitative", "axis": axis, "scale": scale}


def _tips(*fields: str) -> list[Spec]:
    return [{"field": field, "type": "nominal"} for field in fields]


def by_tagger(taggers: Sequence[str], **more: Any) -> Spec:
    """A colour or shape for the field `Tagger`. `charts.with_looks` keeps it across charts."""
    scale = {"domain": list(taggers)}
    return {"field": "Tagger", "type": "nominal", "title": None, "scale": scale, **more}


def _marks(values: Sequence[Spec]) -> Spec:
    series = by_tagger([*dict.fromkeys(value["Tagger"] for value in values)])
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
            "Tagger": bar.tagger,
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
    taggers = [bar.tagger for bar in rows if bar.tagger]
    colour = {"color": by_tagger(taggers, legend=None)} if taggers else {}
    layers = [
        layer("bar", {"x": {"value": 0}, "x2": {"value": "width"}}, height=14, color="#eef1f5"),
        layer("bar", {"x": value, "tooltip": tips, **colour}, height=14, opacity=BAR_OPACITY),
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


def error_kinds(points: Sequence[tuple[str, float, float]]) -> Spec:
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
        {"mark": "point", "encoding": axes | _marks(values) | tips},
    ]
    return {"data": {"values": values}, "height": 200, "layer": layers}


def dots(points: Sequence[tuple[str, str, float]], measure: str) -> Spec:
    """Each point is a group, such as a genre, a tagger and its figure."""
    values = [
        {"Group": group, "Tagger": tagger, "value": value, "Figure": percent(value)}
        for group, tagger, value in points
    ]
    axis = {"grid": True, "labelPadding": 12, "title": None}
    encoding = {
        "y": {"field": "Group", "type": "nominal", "sort": None, "axis": axis},
        "x": _rate("value", measure),
        "tooltip": _tips("Group", "Tagger", "Figure"),
    }
    encoding |= _marks(values)
    height = 24 * len({group for group, _, _ in points})
    return {"data": {"values": values}, "height": height, "mark": "point", "encoding": encoding}


def opposed_bars(rows: Sequence[tuple[str, int, int]], first: str, second: str) -> Spec:
    """Each row is a group, and the words in it that only one tagger gets right, for each of two."""
    values = [
        {"Group": group, "Tagger": tagger, "Words": words, "value": side * words, "side": side}
        for group, *counts in rows
        for tagger, words, side in zip((first, second), counts, (-1, 1), strict=True)
    ]
    reach = 1.25 * max(count for _, *counts in rows for count in counts)
    title = "Words that only this tagger gets right"
    axis = {"labelExpr": "format(abs(datum.value), ',')", "tickMinStep": 1, "title": title}
    scale = {"domain": [-reach, reach], "nice": False}
    places = {
        "y": {"field": "Group", "type": "nominal", "sort": None, "title": None},
        "x": {"field": "value", "type": "quantitative", "axis": axis, "scale": scale},
    }
    bar = {"color": by_tagger([first, second]), "tooltip": _tips("Group", "Tagger", "Words")}
    beside = {"dx": {"expr": "4 * datum.side"}, "aria": False}
    beside["align"] = {"expr": "datum.side < 0 ? 'right' : 'left'"}
    figure = {"text": {"field": "Words", "type": "quantitative", "format": ","}}
    layers = [
        {"mark": {"type": "bar", "opacity": BAR_OPACITY}, "encoding": places | bar},
        {"mark": {"type": "text", **beside}, "encoding": places | figure},
    ]
    return {"data": {"values": values}, "height": 22 * len(rows), "layer": layers}
