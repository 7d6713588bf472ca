"""The tables of a scoring run."""

from collections.abc import Iterator
from typing import Any

from ..names import counted, shorten
from ..options import GROUPINGS
from ..report.blocks import Failed, Heading, Table, columns
from ..scoring.counts import Outcomes
from ..scoring.figures import RATES, Rates, rate
from ..scoring.score import Comparison, Failure, Score
from .board import Scoreboard, ranked
from .breakdown_tables import breakdown_tables


def corpus_tables(board: Scoreboard, rows: list[Score | Failure]) -> list[Table]:
    """The ranking on one corpus, then more figures and the tests."""
    scores, tests = ranked(rows), [t for t in board.comparisons if t.corpus == rows[0].corpus]
    tables = [_main(board, rows, tests)]
    tables += [_more(scores, board.names)] if scores else []
    return [*tables, _tests(tests, board.names)] if tests else tables


def zero_level_tables(board: Scoreboard) -> list[Table]:
    names = board.names
    rates = columns("percent", "Zero level", "Missing role", "Wrong extra", "Untagged")
    figures = [Heading("Words", "count"), *rates]

    def cells(words: int, counts: Outcomes, zero: Rates[float] | None) -> list[float | None]:
        return [words, *(rate(zero, name) for name in RATES), zero and counts["untagged"] / words]

    rows = [
        [names[s.corpus], *cells(s.words, s.counts, s.zero_level), rate(s.intervals["zero_level"])]
        for s in board.scores
    ]
    title = f"Zero levels of {names[board.results[0].tagger]}"
    if tagsets := ", ".join(dict.fromkeys(score.tagset for score in board.scores)):
        title += f", in {tagsets} tags"
    headings = [Heading("Corpus"), *figures, Heading("Zero level's 95% interval", "interval")]
    tables = [Table(title, headings, rows, board.failure_notes())]
    for score in board.scores:
        for key in (key for key in GROUPINGS if key in board.settings["by"]):
            groups = score.breakdowns[key]
            rows = [[g["name"], *cells(g["words"], g["counts"], g["zero_level"])] for g in groups]
            tables.append(
                Table(f"{names[score.corpus]} by {key}", [Heading(key.title()), *figures], rows)
            )
        tables += breakdown_tables(score, names[score.corpus], ())
    return tables


def _main(board: Scoreboard, rows: list[Score | Failure], tests: list[Comparison]) -> Table:
    scores, names = ranked(rows), board.names
    notes: list[str | Failed] = [*board.failure_notes(rows[0].corpus)]
    notes += (note for row in rows if isinstance(row, Score) for note in _remarks(row, names))
    if ties := [f"{names[t.first]} and {names[t.second]}" for t in tests if not t.significant]:
        notes.append(f"No significant difference between: {'; '.join(ties)}.")
    elif tests:
        notes.append("Every difference between these taggers is significant.")
    if not scores:
        return Table(names[rows[0].corpus], [], [], notes)
    first, zero = scores[0], scores[0].zero_level
    size = f"{counted(first.words, 'word')}, {counted(first.sentences, 'sentence')}"
    title = f"{names[first.corpus]}: {size}, {first.tagset} tags"
    headings = [
        Heading("Tagger"),
        Heading("Rebalanced", "percent"),
        Heading("95% interval", "interval"),
        Heading("Accuracy", "percent"),
        Heading("Missing role", "percent"),
        Heading("vs base", "multiple"),
        Heading("Wrong extra", "percent"),
        Heading("vs base", "multiple"),
    ]
    cells: list[list[Any]] = [
        [
            names[score.tagger],
            rate(score.rebalanced),
            rate(score.intervals["rebalanced"]) if zero else score.intervals["accuracy"],
            score.accuracy,
            score.missing_role,
            rate(score.rebalanced, "missing_role"),
            score.wrong_extra,
            rate(score.rebalanced, "wrong_extra"),
        ]
        for score in scores
    ]
    failed = ["failed", None, None] if zero else [None, None, "failed"]
    cells += [[names[r.tagger], *failed, *[None] * 4] for r in rows if isinstance(r, Failure)]
    if zero is None:
        kept = [0, 3, 2, 4, 6]
        return Table(
            title, [headings[n] for n in kept], [[row[n] for n in kept] for row in cells], notes
        )
    level = (
        f"Zero level ({shorten(first.baseline or '')}): {zero['accuracy']:.2%}, with "
        f"{zero['missing_role']:.2%} missing role, {zero['wrong_extra']:.2%} wrong extra and "
        f"{zero['untagged']:.2%} untagged."
    )
    return Table(title, headings, cells, [level, *notes])


def _remarks(row: Score, names: dict[str, str]) -> Iterator[str]:
    name, alignment = names[row.tagger], row.alignment
    yield from (f"{name}: {warning}." for warning in row.warnings)
    if lost := alignment["unaligned"]:
        yield (
            f"{name}: {lost:,} of the gold words ({lost / row.words:.2%}) had no match among its "
            "own, and so no tag. On the rest it scores "
            f"{alignment['aligned_accuracy'] or 0:.2%}."
        )
    if own := row.own_tagset:
        ceiling = own["bridge_ceiling"]
        bridge = (
            f" Perfect {own['tagset']} tags score {ceiling:.2%} through the bridge."
            if ceiling
            else ""
        )
        yield f"{name}: {own['accuracy']:.2%} in its own {own['tagset']} tags.{bridge}"


def _more(scores: list[Score], names: dict[str, str]) -> Table:
    headings = [
        Heading("Tagger"),
        *columns("percent", "Hard words", "Whole sentences"),
        Heading("Tags a word", "number"),
        Heading("Words a second", "count"),
        Heading("Version"),
    ]
    rows = [
        [
            names[s.tagger],
            s.hard_accuracy,
            s.sentence_accuracy,
            s.tags_per_word,
            s.words_per_second,
            s.version,
        ]
        for s in scores
    ]
    # Files of predictions have no speed or version to tell.
    only_files = not any(score.words_per_second for score in scores)
    notes = (
        ["Hard words: accuracy on just the words that the baseline does not get right."]
        if scores[0].zero_level
        else []
    )
    return Table(f"More on {names[scores[0].corpus]}", headings, rows, notes, detail=only_files)


def _tests(tests: list[Comparison], names: dict[str, str]) -> Table:
    headings = [
        *columns("text", "Better", "Worse"),
        Heading("Difference", "percent"),
        Heading("p", "p"),
        Heading("Significant"),
    ]
    rows = [
        [
            *(names[name] for name in (t.first, t.second)[:: 1 if t.difference >= 0 else -1]),
            abs(t.difference),
            t.holm_p_value,
            "yes" if t.significant else "no",
        ]
        for t in tests
    ]
    title = f"Differences in accuracy on {names[tests[0].corpus]} (paired tests, Holm's correction)"
    return Table(title, headings, rows, detail=True)
