"""obvious report"""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from ..report.base import Report
from .app import app
from .output import reports


def page_by_default(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**given: Any) -> None:
        from ..report.added import check_run

        check_run(given["folder"])
        if not any(given[option] for option in ("html", "plot", "export", "as_json")):
            given["html"] = (str(Path(given["folder"], "report.html")),)
        command(**given)

    return run


@app.command()
@click.argument("folder", metavar="DIR")
@page_by_default
@reports
def report(folder: str) -> Report:
    """Make a page, plots or tables from a run saved with --out. Alone, it writes DIR/report.html.

    \b
    Examples:
      obvious report results
      obvious report results --html page.html --no-sentences
      obvious report results --export table.tex --plot ranking.png
    """
    from ..report.added import added_to
    from ..report.scores import scores_report
    from ..runs.saving import load_run, saved_settings

    found = scores_report(load_run(folder), saved_settings(folder).get("by", ()))
    studies = added_to(folder)
    commands = "\n".join(filter(None, (part.command for part in (found, *studies))))
    # A tagger failed when the run was made; this command has not.
    return replace(found, studies=studies, command=commands, failed=False)
