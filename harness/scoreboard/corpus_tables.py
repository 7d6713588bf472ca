"""The tables that rank the taggers on one corpus, and the notes under them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..files.read_as import describe
from ..names import how_many, shorten
from ..options import UPOS
from ..report.blocks import Cell, Cells, Failed, Table
from ..scoring.figures import rate
from ..scoring.gold import partly_labelled
from ..scoring.score import Comparison, Failure, Score
from ..scoring.units import explanation
from .board import Scoreboard, ranked

MULTIPLES = "'vs base' is that error rate as a multiple of the baseline's, so lower is better."


def corpus_tables(board: Scoreboard, rows: list[Score | Failure]) -> list[Table]:
    """The ranking on one corpus, then more figures and the tests."""
    scores, tests = ranked(rows), [t for t in board.comparisons if t.task == rows[0].task]
    tables = [_main(board, rows, tests)]
    tables += [_more(scores, board.names)] if scores else []
    return [*tables, _tests(tests, board.names)] if tests else tables


def _main(board: Scoreboard, rows: list[Score | Failure], tests: list[Comparison]) -> Table:
    scores, names = ranked(rows), board.names
    notes: list[str | Failed] = [*board.failure_notes(rows[0].task)]
    notes += (note for row in rows if isinstance(row, Score) for note in _remarks(row, names))
    tests = [test for test in tests if test.p_value is not None]
    if ties := [f"{names[t.first]} and {names[t.second]}" for t in tests if not t.significant]:
        notes.append(f"No significant difference between: {'; '.join(ties)}.")
    elif tests:
        notes.append("Every difference between these taggers is significant.")
    if not scores:
        return Table(names[rows[0].task], [], [], notes)
    first, zero = scores[0], scores[0].zero_level
    size = f"{how_many(first.words, 'word')}, {how_many(first.sentences, 'sentence')}"
    title = f"{names[first.task]}: {size}"
    if first.layer == UPOS:
        title += f", {first.tagset} tags"
    if partly := partly_labelled(first.labels):
        title += f"; {partly}"
    if first.sampling:
        notes.append(explanation(first.sampling))
    notes += reading_notes(scores, names)
    if zero:
        level = (
            f"Zero level ({shorten(first.baseline or '')}): {zero['accuracy']:.2%}, with "
            f"{zero['missing_role']:.2%} missing role, {zero['wrong_extra']:.2%} wrong extra and "
            f"{zero['untagged']:.2%} untagged."
        )
        notes.insert(0, level)
    table = Table.of(title, ([*_ranking_row(s, names, scores)] for s in scores), notes)
    blanks = [None] * (len(table.headings) - 2)
    failed = ([names[row.tagger], "failed", *blanks] for row in rows if isinstance(row, Failure))
    return replace(table, rows=[*table.rows, *failed])


def reading_notes(scores: list[Score], names: dict[str, str]) -> list[str]:
    """How the files behind some scores were read. Those that were read alike share a note."""
    said = [(shorten(s.corpus), s.read_as["gold"]) for s in scores if s.read_as]
    said += [(names[s.tagger], s.read_as["prediction"]) for s in scores if s.read_as]
    files: dict[str, dict[str, None]] = {}
    for name, found in said:
        if found["format"]:
            files.setdefault(describe(found), {})[name] = None
    return [f"Read {', '.join(named)} as {how}." for how, named in files.items()]


def baseline_notes(score: Score) -> list[str]:
    return [f"Baseline: {shorten(score.baseline)}."] if score.baseline else []


def has_two_errors(scores: Sequence[Score]) -> bool:
    """Whether the two error rates can differ. They cannot if every word gets just one tag."""
    return any(score.counts["extra"] or score.counts["untagged"] for score in scores)


def _ranking_row(score: Score, names: dict[str, str], scores: list[Score]) -> Iterator[Cell]:
    yield "Tagger", "text", names[score.tagger]
    if score.zero_level:
        yield "Rebalanced", "percent", rate(score.rebalanced)
        yield "95% interval", "interval", rate(score.intervals["rebalanced"])
    yield "Accuracy", "percent", score.accuracy
    if any(other.seeds for other in scores):
        yield "SD", "percent", score.seeds and score.seeds["accuracy_sd"]
    yield "95% interval", "interval", score.intervals["accuracy"]
    if score.macro_f1 is not None:
        yield "Macro F1", "percent", score.macro_f1
    if has_two_errors(scores):
        yield "Missing role", "percent", score.missing_role
        yield "Wrong extra", "percent", score.wrong_extra


def warnings_of(rows: Sequence[Score], name: str) -> Iterator[str]:
    """The warnings on one tagger's layers of a corpus. Even the overview shows these."""
    first, one_layer = rows[0], len(rows) == 1
    for row in rows:
        own = [line for line in row.warnings if row is first or line not in first.warnings]
        yield from (f"{name}{'' if row is first else f', {row.layer}'}: {line}." for line in own)
    if lost := first.alignment["unaligned"]:
        rest = f" On the rest it scores {first.alignment['aligned_accuracy'] or 0:.2%}."
        f1 = (
            f"{row.alignment['tag_f1']:.2%}{'' if one_layer else f' for {row.layer}'}"
            for row in rows
        )
        yield (
            f"{name}: {lost:,.0f} of the gold words ({lost / first.words:.2%}) had no match among "
            f"its own, and so no tag.{rest if one_layer else ''} Its F1, as udeval gives it, is "
            f"{', '.join(f1)}."
        )


def _remarks(row: Score, names: dict[str, str]) -> Iterator[str]:
    name = names[row.tagger]
    yield from warnings_of([row], name)
    if row.seeds:
        yield (
            f"{name} is the mean of {row.seeds['count']} seeds. Its intervals and tests allow for "
            "them; its errors by tag and by word are those of the first."
        )
    if own := row.own_tagset:
        remark = f"{name}: {own['accuracy']:.2%} in its own {own['tagset']} tags."
        if ceiling := own["bridge_ceiling"]:
            remark += f" Perfect {own['tagset']} tags score {ceiling:.2%} through the bridge."
        yield remark


def _more(scores: list[Score], names: dict[str, str]) -> Table:
    has_multiples = bool(scores[0].zero_level) and has_two_errors(scores)

    def row(score: Score) -> Iterator[Cell]:
        yield "Tagger", "text", names[score.tagger]
        if has_multiples:
            yield "Missing vs base", "multiple", rate(score.rebalanced, "missing_role")
            yield "Extra vs base", "multiple", rate(score.rebalanced, "wrong_extra")
        yield "Hard words", "percent", score.hard_accuracy
        yield "Whole sentences", "percent", score.sentence_accuracy
        yield "Tags a word", "number", score.tags_per_word
        yield "Words a second", "count", score.words_per_second
        yield "Version", "text", score.version

    # Files of predictions have no speed or version to tell.
    is_dull = not has_multiples and not any(score.words_per_second for score in scores)
    baseline = shorten(scores[0].baseline or "")
    hard = (
        f"Hard words: accuracy on just the words that the baseline, {baseline}, does not get right."
    )
    notes = [hard] if scores[0].zero_level else []
    notes += [MULTIPLES] if has_multiples else []
    title = f"More on {names[scores[0].task]}"
    return Table.of(title, ([*row(score)] for score in scores), notes, detail=is_dull)


def _tests(tests: list[Comparison], names: dict[str, str]) -> Table:
    def row(test: Comparison) -> Cells:
        verdict = "yes" if test.significant else "no"
        return [
            ("Better", "text", names[test.first if test.difference >= 0 else test.second]),
            ("Worse", "text", names[test.second if test.difference >= 0 else test.first]),
            ("Difference", "percent", abs(test.difference)),
            ("p", "p", test.holm_p_value),
            ("Significant", "text", None if test.p_value is None else verdict),
        ]

    title = f"Differences in accuracy on {names[tests[0].task]} (paired tests, Holm's correction)"
    return Table.of(title, map(row, tests), detail=True)
