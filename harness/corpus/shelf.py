"""The parts of a corpus, which move to a temporary file once there are too many for memory."""

import pickle
from collections.abc import Iterator, Sized
from contextlib import suppress
from tempfile import TemporaryFile, gettempdir
from typing import IO, Generic, TypeVar
from weakref import finalize

from obvious_tagger.errors import ObviousError, Place

KEPT_WORDS = 4_000_000
PART = TypeVar("PART", bound=Sized)


class Shelf(Generic[PART]):
    """A list of parts. Part `n` has the words from `starts[n]` up to `starts[n + 1]`."""

    def __init__(self, may_use_disk: bool) -> None:
        self.starts = [0]
        self._may_use_disk = may_use_disk
        self._kept: list[PART] = []
        # The file has no name, so nobody else can write to it, and it goes when we do.
        self._file: IO[bytes] | None = None
        self._offsets = [0]

    @property
    def is_on_disk(self) -> bool:
        return self._file is not None

    def append(self, part: PART) -> None:
        self.starts.append(self.starts[-1] + len(part))
        self._kept.append(part)
        if self._may_use_disk and self.starts[-1] > KEPT_WORDS:
            try:
                self._write()
            except OSError as error:
                cause = f"a large corpus cannot be kept here: {error.strerror or error}"
                advice = "Set TMPDIR to a folder with room for about 15 bytes a word."
                raise ObviousError(cause, advice, Place(gettempdir())) from None

    def _write(self) -> None:
        if self._file is None:
            self._file = TemporaryFile()  # noqa: SIM115 (it lasts as long as the shelf)
            finalize(self, _discard, self._file)
        for part in self._kept:
            self._file.seek(self._offsets[-1])
            pickle.dump(part, self._file, pickle.HIGHEST_PROTOCOL)
            self._file.flush()
            self._offsets.append(self._file.tell())
        self._kept.clear()

    def __getitem__(self, number: int) -> PART:
        if self._file is None:
            return self._kept[number]
        self._file.seek(self._offsets[number])
        part: PART = pickle.load(self._file)
        return part

    def __iter__(self) -> Iterator[PART]:
        return map(self.__getitem__, range(len(self.starts) - 1))


def _discard(file: IO[bytes]) -> None:
    with suppress(OSError):  # on a full disk, closing fails to write what is left
        file.close()
