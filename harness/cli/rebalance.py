"""obvious rebalance"""

import click

from obvious_tagger.errors import ObviousError

from ..report.base import Heading, Report, Table
from .app import app
from .output import reports


@app.command()
@click.argument("accuracy")
@click.option("--zero-level", required=True, metavar="Z", help="The corpus's zero level.")
@reports
def rebalance(accuracy: str, zero_level: str) -> Report:
    """Rebalance a published accuracy against a zero level, both in percent.

    \b
    Example:
      obvious rebalance 97 --zero-level 80.7
    """
    from ..scoring.figures import rebalance

    figures = {"accuracy": _fraction(accuracy), "zero_level": _fraction(zero_level)}
    rebalanced = rebalance(**figures)
    shown = "undefined" if rebalanced is None else f"{rebalanced:.3%}"
    headings = [Heading(name, "percent") for name in ("Accuracy", "Zero level", "Rebalanced")]
    table = Table("", headings, [[*figures.values(), shown]])
    meaning = "Rebalanced is the share of the work above the zero level that the tagger does."
    data = {"format": 1, **figures, "rebalanced": rebalanced}
    return Report("Rebalanced accuracy", data, [table], [meaning])


def _fraction(text: str) -> float:
    try:
        percent = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        percent = -1
    if not 0 <= percent <= 100:
        raise ObviousError(f"'{text}' is not a percentage", "Give a number from 0 to 100.")
    if 0 < percent < 1 and "%" not in text:
        advice = f"Figures are in percent: write {percent * 100:g}, or {percent:g}% if you mean it."
        raise ObviousError(f"'{text}' looks like a fraction", advice)
    return percent / 100
