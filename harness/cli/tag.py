"""obvious tag"""

import sys

import click

from .. import progress
from .app import app, emit
from .options import options


@app.command()
@click.argument("file", default="-")
@click.option("--rules", default="obvious", metavar="NAME_OR_PATH", help="The rule set.")
@click.option("--format", metavar="NAME", help="Write conllu, inline, tsv, jsonl or cg.")
@click.option("--tagset", metavar="NAME", help="Write these tags, not the rule set's roles.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, a sentence a line.")
@click.option("--input-format", metavar="NAME", help="Read text, lines, columns and so on.")
@options("encoding")
def tag(
    file: str,
    rules: str,
    format: str | None,
    tagset: str | None,
    tokenised: bool,
    input_format: str | None,
    encoding: str | None,
) -> None:
    """Tag raw text or a corpus, from FILE or standard input.

    CoNLL-U input comes out as it went in, with only its UPOS column changed.

    \b
    Examples:
      echo "The past fades." | obvious tag
      obvious tag corpus.conllu --rules my.yaml > tagged.conllu
      obvious tag words.txt --tokenised --format tsv --tagset upos
    """
    from obvious_tagger import load

    from ..formats.source import open_source
    from ..tagging import tag_text

    tagger, source = load(rules), open_source(file, encoding or "utf-8")
    # On a terminal, the output itself shows the progress.
    progress.enabled.set(progress.enabled.get() and not sys.stdout.isatty())
    with progress.task(f"Tagging {source.name}"):
        for text in tag_text(
            source, tagger, "words" if tokenised else input_format, format, tagset
        ):
            emit(text)
