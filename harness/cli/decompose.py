"""obvious decompose"""

import sys
from typing import Any

import click

from obvious_tagger.errors import ObviousError

from .. import progress
from ..options import Options
from ..report.presentable import Presentable
from .app import app, emit
from .options import options
from .output import reports


@app.command()
@click.argument("file", default="-")
@click.option("--brief", is_flag=True, help="Print only the sentences, one on each line.")
@click.option("--evaluate", is_flag=True, help="Score the subjects against a treebank's trees.")
@click.option("--rules", metavar="FILE", help="Your own rules, in place of parsing/decompose.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, a sentence a line.")
@click.option("--input-format", "gold_format", metavar="NAME", help="Read text, lines and so on.")
@options("bridges", "language", "encoding")
@reports
def decompose(
    file: str, brief: bool, evaluate: bool, tokenised: bool, rules: str | None = None, **given: Any
) -> Presentable:
    """Split each sentence into pre-subject, { subject } and predicate.

    Also gives the subject's head, the main verb, and the object or complement. Reads FILE or
    standard input, and uses its tags if it has any, but never its trees.

    \b
    Examples:
      echo "The shirt he wants is in the wash." | obvious decompose
      obvious decompose manual.txt --json
      obvious decompose en_gum-ud-dev.conllu --evaluate --details
    """
    from ..studies.decompose import evaluate_subjects, sentences
    from ..studies.decompose.decomposer import Decomposer
    from ..tagsets.registry import Tagsets

    if tokenised:
        given["gold_format"] = "words"
    if evaluate:
        return evaluate_subjects(file, rules, **given)

    # The sentences are no report: they are written as they are read, however many there are.
    context = click.get_current_context()
    if option := next(filter(context.params.get, ("html", "plot", "export", "add_to")), None):
        flag = option.replace("_", "-")
        raise ObviousError(f"--{flag} needs --evaluate", "Save the sentences with > FILE.")
    chosen = Options.among(given)
    pieces = sentences.decompositions(
        file, Decomposer(rules, Tagsets(chosen.bridges)), chosen.reading
    )
    as_json = context.params["as_json"]
    progress.enabled.set(progress.enabled.get() and not sys.stdout.isatty())
    with progress.task(f"Decomposing {file}"):
        for text in sentences.as_json(pieces) if as_json else sentences.as_text(pieces, brief):
            emit(text)
    context.exit()
