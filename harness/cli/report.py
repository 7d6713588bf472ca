"""obvious report"""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from ..report.presentable import Presentable
from .app import app
from .output import reports


def page_by_default(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**given: Any) -> None:
        from ..runs.added import check_run

        check_run(given["folder"])
        if not any(given[option] for option in ("html", "plot", "export", "as_json")):
            given["html"] = (str(Path(given["folder"], "report.html")),)
        command(**given)

    return run


@app.command()
@click.argument("folder", metavar="DIR")
@page_by_default
@reports
def report(folder: str) -> Presentable:
    """Make a page, plots or tables from a run saved with --out. Alone, it writes DIR/report.html.

    \b
    Examples:
      obvious report results
      obvious report results --html page.html --no-sentences
      obvious report results --export table.tex --plot ranking.png
    """
    from ..runs.store import load_run

    result = load_run(folder)
    commands = "\n".join(filter(None, [result.command, *(s.command for s in result.studies)]))
    # A tagger may have failed when the run was made, but this command has not.
    shown = replace(result.report(), command=commands, exit_status=0, data=result.to_dict())
    return replace(shown, inputs=[Path(folder, "words").resolve()])
