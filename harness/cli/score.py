"""obvious score and obvious baseline"""

from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..report.base import Report
from ..runs.gate import Gate
from .app import app
from .options import scoring_options, settings_of
from .output import reports
from .running import run_options, run_report


@app.command()
@click.argument("gold")
@click.argument("predictions", nargs=-1, required=True, metavar="PREDICTION...")
@scoring_options
@run_options
@reports
def score(
    gold: str, predictions: tuple[str, ...], out: str | None, gates: tuple[str, ...], **given: Any
) -> Report:
    """Score files that taggers already wrote.

    \b
    Examples:
      obvious score gold.conllu udpipe.conllu spacy.tsv
      obvious score gold.txt predicted.txt --tagset core --no-punct --json
    """
    files = [f"file:{path}" for path in predictions]
    return run_report(files, [gold], settings_of(given), out, list(map(Gate.parse, gates)))


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@scoring_options
@reports
def baseline(corpora: tuple[str, ...], **given: Any) -> Report:
    """Measure the zero level of each corpus.

    \b
    Examples:
      obvious baseline en_ewt-ud-test.conllu --by genre
      obvious baseline de_gsd-ud-test.conllu --baseline frequent:de_gsd-ud-dev.conllu
    """
    from ..evaluation import Evaluation
    from ..report.scores import baseline_report

    with Evaluation(settings := settings_of(given)) as evaluation:
        if evaluation.baseline is None:
            raise ObviousError("a zero level needs a baseline", "Leave out --baseline none.")
        return baseline_report(evaluation.run(evaluation.baseline, corpora), settings.by)
