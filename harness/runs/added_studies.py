"""The reports that other commands add to a saved run with --add-to."""

import hashlib
import json
from pathlib import Path
from typing import Any

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import read_text, written_whole

from ..report.blocks import Chart, Content, Credit, Failed, Heading, Opening, Standing, Table
from ..report.presentable import FORMAT, plain
from ..report.sharing import shareable
from .folder import STUDIES

# The fields of other commands' reports that are saved as they are.
_TEXTS = ("title", "explanations", "notes", "signature", "command")


def add_study(whole: Content, run: str, sentences: bool) -> None:
    """Keep a report beside a run, for its page. The same command replaces its earlier report."""
    report = shareable(whole, sentences)
    saved = {"format": FORMAT} | {key: getattr(report, key) for key in _TEXTS}
    saved |= plain({"tables": report.tables(), "charts": report.charts()})
    # A scoring run has no one question, but a paragraph at the top of each part.
    paragraphs = [p for section in report.sections() for p in section.parts if isinstance(p, str)]
    saved["opening"] = plain(report.opening or Opening("", paragraphs))
    saved["corpora"] = report.credits
    # Two commands may differ only in the folders that were cut from them.
    key = report.command + ("" if report.command == whole.command else str(whole.inputs))
    digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:8]
    path = Path(run, STUDIES, f"{report.command.split()[1]}-{digest}.json")
    path.parent.mkdir(exist_ok=True)
    with written_whole(path) as scratch:
        # A cell may be one of numpy's numbers.
        scratch.write_text(json.dumps(saved, default=lambda number: number.tolist()))


def read_studies(run: Path) -> list[Content]:
    found = []
    for path in sorted(Path(run, STUDIES).glob("*.json")):
        try:
            found.append(_study(json.loads(read_text(path))))
        except (ValueError, LookupError, TypeError):
            advice = "Delete it, and run its command again with --add-to."
            raise ObviousError("is not a saved report", advice, Place(str(path))) from None
    return found


def _study(saved: dict[str, Any]) -> Content:
    def note(text: str | dict[str, str]) -> str | Failed:
        if isinstance(text, dict):
            return Failed(**text)
        # The first release had no `format` here, and wrote a failure as a sentence.
        tagger, failed, cause = text.partition(" failed: ")
        return Failed(tagger, cause) if failed and "format" not in saved else text

    def table(t: dict[str, Any]) -> Table:
        headings, notes = [Heading(**h) for h in t["headings"]], list(map(note, t["notes"]))
        rows = [
            [Standing(**c) if isinstance(c, dict) and "mark" in c else c for c in row]
            for row in t["rows"]
        ]
        return Table(t["title"], headings, rows, notes, t["detail"], t["quotes"])

    opening = [Opening(**saved["opening"])] if "opening" in saved else []
    charts = (Chart(**chart) for chart in saved["charts"])
    return Content(
        blocks=[*opening, *map(table, saved["tables"]), *charts],
        credits=[Credit(*credit) for credit in saved["corpora"]],
        **{key: saved[key] for key in _TEXTS},
    )
