"""What `bench` and `score` share: saving a run, gating on it, and surviving Ctrl-C."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NoReturn

import click

from obvious_tagger.errors import ObviousError

from ..outputs import named_files
from ..report.presentable import Report
from ..runs.gate import Gate
from .options import Command
from .output import typed_command


def run_options(command: Command) -> Command:
    gate = click.option(
        "--fail-under", "gates", multiple=True, metavar="PERCENT",
        help="Exit with 1 if any accuracy is lower. rebalanced=PERCENT checks that figure.",
    )  # fmt: skip
    out = click.option("--out", metavar="DIR", help="Save the results and predictions in a folder.")
    return out(gate(command))


def run_report(
    taggers: Sequence[object],
    corpora: Sequence[str],
    out: str | None = None,
    gates: Sequence[str | Gate] = (),
    **given: Any,
) -> Report:
    from ..evaluation import Interrupted, evaluate
    from ..runs.folder import RunFolder
    from ..runs.store import save_run
    from ..taggers.registry import folder_of

    checks = [Gate.parse(gate) if isinstance(gate, str) else gate for gate in gates]
    if out == "":
        raise ObviousError("--out names no folder", "Write --out DIR.")
    if out:
        (folder := RunFolder(out)).keep_out_of(filter(None, [*corpora, given.get("train")]))
        specs = [*taggers, *corpora, given.get("baseline"), given.get("train")]
        folder.spare(path for spec in specs for path in named_files(spec, folder_of(spec)))
    try:
        result = evaluate(taggers, corpora, **given)
    except Interrupted as stop:
        if not (result := stop.result).scores:
            raise
        _after_reporting(stop)
    notes = [line for gate in checks for line in gate.shortfalls(result.scores)]
    report = result.report()
    status = 1 if notes else report.exit_status
    if out:
        try:
            save_run(replace(result, command=typed_command()), out)
            notes.insert(0, f"Saved the results and predictions in {out}.")
        except ObviousError as error:
            _after_reporting(error)
    return replace(report, notes=[*report.notes, *notes], exit_status=status, data=result.to_dict())


def _after_reporting(error: BaseException) -> None:
    """Raise an error, but only when the results have been shown."""

    def stop() -> NoReturn:
        raise error

    click.get_current_context().call_on_close(stop)
