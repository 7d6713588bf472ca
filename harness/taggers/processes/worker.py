"""A Python process that holds one tagger, and the harness's end of the line to it."""

import gc
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from subprocess import PIPE
from threading import Thread
from time import perf_counter
from typing import IO, Any

from obvious_tagger.errors import ObviousError

from ..adapter import Context
from ..protocol import Tagger, guarded
from .child import Child, search_path

Create = Callable[[str, Context], Tagger]
# multiprocessing would run the caller's script again, or fork a process that has threads.
_BOOT = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as worker; worker.serve()"
_DESCRIPTION = (
    "name",
    "version",
    "language",
    "splits_clitics",
    "composes",
    "training",
    "has_tokeniser",
)


class Worker(Child):
    """A tagger's process. Each answer, or EOFError if it dies, is queued with its number."""

    def __init__(self, number: int, answers: "SimpleQueue[tuple[int, Any]]") -> None:
        super().__init__([sys.executable, "-c", _BOOT, *search_path()], PIPE, PIPE, ".")
        self.asked, self.timeout = perf_counter(), inf
        listener = (self.process.stdout, lambda answer: answers.put((number, answer)))
        Thread(target=_listen, args=listener, daemon=True).start()

    def ask(self, request: tuple[Any, ...], timeout: float) -> None:
        self.forget_messages()
        self.asked, self.timeout = perf_counter(), timeout
        if self.process.stdin:
            with suppress(BrokenPipeError):  # its death is on the queue
                _send(self.process.stdin, request)

    def rest(self) -> float:
        """Stop the clock, and say how long the answer took."""
        self.timeout = inf
        return perf_counter() - self.asked

    def watch(self) -> None:
        self.check(perf_counter() - self.asked, self.timeout)


def _send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def _messages(stream: IO[bytes]) -> Iterator[Any]:
    with stream, suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(stream)


def _listen(stream: IO[bytes], deliver: Callable[[Any], None]) -> None:
    for message in _messages(stream):
        deliver(message)
    deliver(EOFError())


def serve() -> None:
    """The worker's side. The first request makes the tagger, and the others call its methods."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The tagger may read and print as it likes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    del sys.argv[1:]
    _send(outgoing, None)
    tagger: Tagger | None = None
    for action, *arguments in _messages(incoming):
        try:
            with guarded():
                if tagger is None:
                    tagger = action(*arguments)
                    gc.freeze()  # a model is many objects, and none of them garbage
                    answer = {key: getattr(tagger, key) for key in _DESCRIPTION}
                else:
                    answer = getattr(tagger, action)(*arguments)
        except ObviousError as error:
            _send(outgoing, error)
        else:
            _send(outgoing, answer)
