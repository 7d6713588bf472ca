"""Where one tagger's errors are, as tables: by group, by tag and by word."""

from collections.abc import Iterator, Sequence

from ..report.blocks import Heading, Table, columns
from ..scoring.breakdowns import GroupKey
from ..scoring.figures import rate
from ..scoring.score import Score

GROUP_TITLES: dict[GroupKey, str] = {
    "genre": "Genre",
    "document": "Document",
    "length": "Sentence length",
    "known": "Vocabulary",
}
SHOWN_CONFUSIONS = 10


def breakdown_tables(score: Score, subject: str, by: Sequence[str]) -> Iterator[Table]:
    found = score.breakdowns
    rates = columns(
        "percent", "Accuracy", "Zero level", "Rebalanced", "Missing role", "Wrong extra"
    )
    for key, name in GROUP_TITLES.items():
        if key in found:
            rows = [
                [
                    g["name"], g["words"], g["accuracy"], rate(g["zero_level"]),
                    rate(g["rebalanced"]), g["missing_role"], g["wrong_extra"],
                ]
                for g in found[key]
            ]  # fmt: skip
            title = f"{subject}, by {'known and unknown words' if key == 'known' else name.lower()}"
            headings = [Heading(name), Heading("Words", "count"), *rates]
            yield Table(title, headings, rows, detail=key not in (*by, "known"))
    headings = [Heading("Tag"), *columns("count", "Gold", "Predicted")]
    headings += columns("percent", "Precision", "Recall", "F1")
    yield Table(f"{subject}, by tag", headings, [[*r.values()] for r in found["tags"]], detail=True)
    errors = [row for row in found["confusions"] if row["gold"] != row["predicted"]]
    rows = [[r["gold"], r["predicted"] or None, r["count"]] for r in errors[:SHOWN_CONFUSIONS]]
    headings = [*columns("text", "Gold", "Predicted"), Heading("Words", "count")]
    yield Table(f"{subject}, commonest confusions", headings, rows, detail=True)
    rows = [
        [r["word"], r["errors"], r["words"], r["gold"], r["predicted"] or None]
        for r in found["words"]
    ]
    headings = [Heading("Word"), *columns("count", "Errors", "Uses")]
    headings += columns("text", "Gold", "Usual error")
    yield Table(f"{subject}, words most often wrong", headings, rows, detail=True)
