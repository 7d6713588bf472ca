"""The commands that list what can be named: taggers and corpora."""

import json
from dataclasses import asdict
from typing import Any

import click

from obvious_tagger.errors import TaggerError

from ..report.blocks import Table, columns
from ..report.presentable import Report
from .app import app, emit, stream, tell
from .options import PREDICTIONS, options
from .output import reports


@app.command()
@reports
def taggers() -> Report:
    """List the kinds of tagger, and how to install each.

    $ obvious taggers
    """
    from obvious_tagger.language.locating import built_in_rule_sets

    from ..taggers.protocol import guarded
    from ..taggers.registry import adapter_for, adapters, plug_ins

    rows = [(name, "A built-in rule set", True, "") for name in sorted(built_in_rule_sets())]
    rows.append(("FILE.yaml", "A rule file of your own", True, ""))
    for prefix in [*sorted(adapters()), *plug_ins()]:
        try:
            with guarded():
                if kind := adapter_for(prefix):
                    ready = kind.available() and kind.has_data()
                    rows.append((kind.form, kind.about, ready, kind.install))
        except TaggerError as error:
            rows.append((prefix, "Another package's adapter, which failed", False, error.cause))
    table = Table(
        "Taggers, for -t and --baseline",
        columns("text", "Spec", "Runs", "Installed"),
        [[spec, about, "yes" if available else "no"] for spec, about, available, _ in rows],
        [f"For {spec}:\n  {install}" for spec, _, available, install in rows if not available],
    )
    data = [dict(zip(("spec", "about", "available", "install"), row, strict=True)) for row in rows]
    return Report("Taggers", [table], data={"taggers": data})


@app.group()
def corpora() -> None:
    """List and download public corpora, and see how a file is read."""


@corpora.command("list")
@reports
def list_corpora() -> Report:
    """List the corpora that can be named wherever a corpus is wanted.

    $ obvious corpora list --details
    """
    from ..corpus.catalogue import catalogue, data_folder

    entries = catalogue().values()
    table = Table(
        "Public corpora",
        columns("text", "Name", "Contents", "Licence", "Here"),
        [[e.name, e.about, e.licence, "yes" if e.path.exists() else "no"] for e in entries],
        [f"Each is downloaded to {data_folder()} when first named. --details gives the credits."],
    )
    authors = [[e.name, e.credit] for e in entries]
    credits = Table("Credits", columns("text", "Name", "By"), authors, detail=True)
    rows = [asdict(e) | {"path": str(e.path), "downloaded": e.path.exists()} for e in entries]
    return Report("Corpora", [table, credits], data={"corpora": rows})


@corpora.command()
@click.argument("file")
@click.option("--format", metavar="NAME", help="Convert it to conllu, inline, tsv, jsonl or cg.")
@click.option("--prediction", is_flag=True, help="Read it as a tagger's output, not as gold.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@options(
    "encoding", "gold_format", "gold_tagset", "gold_columns", "tagset", "bridges", *PREDICTIONS
)
def show(file: str, format: str | None, prediction: bool, as_json: bool, **given: Any) -> None:
    """Show how a file is read. It gives the format, columns, tagset, counts and first sentences.

    $ obvious corpora show sample
    $ obvious corpora show tagged.csv --gold-columns word=2,tag=5
    $ obvious corpora show tagged.xml --format conllu > tagged.conllu
    """
    from ..options import Options
    from ..preview import Shown

    chosen = Options.among({key: value for key, value in given.items() if value is not None})
    shown = Shown.of(file, chosen, prediction)
    if format:
        stream(f"Converting {file}", shown.converted(format))
    else:
        emit(f"{json.dumps(shown.to_dict(), indent=2, ensure_ascii=False) if as_json else shown}\n")


@corpora.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
def get(names: tuple[str, ...]) -> None:
    """Download corpora, check them, and print their paths.

    $ obvious corpora get en_ewt-ud-train en_ewt-ud-test
    """
    from ..corpus.catalogue import download_named, fetch

    for entry in list(map(download_named, names)):
        emit(f"{fetch(entry.name)}\n")
        tell(f"{entry.name} is by {entry.credit}. Licence: {entry.licence}.")
