"""What a failing example means when it stands in a file that the checked one extends."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import is_built_in
from obvious_tagger.language.locating import built_in_rule_sets
from obvious_tagger.tagger import RuleTagger

from .examples import examples_of, failing_examples

Line = tuple[Path, int]


class _Alone(NamedTuple):
    """A rule file loaded by itself: the files that it reads, and the examples that hold in it."""

    files: tuple[Path, ...]
    holding: set[Line]


def sort_failures(tagger: RuleTagger) -> tuple[list[ObviousError], list[ObviousError], int]:
    """The failing examples, as true failures, as notes, and a count of those that do not apply.

    To change what a parent does is the point of extending it, so an example that holds in a parent
    gets only a note. One that holds only in some other rule set does not apply: `english-careful`
    shares files with `english`, and many of their examples expect the guesses of the second.
    """
    own, *read = tagger.rules.files
    inherited = [path for path in read if path.suffix in (".yaml", ".yml")]
    alone = cache(lambda path: (_built_in_alone if is_built_in(path) else _alone)(path))

    def holds_elsewhere(line: Line) -> bool:
        if is_built_in(line[0]) and not is_built_in(own):
            return True  # we have checked our own examples
        others = built_in_rule_sets().values() if is_built_in(own) else inherited
        return any(line in alone(path.resolve()).holding for path in others)

    failures, notes, left_out = [], [], 0
    for problem in failing_examples(tagger):
        line = _line(problem.place or Place(str(own)))
        if line[0] == own:
            failures.append(problem)
            continue
        parents = () if is_built_in(own) else _parents(inherited, alone)
        if parent := next((path for path in parents if line in alone(path).holding), None):
            advice = (
                f"It holds in {parent.name} alone. If you meant to change that, list the "
                "rule's id in your file with examples or not-examples of your own."
            )
            cause = f"an inherited example: {problem.cause}"
            notes.append(ObviousError(cause, advice, problem.place))
        elif holds_elsewhere(line):
            left_out += 1
        else:
            failures.append(problem)
    return failures, notes, left_out


def _parents(inherited: list[Path], alone: Callable[[Path], _Alone]) -> Iterator[Path]:
    """The files that are extended directly. Each is listed before those that it extends."""
    further: set[Path] = set()
    for path in inherited:
        if path not in further:
            further.update(alone(path).files)
            yield path


def _alone(path: Path) -> _Alone:
    try:
        tagger = load(path)
    except ObviousError:  # a part of a rule set need not load by itself
        return _Alone((), set())
    lines = {
        (Path(written.source.path).resolve(), line + 1)
        for _, written, *_ in examples_of(tagger)
        for line in range(written.node.start_mark.line, written.node.end_mark.line + 1)
    }
    failing = {_line(problem.place) for problem in failing_examples(tagger) if problem.place}
    return _Alone(tuple(tagger.rules.files), lines - failing)


# These files never change, and the studio checks after every edit.
_built_in_alone = cache(_alone)


def _line(place: Place) -> Line:
    return Path(place.path).resolve(), place.line
