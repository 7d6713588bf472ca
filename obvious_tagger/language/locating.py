"""Finds the file that a name stands for: a built-in rule set, or a path."""

from contextlib import suppress
from functools import cache
from os.path import isfile, relpath
from pathlib import Path

from ..errors import ObviousError, suggest
from ..files import shipped
from .model import RuleSet


@cache
def built_in_rule_sets() -> dict[str, Path]:
    paths = sorted(shipped("rules").glob("*.yaml"))
    return {path.stem: path for path in paths if path.stem != "tagsets"}


def locate(name: str, folder: Path = Path()) -> Path:
    """The file of a built-in rule set, or of a path from `folder`."""
    built_in = built_in_rule_sets()
    if name in built_in:
        return built_in[name]
    for path in (folder / name, shipped("rules") / f"{name}.yaml"):
        if _is_file(path):
            return path
    # Notepad adds .txt to a name, and Windows then hides it.
    nearby = [str(Path(name).parent / other) for other in _beside(folder / name, "*.y*ml*")]
    advice = suggest(name, [*built_in, *nearby], "rule sets")
    raise ObviousError(f"there is no rule set or rule file '{name}'", advice)


def check_exists(path: Path) -> None:
    """Raise an error if the file of a list or a lexicon is not there."""
    if not _is_file(path):
        advice = suggest(path.name, _beside(path, "*"), "files there")
        raise ObviousError(f"there is no file '{path}'", advice)


def link_to(parent: RuleSet, child: Path) -> str:
    """How `child` names a rule set in `extends`, where a path starts from its own folder."""
    path, built_in = parent.files[0], shipped("rules").resolve()
    if not path.is_file():
        raise ObviousError("rules that are in no file cannot be extended", "Save them first.")
    if path.is_relative_to(built_in):
        return path.relative_to(built_in).with_suffix("").as_posix()
    link = Path(relpath(path, child.parent.resolve())).as_posix()
    return link if Path(link).suffix else f"./{link}"


def _is_file(path: Path) -> bool:
    return isfile(path)  # noqa: PTH113 (pathlib raises an error for a name that is too long)


def _beside(path: Path, pattern: str) -> list[str]:
    with suppress(OSError):
        return [other.name for other in path.parent.glob(pattern)]
    return []
