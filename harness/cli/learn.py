"""obvious rules learn"""

from typing import Any

import click

from ..report.presentable import Presentable
from .options import options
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
@options("tagset", "language", "bridges", "encoding", "gold_format", "gold_tagset")
@reports
def learn(train: tuple[str, ...], output: str, **given: Any) -> Presentable:
    """Learn a rule file from tagged corpora, in any language and tagset.

    It holds a lexicon, rules for unknown words and rules in context, each with its gain and an
    example. The same corpus always gives the same file.

    \b
    Examples:
      obvious rules learn train.conllu -o learned.yaml
      obvious rules learn train.conllu -o penn.yaml --tagset ptb
      obvious rules learn manuals.txt -o manuals.yaml --from english
    """
    from ..studies.learn.run import learn

    return learn(train, output, **given)
