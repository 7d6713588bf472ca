"""A fork copies a process but not its threads, so polars may wait in the copy for ever."""

import os
import sys

_FIRST_PROCESS = os.getpid()


def is_forked() -> bool:
    """Whether this process is a copy of another, as a worker of `multiprocessing.Pool` is."""
    # A worker that imports us only after its fork has not seen the first process.
    workers = sys.modules.get("multiprocessing")
    started = workers and workers.parent_process() and workers.get_start_method() != "spawn"
    return bool(started) or os.getpid() != _FIRST_PROCESS
