"""The commands that use rule files and work on them: tag, explain and the `rules` group."""

import json
import shlex
from collections.abc import Callable
from functools import wraps
from time import strftime
from typing import TYPE_CHECKING, Any

import click

from obvious_tagger.errors import ObviousError

from ..report.presentable import Presentable
from .app import app, emit, stream, tell
from .options import GOLD, corpora_option, options
from .output import reports

if TYPE_CHECKING:
    from ..workbench.watch import Watcher


@app.command()
@click.argument("file", default="-")
@click.option("--rules", default="obvious", metavar="NAME_OR_PATH", help="The rule set.")
@click.option("--format", metavar="NAME", help="Write conllu, inline, tsv, jsonl or cg.")
@click.option("--tagset", metavar="NAME", help="Write these tags, not the rule set's roles.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, a sentence a line.")
@click.option("--input-format", metavar="NAME", help="Read text, lines, columns and so on.")
@click.option("--brackets", is_flag=True, help="Write the brackets that the rules make too.")
@click.option("--bracket", multiple=True, metavar="NAME", help="Only this one. May be repeated.")
@options("bridges", "encoding")
def tag(file: str, rules: str, tokenised: bool, **given: Any) -> None:
    """Tag raw text or a corpus, from FILE or standard input.

    It writes roles. To score its output, add --tagset upos.

    CoNLL-U input comes out as it went in, with only its UPOS column changed.

    $ echo "The past fades." | obvious tag
    $ obvious tag corpus.conllu --rules my.yaml > tagged.conllu
    $ obvious tag words.txt --tokenised --format tsv --tagset upos
    $ obvious tag manual.txt --rules chunks.yaml --brackets --format jsonl
    """
    from ..files.source import open_source
    from ..taggers.rules import load_rules
    from ..tagging import bracket_names, tag_text

    tagger, source = load_rules(rules), open_source(file, given["encoding"] or "utf-8")
    input_format = "words" if tokenised else given["input_format"]
    brackets = given["bracket"] or (bracket_names(tagger.rules) if given["brackets"] else ())
    output = given["format"], given["tagset"], brackets
    pieces = tag_text(source, tagger, input_format, *output, bridges=given["bridges"], warn=tell)
    stream(f"Tagging {source.name}", pieces)


@app.command()
@click.argument("text", nargs=-1, required=True)
@click.option("--rules", default="obvious", metavar="NAME_OR_PATH", help="The rule set.")
@click.option("--word", metavar="WORD", help="Explain only this word, or the word of this number.")
@click.option("--why-not", "--rule", "why_not", metavar="ID", help="Say what stopped this rule.")
@click.option("--tokenised", is_flag=True, help="Read words between spaces, as in an example.")
@reports
def explain(text: tuple[str, ...], **given: Any) -> Presentable:
    """Show each word's roles, and the rules that led to them.

    $ obvious explain "The past fades."
    $ obvious explain "I water the plants." --why-not verb-after-noun --word water
    """
    from ..workbench.explain import explain

    return explain(" ".join(text), **given)


@app.group()
def rules() -> None:
    """Start, show, check, measure, compare and learn rule files."""


def watches(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a `watcher` to load rules with, and with --watch rerun it on each save."""

    @click.option("--watch", is_flag=True, help="Run again whenever a rule file is saved.")
    @wraps(command)
    def run(watch: bool, **given: Any) -> None:
        from ..workbench.watch import Watcher

        watcher = Watcher()
        watcher.watch(*given["bridges"])
        while watch:
            try:
                command(watcher=watcher, **given)
            except ObviousError as error:
                tell(str(error))
            tell("Watching for a save. Press Ctrl-C to stop.")
            watcher.wait()
            tell(f"\n--- Saved at {strftime('%X')} ---\n")
        command(watcher=watcher, **given)

    return run


@rules.command()
@click.argument("file")
@click.option(
    "--from", "parent", metavar="RULES", help="A rule set to build on, or derived:CORPUS."
)
@options("tagset", "language", "encoding")
def new(file: str, parent: str | None, **given: Any) -> None:
    """Write a short, commented rule file to start from. No file is ever overwritten.

    $ obvious rules new swedish.yaml --language sv
    $ obvious rules new my.yaml --from obvious
    $ obvious rules new welsh.yaml --from derived:welsh.conllu
    """
    from ..workbench.new import new_rules

    new_rules(file, parent, **{key: value for key, value in given.items() if value})
    tell(f"Wrote {file}. Edit it, then run: obvious rules check {shlex.quote(file)}")


@rules.command()
def schema() -> None:
    """Print the JSON Schema of rule files. With it, an editor completes and checks them.

    $ obvious rules schema > rules.schema.json
    """
    from obvious_tagger.language.schema import json_schema

    emit(json.dumps(json_schema(), indent=2) + "\n")


@rules.command()
@click.argument("file")
@reports
def check(file: str) -> Presentable:
    """Report every problem in a rule file, and run its examples.

    The exit status is 2 if the file does not load, 1 if an example fails, and otherwise 0.

    $ obvious rules check my.yaml
    """
    from ..workbench.check import check

    found = check(file)
    for message in found.messages():
        tell(message + "\n")
    return found


@rules.command()
@click.argument("file", metavar="RULES")
@click.argument("names", nargs=-1)
@reports
def show(file: str, names: tuple[str, ...] = ()) -> Presentable:
    """List the roles, lists, patterns and rules. Each says where it comes from.

    What a file inherits is merged in. With NAMES, only those are shown, in full.

    $ obvious rules show my.yaml
    $ obvious rules show english nationality
    """
    from ..workbench.show import show_rules

    return show_rules(file, names)


@rules.command()
@click.argument("file", metavar="RULES")
@corpora_option
@options(*GOLD)
@watches
@reports
def stats(file: str, watcher: "Watcher", **given: Any) -> Presentable:
    """Show which rules cause the errors, and what each rule is worth.

    On text with no gold tags, it shows what fired.

    $ obvious rules stats my.yaml -c dev.conllu
    """
    from ..workbench.stats import stats

    return stats(watcher.load(file), **given)


@rules.command()
@click.argument("old")
@click.argument("new")
@corpora_option
@options(*GOLD)
@watches
@reports
def diff(old: str, new: str, watcher: "Watcher", **given: Any) -> Presentable:
    """Show the words that NEW fixes and breaks. Test whether that is more than chance.

    On text with no gold tags, it shows what changed, and by which rule.

    $ obvious rules diff obvious my.yaml -c dev.conllu --watch
    """
    from ..workbench.diff import diff

    return diff(watcher.load(old), watcher.load(new), **given)


@rules.command()
@click.argument("train", nargs=-1, required=True)
@click.option("-o", "--output", required=True, metavar="FILE", help="The rule file to write.")
@click.option("--from", "base", metavar="RULES", help="Learn corrections to this rule set.")
@click.option(
    "--min-gain", type=click.IntRange(min=1), metavar="N",
    help="Keep rules in context that gain at least N words. The default is 1, and with --from, "
    "only such corrections as help on held-out text.",
)  # fmt: skip
@click.option(
    "--max-rules", type=click.IntRange(min=0), metavar="N",
    help="Keep at most N rules besides the lexicon.",
)  # fmt: skip
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@options("tagset", "language", "bridges", "encoding", "gold_format", "gold_tagset")
@reports
def learn(train: tuple[str, ...], output: str, **given: Any) -> Presentable:
    """Learn a rule file from tagged corpora, in any language.

    It holds a lexicon, guesses for unknown words, and rules in context with their gains and
    examples. The same corpus always gives the same file.

    $ obvious rules learn train.conllu -o learned.yaml
    $ obvious rules learn train.conllu -o penn.yaml --tagset ptb
    $ obvious rules learn manuals.txt -o manuals.yaml --from english
    """
    from ..studies.learn.run import learn

    return learn(train, output, **given)
