"""obvious entropy"""

from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..report.presentable import Presentable
from .app import app
from .options import GOLD, options, taggers_option
from .output import reports


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@click.option(
    "--scheme", "schemes", multiple=True, metavar="FILE",
    help="Add a scheme: a rule file, clauses, or several joined by +. May be repeated.",
)  # fmt: skip
@click.option("--order", default=3, metavar="N", help="Go on from H3 to HN.")
@click.option("--letters", is_flag=True, help="Count a text's letters, with and without the space.")
@taggers_option()
@click.option("--subject-rules", metavar="FILE", help="Rules for subjects, if there are no trees.")
@options(*GOLD)
@reports
def entropy(corpora: tuple[str, ...], order: int, letters: bool, **given: Any) -> Presentable:
    """Test whether bracketing schemes capture structure.

    Gives the entropy of the tags, plain (p) and with hypertags round words 2 to 5 (a), determiners
    (d), noun groups (n), the subject (s), and both of those (sn). The tags are the corpus's own
    unless --tagger or --tagset says otherwise; plain text is tagged by 'english'.

    \b
    Examples:
      obvious entropy en_ewt-ud-test.conllu
      obvious entropy manual.txt --scheme my.yaml --scheme s+my.yaml --plot entropy.svg
      obvious entropy alice.txt --letters
    """
    from ..studies.entropy import entropy, letter_entropy

    if not letters:
        return entropy(corpora, order=order, **given)
    if given.keys() & {"schemes", "taggers", "subject_rules", "tagset", "punct"}:
        raise ObviousError(
            "--letters counts no tags",
            "Leave out --scheme, --tagger, --subject-rules, --tagset and --no-punct.",
        )
    return letter_entropy(
        corpora,
        order,
        encoding=given.get("encoding", "utf-8"),
        gold_format=given.get("gold_format"),
    )
