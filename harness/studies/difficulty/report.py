"""What `difficulty` returns, with its tables and charts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from ...names import listed, short_names, shorten
from ...options import GROUPINGS
from ...report.blocks import Cells, Chart, Opening, Table
from ...report.presentable import Presentable, Report
from ...scoreboard.result import Result
from ...scoreboard.zero_levels import GAP
from ...scoring.statistics import is_significant
from ..charts import category, chart, quantity, view
from ..sources import entwisle_and_powers
from ..study import failure_tables
from .correlations import ENOUGH_TEXTS, MEASURES, Correlation, DifficultyRow
from .variety import FITTED_RANKS, WINDOW

MOST_LINES = 8
ABOUT = (
    f"Verb forms: how many of {WINDOW} verbs in a row differ in spelling or in their frame, which "
    "is the kinds of complement that they take. Entwisle and Powers found 44 to 64. A construction "
    "is {construction}. Slopes are of log count on log rank, over the "
    f"{FITTED_RANKS} commonest. Cover is the share of the words that the commonest constructions "
    "account for."
)
CONSTRUCTIONS = {
    "trees": "a head's tag with the relations of its dependents",
    "tags": "three tags in a row",
}
NO_FRAMES = (
    "Outside English, verb forms are counted only from trees, and those are used only if every "
    "corpus has them."
)


@dataclass(frozen=True, repr=False)
class Difficulty(Presentable):
    """How hard some corpora are. `rows` has one for each, and then one for each of its parts."""

    result: Result
    rows: list[DifficultyRow]
    correlations: list[Correlation]

    def _json(self) -> Mapping[str, object]:
        scored = self.result.to_dict()
        own = {"results": self.rows, "correlations": self.correlations, "scores": scored["results"]}
        return scored | own

    def report(self) -> Report:
        rows, result = self.rows, self.result
        names = short_names(name for row in rows for name in (row["corpus"], *row["errors"]))
        keys = [key for key in GROUPINGS if any(row.get(key) for row in rows)]
        taggers = dict.fromkeys(name for row in rows for name in row["errors"])

        def by_text(figures: Callable[[DifficultyRow], Cells]) -> Iterator[Cells]:
            """A line for each row, led by its corpus and, if any has parts, its part."""
            for row in rows:
                part: Cells = [(key.title(), "text", row[key] or "(all)") for key in keys]
                yield [("Corpus", "text", names[row["corpus"]]), *part, *figures(row)]

        def errors(row: DifficultyRow) -> Cells:
            return [(names[name], "percent", row["errors"].get(name)) for name in taggers]

        notes = _notes(rows, names)
        tables = [Table.of("Zero level and variety of verbs", by_text(_variety), notes)]
        tables.append(Table.of("Zipf curves", by_text(_zipf)))
        if self.correlations:
            tables.append(Table.of("Each tagger's errors", by_text(errors), detail=True))
            tables.append(_correlated(self.correlations, names))
        tables += failure_tables(result)
        charts = [_chart(rows, names, kind) for kind in ("words", "constructions")]
        question = "How hard and how varied is each text"
        question += ", and does that predict a tagger's errors?" if self.correlations else "?"
        answers = [*_on_texts(rows, names), *_on_errors(self.correlations, names)]
        opening = Opening(question, answers, entwisle_and_powers("section 7"))
        about = ABOUT.format(construction=CONSTRUCTIONS[rows[0]["frames_from"]])
        return result.report_of("Corpus difficulty", [opening, *tables, *charts], [about])


def _notes(rows: list[DifficultyRow], names: dict[str, str]) -> list[str]:
    uncounted = [r["verb_variety"]["verbs"] for r in rows if r["verb_variety"]["mean"] is None]
    notes = []
    if any(verbs < WINDOW for verbs in uncounted):
        notes.append(f"A text with fewer than {WINDOW} verbs has no count of forms.")
    if any(verbs >= WINDOW for verbs in uncounted):
        notes.append(NO_FRAMES)
    for baseline in dict.fromkeys(filter(None, (row["baseline"] for row in rows))):
        whose = dict.fromkeys(names[row["corpus"]] for row in rows if row["baseline"] == baseline)
        notes.append(f"Baseline: {shorten(baseline)}, for {', '.join(whose)}.")
    return notes + ([GAP] if any(row["derived"] for row in rows) else [])


def _on_texts(rows: list[DifficultyRow], names: dict[str, str]) -> Iterator[str]:
    for row in (row for row in rows if not _part(row)):
        level, forms = MEASURES["zero_level"][1](row), row["verb_variety"]["mean"]
        hard, varied = "there is no zero level", "the variety of the verbs cannot be judged"
        if level is not None:
            hard = f"the baseline alone gets {level:.2%} of the words right"
        if forms is not None:
            varied = f"{WINDOW} verbs in a row have about {forms:.0f} different forms"
        yield f"In {names[row['corpus']]}, {hard}, and {varied}."


def _on_errors(correlations: list[Correlation], names: dict[str, str]) -> Iterator[str]:
    for tagger in dict.fromkeys(row.tagger for row in correlations):
        tested = [row for row in correlations if row.tagger == tagger and row.interval]
        links = [
            f"{'more' if row.rho > 0 else 'fewer'} errors where '{MEASURES[row.measure][0]}' is "
            "higher"
            for row in tested
            if row.rho and is_significant(row.p_value)
        ]
        if links:
            yield f"{names[tagger]} makes {listed(links)}."
        elif tested:
            yield f"No measure is shown to predict the errors of {names[tagger]}."
        else:
            yield f"The texts are too few to say what predicts the errors of {names[tagger]}."


def _variety(row: DifficultyRow) -> Cells:
    source = "trees" if row["frames_from"] == "trees" else f"{row['tags_from']} tags"
    return [
        ("Words", "count", row["words"]),
        ("Zero level", "percent", MEASURES["zero_level"][1](row)),
        ("Derived", "percent", row["derived"]),
        ("Verbs", "count", row["verb_variety"]["verbs"]),
        ("Verb forms", "number", row["verb_variety"]["mean"]),
        ("SD", "number", row["verb_variety"]["sd"]),
        ("Frames from", "text", source),
    ]


def _zipf(row: DifficultyRow) -> Cells:
    constructions = row["zipf"]["constructions"]
    return [
        ("Word slope", "number", row["zipf"]["words"]["slope"]),
        ("Different constructions", "count", constructions["different"]),
        ("Their slope", "number", constructions["slope"]),
        *((f"Top {n} cover", "percent", share) for n, share in constructions["coverage"].items()),
    ]


def _correlated(correlations: list[Correlation], names: dict[str, str]) -> Table:
    def cells(row: Correlation) -> Cells:
        interval = row.interval and "{:.2f} to {:.2f}".format(*row.interval)
        return [
            ("Tagger", "text", names[row.tagger]),
            ("Measure", "text", MEASURES[row.measure][0]),
            ("Texts", "count", row.texts),
            ("Spearman's rho", "number", row.rho),
            ("95% interval", "number", interval),
            ("p", "p", row.p_value),
        ]

    notes = ["Each p allows for trying all the measures on its tagger, and an interval does not."]
    if any(row.texts < ENOUGH_TEXTS for row in correlations):
        notes.append(f"A correlation needs 3 corpora or genres, and an interval {ENOUGH_TEXTS}.")
    title = "Rank correlation of each measure with a tagger's errors"
    return Table.of(title, map(cells, correlations), notes)


def _part(row: DifficultyRow) -> str | None:
    return row.get("genre") or row.get("document")


def _chart(rows: list[DifficultyRow], names: dict[str, str], kind: str) -> Chart:
    wholes, values = [row for row in rows if not _part(row)], []
    # One corpus is drawn with its genres, if they are few enough to tell apart.
    for row in rows if len(wholes) == 1 and len(rows) <= MOST_LINES else wholes:
        text, zipf = _part(row) or names[row["corpus"]], row["zipf"][kind]
        for rank, count in zipf["curve"]:
            values.append({"text": text, "rank": rank, "share": count / zipf["count"]})
    log, series = {"type": "log", "nice": False}, category("text", sort=None)
    x = quantity("rank", title="Rank", scale=log)
    y = quantity("share", title="Share of uses", axis={"format": "~%"}, scale=log)
    lines = view({"type": "line", "tooltip": True}, x=x, y=y, color=series, strokeDash=series)
    about = "A steeper line is a more repetitive text."
    return chart(f"Zipf curve of {kind}", about, values, **lines)
