"""The tables of a scoring run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..scoring.result import Comparison, Failure, Result, Score
from ..support.names import short_names, shorten
from .base import Heading, Report, Section, Table
from .breakdown_tables import GROUP_TITLES, breakdown_tables, dig

REBALANCED = (
    "Rebalanced is the share of the work above the zero level that a tagger does: 0% is no better "
    "than the baseline, and 100% is perfect."
)
ERRORS = (
    "Missing role: the right tag was not offered. Wrong extra: a wrong tag was. "
    "'vs base' is that rate as a multiple of the baseline's, so lower is better."
)
ZERO_LEVEL = (
    "The zero level is the share of words that the baseline gets right. A tagger earns credit "
    "only above it. An untagged word is no wrong extra, which flatters that rate."
)


@dataclass(frozen=True, repr=False)
class ScoresReport(Report):
    """Its charts and flat table are made only when asked for, so that a plain run stays quick."""

    origin: Result = field(default_factory=Result, compare=False)
    zero_levels: bool = False

    def shown_scores(self) -> list[Score]:
        """Where the baseline does not suit a corpus, its score there is no zero level."""
        return [score for score in self.origin.scores if score.zero_level or not self.zero_levels]

    def sections(self) -> list[Section]:
        from .score_sections import sections

        return sections(self)

    def main_tables(self) -> list[Table]:
        from .score_records import records

        return [records(self.origin, self.sentences)]


def brief_names(result: Result) -> dict[str, str]:
    return short_names([name for row in result.results for name in (row.corpus, row.tagger)])


def ranked(scores: Sequence[Score]) -> list[Score]:
    """On one corpus, accuracy gives the same order as rebalanced accuracy."""
    return sorted(scores, key=lambda score: -score.accuracy)


def scores_report(result: Result, by: Sequence[str] = ()) -> Report:
    names = brief_names(result)
    tables: list[Table] = []
    for corpus in dict.fromkeys(row.corpus for row in result.results):
        rows = [row for row in result.results if row.corpus == corpus]
        scores = [row for row in rows if isinstance(row, Score)]
        tests = [test for test in result.comparisons if test.corpus == corpus]
        main = [_main(rows, tests, names)]
        main += [_more(scores, names)] if scores else []
        main += [_tests(tests, names)] if tests else []
        tables += [replace(table, corpus=corpus) for table in main]
        for score in scores:
            tables += breakdown_tables(score, f"{names[score.tagger]} on {names[corpus]}", by)
    has_zero = any(score.zero_level for score in result.scores)
    return _report(
        "Taggers against the zero level", result, tables, [REBALANCED, ERRORS] if has_zero else []
    )


def baseline_report(result: Result, by: Sequence[str] = ()) -> Report:
    """For a run in which the only tagger is the baseline."""
    names = brief_names(result)
    columns = [
        Heading("Words", "count"),
        Heading("Zero level", "percent"),
        *(Heading(name, "percent") for name in ("Missing role", "Wrong extra", "Untagged")),
    ]

    def cells(found: dict[str, Any]) -> list[Any]:
        zero = found["zero_level"] or {}
        untagged = found["counts"]["untagged"] / found["words"] if zero else None
        return [
            found["words"],
            *map(zero.get, ("accuracy", "missing_role", "wrong_extra")),
            untagged,
        ]

    rows = [
        [names[score.corpus], *cells(vars(score)), dig(score.intervals, "zero_level", "accuracy")]
        for score in result.scores
    ]
    first = result.results[0]
    title = f"Zero levels of {names[first.tagger]}"
    if tagsets := ", ".join(dict.fromkeys(score.tagset for score in result.scores)):
        title += f", in {tagsets} tags"
    headings = [Heading("Corpus"), *columns, Heading("Zero level's 95% interval", "interval")]
    tables = [Table(title, headings, rows, [failure_note(row, names) for row in result.failures])]
    for score in result.scores:
        for key in by:
            groups = [[group["name"], *cells(group)] for group in score.breakdowns[key]]
            tables.append(
                Table(
                    f"{names[score.corpus]} by {key}",
                    [Heading(GROUP_TITLES[key]), *columns],
                    groups,
                )
            )
        tables += breakdown_tables(score, names[score.corpus], ())
    return replace(_report("Zero levels", result, tables, [ZERO_LEVEL]), zero_levels=True)


def _report(
    title: str, result: Result, tables: list[Table], explanations: list[str]
) -> ScoresReport:
    return ScoresReport(
        title, result.to_dict(), tables, explanations, result.notes, result.signature,
        failed=bool(result.failures), origin=result, command=result.command,
    )  # fmt: skip


def _main(rows: list[Score | Failure], tests: list[Comparison], names: dict[str, str]) -> Table:
    scores = [row for row in rows if isinstance(row, Score)]
    notes = [note for row in rows for note in _remarks(row, names)]
    if ties := [f"{names[t.first]} and {names[t.second]}" for t in tests if not t.significant]:
        notes.append(f"No significant difference between: {'; '.join(ties)}.")
    elif tests:
        notes.append("Every difference between these taggers is significant.")
    if not scores:
        return Table(names[rows[0].corpus], [], [], notes)
    first, zero = scores[0], scores[0].zero_level
    counts = {"word": first.words, "sentence": first.sentences}
    size = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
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
            dig(score.rebalanced, "accuracy"),
            dig(score.intervals, *(["rebalanced"] if zero else []), "accuracy"),
            score.accuracy,
            score.missing_role,
            dig(score.rebalanced, "missing_role"),
            score.wrong_extra,
            dig(score.rebalanced, "wrong_extra"),
        ]
        for score in ranked(scores)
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


def failure_note(failure: Failure, names: dict[str, str]) -> str:
    return f"{names[failure.tagger]} failed: {failure.error}"


def _remarks(row: Score | Failure, names: dict[str, str]) -> Iterator[str]:
    if isinstance(row, Failure):
        yield failure_note(row, names)
        return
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
        Heading("Hard words", "percent"),
        Heading("Whole sentences", "percent"),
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
        for s in ranked(scores)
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
        Heading("Better"),
        Heading("Worse"),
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
