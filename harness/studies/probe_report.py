"""The tables and charts of a run of probes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..report.base import Chart, Heading, Report, Table
from ..report.score_charts import dots
from ..report.scores import brief_names
from ..scoring.result import Failure
from .common import Study, failed_row, failure_notes, study_report

BUILT_IN = "built-in probes"
SHOWN_MISSES = 20
ABOUT = (
    "Only the test words are scored. Missed: the right role was not offered. Right: it was, and "
    "no wrong one was."
)
ABOUT_PAIRS = (
    "A pair is a probe and its control, which has the same word in its usual role. Always "
    "giving a word one role gets no pair right."
)


def probe_report(probed: Study) -> Report:
    result, tables, charts = probed.result, list[Table](), list[Chart]()
    names = brief_names(result)
    for corpus in dict.fromkeys(row.corpus for row in result.results):
        found = {names[tagger]: row for tagger, row in probed.on(corpus).items()}
        tables.append(_summary(probed, corpus, names))
        if any(len(row["families"]) > 1 for row in found.values()):
            tables.append(_by_family(found, names[corpus]))
            charts.append(_chart(found, names[corpus]))
        if any(row["pairs"] for row in found.values()):
            tables += _by_pair(found, names[corpus])
        for tagger, row in found.items():
            tables += _misses(row["misses"], f"{tagger} on {names[corpus]}")
    paired = any(row["pairs"] for row in probed.findings.values())
    about = [ABOUT, ABOUT_PAIRS] if paired else [ABOUT]
    report = study_report("Probes", result, probed.to_dict(), tables, about, charts)
    return replace(report, origin=result)


def _summary(probed: Study, corpus: str, names: dict[str, str]) -> Table:
    result = probed.result
    found = probed.on(corpus)
    kinds = ["probes"]
    if any(row["pairs"] for row in found.values()):
        kinds += ["controls", "pairs"]
    headings = [
        Heading("Tagger"),
        Heading("Probes missed", "count"),
        Heading("Of", "count"),
        *(Heading(f"{kind.title()} right", "percent") for kind in kinds),
        Heading("Rebalanced", "percent"),
        Heading("Tags a word", "number"),
    ]
    rows, title, notes = [], names[corpus], failure_notes(result, corpus)
    for score in (row for row in result.results if row.corpus == corpus):
        if isinstance(score, Failure):
            rows.append(failed_row(names[score.tagger], len(headings)))
            continue
        row = found[score.tagger]
        rows.append(
            [
                names[score.tagger],
                row["probes"]["missed"],
                row["probes"]["count"],
                *(row[kind]["accuracy"] for kind in kinds),
                score.rebalanced and score.rebalanced["accuracy"],
                score.tags_per_word,
            ]
        )
        title = f"{names[corpus]}: {score.words:,} test words, {score.tagset} tags"
        notes += [f"{names[score.tagger]}: {warning}." for warning in score.warnings]
    if corpus == BUILT_IN:
        notes.append("The built-in probes are model-labelled.")
    return Table(title, headings, rows, notes)


def _by_family(found: dict[str, dict[str, Any]], corpus: str) -> Table:
    kinds = [k for k in ("probes", "controls", "pairs") if any(row[k] for row in found.values())]
    rows = [
        [
            family["name"],
            family["probes"]["count"],
            tagger,
            *(family[kind] and family[kind]["accuracy"] for kind in kinds),
        ]
        for tagger, row in found.items()
        for family in row["families"]
    ]
    headings = [Heading("Family"), Heading("Probes", "count"), Heading("Tagger")]
    headings += [Heading(f"{kind.title()} right", "percent") for kind in kinds]
    return Table(f"By family: {corpus}", headings, sorted(rows, key=lambda row: row[0]))


def _by_pair(found: dict[str, dict[str, Any]], corpus: str) -> Iterator[Table]:
    kinds = ("both", "control_only", "probe_only", "neither")
    yield Table(
        f"By pair, which of the two is right: {corpus}",
        [Heading("Tagger"), *(Heading(k.replace("_", " ").capitalize(), "count") for k in kinds)],
        [[tagger, *map(row["pairs"].get, kinds)] for tagger, row in found.items()],
    )

    def both(tags: list[str | None]) -> str:
        return ", ".join(tag or "-" for tag in tags)

    yield Table(
        f"The tags of each probe and its control: {corpus}",
        list(map(Heading, ["Word", "Gold", *found])),
        [
            [pair[0]["word"], both(pair[0]["gold"]), *(both(one["said"]) for one in pair)]
            for pair in zip(*(row["by_pair"] for row in found.values()), strict=True)
        ],
        detail=True,
    )


def _misses(misses: list[dict[str, Any]], subject: str) -> Iterator[Table]:
    headings = [Heading("Sentence"), Heading("Gold"), Heading("Said")]
    rows = [
        [
            " ".join(f"[{w}]" if n == miss["index"] else w for n, w in enumerate(miss["words"])),
            miss["gold"],
            miss["said"] or "no tag",
        ]
        for miss in misses
    ]
    shown, rest = rows[:SHOWN_MISSES], rows[SHOWN_MISSES:]
    if shown:
        notes = [f"And {len(rest):,} more, which --details lists."] if rest else []
        yield Table(f"Not right: {subject}", headings, shown, notes, quotes=True)
    if rest:
        yield Table(f"Not right: {subject}, continued", headings, rest, detail=True, quotes=True)


def _chart(found: dict[str, dict[str, Any]], corpus: str) -> Chart:
    points = [
        (family["name"], tagger, family["probes"]["accuracy"])
        for tagger, row in found.items()
        for family in row["families"]
    ]
    about = "The share of the rare roles that each tagger finds."
    return Chart(f"By family: {corpus}", dots(points, list(found), "Probes right"), about)
