"""obvious explain"""

from typing import Any

import click

from ..report.presentable import Presentable
from .app import app
from .output import reports


@app.command()
@click.argument("text", nargs=-1, required=True)
@click.option("--rules", default="obvious", metavar="NAME_OR_PATH", help="The rule set.")
@click.option("--word", metavar="WORD", help="Explain only this word, or the word of this number.")
@click.option("--why-not", "--rule", "why_not", metavar="ID", help="Say what stopped this rule.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, as in an example.")
@reports
def explain(text: tuple[str, ...], **given: Any) -> Presentable:
    """Show each word's roles, and the rules that led to them.

    \b
    Examples:
      obvious explain "The past fades."
      obvious explain "I water the plants." --why-not verb-after-noun --word water
    """
    from ..workbench.explain import explain

    return explain(" ".join(text), **given)
