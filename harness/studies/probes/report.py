"""The tables and charts of a run of probes."""

from collections.abc import Iterator, Sequence

from ...names import listed
from ...report.blocks import Chart, Errors, Failed, Heading, Opening, Table, columns
from ...report.plots import dots
from ...report.presentable import Report
from ...scoreboard.browser import error_browser
from ...scoreboard.corpus_tables import baseline_notes
from ...scoring.figures import rate
from ...scoring.score import Failure, Score
from ..sources import entwisle_and_powers
from ..study import Study, failed_row
from .findings import BUILT_IN, Miss, ProbeFindings, accuracies

SHOWN_MISSES = 20
QUESTION = 'Does a tagger find a word in a rare role, such as the verb in "They dog his life"?'
ABOUT = (
    "Only the test words are scored. Missed: the right role was not offered. Right: it was, and "
    "no wrong one was."
)
ABOUT_PAIRS = (
    "A pair is a probe and its control, which has the same word in its usual role. Always "
    "giving a word one role gets no pair right."
)


def probe_report(probed: Study[ProbeFindings]) -> Report:
    result, blocks = probed.result, list[Opening | Table | Chart | Errors]()
    answers = (_answer(probed.on(corpus), result.names[corpus]) for corpus in result.by_task())
    blocks.append(Opening(QUESTION, list(filter(None, answers)), entwisle_and_powers("section 3")))
    for corpus, rows in result.by_task().items():
        found, name = probed.on(corpus), result.names[corpus]
        blocks.append(_summary(probed, rows))
        if any(len(row["families"]) > 1 for row in found.values()):
            blocks += [_by_family(found, name), _chart(found, name)]
        if any(row["pairs"] for row in found.values()):
            blocks += _by_pair(found, name)
        for tagger, row in found.items():
            blocks += _misses(row["misses"], f"{tagger} on {name}")
    paired = any(row["pairs"] for row in probed.findings.values())
    blocks.append(error_browser(result, result.scores))
    return result.report_of("Probes", blocks, [ABOUT, ABOUT_PAIRS] if paired else [ABOUT])


def _answer(found: dict[str, ProbeFindings], corpus: str) -> str:
    if not found:
        return ""
    shares = {tagger: row["probes"]["accuracy"] for tagger, row in found.items()}
    best, *others = sorted(shares, key=lambda tagger: -shares[tagger])
    first = f"{best} gets {shares[best]:.2%} of {found[best]['probes']['count']:,} such words right"
    said = f"In {corpus}, {listed([first, *(f'{t} {shares[t]:.2%}' for t in others)])}."
    if controls := found[best]["controls"]:
        said += (
            f" With the same words in their usual roles, {best} gets {controls['accuracy']:.2%}."
        )
    return said


def _summary(probed: Study[ProbeFindings], scores: list[Score | Failure]) -> Table:
    corpus, names = scores[0].corpus, probed.result.names
    kinds = next(map(accuracies, probed.on(corpus).values()), ["Probes right"])
    headings = [Heading("Tagger"), *columns("count", "Probes missed", "Of")]
    headings += [*columns("percent", *kinds, "Rebalanced"), Heading("Tags a word", "number")]
    rows, title = [], names[corpus]
    notes: list[str | Failed] = [*probed.result.failure_notes(corpus)]
    for score in scores:
        if isinstance(score, Failure):
            rows.append(failed_row(names[score.tagger], len(headings)))
            continue
        row = probed.findings[corpus, score.tagger]
        counts = [names[score.tagger], row["probes"]["missed"], row["probes"]["count"]]
        rebalanced = rate(score.rebalanced)
        rows.append([*counts, *accuracies(row).values(), rebalanced, score.tags_per_word])
        title = f"{names[corpus]}: {score.words:,} test words, {score.tagset} tags"
        notes += [f"{names[score.tagger]}: {warning}." for warning in score.warnings]
    notes += {note: None for s in scores if isinstance(s, Score) for note in baseline_notes(s)}
    if corpus == BUILT_IN:
        notes.append("The built-in probes are model-labelled.")
    return Table(title, headings, rows, notes)


def _by_family(found: dict[str, ProbeFindings], corpus: str) -> Table:
    kinds = next(map(accuracies, found.values()))
    rows = [
        [family["name"], family["probes"]["count"], tagger, *map(accuracies(family).get, kinds)]
        for tagger, row in found.items()
        for family in row["families"]
    ]
    headings = [Heading("Family"), Heading("Probes", "count"), Heading("Tagger")]
    rows.sort(key=lambda row: str(row[0]))
    return Table(f"By family: {corpus}", [*headings, *columns("percent", *kinds)], rows)


def _by_pair(found: dict[str, ProbeFindings], corpus: str) -> Iterator[Table]:
    headings = columns("count", "Both", "Control only", "Probe only", "Neither")
    counts = [
        [tagger, pairs["both"], pairs["control_only"], pairs["probe_only"], pairs["neither"]]
        for tagger, row in found.items()
        if (pairs := row["pairs"])
    ]
    title = f"By pair, which of the two is right: {corpus}"
    yield Table(title, [Heading("Tagger"), *headings], counts)

    def both(tags: Sequence[str | None]) -> str:
        return ", ".join(tag or "-" for tag in tags)

    rows = [
        [pair[0]["word"], both(pair[0]["gold"]), *(both(one["said"]) for one in pair)]
        for pair in zip(*(row["by_pair"] for row in found.values()), strict=True)
    ]
    title = f"The tags of each probe and its control: {corpus}"
    yield Table(title, columns("text", "Word", "Gold", *found), rows, detail=True)


def _misses(misses: list[Miss], subject: str) -> Iterator[Table]:
    headings, rows = columns("text", "Sentence", "Gold", "Said"), []
    for miss in misses:
        words = (f"[{w}]" if n == miss["index"] else w for n, w in enumerate(miss["words"]))
        rows.append([" ".join(words), miss["gold"], miss["said"] or "no tag"])
    shown, rest = rows[:SHOWN_MISSES], rows[SHOWN_MISSES:]
    if shown:
        notes = [f"And {len(rest):,} more, which --details lists."] if rest else []
        yield Table(f"Not right: {subject}", headings, shown, notes, quotes=True)
    if rest:
        yield Table(f"Not right: {subject}, continued", headings, rest, detail=True, quotes=True)


def _chart(found: dict[str, ProbeFindings], corpus: str) -> Chart:
    points = [
        (family["name"], tagger, family["probes"]["accuracy"])
        for tagger, row in found.items()
        for family in row["families"]
    ]
    about = "The share of the rare roles that each tagger finds."
    return Chart(f"By family: {corpus}", dots(points, "Probes right"), about)
