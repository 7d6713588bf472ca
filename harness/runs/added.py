"""Other commands' reports, kept beside a saved run so that one page can show them all."""

import hashlib
import json
from pathlib import Path
from typing import Any

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import read_text, written_whole

from ..report.blocks import Chart, Content, Credit, Failed, Heading, Table
from ..report.presentable import FORMAT, plain
from .folder import RESULTS

FOLDER = "studies"
_TEXTS = ("title", "explanations", "notes", "signature", "command")


def check_run(run: str) -> None:
    if not Path(run, RESULTS).is_file():
        raise ObviousError("is not a saved run", "Make one: obvious bench --out DIR", Place(run))


def add(report: Content, run: str) -> None:
    """The same command, given again, replaces its earlier report."""
    saved = {"format": FORMAT} | {key: getattr(report, key) for key in _TEXTS}
    saved |= plain({"tables": report.tables(), "charts": report.charts()}) | {
        "corpora": report.credits
    }
    digest = hashlib.sha256(report.command.encode(errors="replace")).hexdigest()[:8]
    path = Path(run, FOLDER, f"{report.command.split()[1]}-{digest}.json")
    path.parent.mkdir(exist_ok=True)
    with written_whole(path) as scratch:
        # A cell may be one of numpy's numbers.
        scratch.write_text(json.dumps(saved, default=lambda number: number.tolist()))


def added_to(run: Path) -> list[Content]:
    found = []
    for path in sorted(Path(run, FOLDER).glob("*.json")):
        try:
            found.append(_report(json.loads(read_text(path))))
        except (ValueError, LookupError, TypeError):
            advice = "Delete it, and run its command again with --add-to."
            raise ObviousError("is not a saved report", advice, Place(str(path))) from None
    return found


def _report(saved: dict[str, Any]) -> Content:
    def note(text: str | dict[str, str]) -> str | Failed:
        if isinstance(text, dict):
            return Failed(**text)
        # The first release had no `format` here, and wrote a failure as a sentence.
        tagger, failed, cause = text.partition(" failed: ")
        return Failed(tagger, cause) if failed and "format" not in saved else text

    tables = [
        Table(
            table["title"], [Heading(**heading) for heading in table["headings"]], table["rows"],
            list(map(note, table["notes"])), table["detail"], table["quotes"],
        )
        for table in saved["tables"]
    ]  # fmt: skip
    return Content(
        blocks=[*tables, *(Chart(**chart) for chart in saved["charts"])],
        credits=[Credit(*credit) for credit in saved["corpora"]],
        **{key: saved[key] for key in _TEXTS},
    )
