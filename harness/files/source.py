"""What a reader is given: a file's text in pieces, and what it is being read for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Literal

import polars as pl

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import STDIN, display_name, not_text, text_blocks
from obvious_tagger.tokeniser.conventions import Conventions
from obvious_tagger.tokens import Column, Ints

PASSAGE_BYTES = 2 << 20
MAX_SENTENCE_BYTES = 200_000_000
MAX_WORD_CHARACTERS = 10_000
SAMPLE_CHARACTERS = 1 << 17
BLANK_LINE = r"\n[ \t]*\n"


@dataclass(frozen=True)
class Wanted:
    """What a file is read for.

    `side` says whose tags to take where it has both, and is None if only the words matter.
    `columns` is the user's choice, as in `word=2,tag=5`. Lemmas, features and trees cost time and
    memory, so they are kept only if `annotated`. Raw text is cut by `tokens`, or as English.
    With `cohorts`, an analyser's words are kept whole, each with its readings just as they came.
    With `shelve`, a very large corpus stays on disk, as `Corpus.gather` says.
    """

    side: Literal["gold", "prediction"] | None = None
    columns: str | None = None
    annotated: bool = False
    tokens: Conventions | None = None
    cohorts: bool = False
    shelve: bool = False

    def option(self, name: str) -> str:
        return f"--{self.side or 'gold'}-{name}"


WORDS_ONLY, GOLD, PREDICTION = Wanted(), Wanted("gold"), Wanted("prediction")


class Source:
    """A text that is being read. Its reader notes in `columns` where the words and tags stood."""

    def __init__(
        self,
        name: str,
        blocks: Iterator[str],
        wanted: Wanted = WORDS_ONLY,
        path: Path | None = None,
    ) -> None:
        self.name, self.wanted, self.path = name, wanted, path
        self.columns: dict[str, str] = {}
        self._blocks = map(_without_byte_order_marks, blocks)

    @cached_property
    def _head(self) -> str:
        head = next(self._blocks, "")
        if (at := head.find("\0", 0, SAMPLE_CHARACTERS)) >= 0:
            raise not_text(Place(self.name, head.count("\n", 0, at) + 1))
        return head

    @cached_property
    def sample(self) -> list[str]:
        """The lines of the first block, to recognise it by."""
        lines = self._head[:SAMPLE_CHARACTERS].split("\n")
        # The end of a block may cut a line short. A character takes at most four bytes.
        may_be_cut = len(lines) > 1 and 4 * len(self._head) >= SAMPLE_CHARACTERS - 4
        return lines[:-1] if may_be_cut else lines

    def starts_with(self, signature: bytes) -> bool:
        """Whether it is a file with these first bytes."""
        if self.path is None:
            return False
        with suppress(OSError), self.path.open("rb") as file:
            return file.read(len(signature)) == signature
        return False

    def blocks(self) -> Iterator[str]:
        return chain([self._head], self._blocks)

    def too_long(self, line: int) -> ObviousError:
        cause = f"no sentence ends in the next {MAX_SENTENCE_BYTES // 10**6} MB"
        return self.error(line, cause, "Check the format, or add sentence breaks.")

    def error(self, line: int, cause: str, advice: str = "") -> ObviousError:
        return ObviousError(cause, advice, Place(self.name, line))

    def refuse(self, rows: pl.DataFrame, bad: pl.Expr, cause: str, advice: str) -> None:
        """Stop at the first bad row. `cause` may quote the row's fields, as in `{word}`."""
        if (index := rows.select(bad.arg_true().first()).item()) is not None:
            row = {key: str(value)[:60] for key, value in rows.row(index, named=True).items()}
            raise self.error(int(row["line"]), cause.format(**row), advice)

    def check_words(self, words: Column, lines: Ints) -> None:
        """Stop at a word that is missing or enormous."""
        if "" in words.values:
            line = int(lines[words.where("".__eq__).argmax()])
            raise self.error(line, "a word is missing", "Add it, or delete the row.")
        if max(map(len, words.values), default=0) > MAX_WORD_CHARACTERS:
            line = int(lines[words.where(lambda word: len(word) > MAX_WORD_CHARACTERS).argmax()])
            cause = f"a word of more than {MAX_WORD_CHARACTERS:,} characters"
            raise self.error(line, cause, "Check the file's format.")

    def passages(
        self, end: str = BLANK_LINE, scale: int = 1, first_scale: int = 1
    ) -> Iterator[tuple[int, bytes]]:
        """The text as UTF-8 in large pieces, cut after the regex `end`, with their first lines.

        A format with many bytes to a word asks for pieces that are `scale` times as large.
        The first may be larger still, since nothing else takes memory yet.
        """
        last_end = re.compile(f"(?s:.*)(?:{end})".encode())
        line, pending, size, most = 1, list[bytes](), 0, max(scale, first_scale) * PASSAGE_BYTES
        for text in self.blocks():
            block = text.encode()
            size += len(block)
            if size > most and (cut := last_end.match(block)):
                yield line, (passage := b"".join([*pending, block[: cut.end()]]))
                line += passage.count(b"\n")
                pending, block = [], block[cut.end() :]
                size, most = len(block), scale * PASSAGE_BYTES
            elif size > MAX_SENTENCE_BYTES:
                raise self.too_long(line)
            pending.append(block)
        yield line, b"".join(pending)

    def lines(self, end: str = BLANK_LINE) -> Iterator[pl.DataFrame]:
        """The same pieces as frames of `line` and `text`."""
        return (numbered_lines(first, passage) for first, passage in self.passages(end))


def _without_byte_order_marks(text: str) -> str:
    """Remove the marks that joining files leaves mid-text. One between two tabs is a word."""
    return re.sub("(?<!\t)\ufeff|\ufeff(?!\t)", "", text) if "\ufeff" in text else text


def numbered_lines(first: int, passage: bytes) -> pl.DataFrame:
    texts = pl.Series([passage.removesuffix(b"\n")]).cast(pl.String).str.split("\n")[0]
    return pl.DataFrame({"text": texts}).with_row_index("line", first)


def open_source(path: str | Path, encoding: str = "utf-8", wanted: Wanted = WORDS_ONLY) -> Source:
    if str(path) != STDIN and not (file := Path(path)).exists():
        nearby = [str(other) for other in file.parent.glob("*")]
        advice = suggest(str(path), nearby, "files there") if nearby else "Check the path."
        raise ObviousError("no such file", advice, Place(str(path)))
    # A pipe can be read only once, so only a real file is there to be opened again.
    regular = Path(path) if str(path) != STDIN and Path(path).is_file() else None
    return Source(display_name(path), text_blocks(path, encoding), wanted, regular)
