"""The tables and chart of sieving."""

from collections.abc import Iterator

from ...report.blocks import Chart, Heading, Table, columns
from ...report.presentable import Report
from ..probes.findings import accuracies
from ..study import Study, failure_tables
from .steps import ENOUGH_USES, Sieve, Sieved

ABOUT = (
    f"Each word seen at least {ENOUGH_USES} times loses the roles that have less than the given "
    "share of its uses. If the tagger offered only those, the word gets its commonest role."
)


def sieve_report(sieved: Study[Sieved]) -> Report:
    result, names = sieved.result, sieved.result.names
    found = {
        (names[row.tagger], names[row.corpus]): finding["sieve"]
        for row in result.scores
        if (finding := sieved.findings.get((row.corpus, row.tagger)))
    }
    tables = [_table(" on ".join(subject), finding) for subject, finding in found.items()]
    about = [ABOUT, *dict.fromkeys(_sources(sieved, names))]
    charts = [_chart(found)] if found else []
    return result.report_of(
        "Sieving rare roles", [*tables, *failure_tables(result), *charts], about
    )


def _sources(sieved: Study[Sieved], names: dict[str, str]) -> Iterator[str]:
    for (corpus, _), finding in sieved.findings.items():
        if (source := finding["sieve"]["counted_in"]) == corpus:
            yield (
                "The uses are counted in the scored corpus itself, as the paper supposes, which "
                "flatters the sieve. --train CORPUS counts them elsewhere."
            )
        else:
            yield f"The uses are counted in {names.get(source, source)}."


def _table(subject: str, finding: Sieve) -> Table:
    steps = finding["meshes"]
    headings = [
        Heading("Roles removed"),
        Heading("Corpus accuracy", "percent"),
        Heading("p of change", "p"),
    ]
    headings += columns("percent", *accuracies(steps[0]))
    rows = [
        [
            f"under {s['mesh']:.0%}" if s["mesh"] else "none",
            s["accuracy"],
            s["p_value"],
            *accuracies(s).values(),
        ]
        for s in steps
    ]
    corpus = "rises" if finding["corpus_rises"] else "does not rise significantly"
    probes = "falls" if finding["probes_fall"] else "does not fall significantly"
    verdict = (
        f"At the best sieve (under {finding['best_mesh']:.0%}) the corpus score {corpus} "
        f"({100 * finding['corpus_change']:+.2f} points), and the probe score {probes} "
        f"({100 * finding['probes_change']:+.2f} points)."
    )
    return Table(f"Sieving {subject}", headings, rows, [verdict])


def _chart(found: dict[tuple[str, str], Sieve]) -> Chart:
    several = len({corpus for _, corpus in found}) > 1
    values = [
        {
            "subject": f"{tagger} on {corpus}" if several else tagger,
            "mesh": row["mesh"],
            "corpus": 100 * (row["accuracy"] - steps[0]["accuracy"]),
            "probes": 100 * (row["probes"]["accuracy"] - steps[0]["probes"]["accuracy"]),
        }
        for (tagger, corpus), finding in found.items()
        for steps in [finding["meshes"]]
        for row in steps
    ]
    change = {"type": "quantitative", "axis": {"format": "+~f"}}
    spec = {
        "data": {"values": values},
        "mark": {"type": "line", "point": True, "tooltip": {"content": "data"}},
        "encoding": {
            "x": {"field": "corpus", "title": "Change in corpus accuracy (points)", **change},
            "y": {"field": "probes", "title": "Change in probes right (points)", **change},
            "color": {"field": "subject", "type": "nominal", "title": None},
            "order": {"field": "mesh", "type": "quantitative"},
        },
    }
    about = "Each line starts unsieved at zero, and each step removes commoner roles."
    return Chart("What sieving does to the corpus score and the probe score", spec, about)
