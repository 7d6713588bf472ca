"""obvious probe"""

from typing import Any

from ..report.base import Report
from .app import app
from .options import (
    baseline_option,
    chosen,
    corpora_option,
    gold_options,
    taggers_option,
    tagging_options,
)
from .output import reports


@app.command()
@taggers_option
@corpora_option
@tagging_options
@baseline_option
@gold_options
@reports
def probe(taggers: tuple[str, ...], corpora: tuple[str, ...], **given: Any) -> Report:
    """Score taggers on test words in rare roles, and list the misses.

    Without -c, the built-in probes are used. Your own are a sentence a line, with a tag on the
    test word only: They dog/VERB his life .

    \b
    Examples:
      obvious probe -t english -t spacy:en_core_web_sm
      obvious probe -t nltk -c my-probes.txt
    """
    from ..studies import probes

    found = probes.probe(taggers or ["obvious", "english"], corpora, **chosen(given))
    return found.report()
