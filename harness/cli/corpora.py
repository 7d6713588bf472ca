"""obvious corpora"""

from dataclasses import asdict

import click

from ..report.blocks import Heading, Table
from ..report.presentable import Report
from .app import app, emit, tell
from .output import reports


@app.group()
def corpora() -> None:
    """List and download public corpora."""


@corpora.command("list")
@reports
def list_corpora() -> Report:
    """List the corpora that can be named wherever a corpus is wanted.

    \b
    Example:
      obvious corpora list --details
    """
    from ..corpus.catalogue import catalogue, data_folder

    entries = catalogue().values()
    table = Table(
        "Public corpora",
        [Heading(name) for name in ("Name", "Contents", "Licence", "Here")],
        [[e.name, e.about, e.licence, "yes" if e.path.exists() else "no"] for e in entries],
        [f"Each is downloaded to {data_folder()} when first named. --details gives the credits."],
    )
    credits = Table(
        "Credits", [Heading("Name"), Heading("By")], [[e.name, e.credit] for e in entries],
        detail=True,
    )  # fmt: skip
    rows = [asdict(e) | {"path": str(e.path), "downloaded": e.path.exists()} for e in entries]
    return Report("Corpora", [table, credits], data={"corpora": rows})


@corpora.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
def get(names: tuple[str, ...]) -> None:
    """Download corpora, check them, and print their paths.

    \b
    Example:
      obvious corpora get en_ewt-ud-train en_ewt-ud-test
    """
    from ..corpus.catalogue import download_named, fetch

    for entry in list(map(download_named, names)):
        emit(f"{fetch(entry.name)}\n")
        tell(f"{entry.name} is by {entry.credit}. Licence: {entry.licence}.")
