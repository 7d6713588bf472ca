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
from obvious_tagger.language.draft import built_in_rule_sets
from obvious_tagger.language.model import RuleSet, Spelling
from obvious_tagger.tagger import RuleTagger

from ..names import how_many
from ..public import public
from ..report.blocks import Table
from ..report.presentable import Presentable, Report
from ..report.terminal import harmless
from ..taggers.rules import RuleSpec, load_rules
from .examples import case_notes, examples_of, failing_examples
from .input_notes import readings_notes, unknown_tags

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
            verdict = f"does not load: {how_many(len(self.errors), 'problem')}."
        else:
            verdict = (
                f"loads: {how_many(self.rules, 'rule')}, {how_many(self.examples, 'example')}, "
                f"{len(self.failures) or 'none'} failing, {how_many(len(self.notes), 'note')}."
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
    # One of our rule sets need not use all of a part that it shares with another.
    notes = [n for n in (*tagger.rules.doubts, *case_notes(tagger)) if not _is_ours(n, path)]
    notes += [*dead_rules(tagger), *unknown_tags(tagger.rules), *_notation(tagger.rules)]
    notes += [*overridden, *_replaced(tagger.rules), *readings_notes(tagger.rules)]
    counts = len(tagger.rules.rules), len(examples_of(tagger))
    return Findings(name, [], failures, notes, *counts, tagger.digest, tagger.rules.files)


def _is_ours(note: ObviousError, checked: Path) -> bool:
    """Whether a note is about a built-in file other than the one being checked."""
    path = Path(note.place.path).resolve() if note.place else checked
    return path != checked and is_built_in(path)


def _examples(path: Path, tagger: RuleTagger) -> tuple[list[ObviousError], list[ObviousError]]:
    """Failures, and notes on inherited examples that hold in a parent but no longer here.

    To change what a parent does is the point of extending it, so that is no failure.
    """
    failures, notes = [], []
    holding = cache(lambda home: (_built_in_lines if is_built_in(home) else _holding_lines)(home))
    for problem in failing_examples(tagger):
        line = _line(problem.place or Place(str(path)))
        homes = (home for home in _homes(line[0], tagger.rules) if line in holding(home))
        if not (home := next(homes, None)):
            failures.append(problem)
        elif not is_built_in(path):
            advice = (
                f"It holds in {home.name} alone. If you meant to change that, list the "
                "rule's id in your file with examples or not-examples of your own."
            )
            notes.append(
                ObviousError(f"an inherited example: {problem.cause}", advice, problem.place)
            )
    return failures, notes


def _homes(file: Path, rules: RuleSet) -> list[Path]:
    """The rule sets that a file's examples may be meant for. A part may not load by itself."""
    if file == rules.files[0]:
        return []
    parents = [path for path in rules.files[1:] if path.suffix in (".yaml", ".yml")]
    others = built_in_rule_sets().values() if is_built_in(file) else ()
    return [file, *parents, *(path.resolve() for path in others)]


def _holding_lines(path: Path) -> set[tuple[Path, int]]:
    """The lines of the examples that hold in a rule set."""
    try:
        tagger = load(path)
    except ObviousError:
        return set()
    lines = {
        (Path(written.source.path).resolve(), line + 1)
        for _, written, *_ in examples_of(tagger)
        for line in range(written.node.start_mark.line, written.node.end_mark.line + 1)
    }
    return lines - {_line(problem.place) for problem in failing_examples(tagger) if problem.place}


# These files never change, and the studio checks after every edit.
_built_in_lines = cache(_holding_lines)


def _line(place: Place) -> tuple[Path, int]:
    return Path(place.path).resolve(), place.line


def _replaced(rules: RuleSet) -> Iterator[ObviousError]:
    """A whole new rule under an old id may be an accident, unlike a change to a part of one."""
    for name, how, new, old in rules.amendments:
        if how == "replaces" and not is_built_in(Path(new.source.path)):
            cause = f"rule '{name}' replaces the inherited rule at {old.line.cited}"
            yield new.error(cause, "If you meant to add a rule, give it another id.")


def _notation(rules: RuleSet) -> Iterator[ObviousError]:
    """Notes on what is valid, but seldom means what its author thinks."""
    seen = set()
    for rule, test, origin in rules.written_tests():
        written, start, end = (own := origin.chain[-1]).written, own.start, own.end
        if not isinstance(test, Spelling) or (written, start) in seen:
            continue
        seen.add((written, start))
        for found in _NOTATION.finditer(written.text("a pattern"), start, end):
            word = found[group := found.lastindex or 0]
            name = "ends" if word[0] in "-*" else "starts"
            yield ObviousError(
                f"rule '{rule.id}': '{word}' matches only words spelt with that mark",
                f"Write {name}({word.strip('-*')}), or put it in double quotes if you mean it.",
                written.place(found.start(group), len(word)),
            )
        if own.text.startswith("word(") and (spaced := [w for w in test.values if " " in w]):
            cause = f"rule '{rule.id}': '{min(spaced)}' matches only one word with a space in it"
            yield origin.error(cause, f"For several words in a row, write phrase({min(spaced)}).")


def _described(problem: ObviousError) -> dict[str, object]:
    place = problem.place or Place("")
    where = {"file": place.path, "line": place.line, "column": place.column}
    return {**where, "cause": problem.cause, "advice": problem.advice}
