"""obvious score and obvious baseline"""

from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..report.presentable import Presentable
from .app import app
from .options import SCORING, options
from .output import reports
from .running import run_options, run_report


@app.command()
@click.argument("gold")
@click.argument("predictions", nargs=-1, required=True, metavar="PREDICTION...")
@options(*SCORING)
@run_options
@reports
def score(gold: str, predictions: tuple[str, ...], **given: Any) -> Presentable:
    """Score files that taggers already wrote.

    \b
    Examples:
      obvious score gold.conllu udpipe.conllu spacy.tsv
      obvious score gold.txt predicted.txt --tagset core --no-punct --json
    """
    return run_report([f"file:{path}" for path in predictions], [gold], **given)


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@options(*SCORING)
@reports
def baseline(corpora: tuple[str, ...], **given: Any) -> Presentable:
    """Measure the zero level of each corpus.

    \b
    Examples:
      obvious baseline en_ewt-ud-test.conllu --by genre
      obvious baseline de_gsd-ud-test.conllu --baseline frequent:de_gsd-ud-dev.conllu
    """
    from ..evaluation import evaluate
    from ..scoreboard.result import ZeroLevels

    if (spec := given.get("baseline", "obvious")).lower() == "none":
        raise ObviousError("a zero level needs a baseline", "Leave out --baseline none.")
    return ZeroLevels(**vars(evaluate(spec, corpora, **given)))
