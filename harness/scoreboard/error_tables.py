"""Where one tagger's errors are: its tables by group, by tag, by confusion and by word."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..report.blocks import Heading, Table, columns
from ..scoring.breakdowns import Group
from ..scoring.figures import rate
from ..scoring.score import Score
from ..scoring.tally import GroupKey
from .corpus_tables import baseline_notes

GROUP_TITLES: dict[GroupKey, str] = {
    "genre": "Genre",
    "document": "Document",
    "length": "Sentence length",
    "known": "Vocabulary",
}
SHOWN_CONFUSIONS = 10


def error_tables(score: Score, subject: str, by: Sequence[str]) -> Iterator[Table]:
    """Each is a detail, except those of the groups that are named in `by`."""
    found = score.breakdowns
    rates = ("Accuracy", "Zero level", "Rebalanced", "Missing role", "Wrong extra")
    for key, name in GROUP_TITLES.items():
        if key in found:
            title = f"{subject}, by {'known and unknown words' if key == 'known' else name.lower()}"
            headings = [Heading(name), Heading("Words", "count"), *columns("percent", *rates)]
            rows = list(map(_group, found[key]))
            yield Table(title, headings, rows, baseline_notes(score), detail=key not in by)
    parts: dict[str, Sequence[Any]] = {"tag": found["tags"], "feature": found.get("features", [])}
    for name, hits in parts.items():
        headings = [Heading(name.title()), *columns("count", "Gold", "Predicted")]
        headings += columns("percent", "Precision", "Recall", "F1")
        if hits:
            yield Table(
                f"{subject}, by {name}", headings, [[*r.values()] for r in hits], detail=True
            )
    errors = [row for row in found["confusions"] if row["gold"] != row["predicted"]]
    rows = [[r["gold"], r["predicted"] or None, r["count"]] for r in errors[:SHOWN_CONFUSIONS]]
    headings = [*columns("text", "Gold", "Predicted"), Heading("Words", "count")]
    yield Table(f"{subject}, commonest confusions", headings, rows, detail=True)
    missed = found["words"]
    rows = [[r["word"], r["errors"], r["words"], r["gold"], r["predicted"] or None] for r in missed]
    headings = [Heading("Word"), *columns("count", "Errors", "Uses")]
    headings += columns("text", "Gold", "Usual error")
    yield Table(f"{subject}, words most often wrong", headings, rows, detail=True)


def _group(g: Group) -> list[object]:
    levels = g["accuracy"], rate(g["zero_level"]), rate(g["rebalanced"])
    return [g["name"], g["words"], *levels, g["missing_role"], g["wrong_extra"]]
