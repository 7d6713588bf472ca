"""The charts of an entropy study."""

from ...report.blocks import Chart
from ...report.charts import INK, Spec
from ..charts import category, chart, quantity, view
from .results import Measured
from .wording import described

ABOUT_CHANGES = "Left of the dashed line, a symbol is easier to predict than in the plain text."
ABOUT_INTERVALS = " The short line under a mark is its 95% interval."


def changes_chart(title: str, judged: list[Measured], order: int) -> Chart:
    values: list[Spec] = []
    for found in judged:
        if change := found.changes.get(order):
            row = {"scheme": f"{described(found.scheme)}\n{found.verdict[0]}"}
            low, high = change.interval or (None, None)
            placed = {"bits": change.bits, "low": low, "high": high}
            values.append(row | {"brackets": "as the scheme places them"} | placed)
            if control := found.changes_at_random.get(order):
                values.append(row | {"brackets": "placed at random", "bits": control.bits})
    two_lines = {"labelExpr": r"split(datum.label, '\n')", "labelOffset": -6, "labelLimit": 160}
    y = category("scheme", sort=None, axis=two_lines)
    # These marks are unlike those of the first taggers, which may be on the same page.
    colours = category("brackets", scale={"range": [INK, "#8d96a5"]})
    shapes = category("brackets", scale={"range": ["diamond", "cross"]})
    axis = f"Change in H{order} (bits a symbol)"
    # An interval is often narrower than its mark, so it stands below it.
    end = {"type": "tick", "yOffset": 11, "size": 7, "color": INK, "opacity": 1}
    layers = [
        view({"type": "rule", "strokeDash": [4, 4]}, x={"datum": 0}),
        view(
            {"type": "rule", "yOffset": 11},
            y=y,
            x=quantity("low", title=axis),
            x2={"field": "high"},
        ),
        *(view(end, y=y, x=quantity(side, title=axis)) for side in ("low", "high")),
        view("point", y=y, x=quantity("bits", title=axis), color=colours, shape=shapes),
    ]
    title = f"What each scheme does to H{order}: {title}"
    has_intervals = any(value.get("low") is not None for value in values)
    about = ABOUT_CHANGES + (ABOUT_INTERVALS if has_intervals else "")
    return chart(title, about, values, height={"step": 38}, layer=layers)


def orders_chart(title: str, rows: list[Measured], order: int) -> Chart:
    values = [
        {"scheme": described(row.scheme), "order": f"H{n}", "bits": bits}
        for row in rows
        for n in range(order + 1)
        if (bits := row.indicators.h(n)) is not None
    ]
    series = category("scheme", scale={"domain": [described(row.scheme) for row in rows]})
    x = category("order", type="ordinal", sort=None, axis={"labelAngle": 0})
    y = quantity("bits", title="Bits a symbol", scale={"zero": False})
    encoding = {"x": x, "y": y, "color": series}
    layers = [{"mark": "line"}, view("point", shape=series)]
    about = "More context makes a symbol easier to predict."
    return chart(f"Entropy by order: {title}", about, values, encoding=encoding, layer=layers)
