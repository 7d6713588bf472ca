"""Measures taggers: read -> tag -> bridge -> align -> count -> report."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .evaluation import evaluate as evaluate
    from .formats.reading import read_corpus as read_corpus
    from .runs.config import read_config as read_config
    from .runs.saving import load_run as load_run
    from .runs.saving import save_run as save_run
    from .scoring.figures import rebalance as rebalance
    from .studies.learn.run import learn as learn

# Imported on first use, so that `obvious --help` need not wait for numpy and polars.
_HOMES = {
    "evaluate": ".evaluation",
    "read_corpus": ".formats.reading",
    "read_config": ".runs.config",
    "load_run": ".runs.saving",
    "save_run": ".runs.saving",
    "rebalance": ".scoring.figures",
    "learn": ".studies.learn.run",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
