"""A report as a file, of the kind that its name ends in."""

from collections.abc import Callable, Sequence
from os import PathLike, fspath
from pathlib import Path

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.files import written_whole

from . import charts, frames, markup
from .blocks import Content
from .sharing import shareable

PAGES = (".html", ".htm")
IMAGES = (".svg", ".png")
TABLES = (".md", ".tex", ".csv", ".parquet")
_RENDERERS: dict[str, Callable[[Content, bool], str | bytes]] = {
    ".svg": charts.svg,
    ".png": charts.png,
    ".md": markup.markdown,
    ".tex": markup.latex,
    ".csv": frames.csv,
    ".parquet": frames.parquet,
}


def check_extension(path: str | PathLike[str], allowed: Sequence[str]) -> str:
    extension = Path(path).suffix.lower()
    if extension not in allowed:
        advice = f"End its name with {', '.join(allowed[:-1])} or {allowed[-1]}."
        raise ObviousError("cannot write this kind of file", advice, Place(fspath(path)))
    return extension


def save(report: Content, path: str | PathLike[str], details: bool, sentences: bool) -> None:
    extension = check_extension(path, PAGES + IMAGES + TABLES)
    report = shareable(report, sentences)
    if extension in PAGES:
        from .page import page

        content: str | bytes = page(report)
    else:
        content = _RENDERERS[extension](report, details)
    data = content.encode(errors="replace") if isinstance(content, str) else content
    with written_whole(fspath(path)) as scratch:
        scratch.write_bytes(data)
