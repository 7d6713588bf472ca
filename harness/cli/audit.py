"""obvious audit"""

from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..report.base import Report
from .app import app
from .options import chosen, corpora_option, gold_options, taggers_option, tagging_options
from .output import reports


@app.command()
@taggers_option
@click.option("-w", "--word", "words", multiple=True, help="A word to try, or word/ROLE.")
@click.option("--words", "word_file", metavar="FILE", help="A file of words to try.")
@click.option("--role", "roles", multiple=True, metavar="TAG", help="Try only this role.")
@click.option("--frames", metavar="FILE", help="Your own frames, in YAML.")
@click.option("--sieve", is_flag=True, help="Take rare roles away, and score what is left.")
@corpora_option
@click.option("--train", metavar="CORPUS", help="With --sieve: where to count the roles.")
@click.option("--probes", metavar="FILE", help="With --sieve: probes other than the built-in.")
@tagging_options
@gold_options
@reports
def audit(
    taggers: tuple[str, ...],
    words: tuple[str, ...],
    word_file: str | None,
    roles: tuple[str, ...],
    frames: str | None,
    sieve: bool,
    corpora: tuple[str, ...],
    probes: str | None,
    **given: Any,
) -> Report:
    """Find the roles that a tagger never gives a word.

    \b
    Examples:
      obvious audit -t apertium
      obvious audit -t nltk -w dog -w ford --role VERB
      obvious audit -t english-careful --sieve -c test.conllu
    """
    from ..sources.specs import SAMPLE
    from ..studies import audit as auditing
    from ..studies import sieve as sieving

    specs, settings = taggers or ["english"], chosen(given)
    if sieve:
        if words or word_file or roles or frames:
            advice = "Leave out --word, --words, --role and --frames, or else --sieve."
            raise ObviousError("--sieve takes its words from the corpus", advice)
        return sieving.sieve_report(sieving.sieve(specs, corpora or SAMPLE, probes, **settings))
    if corpora or probes or given["train"]:
        advice = "Add --sieve, or give a word list with --words FILE."
        raise ObviousError("-c, --train and --probes are for --sieve", advice)
    if word_file:
        words += tuple(auditing.read_words(word_file, given["encoding"] or "utf-8"))
    return auditing.audit_report(auditing.audit(specs, words or None, frames, roles, **settings))
