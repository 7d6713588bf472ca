"""A concordance: each match on a line of its own, lined up between its neighbours."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from obvious_tagger.tokens import Column, Ints, Tokens

from ..corpus import Corpus
from ..corpus.example import whereabouts
from ..report.blocks import Heading, Table, columns
from ..report.terminal import GAP, NARROWEST, WIDTH, harmless, width
from .tables import UNTAGGED

# The words of context that a line has on each side, and the most marked words on one line.
REACH = 8
LONGEST = 20


class Line(NamedTuple):
    """`marked` words between their neighbours, with a `gold` tag and `roles` for each, if known."""

    file: str
    line: int
    place: str
    before: list[str]
    marked: list[str]
    after: list[str]
    gold: list[str] | None
    roles: list[str] | None


def lines(
    corpus: Corpus, positions: Ints, together: bool, gold: Column | None, roles: Column | None
) -> Iterator[Line]:
    """A line for each marked word or, if `together`, for each stretch of them."""
    for start, end in _stretches(corpus.tokens, positions, LONGEST if together else 1):
        words, at = corpus.tokens.around(start, REACH + LONGEST)
        stop = at + end - start
        before, after = words[max(0, at - REACH) : at], words[stop : stop + REACH]
        tags = (None if c is None else list(map(c.at, range(start, end))) for c in (gold, roles))
        yield Line(*whereabouts(corpus, start), before, words[at:stop], after, *tags)


def _stretches(tokens: Tokens, positions: Ints, longest: int) -> Iterator[tuple[int, int]]:
    start = end = limit = -1
    for position in map(int, positions):
        if position != end or position == limit:
            if start >= 0:
                yield start, end
            sentence_end = tokens.starts[tokens.starts.searchsorted(position, side="right")]
            start, limit = position, min(int(sentence_end), position + longest)
        end = position + 1
    if start >= 0:
        yield start, end


def table(found: Sequence[Line], notes: Sequence[str]) -> Table:
    """The lines as a table, with as much context as fits the terminal."""
    cells = {
        "Where": [line.place for line in found],
        "Marked": [" ".join(line.marked) for line in found],
        "Gold": [_labels(line.gold) for line in found],
        "Roles": [_labels(line.roles) for line in found],
    }
    cells = {name: column for name, column in cells.items() if any(column)}
    taken = sum(max(map(_width, [name, *column])) + len(GAP) for name, column in cells.items())
    room = max(NARROWEST, (WIDTH - taken - len(GAP)) // 2)
    rows = [
        [place, " ".join(_fitting(line.before[::-1], room)[::-1]), marked,
         " ".join(_fitting(line.after, room)), *labels]
        for line, place, marked, *labels in zip(found, *cells.values(), strict=True)
    ]  # fmt: skip
    headings = [Heading("Where"), Heading("Before", "right text")]
    headings += columns("text", "Marked", "After", *list(cells)[2:])
    return Table("", headings, rows, notes, quotes=True)


def _labels(labels: list[str] | None) -> str:
    return " ".join(label or UNTAGGED for label in labels or ())


def _width(text: str) -> int:
    return width(harmless(text))


def _fitting(words: list[str], room: int) -> list[str]:
    """The first few words, with an ellipsis in place of a first one that is too long."""
    for count in range(len(words), 0, -1):
        if _width(" ".join(words[:count])) <= room:
            return words[:count]
    return ["..."] if words else []
