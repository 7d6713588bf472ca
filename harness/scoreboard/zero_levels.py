"""The tables of `obvious baseline`, and of the rules that a derived baseline found."""

from collections.abc import Iterator, Mapping

from ..files.read_as import describe
from ..names import shorten
from ..options import GROUPINGS
from ..report.blocks import Cell, Failed, Table, columns
from ..scoring.counts import Outcomes
from ..scoring.figures import Rates, rate
from ..scoring.gold import partly_labelled
from ..scoring.score import Score
from ..scoring.units import explanation
from .board import Scoreboard
from .corpus_tables import baseline_notes, reading_notes
from .error_tables import error_tables

GAP = (
    "Derived is the zero level of rules from the corpus itself. Far above that of obvious, it "
    "shows a repetitive corpus."
)


def zero_level_tables(board: Scoreboard, derived: Mapping[str, float]) -> list[Table]:
    """`derived` has that baseline's level for the corpora where it is shown beside obvious."""
    names = board.names

    def row(score: Score) -> Iterator[Cell]:
        yield "Corpus", "text", names[score.task]
        yield "Baseline", "text", score.baseline and names[score.baseline]
        words, level, *errors = _cells(score.words, score.counts, score.zero_level)
        yield from (words, level)
        if derived:
            yield "Derived", "percent", derived.get(score.task)
        yield from errors
        yield "95% interval", "interval", rate(score.intervals["zero_level"])

    tagsets = ", ".join(dict.fromkeys(score.tagset for score in board.scores))
    title = f"Zero levels, in {tagsets} tags" if tagsets else "Zero levels"
    notes: list[str | Failed] = [*board.failure_notes(), *([GAP] if derived else [])]
    if len(board.scores) == 1:
        [score] = board.scores
        notes += [f"{partly}." for partly in [partly_labelled(score.labels)] if partly]
        notes += [explanation(score.sampling)] if score.sampling and score.zero_level else []
        notes += reading_notes([score], names)
    tables = [Table.of(title, ([*row(score)] for score in board.scores), notes)]
    if len(board.scores) > 1:
        tables.append(Table.of("The corpora", (_corpus(s, names) for s in board.scores)))
    for score in (score for score in board.scores if score.zero_level):
        for key in (key for key in GROUPINGS if key in board.settings["by"]):
            rows = (
                [
                    (key.title(), "text", g["name"]),
                    *_cells(g["words"], g["counts"], g["zero_level"]),
                ]
                for g in score.breakdowns[key]
            )
            tables.append(Table.of(f"{names[score.task]} by {key}", rows, baseline_notes(score)))
        tables += error_tables(score, names[score.task], ["known"])
    return tables


def _corpus(score: Score, names: Mapping[str, str]) -> list[Cell]:
    read = score.read_as and score.read_as["gold"]
    about = [describe(read) if read and read["format"] else "", partly_labelled(score.labels)]
    units = score.sampling
    return [
        ("Corpus", "text", names[score.task]),
        ("Read as", "text", "; ".join(filter(None, about)) or None),
        (
            "Interval rests on",
            "text",
            f"{units['count']:,} {units['unit']}"
            if units and units["count"]
            else "too little text",
        ),
    ]


def _cells(words: int, counts: Outcomes, zero: Rates[float] | None) -> list[Cell]:
    return [
        ("Words", "count", words),
        ("Zero level", "percent", rate(zero)),
        ("Missing role", "percent", rate(zero, "missing_role")),
        ("Wrong extra", "percent", rate(zero, "wrong_extra")),
        ("Untagged", "percent", zero and counts["untagged"] / words),
    ]


def derived_tables(board: Scoreboard) -> Iterator[Table]:
    headings = columns("text", "Rule", "Match", "Set", "Why", "Words")
    for corpus, rules in board.derived_rules.items():
        rows = [[r["id"], r["match"], r["set"], r["why"], " ".join(r["words"])] for r in rules]
        title = f"The derived rules of {board.names.get(corpus, shorten(corpus))}"
        note = "To edit them: obvious rules new FILE --from derived:CORPUS"
        yield Table(title, headings, rows, [note], detail=True)
