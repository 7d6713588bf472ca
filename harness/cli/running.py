"""What `bench` and `score` do around a run: save it, and check it for CI."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from obvious_tagger.errors import ObviousError

from ..options import Options
from ..outputs import named_files
from ..report.presentable import Report
from ..runs.gate import Gate
from .app import tell
from .options import Command
from .output import typed_command

if TYPE_CHECKING:
    from ..scoreboard.result import Result

_KEPT = "This run was not saved, so that {} remains the one to match."


def run_options(command: Command) -> Command:
    gate = click.option(
        "--fail-under", "gates", multiple=True, metavar="PERCENT",
        help="Exit with 1 if any accuracy is lower. rebalanced=PERCENT checks that figure.",
    )  # fmt: skip
    out = click.option("--out", metavar="DIR", help="Save the results and predictions in a folder.")
    earlier = click.option(
        "--no-worse-than", metavar="RUN",
        help="Exit with 1 if a tagger is significantly worse than in this saved run.",
    )  # fmt: skip
    return out(gate(earlier(command)))


def run(
    taggers: Sequence[object],
    corpora: Sequence[str | dict[str, Any]],
    out: str | None = None,
    gates: Sequence[str | Gate] = (),
    no_worse_than: str | None = None,
    shelve: bool = False,
    **given: Any,
) -> Report:
    """Score the taggers, save the run and check the gates. Ctrl-C keeps what has finished."""
    from ..evaluation import run_taggers
    from ..pipeline.run import Interrupted
    from ..runs.store import check_run, read_run, save_run

    context = click.get_current_context()
    checks = [Gate.parse(gate) if isinstance(gate, str) else gate for gate in gates]
    if no_worse_than is not None:
        check_run(no_worse_than)
    earlier = None if no_worse_than is None else read_run(Path(no_worse_than), outputs=False)
    if out == "":
        raise ObviousError("--out names no folder", "Write --out DIR.")
    if out:
        _check_folder(out, taggers, [given, *corpora])
    try:
        result = run_taggers(
            taggers, corpora, Options.among(given), shelve and not (out or earlier)
        )
    except Interrupted as stop:
        if not (result := stop.result).scores:
            raise
        _after_reporting(stop)
    notes = [line for gate in checks for line in gate.shortfalls(result.scores)]
    report = replace(result.report(), data=result.to_dict())
    if earlier and no_worse_than:
        from ..runs import regressions

        checked = regressions.no_worse_than(result, earlier, Path(no_worse_than).name)
        report = report.followed_by(checked.report(), no_worse_than=checked.to_dict())
        if out and not checked.passed and Path(out).resolve() == Path(no_worse_than).resolve():
            context.call_on_close(partial(tell, _KEPT.format(out)))
            out = None
    status = report.exit_status or int(bool(notes))
    if out:
        try:
            sentences = not context.params["no_sentences"]
            used = save_run(replace(result, command=typed_command()), out, sentences)
            context.call_on_close(partial(tell, _saved(result, out, used)))
        except ObviousError as error:
            _after_reporting(error)
    return replace(report, notes=[*report.notes, *notes], exit_status=status)


def _check_folder(out: str, taggers: Sequence[object], corpora: list[str | dict[str, Any]]) -> None:
    """Refuse, before the work starts, a folder that the run could not be saved in."""
    from ..runs.folder import RunFolder
    from ..taggers.registry import folder_of

    entries = [corpus if isinstance(corpus, dict) else {"path": corpus} for corpus in corpora]
    texts = [entry[key] for entry in entries for key in ("path", "train") if key in entry]
    (folder := RunFolder(out)).keep_out_of(texts)
    specs = [*taggers, *texts, *(entry.get("baseline") for entry in entries)]
    folder.spare(path for spec in specs for path in named_files(spec, folder_of(spec)))


def _saved(result: "Result", out: str, used: Path) -> str:
    if used != Path(out):
        return (
            f"This run is incomplete, so the one in {out} is kept. What it finished is in {used}."
        )
    if result.failures:
        return f"This run is incomplete. What it finished, and any output, is in {out}."
    return f"Saved the results and predictions in {out}."


def _after_reporting(error: BaseException) -> None:
    """Raise an error, but only when the results have been shown."""

    def stop() -> NoReturn:
        raise error

    click.get_current_context().call_on_close(stop)
