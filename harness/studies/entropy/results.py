"""What an entropy study measured in each text under each scheme."""

from dataclasses import dataclass
from typing import Any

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
        """H2 and H3, less those of the plain text."""
        return changes(self.indicators.entropies, self.plain.entropies) if self.plain else {}

    @property
    def changes_at_random(self) -> dict[int, Estimate]:
        """The same, with the brackets placed at random."""
        return changes(self.indicators.control, self.plain.entropies) if self.plain else {}

    @property
    def verdict(self) -> tuple[str, str] | tuple[None, None]:
        """The verdict and its reason."""
        return judge(self.indicators, self.plain) if self.plain else (None, None)


@dataclass(frozen=True)
class MeasuredText:
    """One corpus in one set of symbols. `punctuated` is the plain text before --no-punct."""

    name: str
    tagger: str | None
    tagset: str
    rows: list[Measured]
    punctuated: Indicators | None = None


def record(text: MeasuredText, row: Measured, order: int) -> dict[str, Any]:
    """One row as JSON."""
    found, orders = row.indicators, range(order + 1)
    data: dict[str, Any] = {
        "corpus": text.name,
        "scheme": row.scheme,
        **{f"h{n}": found.h(n) for n in orders},
        "tagger": text.tagger,
        "tagset": text.tagset,
        "length": found.length,
        "symbols": found.alphabet,
        "intervals": {f"h{n}": found.interval(n) for n in found.entropies},
        "sampling": found.sampling,
        "seen_once": {f"h{n}": share for n, share in found.seen_once.items()},
        "signature": row.signature,
        "too_small_for": [n for n in orders[1:] if found.is_sparse(n)],
    }
    if text.tagset == LETTERS:
        return data
    (verdict, reason), change = row.verdict, row.changes
    data |= {
        "words": found.words,
        "h3_per_word": found.h3_per_word,
        "brackets": found.brackets,
        "subjects": row.subjects,
        "change": {f"h{n}": {"bits": d.bits, "margin": d.margin} for n, d in change.items()},
        "control": {f"h{n}": h.bits for n, h in found.control.items()},
        "saving": found.saving,
        "variety": min(found.variety.values(), default=None),
        "variety_by_bracket": found.variety,
        "verdict": verdict,
        "reason": reason,
    }
    if text.punctuated and not row.plain:
        data["with_punctuation"] = {f"h{n}": text.punctuated.h(n) for n in JUDGED_ORDERS}
    return data
