"""obvious tradeoff"""

from typing import Any

from ..report.base import Report
from .app import app
from .options import (
    baseline_option,
    chosen,
    corpora_option,
    gold_options,
    taggers_option,
    timeout_option,
)
from .output import reports


@app.command()
@taggers_option
@corpora_option
@timeout_option
@baseline_option
@gold_options
@reports
def tradeoff(taggers: tuple[str, ...], corpora: tuple[str, ...], **given: Any) -> Report:
    """Trace missing roles against wrong extra ones, and find the ambiguity that 1% needs.

    \b
    Examples:
      obvious tradeoff -t english -t frequent:train.conllu -c test.conllu
      obvious tradeoff -t spacy:en_core_web_sm -t nltk -c test.conllu --plot curve.png
    """
    from ..sources.specs import SAMPLE
    from ..studies import tradeoff as study

    found = study.tradeoff(taggers or ["obvious", "english"], corpora or SAMPLE, **chosen(given))
    return study.tradeoff_report(found)
