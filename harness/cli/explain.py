"""obvious explain"""

import click

from ..report.base import Report
from .app import app
from .output import reports


@app.command()
@click.argument("text", nargs=-1, required=True)
@click.option("--rules", default="obvious", metavar="NAME_OR_PATH", help="The rule set.")
@click.option("--word", metavar="WORD", help="Explain only this word, or the word of this number.")
@click.option("--why-not", "--rule", "rule", metavar="ID", help="Say what stopped this rule.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, as in an example.")
@reports
def explain(
    text: tuple[str, ...], rules: str, word: str | None, rule: str | None, tokenised: bool
) -> Report:
    """Show each word's roles, and the rules that led to them.

    \b
    Examples:
      obvious explain "The past fades."
      obvious explain "I water the plants." --why-not verb-after-noun --word water
    """
    from obvious_tagger import load

    from ..workbench.explain import explain_report, read_text

    tagger = load(rules)
    return explain_report(tagger, read_text(" ".join(text), tagger, tokenised), word, rule)
