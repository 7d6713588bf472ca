"""The tables and chart of the sieve."""

from ...report.blocks import Cells, Chart, Opening, Table
from ...report.plots import by_tagger
from ...report.presentable import Report
from ...scoring.units import explanation
from ..charts import category, chart, quantity, view
from ..probes.findings import accuracies
from ..sources import entwisle_and_powers
from ..study import Study, failure_tables
from .roles import ENOUGH_USES
from .steps import Sieve, Sieved, SieveStep, changes

QUESTION = (
    "Can a tagger raise its score by forgetting rare roles, and so get worse at the language?"
)
ABOUT = (
    f"Each word seen at least {ENOUGH_USES} times loses the roles that have less than the given "
    "share of its uses. If the tagger offered only those, the word gets its commonest role. "
    "Probes are test sentences with a word in a rare role, and controls have it in its usual one."
)


def sieve_report(sieved: Study[Sieved]) -> Report:
    result, names = sieved.result, sieved.result.names
    found = {
        (names[tagger], names[corpus]): finding["sieve"]
        for (corpus, tagger), finding in sieved.findings.items()
    }
    answers, tables = [], []
    for (tagger, corpus), sieve in found.items():
        answers.append(_answer(f"{tagger} on {corpus}", sieve))
        rows = map(_cells, sieve["meshes"])
        tables.append(Table.of(f"Sieving {tagger} on {corpus}", rows))
    opening = Opening(QUESTION, answers, entwisle_and_powers("section 5"))
    blocks = [opening, *tables, *failure_tables(result), *([_chart(found)] if found else [])]
    about = [ABOUT]
    about += (_where_counted(key[0], row["sieve"], names) for key, row in sieved.findings.items())
    about += (f"{names[c.name]}: {explanation(c.gold.units.sampling())}" for c in result.corpora)
    return result.report_of("Sieving rare roles", blocks, list(dict.fromkeys(about)))


def _where_counted(corpus: str, sieve: Sieve, names: dict[str, str]) -> str:
    if sieve["held_out"]:
        return "Each part of a corpus is sieved by the uses in its other parts."
    if (source := sieve["counted_in"]) == corpus:
        return f"The uses are counted in {names[corpus]} itself, so the sieve has seen its answers."
    return f"The uses are counted in {names.get(source, source)}."


def _answer(subject: str, sieve: Sieve) -> str:
    verdict = "yes" if sieve["corpus_rises"] and sieve["probes_fall"] else "this is not shown"
    corpus = "rises" if sieve["corpus_rises"] else "does not rise significantly"
    probes = "falls" if sieve["probes_fall"] else "does not fall significantly"
    return (
        f"For {subject}, {verdict}. At the best step, which removes roles under "
        f"{sieve['best_mesh']:.0%}, the corpus score {corpus} "
        f"({100 * sieve['corpus_change']:+.2f} points), and the score on rare roles {probes} "
        f"({100 * sieve['probes_change']:+.2f} points)."
    )


def _cells(step: SieveStep) -> Cells:
    return [
        ("Roles removed", "text", f"under {step['mesh']:.0%}" if step["mesh"] else "none"),
        ("Corpus accuracy", "percent", step["accuracy"]),
        ("p of change", "p", step["p_value"]),
        *((name, "percent", share) for name, share in accuracies(step).items()),
    ]


def _chart(found: dict[tuple[str, str], Sieve]) -> Chart:
    several, values = len({corpus for _, corpus in found}) > 1, []
    for (tagger, corpus), finding in found.items():
        subject, first = {"Tagger": tagger, "text": corpus}, finding["meshes"][0]
        for step in finding["meshes"]:
            text, probes = (100 * change for change in changes(first, step))
            values.append({**subject, "mesh": step["mesh"], "corpus": text, "probes": probes})
    x = quantity("corpus", title="Change in corpus accuracy (points)", axis={"format": "+~f"})
    y = quantity("probes", title="Change in probes right (points)", axis={"format": "+~f"})
    series = by_tagger([*dict.fromkeys(tagger for tagger, _ in found)])
    dashes = {"strokeDash": category("text")} if several else {}
    lines = view("line", x=x, y=y, color=series, order=quantity("mesh"), **dashes)
    mark = {"type": "point", "size": 60, "tooltip": {"content": "data"}}
    steps = view(mark, x=x, y=y, color=series, shape=series)
    title = "What sieving does to the corpus score and the probe score"
    about = "Each mark is a row of a table, less its first row. Later steps remove commoner roles."
    return chart(title, about, values, layer=[lines, steps])
