"""Python's search for reference cycles, which costs more the larger the caller's heap is."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """While we only build objects that will live on, that search is wasted time."""
    # If another thread has paused it, only that thread may touch it.
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
