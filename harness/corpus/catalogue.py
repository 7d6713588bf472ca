"""Public corpora by name: where each comes from, and a checked copy on this machine."""

import os
import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import shipped, written_whole
from obvious_tagger.language.document import Value, read_document

from .. import progress
from ..checksums import sha256
from ..yaml_fields import fields, top_fields

TIMEOUT_SECONDS = 30
MAX_UNPACKED_BYTES = 4 << 30
_DESCRIPTION = ("about", "language", "licence", "credit")


@dataclass(frozen=True)
class Download:
    """A public corpus. If `url` is a zip archive, `member` is the file in it that has `sha256`."""

    name: str
    url: str
    member: str
    sha256: str
    about: str
    language: str
    licence: str
    credit: str

    @property
    def path(self) -> Path:
        suffixes = PurePosixPath(self.member or self.url).suffixes
        return data_folder() / f"{self.name}{''.join(suffixes[-1:])}"


def data_folder() -> Path:
    if folder := os.environ.get("OBVIOUS_DATA"):
        return Path(folder).expanduser()
    from pooch import os_cache

    return Path(os_cache("obvious"))


def catalogue() -> dict[str, Download]:
    """The built-in entries, and those of the file that OBVIOUS_CATALOGUE names."""
    own = os.environ.get("OBVIOUS_CATALOGUE")
    return _built_in() | (_read(Path(own)) if own else {})


@cache
def _built_in() -> dict[str, Download]:
    return _read(shipped("corpora") / "catalogue.yaml")


def _read(path: Path) -> dict[str, Download]:
    entries = {}
    for source in top_fields(read_document(path), ["sources"])["sources"].items("'sources'"):
        given = fields(source, "a source", [*_DESCRIPTION, "url", "files"])
        described = [given[key].text(f"'{key}'") for key in _DESCRIPTION]
        for key, value in given["files"].entries("'files'"):
            if not re.fullmatch(r"\w[\w.-]*", name := key.text("a name")) or name in entries:
                raise key.error(f"'{name}' cannot be used", "Use a new name of letters, _ and -.")
            file = fields(value, "a file", ["sha256"], ["file", "member"])
            url = given["url"].text("'url'") + (_text(file, "file") or f"{name}.conllu")
            checksum = _text(file, "sha256").lower()
            entries[name] = Download(name, url, _text(file, "member"), checksum, *described)
    return entries


def _text(given: dict[str, Value], key: str) -> str:
    return given[key].text(f"'{key}'") if key in given else ""


def download_named(name: str) -> Download:
    if name not in (entries := catalogue()):
        raise ObviousError(f"'{name}' is not in the catalogue", suggest(name, entries, "names"))
    return entries[name]


def fetch(name: str) -> Path:
    """The path of a corpus's file, which is downloaded if it is not there yet."""
    entry = download_named(name)
    if not entry.path.exists():
        with progress.task(f"Downloading {name}"):
            _download(entry)
    elif sha256(entry.path) != entry.sha256:
        # It may be someone's edited copy, so it is not ours to replace.
        cause = f"this is not the catalogue's {name}: its checksum differs"
        raise ObviousError(cause, "Move it away, and try again.", Place(str(entry.path)))
    return entry.path


def _download(entry: Download) -> None:
    from pooch import HTTPDownloader

    wanted = f"{entry.member} from {entry.url}" if entry.member else entry.url
    advice = f"Try again later, or get {wanted} another way and save it as {entry.path}"
    entry.path.parent.mkdir(parents=True, exist_ok=True)
    with written_whole(entry.path) as scratch:
        fetched = scratch.with_name(".archive") if entry.member else scratch
        try:
            HTTPDownloader(timeout=TIMEOUT_SECONDS, chunk_size=1 << 16)(entry.url, fetched, None)
            if entry.member:
                _unpack(fetched, entry.member, scratch)
        except (OSError, BadZipFile, KeyError) as error:
            raise ObviousError(f"cannot download {entry.name}: {_cause(error)}", advice) from None
        if sha256(scratch) != entry.sha256:
            cause = f"the download of {entry.name} has the wrong checksum, so it was not kept"
            raise ObviousError(cause, advice)


def _unpack(archive: Path, member: str, target: Path) -> None:
    with ZipFile(archive) as zipped:
        if zipped.getinfo(member).file_size > MAX_UNPACKED_BYTES:
            raise BadZipFile(f"{member} is over the limit of {MAX_UNPACKED_BYTES >> 30} GB")
        with zipped.open(member) as packed, target.open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)


def _cause(error: BaseException) -> str:
    """The innermost error is the one in plain words."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    return str(getattr(error, "strerror", None) or error)
