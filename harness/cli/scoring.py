"""The commands that score taggers: bench, score, compare, baseline, rebalance and report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from obvious_tagger.errors import ObviousError

from ..options import Options
from ..report.blocks import Heading, Table
from ..report.presentable import Presentable, Report
from ..runs.gate import fraction
from .app import app
from .options import (
    GOLD,
    LENIENCY,
    PREDICTIONS,
    SCORING,
    TAGGING,
    corpora_option,
    options,
    taggers_option,
)
from .output import reports
from .running import run, run_options

BUILT_INS = ("obvious", "english", "english-careful")


@app.command()
@click.argument("config", required=False, metavar="[CONFIG.yaml | paper]")
@taggers_option()
@corpora_option
@options("layer", *TAGGING, *SCORING, *LENIENCY)
@run_options
@click.option("--text", metavar="PATH", help="For 'paper': a copy of Alice, to use offline.")
@click.option("--sentences", metavar="PATH", help="For 'paper': its 14 test sentences.")
@reports
def bench(
    config: str = "", taggers: Sequence[str] = (), corpora: Sequence[str] = (), **given: Any
) -> Presentable:
    """Run taggers on corpora. Alone, it runs the built-in taggers on the sample.

    A config lists taggers, corpora and options; one that names cmd: or py: runs that code.
    'paper' repeats Table 1 of Entwisle and Powers.

    $ obvious bench
    $ obvious bench -t nltk -t spacy:en_core_web_sm -t my-rules.yaml -c en_ewt-ud-test
    $ obvious bench bench.yaml --out results --fail-under 93
    """
    if config == "paper":
        if corpora or given.keys() & {"out", "gates", "no_worse_than", "layer"}:
            cause = "'bench paper' takes no -c, --layer, --out, --fail-under or --no-worse-than"
            raise ObviousError(cause, "Leave it out.")
        from ..studies.paper import paper

        return paper(taggers, **given)
    if given.keys() & {"text", "sentences"}:
        raise ObviousError("--text and --sentences are for 'bench paper'", "Name a corpus with -c.")
    if config and not config.lower().endswith((".yaml", ".yml")):
        advice = "Name a tagger with -t and a corpus with -c. A config's name ends in .yaml."
        raise ObviousError(f"'{config}' is not a config", advice)

    from ..opening import SAMPLE
    from ..runs.config import Config, read_config

    plan = read_config(config) if config else Config()
    texts: list[str | dict[str, Any]] = []
    for corpus in [*plan.corpora, *corpora] or [SAMPLE]:
        if isinstance(corpus, dict):  # an option that is typed overrides a corpus's own too
            corpus = {key: value for key, value in corpus.items() if key not in given}
        texts += [] if corpus in texts else [corpus]
    own = {"out": plan.out, "gates": plan.gates, "no_worse_than": plan.no_worse_than}
    given = plan.settings | own | given
    return run([*plan.taggers, *taggers] or BUILT_INS, texts, **given)


@app.command()
@click.argument("gold")
@click.argument("predictions", nargs=-1, metavar="[PREDICTION]...")
@options("layer", *SCORING, *LENIENCY)
@run_options
@reports
def score(gold: str, predictions: tuple[str, ...] = (), **given: Any) -> Presentable:
    """Score files that taggers already wrote. GOLD alone is a table that holds predictions too.

    $ obvious score gold.conllu udpipe.conllu spacy.tsv
    $ obvious score gold.txt predicted.txt --tagset core --no-punct --json
    $ obvious score gold.conllu predicted.conllu --layer all
    $ obvious score gold-and-predicted.csv
    """
    from ..opening import check_holds_both

    if not predictions:
        check_holds_both(gold, Options.among(given))
    return run(
        [f"file:{path}" for path in predictions or [gold]], [gold], shelve=not _has_page(), **given
    )


@app.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@corpora_option
@options("layer", *TAGGING, "train", *GOLD, *PREDICTIONS, *LENIENCY)
@reports
def compare(first: str, second: str, corpora: Sequence[str] = (), **given: Any) -> Presentable:
    """Show why one tagger beats another. A and B are taggers, or files of predictions.

    $ obvious compare english nltk -c dev.conllu
    $ obvious compare new.conllu old.conllu -c gold.conllu --layer lemma
    """
    from ..comparing import compare
    from ..opening import SAMPLE

    return compare(first, second, corpora or SAMPLE, **given)


@app.command()
@click.argument("corpora", nargs=-1, required=True, metavar="CORPUS...")
@options("layer", *SCORING, *LENIENCY)
@reports
def baseline(corpora: tuple[str, ...], **given: Any) -> Presentable:
    """Measure the zero level of each corpus.

    $ obvious baseline en_ewt-ud-test.conllu --by genre
    $ obvious baseline de_gsd-ud-test fi_tdt-ud-test en_ewt-ud-test --baseline derived
    """
    from ..evaluation import run_baselines

    return run_baselines(corpora, Options.among(given), shelve=not _has_page())


def _has_page() -> bool:
    return bool(click.get_current_context().params["html"])


@app.command()
@click.argument("accuracy")
@click.option("--zero-level", required=True, metavar="Z", help="The corpus's zero level.")
@reports
def rebalance(accuracy: str, zero_level: str) -> Report:
    """Rebalance a published accuracy against a zero level. Both are in percent.

    $ obvious rebalance 97 --zero-level 80.7
    """
    from ..scoring.figures import rebalance

    figures = {"accuracy": fraction(accuracy), "zero_level": fraction(zero_level)}
    rebalanced = rebalance(**figures)
    headings = [Heading("Accuracy", "percent"), Heading("Zero level", "percent")]
    row = [*figures.values(), "undefined" if rebalanced is None else rebalanced]
    table = Table("", [*headings, Heading("Rebalanced", "precise percent")], [row])
    meaning = "Rebalanced is the share of the work above the zero level that the tagger does."
    data = figures | {"rebalanced": rebalanced}
    return Report("Rebalanced accuracy", [table], [meaning], data=data)


def _page_by_default(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def with_page(**given: Any) -> None:
        from ..runs.store import check_run

        for folder in (folders := given["folders"]):
            check_run(folder)
        if not (folders[1:] or any(given[key] for key in ("html", "plot", "export", "as_json"))):
            given["html"] = (str(Path(folders[0], "report.html")),)
        command(**given)

    return with_page


@app.command()
@click.argument("folders", nargs=-1, required=True, metavar="DIR...")
@_page_by_default
@reports
def report(folders: tuple[str, ...]) -> Presentable:
    """Make a page, plots or tables from runs saved with --out.

    Several runs are joined into one table. With one run and no option, it writes DIR/report.html.

    $ obvious report results
    $ obvious report last-week this-week --export table.tex
    $ obvious report results --html page.html --no-sentences
    $ obvious report results --export table.tex --plot ranking.png
    """
    from ..runs.joining import join_runs
    from ..runs.store import read_run

    result = join_runs(folders) if folders[1:] else read_run(Path(folders[0]), outputs=False)
    commands = "\n".join(filter(None, [result.command, *(s.command for s in result.studies)]))
    # A tagger may have failed when the run was made, but this command has not.
    return replace(result.report(), command=commands, exit_status=0, data=result.to_dict())
