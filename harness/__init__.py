"""Measures taggers: read -> tag -> bridge -> align -> count -> report."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .evaluation import evaluate as evaluate
    from .formats.reading import read_corpus as read_corpus
    from .scoring.figures import rebalance as rebalance

# Imported on first use, so that `obvious --help` need not wait for numpy and polars.
_HOMES = {
    "evaluate": ".evaluation",
    "read_corpus": ".formats.reading",
    "rebalance": ".scoring.figures",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
