"""Regular expressions that match in linear time, by the Rust engine in pydantic-core and polars."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np

from .errors import ObviousError
from .forks import is_forked
from .tokens import Flags

MANY_WORDS, MANY_TESTS = 10_000, 40_000
ORDINARY_WORDS = ("water", "Water")


def matching(expressions: Sequence[str], words: list[str]) -> list[Flags]:
    """For each expression, which of the words hold a match."""
    # Polars is several times quicker on many words, but is slow to start and needs its threads.
    is_many = len(words) >= MANY_WORDS or len(words) * len(expressions) >= MANY_TESTS
    if not is_many or not sys.modules.get("polars") or is_forked():
        return [np.fromiter(map(test(e), words), bool, len(words)) for e in expressions]
    import polars as pl

    tests = [pl.first().str.contains(e).alias(str(n)) for n, e in enumerate(expressions)]
    return [
        found.to_numpy() for found in pl.Series(words, dtype=pl.String).to_frame().select(tests)
    ]


@lru_cache(1024)
def test(expression: str) -> Callable[[str], bool]:
    """The function that says whether a word holds a match."""
    from pydantic_core import SchemaValidator

    return SchemaValidator({"type": "str", "pattern": expression}).isinstance_python


def prefilter(expressions: Iterable[str]) -> tuple[str, list[str]]:
    """One expression that joins those which match no ordinary word, and a list of those.

    A word that fails the joined one need not be tried on any of them.
    """
    # Under the flag x, a comment could swallow what we put after it.
    plain = [e for e in expressions if not re.search(r"\(\?[\w-]*x", e)]
    odd = [e for e in plain if not any(map(test(e), ORDINARY_WORDS))]
    try:
        check(joined := "|".join(f"(?:{expression})" for expression in odd))
    except ObviousError:  # together they are too large, or two groups have one name
        odd = []
    return (joined, odd) if len(odd) > 2 else ("", [])


def check(expression: str) -> None:
    """Raise an error that says what is wrong with an expression, if anything is."""
    try:
        test(expression)
    except Exception as error:  # its class is in a library that we import late
        lines = [line for line in str(error).splitlines() if line.startswith("error: ")]
        cause = lines[0].removeprefix("error: ") if lines else "it is too large"
        advice = ""
        if "support" in cause:
            advice = "Look-around and back-references are not available; use 'and not' instead."
        raise ObviousError(f"bad regular expression: {cause}", advice) from None
