"""Thin commands over the harness's functions. A module here is found by itself.

Commands import what they need when they run, so that `--help` stays quick.
"""

import os
import sys

from obvious_tagger.errors import ObviousError

from .. import progress
from ..plugins import modules
from .app import app, tell


def main() -> None:
    # Our matrices are small, and idle BLAS threads would only take a core from polars.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    modules(__name__)
    progress.enabled.set(sys.stderr.isatty())
    try:
        app(prog_name="obvious")
    except ObviousError as error:
        tell(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        tell(f"{error.filename or 'the output'}: {error.strerror or error}")
        # What is still buffered could only fail again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)
