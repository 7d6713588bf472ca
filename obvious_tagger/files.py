"""Text in and out of users' files."""

import codecs
import gzip
import io
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import webencodings

from .errors import ObviousError, Place

STDIN = "-"
# Small enough to be decoded within the processor's cache.
BLOCK_BYTES = 1 << 17
MAX_WHOLE_FILE = 64 << 20
MAX_COMPRESSION = 500


def shipped(package: str) -> Path:
    """The installed `rules` or `corpora` folder."""
    return Path(str(files(f"obvious_tagger.{package}")))


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(_built_in_folder())


@cache
def _built_in_folder() -> Path:
    return shipped("rules").resolve()


def shipped_yaml(name: str) -> Any:
    """A data file of the `rules` folder. Every scalar in it is text."""
    import yaml

    return yaml.load((shipped("rules") / name).read_bytes(), yaml.CBaseLoader)


def display_name(path: str | Path) -> str:
    return "<stdin>" if str(path) == STDIN else str(path)


def text_blocks(path: str | Path, encoding: str = "utf-8") -> Iterator[str]:
    """A file's text in pieces, with every line end as a line feed. `-` is standard input."""
    decoder = _decoder(encoding)
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    name, line = display_name(path), 1
    try:
        with _open(path) as raw:
            stream = gzip.GzipFile(fileobj=raw) if name.lower().endswith(".gz") else raw
            following = stream.read(BLOCK_BYTES)
            while block := following:
                following = stream.read(BLOCK_BYTES)
                if stream is not raw:
                    check_unpacked_size(name, raw.tell(), stream.tell())
                yield newlines.decode(decoder.decode(block, not following), not following)
                line += block.count(b"\n") if following else 0
    except UnicodeDecodeError as error:
        if b"\0" in error.object and error.encoding == "utf-8":
            raise not_text(Place(name, line)) from None
        advice = "Save the file as UTF-8, or name a corpus's encoding, as in --encoding cp1252."
        place = Place(name, line + error.object.count(b"\n", 0, error.start))
        raise ObviousError(f"this line is not {error.encoding} text", advice, place) from None
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise ObviousError(f"cannot be read: {cause}", "Check the file.", Place(name)) from None


def _decoder(encoding: str) -> Any:
    """The web's names come first, since its decoders let a byte-order mark overrule them."""
    if webencodings.lookup(encoding):
        return webencodings.IncrementalDecoder(encoding, errors="strict")
    try:
        "a".encode(encoding)  # refuses codecs that are not for text, such as hex
    except (LookupError, ValueError):
        advice = "Use a name that Python knows, such as utf-8, cp1252 or utf-16le."
        raise ObviousError(f"unknown encoding '{encoding}'", advice) from None
    return codecs.getincrementaldecoder(encoding)()


def not_text(place: Place) -> ObviousError:
    advice = (
        "Unpack an archive, or export a workbook as CSV. "
        "If it is UTF-16 with no byte-order mark, use --encoding utf-16le."
    )
    return ObviousError("not a text file", advice, place)


def check_unpacked_size(name: str, packed: int, unpacked: int) -> None:
    if unpacked > max(16 << 20, MAX_COMPRESSION * packed):
        cause = f"it unpacks to over {MAX_COMPRESSION} times its size, which no real text does"
        raise ObviousError(cause, "If you trust it, unpack it yourself.", Place(name))


def _open(path: str | Path) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if str(path) == STDIN else Path(path).open("rb")


def read_text(path: str | Path, encoding: str = "utf-8") -> str:
    """The whole of a file that cannot be streamed, such as a rule file."""
    text = io.StringIO()
    for block in text_blocks(path, encoding):
        text.write(block)
        if text.tell() > MAX_WHOLE_FILE:
            cause = f"the file is over the limit of {MAX_WHOLE_FILE >> 20} million characters"
            raise ObviousError(cause, "Split it.", Place(display_name(path)))
    return text.getvalue()


@contextmanager
def written_whole(path: str | Path) -> Iterator[Path]:
    """A scratch path to write to, which takes the place of `path` only if all goes well."""
    target = Path(path).resolve()
    if target.exists() and not (target.is_file() or target.is_dir()):
        yield Path(path)  # a pipe or a device must stay one
        return
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".obvious-") as folder:
            scratch = Path(folder, target.name)
            yield scratch
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
    except OSError as error:
        cause = f"cannot be written: {error.strerror or error}"
        advice = "Check that its folder exists, may be written to and has room."
        raise ObviousError(cause, advice, Place(str(path))) from None
