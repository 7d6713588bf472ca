"""What every public function checks before it starts."""

import inspect
import os
from collections.abc import Callable
from functools import cache, wraps
from threading import Thread
from typing import ParamSpec, TypeVar, get_args

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.forks import is_forked

from .options import OPTIONS

P = ParamSpec("P")
R = TypeVar("R")
# The trial query takes a hundredth of this.
PATIENCE_SECONDS = 1.5


class UnknownKeyword(ObviousError, TypeError):
    """A keyword that a function does not take."""


def public(function: Callable[P, R]) -> Callable[P, R]:
    """Give advice on a misspelt keyword, and refuse to start where the work could never end."""
    known = (signature := _with_options(inspect.signature(function))).parameters

    @wraps(function)
    def checked(*arguments: P.args, **keywords: P.kwargs) -> R:
        if unknown := sorted(keywords.keys() - known):
            cause = f"{function.__name__}() has no keyword '{unknown[0]}'"
            raise UnknownKeyword(cause, suggest(unknown[0], known, "keywords"))
        check_process()
        return function(*arguments, **keywords)

    vars(checked)["__signature__"] = signature
    return checked


def _with_options(signature: inspect.Signature) -> inspect.Signature:
    """Spell out `**keywords: Unpack[...]`, so that `help` shows each option and its default."""
    *named, last = signature.parameters.values()
    if last.kind is not last.VAR_KEYWORD:
        return signature
    for name, kind in get_args(last.annotation)[0].__annotations__.items():
        default = OPTIONS[name].default
        named.append(inspect.Parameter(name, last.KEYWORD_ONLY, default=default, annotation=kind))
    return signature.replace(parameters=named)


def check_process() -> None:
    if is_forked() and not _polars_answers(os.getpid()):
        raise ObviousError(
            "this process is a fork of one that had used polars, which cannot run here",
            "Start the workers with multiprocessing.get_context('spawn'), or tag in the workers "
            "and evaluate in the main process.",
        )


@cache
def _polars_answers(process: int) -> bool:
    """Polars has no way to say whether its threads are there, so we try it."""
    import polars as pl

    def query() -> None:
        pl.read_csv(b"a\nb\n").select(pl.first().str.contains("b"))

    (trial := Thread(target=query, daemon=True)).start()
    trial.join(PATIENCE_SECONDS)
    return not trial.is_alive()
