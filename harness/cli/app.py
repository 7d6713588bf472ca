"""The `obvious` command, and its two output streams."""

import sys

import click

from obvious_tagger import ObviousError, __version__

from ..report.terminal import harmless


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except ObviousError as error:
            tell(str(error))
            ctx.exit(error.exit_status)
        except KeyboardInterrupt:
            tell("Interrupted.")
            ctx.exit(130)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="obvious %(version)s")
def app() -> None:
    """How good is a part-of-speech tagger really? Score it against what trivial rules get right.

    \b
    Examples:
      obvious bench                               a demonstration on the built-in sample
      obvious baseline gold.conllu                a corpus's zero level
      obvious score gold.conllu predicted.conllu  a tagger's output against that level
    """


def tell(message: str) -> None:
    """Say something on standard error."""
    print(harmless(message), file=sys.stderr)


def emit(text: str) -> None:
    """Write data to standard output: as UTF-8, and harmless if that is a terminal."""
    shown = harmless(text) if sys.stdout.isatty() else text
    sys.stdout.buffer.write(shown.encode(errors="replace"))
    sys.stdout.buffer.flush()
