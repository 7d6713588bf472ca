"""obvious decompose"""

import sys
from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..report.base import Report
from ..support import progress
from .app import app, emit
from .options import chosen, encoding_option, settings_of
from .output import reports


@app.command()
@click.argument("file", default="-")
@click.option("--brief", is_flag=True, help="Print only the sentences, one on each line.")
@click.option("--evaluate", is_flag=True, help="Score the subjects against a treebank's trees.")
@click.option("--rules", metavar="FILE", help="Your own rules, in place of parsing/decompose.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, a sentence a line.")
@click.option("--input-format", "gold_format", metavar="NAME", help="Read text, lines and so on.")
@click.option("--bridge", "bridges", multiple=True, metavar="FILE", help="Rules from your tagset.")
@click.option("--language", metavar="CODE", help="The text's language, such as en.")
@encoding_option
@reports
def decompose(
    file: str, brief: bool, evaluate: bool, rules: str | None, tokenised: bool, **given: Any
) -> Report:
    """Split each sentence into pre-subject, { subject } and predicate.

    Also gives the subject's head, the main verb, and the object or complement. Reads FILE or
    standard input, and uses its tags if it has any, but never its trees.

    \b
    Examples:
      echo "The shirt he wants is in the wash." | obvious decompose
      obvious decompose manual.txt --json
      obvious decompose en_gum-ud-dev.conllu --evaluate --details
    """
    from ..studies.decompose import evaluate_subjects, sentences, subjects_report

    if tokenised:
        given["gold_format"] = "words"
    if evaluate:
        return subjects_report(evaluate_subjects(file, rules, **chosen(given)))

    # The sentences are no report: they are written as they are read, however many there are.
    context = click.get_current_context()
    for option in filter(context.params.get, ("html", "plot", "export", "add_to")):
        flag = option.replace("_", "-")
        raise ObviousError(f"--{flag} needs --evaluate", "Save the sentences with > FILE.")
    pieces = sentences.decompositions(file, rules, settings_of(given))
    as_json = context.params["as_json"]
    progress.enabled.set(progress.enabled.get() and not sys.stdout.isatty())
    with progress.task(f"Decomposing {file}"):
        for text in sentences.as_json(pieces) if as_json else sentences.as_text(pieces, brief):
            emit(text)
    context.exit()
