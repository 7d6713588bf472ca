"""`rules check`: everything that is wrong or doubtful in a rule file, in one run."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place, RuleFileError
from obvious_tagger.files import is_built_in
from obvious_tagger.inspect.dead_rules import dead_rules
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger

from ..names import counted
from ..public import public
from ..report.blocks import Table
from ..report.presentable import Presentable, Report
from ..report.terminal import harmless
from ..taggers.rules import RuleSpec, load_rules
from .examples import case_notes, examples_of, failing_examples

# Linguists write -ly and un-, and search boxes teach *ly. To us those marks are letters.
_NOTATION = re.compile(
    r"""\b(?: ends\((?:[^()"]*,)?\s*(-\w+) | starts\((?:[^()"]*,)?\s*(\w+-)\s*[,)]
    | (?:word|starts|ends)\((?:[^()"]*,)?\s*(\*\w+|\w+\*) )""",
    re.VERBOSE,
)


@dataclass(frozen=True, repr=False)
class Findings(Presentable):
    """What is wrong with a rule file.

    `errors` keep it from loading, `failures` are examples that do not hold, and `notes` are doubts.
    """

    file: str
    errors: Sequence[ObviousError]
    failures: Sequence[ObviousError] = ()
    notes: Sequence[ObviousError] = ()
    rules: int = 0
    examples: int = 0
    digest: str | None = None
    inputs: Sequence[Path] = field(repr=False, default=())

    def messages(self) -> list[str]:
        """Each problem with its source line and caret."""
        notes = [ObviousError(f"note: {n.cause}", n.advice, n.place) for n in self.notes]
        return list(map(str, [*notes, *self.failures, *self.errors]))

    def report(self) -> Report:
        if self.errors:
            verdict = f"does not load: {counted(len(self.errors), 'problem')}."
        else:
            verdict = (
                f"loads: {counted(self.rules, 'rule')}, {counted(self.examples, 'example')}, "
                f"{len(self.failures) or 'none'} failing, {counted(len(self.notes), 'note')}."
            )
        status = ObviousError.exit_status if self.errors else 1 if self.failures else 0
        tables = [Table(f"{self.file} {verdict}")]
        return Report("Rule check", tables, inputs=self.inputs, exit_status=status)

    def _json(self) -> Mapping[str, object]:
        kinds = {"errors": self.errors, "failures": self.failures, "notes": self.notes}
        described = {kind: list(map(_described, found)) for kind, found in kinds.items()}
        return {**super()._json(), **described}

    def __repr__(self) -> str:
        return "\n\n".join([*map(harmless, self.messages()), self.to_text()])


@public
def check(rules: RuleSpec) -> Findings:
    """Find every problem in a rule file, and run its examples.

    >>> found = check("obvious")
    >>> found.errors, found.failures
    ([], [])
    """
    name = rules.rules.name if isinstance(rules, RuleTagger) else str(rules)
    try:
        tagger = load_rules(rules)
    except RuleFileError as error:
        return Findings(name, error.problems, [], [], inputs=error.files)
    path = tagger.rules.files[0]
    failures, overridden = _examples(path, tagger)
    notes = [*tagger.rules.doubts, *case_notes(tagger)]
    # What a user's file leaves unused of ours is no fault of it.
    notes = [
        n for n in notes if is_built_in(path) or not (n.place and is_built_in(Path(n.place.path)))
    ]
    notes += [*dead_rules(tagger), *_notation(tagger.rules), *overridden, *_replaced(tagger.rules)]
    counts = len(tagger.rules.rules), len(examples_of(tagger))
    return Findings(name, [], failures, notes, *counts, tagger.digest, tagger.rules.files)


def _examples(path: Path, tagger: RuleTagger) -> tuple[list[ObviousError], list[ObviousError]]:
    """Failures, and notes on inherited examples that hold in their own file but no longer here.

    To change what a parent does is the point of extending it, so that is no failure.
    """
    failures, notes = [], []
    fail_at_home = cache(_failing_lines)
    for problem in failing_examples(tagger):
        place = problem.place or Place(str(path))
        lines = None if Path(place.path).resolve() == path else fail_at_home(place.path)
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


def _replaced(rules: RuleSet) -> Iterator[ObviousError]:
    """A whole new rule under an old id may be an accident, unlike a change to a part of one."""
    for name, how, new, old in rules.amendments:
        if how == "replaces" and not is_built_in(Path(new.source.path)):
            cause = f"rule '{name}' replaces the inherited rule at {old.line.cited}"
            yield new.error(cause, "If you meant to add a rule, give it another id.")


def _notation(rules: RuleSet) -> Iterator[ObviousError]:
    for rule in rules.rules:
        for pattern in rule.patterns:
            for found in _NOTATION.finditer(pattern.written.text("a pattern")):
                word = found[group := found.lastindex or 0]
                test = "ends" if word[0] in "-*" else "starts"
                yield ObviousError(
                    f"rule '{rule.id}': '{word}' matches only words spelt with that mark",
                    f"Write {test}({word.strip('-*')}), or put it in double quotes if you mean it.",
                    pattern.written.place(found.start(group), len(word)),
                )


def _described(problem: ObviousError) -> dict[str, object]:
    place = problem.place or Place("")
    where = {"file": place.path, "line": place.line, "column": place.column}
    return {**where, "cause": problem.cause, "advice": problem.advice}
