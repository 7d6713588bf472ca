"""Thin commands over the harness's functions. A module here is found by itself.

Commands import what they need when they run, so that `--help` stays quick.
"""

import atexit
import gc
import os
import signal
import sys

from obvious_tagger.collector import release_large_arrays_at_once

from .. import progress
from ..plugins import modules
from .app import app, tell


def main() -> None:
    # Our matrices are small, and idle BLAS threads would only take a core from polars.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # We make many long-lived objects and few cycles, so the collector can wait, even at exit.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    release_large_arrays_at_once()
    # Being killed is an interruption too: taggers are stopped and finished results kept.
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        if signal.getsignal(signal.Signals[name]) == signal.SIG_DFL:
            signal.signal(signal.Signals[name], signal.default_int_handler)
    _stand_in_for_closed_streams()
    modules(__name__)
    progress.enabled.set(sys.stderr.isatty())
    try:
        app(prog_name="obvious")
    except OSError as error:
        tell(f"{error.filename or 'the output'}: {error.strerror or error}")
        # What is still buffered could only fail again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)


def _stand_in_for_closed_streams() -> None:
    """Messages may go nowhere, but to write a result to a closed output must be an error."""
    # Each takes the lowest free number, which is the one that it stands in for.
    sys.stdin = sys.stdin or os.fdopen(os.open(os.devnull, os.O_RDONLY))
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
