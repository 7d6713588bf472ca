"""Where a pattern matches in a text."""

from dataclasses import replace

from ..cohorts import COHORTS, cohorts_of
from ..engine.bits import Layout
from ..engine.classes import Classes
from ..engine.code import Code
from ..engine.compiler import Compiler
from ..engine.roles import FIRST_ROLE, tally
from ..engine.survey import Survey
from ..folding import PLAIN, Folding
from ..labels import readings
from ..language.model import Has, Only, Pattern, walk
from ..tokens import Ints, Tokens


def find(
    pattern: Pattern, tokens: Tokens, tagged: Tokens | None = None, fold: Folding = PLAIN
) -> Ints:
    """The positions of the words that a pattern marks.

    Its roles and brackets are those of `tagged`, which is what a rule set made of the tokens.
    `fold` is that of the rule set whose names the pattern was read with.
    """
    named = {role for part in walk(pattern.root) if isinstance(part, Has) for role in part.roles}
    has_cohorts = bool(tagged and COHORTS in tagged.layers)
    together = has_cohorts or any(isinstance(part, Only) for part in walk(pattern.root))
    compiler, code = Compiler(named, fold if together else None), Code()
    code.write(f"return {compiler.marks(code, pattern.root)}")
    survey, layout = Survey(compiler.facts, fold), Layout(tokens.starts)
    tokens = replace(tokens, brackets=tagged.brackets) if tagged else tokens
    facts = survey.batch(tokens, layout, survey.vocabulary(tokens))
    facts = survey.with_reading(facts, layout, tokens.labels)
    roles = [0] * (FIRST_ROLE + len(named))
    if tagged and named:
        numbers, labels = compiler.terms.numbers, tagged.labels
        held = (tuple(numbers[r] for r in readings(v) if r in named) for v in labels.values)
        layout.mark(labels.ids, [Classes.of(held)], roles)
        tally(roles, len(roles))
    if chosen := compiler.terms.readings:
        roles += chosen.vectors(layout, cohorts_of(tagged or tokens))
    return layout.positions(compiler.namespace.function(code.source)(roles, facts) or 0)
