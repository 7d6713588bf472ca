"""obvious tradeoff"""

from typing import Any

from ..report.presentable import Presentable
from .app import app
from .options import GOLD, corpora_option, options, taggers_option
from .output import reports


@app.command()
@taggers_option("obvious", "english")
@corpora_option
@options("timeout", "baseline", *GOLD)
@reports
def tradeoff(**given: Any) -> Presentable:
    """Trace missing roles against wrong extra ones, and find the ambiguity that 1% needs.

    \b
    Examples:
      obvious tradeoff -t english -t frequent:train.conllu -c test.conllu
      obvious tradeoff -t spacy:en_core_web_sm -t nltk -c test.conllu --plot curve.png
    """
    from ..studies.tradeoff import tradeoff

    return tradeoff(**given)
