"""obvious rules learn"""

from typing import Any

import click

from ..report.base import Report
from .options import chosen, encoding_option
from .output import reports
from .rules import rules


@rules.command()
@click.argument("train", nargs=-1, required=True)
@click.option("-o", "--output", required=True, metavar="FILE", help="The rule file to write.")
@click.option("--from", "base", metavar="RULES", help="Learn corrections to this rule set.")
@click.option(
    "--min-gain", type=click.IntRange(min=1), metavar="N",
    help="Keep rules that fix at least N words. The default grows with the corpus.",
)  # fmt: skip
@click.option(
    "--max-rules", type=click.IntRange(min=0), metavar="N",
    help="Keep at most N rules besides the lexicon.",
)  # fmt: skip
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.option("--tagset", metavar="NAME", help="Learn these tags. The default is the corpus's own.")
@click.option("--language", metavar="CODE", help="The corpus's language, such as en.")
@click.option(
    "--bridge", "bridges", multiple=True, metavar="FILE", help="Rules from your own tagset."
)
@encoding_option
@click.option("--gold-format", metavar="NAME", help="The corpus's format, if it is not recognised.")
@click.option("--gold-tagset", metavar="NAME", help="The corpus's tagset, if it is not recognised.")
@reports
def learn(train: tuple[str, ...], output: str, **given: Any) -> Report:
    """Learn a rule file from tagged corpora, in any language and tagset.

    It holds a lexicon, rules for unknown words and rules in context, each with its gain and an
    example. The same corpus always gives the same file.

    \b
    Examples:
      obvious rules learn train.conllu -o learned.yaml
      obvious rules learn train.conllu -o penn.yaml --tagset ptb
      obvious rules learn manuals.txt -o manuals.yaml --from english
    """
    from ..studies.learn.report import learned_report
    from ..studies.learn.run import learn

    return learned_report(learn(train, output, **chosen(given)))
