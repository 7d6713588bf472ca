"""The gap between two taggers, as tables and a chart."""

from collections.abc import Iterator, Sequence

from ..names import how_many
from ..report.blocks import Cell, Chart, Table
from ..report.plots import opposed_bars
from ..scoring.contrast import in_words
from ..scoring.gaps import Gap, Part
from ..scoring.units import explanation
from .browser import NO_TAG, address

Pair = tuple[str, str]
SHOWN = 5
DRAWN = 12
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
    title = f"{first} against {second} on {task}: {how_many(gap.words, 'word')}"
    links = {
        (n, 1): address(corpus=task, tagger=first, rival=second, show=show)
        for n, show in enumerate(("won", "lost", "both", "neither"))
    }
    return Table.of(title, rows, [verdict, explanation(gap.sampling)], links=links)


def gap_chart(gap: Gap, task: str, first: str, second: str) -> Iterator[Chart]:
    if parts := gap.breakdowns["tags"][:DRAWN]:
        rows = [(part["gold"], part["only_first"], part["only_second"]) for part in parts]
        about = "The gold tags that add most to the gap, either way."
        yield Chart(f"Where they differ on {task}", opposed_bars(rows, first, second), about)


def part_tables(
    gap: Gap, task: str, kinds: Sequence[str] = tuple(_KINDS), pair: Pair | None = None
) -> Iterator[Table]:
    """The largest parts of each kind with an example each, and the rest as a detail.

    With the names of the `pair`, each count leads to its sentences.
    """

    def table(title: str, parts: list[Part], detail: bool) -> Table:
        rows = [[*_row(part)] for part in parts]
        names = [name for name, _, _ in rows[0]]
        links = {
            (n, names.index(column)): _address(part, task, *taggers)
            for n, part in enumerate(parts)
            for column, taggers in (("Only first", pair), ("Only second", pair and pair[::-1]))
            if taggers
        }
        return Table.of(title, rows, detail=detail, quotes=True, links=links)

    for kind in kinds:
        title = f"The gap on {task}, by {_KINDS[kind]}"
        if parts := gap.breakdowns[kind]:
            yield table(title, parts[:SHOWN], False)
        if rest := parts[SHOWN:]:
            yield table(f"{title}: smaller parts", rest, True)


def _address(part: Part, task: str, right: str, wrong: str) -> str:
    """That of the words of a part which only one tagger gets right."""
    view = {"word": part["word"], "case": "1"} if "word" in part else {"gold": part["gold"]}
    if "predicted" in part:
        view["given"] = part["predicted"] or NO_TAG
    return address("reading", corpus=task, tagger=wrong, rival=right, show="lost", **view)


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
