"""What `bench` and `score` share: saving a run, gating on it, and surviving Ctrl-C."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import click

from obvious_tagger.errors import ObviousError

from ..report.base import Report
from ..runs.gate import Gate
from ..settings import Settings
from .options import together
from .output import typed_command

run_options = together(
    click.option("--out", metavar="DIR", help="Save the results and predictions in a folder."),
    click.option(
        "--fail-under", "gates", multiple=True, metavar="PERCENT",
        help="Exit with 1 if any accuracy is lower. rebalanced=PERCENT checks that figure.",
    ),
)  # fmt: skip


def run_report(
    taggers: Sequence[object],
    corpora: Sequence[str],
    settings: Settings,
    out: str | None,
    gates: Sequence[Gate],
) -> Report:
    from ..evaluation import Evaluation
    from ..report.scores import scores_report
    from ..runs.folder import RunFolder
    from ..runs.saving import save_run

    if out == "":
        raise ObviousError("--out names no folder", "Write --out DIR.")
    if folder := RunFolder(out) if out else None:
        folder.keep_out_of(filter(None, [*corpora, settings.train]))
        folder.spare(_paths([*taggers, *corpora, settings.baseline, settings.train]))
    with Evaluation(settings) as evaluation:
        result = evaluation.result
        try:
            evaluation.run(taggers, corpora)
        except KeyboardInterrupt as stop:
            if not result.scores:
                raise
            result.notes.append("The run stopped early. These are the results that it finished.")
            _after_reporting(stop)
    notes = [line for gate in gates for line in gate.shortfalls(result)]
    failed = bool(notes)
    if folder:
        try:
            save_run(replace(result, command=typed_command()), folder, settings)
            notes.insert(0, f"Saved the results and predictions in {out}.")
        except ObviousError as error:
            _after_reporting(error)
    report = scores_report(result, settings.by)
    return replace(report, notes=[*report.notes, *notes], failed=report.failed or failed)


def _after_reporting(error: BaseException) -> None:
    """Raise an error, but only when the results have been shown."""

    def stop() -> NoReturn:
        raise error

    click.get_current_context().call_on_close(stop)


def _paths(specs: Sequence[object]) -> list[Path]:
    from .destinations import named_files

    return [
        Path(getattr(spec, "folder", "."), name)
        for spec in filter(None, specs)
        for name in named_files([str(spec)])
        if name.strip(".")
    ]
