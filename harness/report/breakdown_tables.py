"""Where one tagger's errors are, as tables: by group, by tag and by word."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..scoring.result import Score
from .base import Heading, Table

GROUP_TITLES = {
    "genre": "Genre",
    "document": "Document",
    "length": "Sentence length",
    "known": "Vocabulary",
}
SHOWN_CONFUSIONS = 10


def dig(tree: Any, *keys: str) -> Any:
    """A figure from nested dicts, or None where a level is null."""
    for key in keys:
        tree = tree and tree[key]
    return tree


def breakdown_tables(score: Score, subject: str, by: Sequence[str]) -> Iterator[Table]:
    found = score.breakdowns
    rates = ("Accuracy", "Zero level", "Rebalanced", "Missing role", "Wrong extra")
    for key, name in GROUP_TITLES.items():
        if key in found:
            rows = [
                [
                    g["name"], g["words"], g["accuracy"], dig(g, "zero_level", "accuracy"),
                    dig(g, "rebalanced", "accuracy"), g["missing_role"], g["wrong_extra"],
                ]
                for g in found[key]
            ]  # fmt: skip
            headings = [
                Heading(name),
                Heading("Words", "count"),
                *(Heading(r, "percent") for r in rates),
            ]
            title = f"{subject}, by {'known and unknown words' if key == 'known' else name.lower()}"
            yield Table(title, headings, rows, detail=key not in (*by, "known"))
    counts = [Heading("Gold", "count"), Heading("Predicted", "count")]
    headings = [
        Heading("Tag"),
        *counts,
        *(Heading(n, "percent") for n in ("Precision", "Recall", "F1")),
    ]
    yield Table(
        f"{subject}, by tag", headings, [list(row.values()) for row in found["tags"]], detail=True
    )
    errors = [row for row in found["confusions"] if row["gold"] != row["predicted"]]
    rows = [
        [row["gold"], row["predicted"] or None, row["count"]] for row in errors[:SHOWN_CONFUSIONS]
    ]
    headings = [Heading("Gold"), Heading("Predicted"), Heading("Words", "count")]
    yield Table(f"{subject}, commonest confusions", headings, rows, detail=True)
    rows = [
        [r["word"], r["errors"], r["words"], r["gold"], r["predicted"] or None]
        for r in found["words"]
    ]
    headings = [
        Heading("Word"),
        Heading("Errors", "count"),
        Heading("Uses", "count"),
        Heading("Gold"),
        Heading("Usual error"),
    ]
    yield Table(f"{subject}, words most often wrong", headings, rows, detail=True)
