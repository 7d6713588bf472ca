"""Runs a Python tagger in other processes: a crash or a hang is survived, and all cores help."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Column

from ... import progress
from ...corpus import Corpus
from ..adapter import Context
from ..protocol import External, Given, Probabilities, Tagger
from .worker import Create, Worker

# The pieces are the same however many workers there are, so the results are too.
PIECE_WORDS = 2000
PIECE_SENTENCES = 100
# Each worker holds its own copy of the model.
MAX_WORKERS = 8
# With this much for each, workers start together rather than as the need shows.
WORDS_A_WORKER = 50_000
WATCH_SECONDS = 0.05
BOOTING, STARTING, IDLE = "booting", "starting", "idle"


def hosted(
    create: Create, copies: int = MAX_WORKERS, slow_start: bool = True
) -> Callable[[str, Context], Tagger]:
    """An adapter's `create`, run in workers. A `slow_start`, such as training, has no time-out."""
    return lambda argument, context: Hosted(create, argument, context, copies, slow_start)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Hosted(External):
    def __init__(
        self, create: Create, argument: str, context: Context, copies: int, slow_start: bool
    ) -> None:
        self._request = create, argument, context
        self._copies, self._timeout = min(copies, cores()), context.timeout
        self._start_timeout = inf if slow_start else context.timeout
        self._first_copies = min(self._copies, 1 + context.words // WORDS_A_WORKER)
        self._start_seconds: dict[int, float] = {}
        self._workers: list[Worker] = []
        self.close()
        self._map("", [])  # with no pieces, this only waits for the first worker to be ready

    def timed(self, text: Given) -> tuple[Corpus, float]:
        """The seconds are summed over the workers, so the speed is that of one process."""
        outputs, seconds = zip(*self._map("timed", _pieces(text)), strict=True)
        # A line number within a piece would only mislead.
        return replace(Corpus.join(outputs, self.name), lines=None), sum(seconds)

    def probabilities(self, text: Corpus) -> Probabilities | None:
        first, *others = _pieces(text)
        parts = self._map("probabilities", [first])
        if parts[0] is None or None in (parts := parts + self._map("probabilities", others)):
            return None
        from scipy.sparse import block_diag, csc_array

        # Each piece may have tags of its own, so theirs are set side by side and then added up.
        tags = Column.of(tag for part in parts for tag in part.tags)
        same = csc_array((np.ones(len(tags)), (np.arange(len(tags)), tags.ids)))
        values = block_diag([csc_array(part.values) for part in parts]) @ same
        return Probabilities(tags.values, values, parts[0].tagset)

    def close(self) -> None:
        """Stop the workers, and be ready to start new ones."""
        for worker in self._workers:
            worker.stop()
        self._workers = []
        # What each worker is doing: one of the three states, or the number of a piece.
        self._jobs: list[str | int] = []
        self._answers: SimpleQueue[tuple[int, Any]] = SimpleQueue()

    def _map(self, method: str, pieces: Sequence[Given]) -> list[Any]:
        """Call a method of the tagger on each piece. After a fault, the next call starts afresh."""
        waiting, results = deque(enumerate(pieces)), dict[int, Any]()
        try:
            while len(self._workers) < self._first_copies:
                self._add_worker()
            with progress.task("In another process", len(pieces) or None) as advance:
                while len(results) < len(pieces) or IDLE not in self._jobs:
                    while waiting and IDLE in self._jobs:
                        number = self._jobs.index(IDLE)
                        self._jobs[number], piece = waiting.popleft()
                        self._workers[number].ask((method, piece), self._timeout)
                    job, answer, seconds = self._next_answer()
                    if isinstance(job, int):
                        results[job] = answer
                        advance(1)
                        self._recruit(seconds * len(waiting))
        except BaseException:
            self.close()
            raise
        return [results[number] for number in range(len(pieces))]

    def _recruit(self, seconds_left: float) -> None:
        """Add workers while a new one would be ready well before the others have finished."""
        while (count := len(self._workers)) < self._copies:
            if seconds_left / count < 2 * max(self._start_seconds.values()):
                return
            self._add_worker()

    def _add_worker(self) -> None:
        self._workers.append(Worker(len(self._workers), self._answers))
        self._jobs.append(BOOTING)

    def _next_answer(self) -> tuple[str | int, Any, float]:
        """Wait for any worker, and return its job, its answer and the time that it took."""
        while True:
            try:
                number, answer = self._answers.get(timeout=WATCH_SECONDS)
                break
            except Empty:
                for worker in self._workers:
                    worker.watch()
        worker, job = self._workers[number], self._jobs[number]
        if isinstance(answer, EOFError):
            raise worker.death("its process")
        if isinstance(answer, ObviousError):
            raise answer
        seconds = worker.rest()
        self._jobs[number] = STARTING if job == BOOTING else IDLE
        if job == BOOTING:
            worker.ask(self._request, self._start_timeout)
            self._start_seconds[number] = seconds
        elif job == STARTING:
            vars(self).update(answer)
            self._start_seconds[number] += seconds
        return job, answer, seconds


def _pieces(text: Given) -> list[Given]:
    if isinstance(text, list):
        return [text[n : n + PIECE_SENTENCES] for n in range(0, len(text), PIECE_SENTENCES)]
    parts = (replace(part, words=part.words.compact()) for part in text.tokens.batches(PIECE_WORDS))
    return [Corpus(text.name, part, language=text.language) for part in parts]
