"""The tables and charts of a run of probes."""

from collections.abc import Iterator, Sequence

from ...names import how_many, listed
from ...report.blocks import Cells, Chart, Errors, Heading, Opening, Table, columns
from ...report.plots import dots
from ...report.presentable import Report
from ...scoreboard.browser import error_browser
from ...scoreboard.corpus_tables import baseline_notes
from ...scoring.figures import rate
from ...scoring.score import Score
from ..sources import entwisle_and_powers
from ..study import Study, with_failures
from .findings import BUILT_IN, Miss, ProbeFindings, accuracies

SHOWN_MISSES = 20
QUESTION = 'Does a tagger find a word in a rare role, such as the verb in "They dog his life"?'
ABOUT = (
    "Only the test words are scored. Missed: the right role was not offered. Right: it was, and "
    "no wrong one was. Rebalanced is for all the test words, on a scale from the baseline's score "
    "(0%) to perfect (100%)."
)
ABOUT_PAIRS = (
    "A pair is a probe and its control, which has the same word in its usual role. Always "
    "giving a word one role gets no pair right."
)


def probe_report(probed: Study[ProbeFindings]) -> Report:
    result, blocks = probed.result, list[Opening | Table | Chart | Errors]()
    answers = (_answer(probed.on(corpus), result.names[corpus]) for corpus in result.by_task())
    blocks.append(Opening(QUESTION, list(filter(None, answers)), entwisle_and_powers("section 3")))
    for corpus in result.by_task():
        found, name = probed.on(corpus), result.names[corpus]
        blocks.append(_summary(probed, corpus))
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
    words = how_many(found[best]["probes"]["count"], "probe")
    first = f"{best} gets {shares[best]:.2%} of {words} right"
    place = "the built-in English probes" if corpus == BUILT_IN else corpus
    said = f"In {place}, {listed([first, *(f'{t} {shares[t]:.2%}' for t in others)])}."
    if controls := found[best]["controls"]:
        said += (
            f" With the same words in their usual roles, {best} gets {controls['accuracy']:.2%}."
        )
    return said


def _summary(probed: Study[ProbeFindings], corpus: str) -> Table:
    names = probed.result.names

    def cells(score: Score) -> Cells:
        found = probed.findings[corpus, score.tagger]
        return [
            ("Tagger", "text", names[score.tagger]),
            ("Probes missed", "count", found["probes"]["missed"]),
            ("Of", "count", found["probes"]["count"]),
            *((heading, "percent", share) for heading, share in accuracies(found).items()),
            ("Rebalanced", "percent", rate(score.rebalanced)),
            ("Tags a word", "number", score.tags_per_word),
        ]

    scores = [score for score in probed.result.scores if score.corpus == corpus]
    notes = [f"{names[s.tagger]}: {warning}." for s in scores for warning in s.warnings]
    title = names[corpus]
    if scores:
        title += f": {how_many(scores[0].words, 'test word')}, {scores[0].tagset} tags"
        notes += baseline_notes(scores[0])
    if corpus == BUILT_IN:
        notes.append("The built-in probes are model-labelled.")
    return with_failures(Table.of(title, map(cells, scores), notes), probed.result, corpus)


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
    about = "The share of each family's probes that each tagger gets right."
    return Chart(f"By family: {corpus}", dots(points, "Probes right"), about)
