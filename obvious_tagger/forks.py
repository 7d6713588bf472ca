"""Detects a forked process. A fork copies no threads, so polars may wait for ever in one."""

import os
import sys

_FIRST_PROCESS = os.getpid()


def is_forked() -> bool:
    """Whether this process is a copy of another, as a worker of `multiprocessing.Pool` is."""
    # A worker that imports us only after its fork has not seen the first process.
    workers = sys.modules.get("multiprocessing")
    started = workers and workers.parent_process() and workers.get_start_method() != "spawn"
    return bool(started) or os.getpid() != _FIRST_PROCESS
