"""`rules check`: everything that is wrong or doubtful in a rule file, in one run."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from obvious_tagger.errors import ObviousError, Place, RuleFileError
from obvious_tagger.files import is_built_in
from obvious_tagger.inspect.dead_rules import dead_rules
from obvious_tagger.language.model import RuleSet, Spelling
from obvious_tagger.tagger import RuleTagger

from ..names import how_many
from ..public import public
from ..report.blocks import Table
from ..report.presentable import Presentable, Report
from ..report.terminal import harmless
from ..taggers.rules import RuleSpec, load_rules
from .examples import case_notes, examples_of
from .inherited_examples import sort_failures
from .input_notes import readings_notes, unknown_tags

# People write ends(-ly), starts(un-) and word(*ly), but a pattern takes - and * literally.
_NOTATION = re.compile(
    r"""\b(?: ends\((?:[^()"]*,)?\s*(-\w+) | starts\((?:[^()"]*,)?\s*(\w+-)\s*[,)]
    | (?:word|starts|ends)\((?:[^()"]*,)?\s*(\*\w+|\w+\*) )""",
    re.VERBOSE,
)


@dataclass(frozen=True, repr=False)
class Findings(Presentable):
    """What is wrong with a rule file.

    `errors` keep it from loading, `failures` are examples that do not hold, and `notes` are doubts.
    `examples_left_out` counts inherited examples that were written for another rule set.
    """

    file: str
    errors: Sequence[ObviousError]
    failures: Sequence[ObviousError] = ()
    notes: Sequence[ObviousError] = ()
    rules: int = 0
    examples: int = 0
    examples_left_out: int = 0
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
        more = how_many(self.examples_left_out, "inherited example")
        notes = (
            [f"Left out: {more}, written for another rule set."] if self.examples_left_out else []
        )
        tables = [Table(f"{self.file} {verdict}", notes=notes)]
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
    failures, overridden, left_out = sort_failures(tagger)
    # A file need not use all that it inherits from us, nor a bridge every tag of its parent.
    notes = [n for n in (*tagger.rules.doubts, *case_notes(tagger)) if not _is_ours(n, path)]
    notes += [n for n in dead_rules(tagger) if not (tagger.rules.source and _is_ours(n, path))]
    notes += [*unknown_tags(tagger.rules), *_notation(tagger.rules)]
    notes += [*overridden, *_replaced(tagger.rules), *readings_notes(tagger.rules)]
    counts = len(tagger.rules.rules), len(examples_of(tagger)) - left_out, left_out
    return Findings(name, [], failures, notes, *counts, tagger.digest, tagger.rules.files)


def _is_ours(note: ObviousError, checked: Path) -> bool:
    """Whether a note is about a built-in file other than the one being checked."""
    path = Path(note.place.path).resolve() if note.place else checked
    return path != checked and is_built_in(path)


def _replaced(rules: RuleSet) -> Iterator[ObviousError]:
    """A note on each rule that wholly replaces an inherited one: its id may clash by accident."""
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
