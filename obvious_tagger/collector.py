"""Tunes Python's garbage collector, and the C library's handling of free memory."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# The numbers of two settings in malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, whose work is wasted while we build objects that live on."""
    # If another thread has paused it, only that thread may touch it.
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def release_free_memory() -> None:
    """Give the memory of freed small arrays back to the system. glibc would keep it, unused."""
    _ask_glibc("malloc_trim", 0)


def release_large_arrays_at_once() -> None:
    """Make glibc give back each array over 4 MB as it is freed, for the rest of this process."""
    _ask_glibc("mallopt", _MMAP_THRESHOLD, 4 << 20)
    _ask_glibc("mallopt", _TRIM_THRESHOLD, 32 << 20)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        from ctypes import CDLL

        with suppress(AttributeError, OSError):  # another C library needs no such help
            getattr(CDLL(None), function)(*arguments)


def count_as_old() -> None:
    """Collect the two young generations now, so that new objects are searched once, not twice."""
    if gc.get_count()[0] > gc.get_threshold()[0]:  # or else no search is due
        gc.collect(1)
