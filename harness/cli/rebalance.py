"""obvious rebalance"""

import click

from ..report.blocks import Heading, Table
from ..report.presentable import Report
from ..runs.gate import fraction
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

    figures = {"accuracy": fraction(accuracy), "zero_level": fraction(zero_level)}
    rebalanced = rebalance(**figures)
    headings = [Heading("Accuracy", "percent"), Heading("Zero level", "percent")]
    row = [*figures.values(), "undefined" if rebalanced is None else rebalanced]
    table = Table("", [*headings, Heading("Rebalanced", "precise percent")], [row])
    meaning = "Rebalanced is the share of the work above the zero level that the tagger does."
    return Report(
        "Rebalanced accuracy", [table], [meaning], data=figures | {"rebalanced": rebalanced}
    )
