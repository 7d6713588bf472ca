"""Regular expressions in linear time, by Rust's engine, which two of our libraries carry."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from .errors import ObviousError
from .forks import is_forked
from .tokens import Flags


def matching(expressions: Iterable[str], words: list[str]) -> list[Flags]:
    """For each expression, which of the words hold a match."""
    # Polars is several times quicker on many words, but needs its threads.
    if is_forked():
        return [np.fromiter(map(_test(e), words), bool, len(words)) for e in expressions]
    import polars as pl

    tests = [pl.first().str.contains(e).alias(str(n)) for n, e in enumerate(expressions)]
    return [
        found.to_numpy() for found in pl.Series(words, dtype=pl.String).to_frame().select(tests)
    ]


@lru_cache(1024)
def _test(expression: str) -> Any:
    from pydantic_core import SchemaValidator

    return SchemaValidator({"type": "str", "pattern": expression}).isinstance_python


def check(expression: str) -> None:
    """Raise an error that says what is wrong with an expression, if anything is."""
    try:
        matching([expression], [""])
    except Exception as error:  # each library has a class of its own
        lines = [line for line in str(error).splitlines() if line.startswith("error: ")]
        cause = lines[0].removeprefix("error: ") if lines else "it is too large"
        advice = "Look-around and back-references are not available; use 'and not' instead."
        raise ObviousError(
            f"bad regular expression: {cause}", advice if "support" in cause else ""
        ) from None
