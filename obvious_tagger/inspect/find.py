"""Where a pattern matches in a text."""

from dataclasses import replace
from functools import cache, partial

import numpy as np

from ..engine.matcher import Matcher
from ..engine.spelling import Lexicon
from ..engine.state import Batch, compile_test
from ..folding import PLAIN, Folding
from ..labels import readings
from ..language.model import Has, Pattern, Spelling, walk
from ..tokens import Ints, Tokens


def find(
    pattern: Pattern, tokens: Tokens, tagged: Tokens | None = None, fold: Folding = PLAIN
) -> Ints:
    """The positions of the words that a pattern marks.

    Its roles and brackets are those of `tagged`, which is what a rule set made of the tokens.
    `fold` is that of the rule set whose names the pattern was read with.
    """
    parts = list(walk(pattern.root))
    roles = sorted({role for part in parts if isinstance(part, Has) for role in part.roles})
    lexicon = Lexicon((part for part in parts if isinstance(part, Spelling)), fold)
    check = cache(partial(compile_test, {role: n for n, role in enumerate(roles)}, lexicon))
    tokens = replace(tokens, brackets=tagged.brackets) if tagged else tokens
    batch = Batch(tokens, lexicon.read(tokens.words.values), None)
    vectors = [0] * len(roles)
    if tagged:
        has = [[role in readings(label) for label in tagged.labels.values] for role in roles]
        vectors = [batch.layout.vector(np.array(row, bool)[tagged.labels.ids]) for row in has]
    return batch.layout.positions(Matcher(pattern.root, check).marks(batch.state(vectors)))
