"""Hashes of files."""

import hashlib
from pathlib import Path


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_digest(*paths: Path) -> str:
    """A version for a tagger that states none: a hash of the files that it is made of."""
    return hashlib.sha256("".join(map(sha256, paths)).encode()).hexdigest()[:12]
