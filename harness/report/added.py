"""Other commands' reports, kept beside a saved run so that one page can show them all."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import read_text, written_whole
from obvious_tagger.tokens import Tokens

from ..corpus import Corpus
from .base import Chart, Heading, Report, Table

FOLDER = "studies"
_TEXTS = ("title", "explanations", "notes", "signature", "command")


def check_run(run: str) -> None:
    if not Path(run, "results.json").is_file():
        raise ObviousError("is not a saved run", "Make one: obvious bench --out DIR", Place(run))


def add(report: Report, run: str) -> None:
    """The same command, given again, replaces its earlier report."""
    saved = {key: getattr(report, key) for key in _TEXTS} | {
        "tables": list(map(asdict, report.tables)),
        "charts": list(map(asdict, report.all_charts())),
        "corpora": [[c.name, c.credit, c.licence] for c in report.credited()],
    }
    digest = hashlib.sha256(report.command.encode(errors="replace")).hexdigest()[:8]
    path = Path(run, FOLDER, f"{report.command.split()[1]}-{digest}.json")
    path.parent.mkdir(exist_ok=True)
    with written_whole(path) as scratch:
        # A cell may be one of numpy's numbers.
        scratch.write_text(json.dumps(saved, default=lambda number: number.tolist()))


def added_to(run: str) -> list[Report]:
    found = []
    for path in sorted(Path(run, FOLDER).glob("*.json")):
        try:
            found.append(_report(json.loads(read_text(path))))
        except (ValueError, LookupError, TypeError):
            advice = "Delete it, and run its command again with --add-to."
            raise ObviousError("is not a saved report", advice, Place(str(path))) from None
    return found


def _report(saved: dict[str, Any]) -> Report:
    return Report(
        data={},
        tables=[
            Table(**table | {"headings": [Heading(**heading) for heading in table["headings"]]})
            for table in saved["tables"]
        ],
        charts=[Chart(**chart) for chart in saved["charts"]],
        corpora=[
            Corpus(name, Tokens.of([]), credit=credit, licence=licence)
            for name, credit, licence in saved["corpora"]
        ],
        **{key: saved[key] for key in _TEXTS},
    )
