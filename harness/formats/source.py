"""A text that is being read, a piece at a time."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import polars as pl

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import STDIN, display_name, text_blocks

PASSAGE_BYTES = 2 << 20
MAX_SENTENCE_BYTES = 200_000_000
MAX_WORD_CHARACTERS = 10_000
SAMPLE_CHARACTERS = 20_000
BLANK_LINE = r"\n[ \t]*\n"


class Source:
    """A text that is being read. `sample` holds its first lines, to recognise it by.

    Lemmas, features and trees cost time and memory, so they are kept only if it is `annotated`.
    """

    def __init__(self, name: str, blocks: Iterator[str], annotated: bool = False) -> None:
        self.name, self.annotated = name, annotated
        head = next(blocks, "")
        self._blocks = chain([head], blocks)
        self.sample = head[:SAMPLE_CHARACTERS].split("\n")
        if len(head) > SAMPLE_CHARACTERS and len(self.sample) > 1:
            self.sample.pop()
        if "\0" in head[:SAMPLE_CHARACTERS]:
            advice = "Save it as UTF-8 text. For UTF-16 with no mark, use --encoding utf-16le."
            raise self.error(head.count("\n", 0, head.index("\0")) + 1, "not a text file", advice)

    def error(self, line: int, cause: str, advice: str = "") -> ObviousError:
        return ObviousError(cause, advice, Place(self.name, line))

    def refuse(self, rows: pl.DataFrame, bad: pl.Expr, cause: str, advice: str) -> None:
        """Stop at the first bad row. `cause` may quote the row's fields, as in `{word}`."""
        if (index := rows.select(bad.arg_true().first()).item()) is not None:
            row = {key: str(value)[:60] for key, value in rows.row(index, named=True).items()}
            raise self.error(int(row["line"]), cause.format(**row), advice)

    def passages(self, end: str = BLANK_LINE, scale: int = 1) -> Iterator[tuple[int, bytes]]:
        """The text as UTF-8 in large pieces, cut after the regex `end`, with their first lines.

        A format with many bytes to a word asks for pieces that are `scale` times as large.
        """
        last_end = re.compile(f"(?s:.*)(?:{end})".encode())
        line, pending, size = 1, list[bytes](), 0
        for text in self._blocks:
            block = text.encode()
            size += len(block)
            if size > scale * PASSAGE_BYTES and (cut := last_end.match(block)):
                yield line, (passage := b"".join([*pending, block[: cut.end()]]))
                line += passage.count(b"\n")
                pending, block = [], block[cut.end() :]
                size = len(block)
            elif size > MAX_SENTENCE_BYTES:
                cause = f"no sentence ends in the next {MAX_SENTENCE_BYTES // 10**6} MB"
                raise self.error(line, cause, "Check the format, or add sentence breaks.")
            pending.append(block)
        yield line, b"".join(pending)

    def lines(self, end: str = BLANK_LINE) -> Iterator[pl.DataFrame]:
        """The same pieces as frames of `line` and `text`."""
        return (numbered_lines(first, passage) for first, passage in self.passages(end))


def numbered_lines(first: int, passage: bytes) -> pl.DataFrame:
    texts = pl.Series([passage.removesuffix(b"\n")]).cast(pl.String).str.split("\n")[0]
    return pl.DataFrame({"text": texts}).with_row_index("line", first)


def check_words(source: Source, frame: pl.DataFrame) -> None:
    length = pl.col("word").str.len_chars().fill_null(0)
    if frame.select((~length.is_between(1, MAX_WORD_CHARACTERS)).any()).item():
        source.refuse(frame, length == 0, "a word is missing", "Add it, or delete the row.")
        cause = f"a word of more than {MAX_WORD_CHARACTERS:,} characters"
        source.refuse(frame, length > MAX_WORD_CHARACTERS, cause, "Check the file's format.")


def open_source(path: str | Path, encoding: str = "utf-8", annotated: bool = False) -> Source:
    if str(path) != STDIN and not (file := Path(path)).exists():
        nearby = [str(other) for other in file.parent.glob("*")]
        advice = suggest(str(path), nearby, "files there") if nearby else "Check the path."
        raise ObviousError("no such file", advice, Place(str(path)))
    return Source(display_name(path), text_blocks(path, encoding), annotated)
