"""obvious difficulty"""

from typing import Any

import click

from ..report.base import Report
from .app import app
from .options import (
    baseline_option,
    by_option,
    chosen,
    gold_options,
    taggers_option,
    tagging_options,
)
from .output import reports


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@taggers_option
@click.option(
    "--frames",
    type=click.Choice(["trees", "tags"], case_sensitive=False),
    help="Where frames and constructions come from; by default, trees where there are any.",
)
@tagging_options
@baseline_option
@by_option
@gold_options
@reports
def difficulty(
    corpora: tuple[str, ...], taggers: tuple[str, ...], frames: str | None, **given: Any
) -> Report:
    """Measure how hard and how varied each corpus and genre is. Plain text will do.

    With -t, correlate each measure with the taggers' errors.

    \b
    Examples:
      obvious difficulty en_ewt-ud-test.conllu novel.txt --plot zipf.png
      obvious difficulty en_ewt-ud-test.conllu en_gum-ud-dev.conllu -t english -t nltk
    """
    from ..studies import difficulty as study

    return study.difficulty(corpora, taggers, frames, **chosen(given)).report()
