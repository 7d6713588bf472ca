"""The `obvious` command, and its two output streams."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

import click

from obvious_tagger import ObviousError, __version__

from .. import progress
from ..report.terminal import harmless

# A command that is not here is listed last.
USES = {
    "Benchmark taggers": ("bench", "score", "compare", "report", "taggers"),
    "Compute a baseline": ("baseline", "rebalance", "corpora"),
    "Edit rules": ("studio", "rules", "search", "explain", "tag"),
    "Studies": ("probe", "audit", "tradeoff", "difficulty", "entropy", "decompose"),
}


class _Command(click.Command):
    """A command whose help shows the `$ ` lines that end its docstring as examples, unwrapped."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        about, *examples = re.split(r"(?m)^\$ ", cleandoc(self.help or ""))
        if examples:
            title = "Examples" if len(examples) > 1 else "Example"
            self.help = "  ".join([f"{about}\b\n{title}:\n", *examples])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Of an option that takes one value, click would keep the last and say nothing."""
        for option, times in Counter(self.make_parser(ctx).parse_args(list(args))[2]).items():
            if times > 1 and isinstance(option, click.Option) and not option.multiple:
                names = "/".join([*option.opts, *option.secondary_opts])
                if option.secondary_opts or not option.is_flag:
                    ctx.fail(f"{names} is given {times} times, and takes one value. Keep one.")
        return super().parse_args(ctx, args)


class _Commands(_Command, click.Group):
    """A group of commands, which turns our errors into messages and exit statuses."""

    command_class = _Command
    group_class = type  # click's way to say that a subgroup is of this class too

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands by their use, each with the whole of its first sentence."""
        uses = dict(USES) if ctx.parent is None else {}
        listed = {name for names in uses.values() for name in names}
        uses["More" if uses else "Commands"] = tuple(sorted(self.commands.keys() - listed))
        size = max(map(len, self.commands))
        for use, names in uses.items():
            rows = [(n.ljust(size), self.commands[n].get_short_help_str(999)) for n in names]
            if rows:
                with formatter.section(use):
                    formatter.write_dl(rows)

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

    $ obvious bench                               a demonstration on the built-in sample
    $ obvious baseline gold.conllu                a corpus's zero level
    $ obvious score gold.conllu predicted.conllu  a tagger's output against that level
    """


def tell(message: str) -> None:
    """Say something on standard error."""
    print(harmless(message), file=sys.stderr)


def emit(text: str) -> None:
    """Write data to standard output: as UTF-8, and harmless if that is a terminal."""
    shown = harmless(text) if sys.stdout.isatty() else text
    sys.stdout.buffer.write(shown.encode(errors="replace"))
    sys.stdout.buffer.flush()


def stream(task: str, pieces: Iterable[str]) -> None:
    """Write text as it is made. On a terminal, the output itself shows the progress."""
    progress.enabled.set(progress.enabled.get() and not sys.stdout.isatty())
    with progress.task(task):
        for text in pieces:
            emit(text)
