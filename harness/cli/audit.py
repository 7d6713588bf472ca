"""obvious audit"""

from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..report.presentable import Presentable
from .app import app
from .options import GOLD, TAGGING, corpora_option, options, taggers_option
from .output import reports


@app.command()
@taggers_option("english")
@click.option("-w", "--word", "words", multiple=True, help="A word to try, or word/ROLE.")
@click.option("--words", "word_file", metavar="FILE", help="A file of words to try.")
@click.option("--role", "roles", multiple=True, metavar="TAG", help="Try only this role.")
@click.option("--frames", metavar="FILE", help="Your own frames, in YAML.")
@click.option("--sieve", is_flag=True, help="Take rare roles away, and score what is left.")
@corpora_option
@click.option("--train", metavar="CORPUS", help="With --sieve: where to count the roles.")
@click.option("--probes", metavar="FILE", help="With --sieve: probes other than the built-in.")
@options(*TAGGING, *GOLD)
@reports
def audit(sieve: bool, **given: Any) -> Presentable:
    """Find the roles that a tagger never gives a word.

    \b
    Examples:
      obvious audit -t apertium
      obvious audit -t nltk -w dog -w ford --role VERB
      obvious audit -t english-careful --sieve -c test.conllu
    """
    from ..studies import sieve as sieving
    from ..studies.audit import audit
    from ..studies.audit.frames import read_words

    if sieve and given.keys() & {"words", "word_file", "roles", "frames"}:
        advice = "Leave out --word, --words, --role and --frames, or else --sieve."
        raise ObviousError("--sieve takes its words from the corpus", advice)
    if sieve:
        return sieving.sieve(**given)
    if given.keys() & {"corpora", "probes", "train"}:
        advice = "Add --sieve, or give a word list with --words FILE."
        raise ObviousError("-c, --train and --probes are for --sieve", advice)
    if path := given.pop("word_file", None):
        given["words"] = [
            *given.get("words", ()),
            *read_words(path, given.get("encoding", "utf-8")),
        ]
    return audit(**given)
