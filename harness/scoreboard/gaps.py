"""The gap between two taggers, as tables."""

from collections.abc import Iterator, Sequence

from ..names import counted
from ..report.blocks import Cell, Table
from ..scoring.contrast import in_words
from ..scoring.gaps import Gap, Part
from ..scoring.units import explanation

SHOWN = 5
NET = "Net is how many more words the first tagger gets right than the second."
_KINDS = {"tags": "gold tag", "confusions": "confusion", "words": "word"}


def gap_table(gap: Gap, task: str, first: str, second: str) -> Table:
    """Who gets how many words right, and the test."""
    counts = {
        f"Only {first}": gap.only_first, f"Only {second}": gap.only_second,
        "Both": gap.both, "Neither": gap.neither,
    }  # fmt: skip
    rows: list[list[Cell]] = [
        [("Right", "text", who), ("Words", "count", size), ("Share", "percent", size / gap.words)]
        for who, size in counts.items()
    ]
    ours, theirs = ((gap.both + only) / gap.words for only in (gap.only_first, gap.only_second))
    verdict = f"{ours:.2%} against {theirs:.2%}: {in_words(gap.difference, gap.p_value)}."
    title = f"{first} against {second} on {task}: {counted(gap.words, 'word')}"
    return Table.of(title, rows, [verdict, explanation(gap.sampling)])


def part_tables(gap: Gap, task: str, kinds: Sequence[str] = tuple(_KINDS)) -> Iterator[Table]:
    """The largest parts of each kind with an example each, and the rest as a detail."""
    for kind in kinds:
        if parts := gap.breakdowns[kind]:
            title = f"The gap on {task}, by {_KINDS[kind]}"
            yield Table.of(title, ([*_row(part)] for part in parts[:SHOWN]), quotes=True)
        if rest := parts[SHOWN:]:
            rows = ([*_row(part)] for part in rest)
            yield Table.of(f"{title}: smaller parts", rows, detail=True, quotes=True)


def _row(part: Part) -> Iterator[Cell]:
    if "word" in part:
        yield "Word", "text", part["word"]
    else:
        yield "Gold", "text", part["gold"]
    if "predicted" in part:
        yield "Wrong tag", "text", part["predicted"] or None
    yield "Net", "count", part["net"]
    yield "Only first", "count", part["only_first"]
    yield "Only second", "count", part["only_second"]
    yield "Where", "text", part["examples"][0]["place"]
    yield "Example", "text", part["examples"][0]["text"]
