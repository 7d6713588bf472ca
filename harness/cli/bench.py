"""obvious bench"""

from typing import Any

from ..report.base import Report
from .app import app
from .options import corpora_option, scoring_options, settings_of, taggers_option
from .output import reports


@app.command()
@taggers_option
@corpora_option
@scoring_options
@reports
def bench(taggers: tuple[str, ...], corpora: tuple[str, ...], **given: Any) -> Report:
    """Run taggers on corpora. Alone, it runs the built-in taggers on the sample.

    \b
    Examples:
      obvious bench
      obvious bench -t frequent:train.conllu -t my-rules.yaml -c test.conllu
    """
    from ..corpus_names import SAMPLE
    from ..evaluation import Evaluation
    from ..report.scores import scores_report

    settings = settings_of(given)
    result = Evaluation(settings).run(taggers or ["obvious"], corpora or SAMPLE)
    return scores_report(result, settings.by)
