"""obvious bench"""

from collections.abc import Sequence
from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..report.presentable import Presentable
from .app import app
from .options import SCORING, TAGGING, corpora_option, options, taggers_option
from .output import reports
from .running import run_options, run_report

BUILT_INS = ("obvious", "english", "english-careful")
PAPER = "paper"


@app.command()
@click.argument("config", required=False, metavar="[CONFIG.yaml | paper]")
@taggers_option()
@corpora_option
@options(*TAGGING, *SCORING)
@run_options
@click.option("--text", metavar="PATH", help="For 'paper': a copy of Alice, to use offline.")
@click.option("--sentences", metavar="PATH", help="For 'paper': its 14 test sentences.")
@reports
def bench(
    config: str = "", taggers: Sequence[str] = (), corpora: Sequence[str] = (), **given: Any
) -> Presentable:
    """Run taggers on corpora. Alone, it runs the built-in taggers on the sample.

    A config lists taggers, corpora and options; one that names cmd: or py: runs that code.
    'paper' repeats Table 1 of Entwisle and Powers.

    \b
    Examples:
      obvious bench
      obvious bench -t nltk -t spacy:en_core_web_sm -t my-rules.yaml -c en_ewt-ud-test
      obvious bench bench.yaml --out results --fail-under 93
    """
    if config == PAPER:
        if corpora or given.keys() & {"out", "gates"}:
            raise ObviousError("'bench paper' takes no -c, --out or --fail-under", "Leave it out.")
        from ..studies.paper import paper

        return paper(taggers, **given)
    if given.keys() & {"text", "sentences"}:
        raise ObviousError("--text and --sentences are for 'bench paper'", "Name a corpus with -c.")
    if config and not config.lower().endswith((".yaml", ".yml")):
        advice = "Name a tagger with -t and a corpus with -c. A config's name ends in .yaml."
        raise ObviousError(f"'{config}' is not a config", advice)

    from ..opening import SAMPLE
    from ..runs.config import Config, read_config

    plan = read_config(config) if config else Config()
    given = {"out": plan.out, "gates": plan.gates} | given
    return run_report(
        [*plan.taggers, *taggers] or BUILT_INS,
        list(dict.fromkeys([*plan.corpora, *corpora])) or [SAMPLE],
        **plan.settings | given,
    )
