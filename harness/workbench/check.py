"""`rules check`: everything that is wrong or doubtful in a rule file, in one run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import shipped
from obvious_tagger.language.loader import RuleFile, read_rule_file
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger

from ..report.base import Report, Table
from .dead_rules import dead_rules
from .examples import examples_of, failing_examples
from .wording import counted

# Linguists write -ly and un-, and search boxes teach *ly. To us those marks are letters.
_NOTATION = re.compile(
    r"""\b(?: ends\((?:[^()"]*,)?\s*(-\w+) | starts\((?:[^()"]*,)?\s*(\w+-)\s*[,)]
    | (?:word|starts|ends)\((?:[^()"]*,)?\s*(\*\w+|\w+\*) )""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Findings:
    """`errors` keep the file from loading, `failures` are examples that do not hold, and `notes`
    are merely doubtful."""

    name: str
    errors: list[ObviousError]
    failures: list[ObviousError] = field(default_factory=list)
    notes: list[ObviousError] = field(default_factory=list)
    rules: int = 0
    examples: int = 0
    digest: str | None = None


def check(name_or_path: str | PathLike[str]) -> Findings:
    file = read_rule_file(name_or_path)
    if file.rules is None:
        return Findings(str(name_or_path), file.problems)
    tagger = RuleTagger(file.rules)
    failures, overridden = _examples(file, tagger)
    notes = [
        key.error(
            f"no rule uses the list '{key.text('a name')}'",
            "Use it with in(...), or delete it. To add to an inherited list, give it that name.",
        )
        for key in file.unused_lists
        if _is_built_in(file.path) or not _is_built_in(Path(key.source.path))
    ]
    notes += [*dead_rules(tagger.program), *_notation(file.rules), *overridden]
    counts = len(file.rules.rules), len(examples_of(tagger))
    return Findings(str(name_or_path), [], failures, notes, *counts, tagger.digest)


def _is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped("rules").resolve())


def _examples(file: RuleFile, tagger: RuleTagger) -> tuple[list[ObviousError], list[ObviousError]]:
    """Failures, and notes on inherited examples that hold in their own file but no longer here.

    To change what a parent does is the point of extending it, so that is no failure.
    """
    failures, notes = [], []
    fail_at_home: dict[str, set[int] | None] = {str(file.path): None}
    for problem in failing_examples(tagger):
        place = problem.place or Place(str(file.path))
        if place.path not in fail_at_home:
            fail_at_home[place.path] = _failing_lines(place.path)
        lines = fail_at_home[place.path]
        if lines is None or place.line in lines:
            failures.append(problem)
            continue
        advice = (
            f"It holds in {Path(place.path).name} alone. If you meant to change that, list the "
            "rule's id in your file with examples or not-examples of your own."
        )
        notes.append(ObviousError(f"an inherited example: {problem.cause}", advice, place))
    return failures, notes


def _failing_lines(path: str) -> set[int] | None:
    """None for a file that is only a part, and does not load by itself."""
    try:
        places = [problem.place for problem in failing_examples(load(Path(path).resolve()))]
    except ObviousError:
        return None
    return {p.line for p in places if p and Path(p.path).resolve() == Path(path).resolve()}


def _notation(rules: RuleSet) -> Iterator[ObviousError]:
    for rule in rules.rules:
        for pattern in filter(None, (rule.match, rule.unless)):
            for found in _NOTATION.finditer(pattern.written.text("a pattern")):
                word = found[group := found.lastindex or 0]
                test = "ends" if word[0] in "-*" else "starts"
                yield ObviousError(
                    f"rule '{rule.id}': '{word}' matches only words spelt with that mark",
                    f"Write {test}({word.strip('-*')}), or put it in double quotes if you mean it.",
                    pattern.written.place(found.start(group), len(word)),
                )


def check_report(found: Findings) -> Report:
    kinds = {"errors": found.errors, "failures": found.failures, "notes": found.notes}
    data = {
        "format": 1,
        "file": found.name,
        "digest": found.digest,
        "rules": found.rules,
        "examples": found.examples,
        **{kind: list(map(_described, problems)) for kind, problems in kinds.items()},
    }
    if found.errors:
        verdict = f"does not load: {counted(len(found.errors), 'problem')}."
    else:
        verdict = (
            f"loads: {counted(found.rules, 'rule')}, {counted(found.examples, 'example')}, "
            f"{len(found.failures) or 'none'} failing, {counted(len(found.notes), 'note')}."
        )
    return Report(
        "Rule check",
        data,
        [Table(f"{found.name} {verdict}", [], [])],
        failed=bool(found.errors or found.failures),
        exit_status=ObviousError.exit_status if found.errors else 1,
    )


def messages(found: Findings) -> list[str]:
    """Each problem with its source line and caret."""
    notes = [ObviousError(f"note: {n.cause}", n.advice, n.place) for n in found.notes]
    return list(map(str, [*notes, *found.failures, *found.errors]))


def _described(problem: ObviousError) -> dict[str, object]:
    place = problem.place or Place("")
    where = {"file": place.path, "line": place.line, "column": place.column}
    return {**where, "cause": problem.cause, "advice": problem.advice}
