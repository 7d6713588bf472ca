"""obvious tag"""

from typing import Annotated

from typer import Argument, Option

from .app import command, emit
from .options import Encoding


@command("tag")
def tag(
    file: Annotated[str, Argument(metavar="[FILE]", help="Standard input if left out.")] = "-",
    rules: Annotated[str, Option(metavar="NAME_OR_PATH", help="The rule set.")] = "obvious",
    format: Annotated[
        str | None, Option(metavar="NAME", help="Write conllu, inline, tsv, jsonl or cg.")
    ] = None,
    tagset: Annotated[
        str | None, Option(metavar="NAME", help="Write these tags, not the rule set's roles.")
    ] = None,
    tokenised: Annotated[
        bool,
        Option(
            "--tokenised",
            "--tokenized",
            help="The input is words between spaces, a sentence a line.",
        ),
    ] = False,
    input_format: Annotated[
        str | None,
        Option(metavar="NAME", help="The input's format, such as text, lines or columns."),
    ] = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Tag raw text or a corpus with a rule set.

    CoNLL-U input comes out as it went in, with only its UPOS column changed.

    \b
    Examples:
      echo "The past fades." | obvious tag
      obvious tag corpus.conllu --rules my.yaml > tagged.conllu
      obvious tag words.txt --tokenised --format tsv --tagset upos
    """
    import sys

    from obvious_tagger import load

    from .. import progress
    from ..formats.reading import open_source
    from ..tagging import tag_text

    tagger, source = load(rules), open_source(file, encoding)
    # On a terminal, the output itself shows the progress.
    progress.enabled.set(progress.enabled.get() and not sys.stdout.isatty())
    with progress.task(f"Tagging {source.name}"):
        for text in tag_text(
            source, tagger, "words" if tokenised else input_format, format, tagset
        ):
            emit(text)
