"""The pieces of Vega-Lite that the studies' charts share."""

from collections.abc import Sequence

from ..report.blocks import Chart
from ..report.charts import Spec


def chart(title: str, about: str, values: Sequence[Spec], **spec: object) -> Chart:
    return Chart(title, {"data": {"values": values}, **spec}, about)


def view(mark: str | Spec, **encoding: Spec) -> Spec:
    """A mark, and what each of its channels shows."""
    return {"mark": mark, "encoding": encoding}


def quantity(field: str, **more: object) -> Spec:
    return {"field": field, "type": "quantitative", **more}


def category(field: str, **more: object) -> Spec:
    return {"field": field, "type": "nominal", "title": None, **more}
