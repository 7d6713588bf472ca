"""The command that tries a pattern on a corpus."""

from typing import Any

import click

from ..report.presentable import Presentable
from .app import app
from .options import GOLD, corpora_option, options
from .output import reports


@app.command()
@click.argument("pattern")
@corpora_option
@click.option("--rules", metavar="NAME_OR_PATH", help="Use this rule set's roles and other names.")
@click.option("--wrong", is_flag=True, help="Keep only the words that those rules get wrong.")
@click.option(
    "-n", "--limit", type=click.IntRange(min=0), metavar="N",
    help="List at most N lines. The default is 20, and the counts cover every match.",
)  # fmt: skip
@options(*(name for name in GOLD if name != "seed"))
@reports
def search(pattern: str, **given: Any) -> Presentable:
    """List and count the words that a pattern marks. The corpus may be plain text.

    The pattern is written as in a rule, and may also test gold(TAG), lemma(be) and
    has(Number=Plur). With no <...>, it marks all that it matches.

    $ obvious search 'word(to) <gold(NOUN)>' -c dev.conllu
    $ obvious search '<ends(ing)>' -c dev.conllu --rules english --wrong
    $ obvious search 'word(as) any word(as)' -c novel.txt --limit 100
    """
    from ..workbench.search import search

    return search(pattern, **given)
