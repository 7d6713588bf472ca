"""obvious probe"""

from typing import Any

from ..report.presentable import Presentable
from .app import app
from .options import GOLD, TAGGING, corpora_option, options, taggers_option
from .output import reports


@app.command()
@taggers_option("obvious", "english")
@corpora_option
@options(*TAGGING, "baseline", *GOLD)
@reports
def probe(**given: Any) -> Presentable:
    """Score taggers on test words in rare roles, and list the misses.

    Without -c, the built-in probes are used. Your own are a sentence a line, with a tag on the
    test word only: They dog/VERB his life .

    \b
    Examples:
      obvious probe -t english -t spacy:en_core_web_sm
      obvious probe -t nltk -c my-probes.txt
    """
    from ..studies.probes import probe

    return probe(**given)
