"""Processes that run the rules, so that slow work holds nothing up and can be stopped."""

import gc
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import connection
from threading import Condition, Event, Thread
from time import monotonic
from typing import Any

from obvious_tagger.errors import ObviousError, RuleFileError

# With two, a newer edit starts at once while the older one's process is being replaced.
PROCESSES = 2
# A new process takes about this long to start, so younger work is left to end by itself.
GRACE_SECONDS = 1.0
POLL_SECONDS = 0.05


class Unwanted(Exception):
    """Whoever asked has stopped waiting, as the page does at each newer edit."""


class _Process:
    def __init__(self, make: Callable[[], object]) -> None:
        context = multiprocessing.get_context("spawn")  # a fork could not use polars
        self._line, other_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(other_end,), daemon=True)
        self._process.start()
        other_end.close()
        self._starting = Thread(target=self._start, args=(make,), daemon=True)
        self._starting.start()

    def _start(self, make: Callable[[], object]) -> None:
        with suppress(EOFError, OSError):
            self._line.send(make)
            self._line.recv()

    def ask(self, request: tuple[str, dict[str, Any]], unwanted: Event) -> Any:
        """The answer, or EOFError if the process has died or must be stopped."""
        self._starting.join()
        if unwanted.is_set():
            return None
        self._line.send(request)
        asked = monotonic()
        while not self._line.poll(POLL_SECONDS):
            if unwanted.is_set() and monotonic() - asked > GRACE_SECONDS:
                raise EOFError
        return self._line.recv()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Workers:
    """Calls the methods of an object that each process gets from `make`."""

    def __init__(self, make: Callable[[], object]) -> None:
        self._make, self._changed = make, Condition()
        self._all = [_Process(make) for _ in range(PROCESSES)]
        self._idle = self._all.copy()

    def call(self, unwanted: Event, method: str, /, **given: Any) -> Any:
        """Wait for an answer. Setting `unwanted` stops the work."""
        with self._changed:
            while not self._changed.wait_for(lambda: self._idle, POLL_SECONDS):
                if unwanted.is_set() or not self._all:
                    raise Unwanted
            process = self._idle.pop()  # the last one used has these rules loaded
        try:
            answer = process.ask((method, given), unwanted)
        except (EOFError, OSError):
            self._replace(process)
            advice = "The rules may need more memory than there is. Undo your last edit."
            answer = ObviousError("the process that runs the rules has stopped", advice)
        else:
            with self._changed:
                self._idle.append(process)
                self._changed.notify()
        if unwanted.is_set():
            raise Unwanted
        if isinstance(answer, ObviousError):
            raise answer
        return answer

    def _replace(self, process: _Process) -> None:
        process.stop()
        with self._changed:
            if process in self._all:
                self._all[self._all.index(process)] = fresh = _Process(self._make)
                self._idle.insert(0, fresh)
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            while self._all:
                self._all.pop().stop()


def _serve(line: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops us
    gc.set_threshold(200_000)  # as the command does
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        worker = line.recv()()
        line.send("ready")
        while True:
            method, given = line.recv()
            line.send(_answer(getattr(worker, method), given))


def _answer(method: Callable[..., Any], given: dict[str, Any]) -> Any:
    try:
        return method(**given)
    except ObviousError as error:
        return ObviousError.of(error.problems[0] if isinstance(error, RuleFileError) else error)
    except Exception as error:
        traceback.print_exc()
        advice = "This is a fault in obvious. The terminal has the details."
        return ObviousError(f"{type(error).__name__}: {error}", advice)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        connection.wait([parent.sentinel])
        os._exit(0)
