"""What an entropy study found."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...report.blocks import Credit
from .indicators import JUDGED_ORDERS, Indicators, changes, judge
from .ngrams import Estimate

LETTERS = "letters"


@dataclass(frozen=True)
class Measured:
    """One text under one scheme. `plain` is the same text with no hypertags."""

    scheme: str
    indicators: Indicators
    signature: str
    subjects: str | None = None
    plain: Indicators | None = None

    @property
    def changes(self) -> dict[int, Estimate]:
        return changes(self.indicators, self.plain.entropies) if self.plain else {}

    @property
    def verdict(self) -> tuple[str, str] | tuple[None, None]:
        """With its reason."""
        return judge(self.indicators, self.plain) if self.plain else (None, None)


@dataclass(frozen=True)
class MeasuredText:
    """One corpus in one set of symbols. `punctuated` is the plain text before --no-punct."""

    name: str
    tagger: str | None
    tagset: str
    rows: list[Measured]
    punctuated: Indicators | None = None


@dataclass(frozen=True, repr=False)
class Measurements:
    order: int
    texts: list[MeasuredText]
    notes: list[str]
    signature: str
    credits: list[Credit]
    inputs: Sequence[Path]

    @property
    def results(self) -> list[dict[str, Any]]:
        """The JSON's record for each corpus, tagger and scheme. Its keys depend on the order."""
        return [self._record(text, row) for text in self.texts for row in text.rows]

    def _record(self, text: MeasuredText, row: Measured) -> dict[str, Any]:
        found, orders = row.indicators, range(self.order + 1)
        record: dict[str, Any] = {
            "corpus": text.name,
            "scheme": row.scheme,
            **{f"h{n}": found.h(n) for n in orders},
            "tagger": text.tagger,
            "tagset": text.tagset,
            "length": found.length,
            "symbols": found.alphabet,
            "intervals": {f"h{n}": found.interval(n) for n in found.entropies},
            "seen_once": {f"h{n}": share for n, share in found.seen_once.items()},
            "signature": row.signature,
            "too_small_for": [n for n in orders[1:] if found.is_sparse(n)],
        }
        if text.tagset == LETTERS:
            return record
        (verdict, reason), change = row.verdict, row.changes
        record |= {
            "words": found.words,
            "h3_per_word": found.h3_per_word,
            "brackets": found.brackets,
            "subjects": row.subjects,
            "change": {f"h{n}": {"bits": d.bits, "margin": d.margin} for n, d in change.items()},
            "control": {f"h{n}": h.bits for n, h in found.control.items()},
            "variety": min(found.variety.values(), default=None),
            "variety_by_bracket": found.variety,
            "verdict": verdict,
            "reason": reason,
        }
        if text.punctuated and not row.plain:
            record["with_punctuation"] = {f"h{n}": text.punctuated.h(n) for n in JUDGED_ORDERS}
        return record
