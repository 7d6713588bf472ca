"""obvious difficulty"""

from typing import Any

import click

from ..report.presentable import Presentable
from .app import app
from .options import GOLD, TAGGING, options, taggers_option
from .output import reports


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@taggers_option()
@click.option(
    "--frames",
    type=click.Choice(["trees", "tags"], case_sensitive=False),
    help="Where frames and constructions come from; by default, trees where there are any.",
)
@options(*TAGGING, "baseline", "by", *GOLD)
@reports
def difficulty(**given: Any) -> Presentable:
    """Measure how hard and how varied each corpus and genre is. Plain text will do.

    With -t, correlate each measure with the taggers' errors.

    \b
    Examples:
      obvious difficulty en_ewt-ud-test.conllu novel.txt --plot zipf.png
      obvious difficulty en_ewt-ud-test.conllu en_gum-ud-dev.conllu -t english -t nltk
    """
    from ..studies.difficulty import difficulty

    return difficulty(**given)
