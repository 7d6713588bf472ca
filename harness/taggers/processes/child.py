"""Child processes that cannot hang a run, fill the disk or outlive it."""

import os
import signal
import sys
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile
from time import perf_counter
from typing import IO

from obvious_tagger.errors import ObviousError, TaggerError

from ..protocol import MAX_MESSAGE_CHARACTERS
from . import watchdog

POLL_SECONDS = 0.01
# A tagger may write this much, and on standard output so many times its input besides.
SPARE_BYTES = 32 << 20
MAX_GROWTH = 100
SHOWN_LINES = 5

Stream = IO[bytes] | int


class Child:
    """A process that is stopped with all that it started, even if we are killed."""

    def __init__(self, command: Sequence[str], stdin: Stream, stdout: Stream, folder: str) -> None:
        self.program = Path(command[0]).name
        self._messages = TemporaryFile(buffering=0)  # noqa: SIM115 (closed by `stop`)
        try:
            self.process = Popen(
                command, stdin=stdin, stdout=stdout, stderr=self._messages, cwd=folder,
                start_new_session=True,
            )  # fmt: skip
        except OSError as error:
            self._messages.close()
            raise TaggerError(f"cannot run {command[0]}: {error.strerror}") from None
        watch = [sys.executable, "-IS", watchdog.__file__, str(self.process.pid), *search_path()]
        watcher = Popen(watch, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
        self.stop = weakref.finalize(self, _stop, self.process, watcher, self._messages)

    def check(self, seconds: float, timeout: float) -> None:
        """Raise if it has taken too long or said too much."""
        if seconds > timeout:
            advice = "If it is only slow, raise --timeout."
            raise self.error(f"timed out after {timeout:g} seconds", advice)
        if _size(self._messages) > SPARE_BYTES:
            raise self.error(f"stopped after it printed over {SPARE_BYTES >> 20} MB of messages")

    def forget_messages(self) -> None:
        self._messages.seek(0)
        self._messages.truncate()

    def death(self, subject: str) -> TaggerError:
        status = self.process.wait()
        if status < 0:
            meaning = signal.strsignal(-status)
            return self.error(f"{subject} was killed by signal {-status} ({meaning})")
        return self.error(f"{subject} exited with status {status}")

    def error(self, cause: str, advice: str = "") -> TaggerError:
        """An error that quotes the last lines of the process's standard error."""
        self._messages.seek(max(0, _size(self._messages) - MAX_MESSAGE_CHARACTERS))
        said = self._messages.read(MAX_MESSAGE_CHARACTERS).decode(errors="replace")
        lines = [f"\n    {line.rstrip()}" for line in said.splitlines() if line.strip()]
        return TaggerError(cause + "".join(lines[-SHOWN_LINES:]), advice)


def search_path() -> list[str]:
    """Where another Python finds the modules that this one does."""
    return [str(Path(path).absolute()) for path in sys.path]


def _stop(process: "Popen[bytes]", watcher: "Popen[bytes]", messages: IO[bytes]) -> None:
    watchdog.kill_tree(process.pid, alive=process.poll() is None)
    for each in (watcher, process):
        each.kill()
        each.wait()
    for stream in filter(None, (process.stdin, watcher.stdin, messages)):
        with suppress(OSError):
            stream.close()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _start_of(file: IO[bytes], size: int) -> bytes:
    file.seek(0)
    return file.read(size)


@contextmanager
def keeping(printed: Callable[[], str]) -> Iterator[None]:
    """An error carries what the program had printed, so that it can be saved."""
    try:
        yield
    except ObviousError as error:
        error.output = printed()
        raise


def _position(file: IO[bytes]) -> int:
    return os.lseek(file.fileno(), 0, os.SEEK_CUR)


def run_programs(
    commands: Sequence[Sequence[str]], text: str, timeout: float, folder: str = "."
) -> tuple[str, float]:
    """What a pipeline of programs prints for a text, and the seconds since it began to read.

    Both ends are files, so that no amount of text can fill a pipe and deadlock.
    """
    with TemporaryFile() as given, TemporaryFile() as printed, ExitStack() as running:
        limit = SPARE_BYTES + MAX_GROWTH * given.write(text.encode(errors="replace"))
        running.enter_context(keeping(lambda: _start_of(printed, limit).decode(errors="replace")))
        given.seek(0)
        children: list[Child] = []
        started = reading = perf_counter()
        for number, command in enumerate(commands, 1):
            pipe = children[-1].process.stdout if children else None
            sink = printed if number == len(commands) else PIPE
            children.append(Child(command, pipe or given, sink, folder))
            running.callback(children[-1].stop)
            if pipe:
                pipe.close()
        finished = False
        while not finished:
            # The file's position is shared, so it shows when the first program has started up.
            if _position(given) == 0:
                reading = perf_counter()
            with suppress(TimeoutExpired):
                finished = all(child.process.wait(POLL_SECONDS) is not None for child in children)
            for child in children:
                child.check(0 if finished else perf_counter() - started, timeout)
            if _size(printed) > limit:
                cause = f"stopped after it printed over {limit >> 20} MB, far more than its input"
                raise children[-1].error(cause)
        # A program that reopens its input leaves no trace of when it began.
        seconds = perf_counter() - (reading if _position(given) else started)
        # When one program dies, those before it die of the broken pipe.
        for child in reversed(children):
            if child.process.returncode:
                raise child.death(child.program)
        try:
            output = _start_of(printed, limit).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise children[-1].error("its output is not UTF-8 text") from None
        if not output.strip():
            raise children[-1].error("it printed nothing", "It must tag its standard input.")
    return output.replace("\r\n", "\n"), seconds
