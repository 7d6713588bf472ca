"""The upkeep of memory: the search for reference cycles, and the return of what is free."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# The numbers of two settings in malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


@contextmanager
def collector_paused() -> Iterator[None]:
    """While we only build objects that will live on, to search for cycles is wasted time."""
    # If another thread has paused it, only that thread may touch it.
    if was_enabled := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def release_free_memory() -> None:
    """Linux's C library keeps the room of many small arrays, though a large one cannot use it."""
    _ask_glibc("malloc_trim", 0)


def release_large_arrays_at_once() -> None:
    """It would also come to treat arrays of up to 32 MB as small. This is for a whole process."""
    _ask_glibc("mallopt", _MMAP_THRESHOLD, 4 << 20)
    _ask_glibc("mallopt", _TRIM_THRESHOLD, 32 << 20)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        from ctypes import CDLL

        with suppress(AttributeError, OSError):  # another C library needs no such help
            getattr(CDLL(None), function)(*arguments)


def count_as_old() -> None:
    """Search the new objects once, in place of once as young and again as middle-aged."""
    if gc.get_count()[0] > gc.get_threshold()[0]:  # or else no search is due
        gc.collect(1)
