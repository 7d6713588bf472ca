"""What an entropy study found."""

from dataclasses import dataclass, field
from typing import Any

from ...corpus import Corpus
from .indicators import JUDGED_ORDERS, Indicators, changes, judge

LETTERS = "letters"


@dataclass(frozen=True)
class Measured:
    """One text under one scheme. `plain` is the same text with no hypertags."""

    scheme: str
    indicators: Indicators
    plain: Indicators | None = None
    subjects: str | None = None


@dataclass(frozen=True)
class Text:
    """One corpus in one set of symbols. `punctuated` is the plain text before --no-punct."""

    name: str
    tagger: str | None
    tagset: str
    rows: list[Measured]
    punctuated: Indicators | None = None


@dataclass
class Entropies:
    order: int
    texts: list[Text] = field(default_factory=list)
    corpora: list[Corpus] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    signature: str = ""

    @property
    def results(self) -> list[dict[str, Any]]:
        """A record for each corpus, tagger and scheme, as in the JSON."""
        return [self.record(text, row) for text in self.texts for row in text.rows]

    def record(self, text: Text, row: Measured) -> dict[str, Any]:
        found, orders = row.indicators, range(self.order + 1)
        record: dict[str, Any] = {
            "corpus": text.name,
            "scheme": row.scheme,
            **{f"h{n}": found.h(n) for n in orders},
            "tagger": text.tagger,
            "tagset": text.tagset,
            "length": found.length,
            "symbols": found.alphabet,
            "intervals": {
                f"h{n}": [max(h.interval[0], 0), h.interval[1]] for n, h in found.entropies.items()
            },
            "seen_once": {f"h{n}": share for n, share in found.seen_once.items()},
            "too_small_for": [n for n in orders[1:] if found.is_sparse(n)],
        }
        if text.tagset == LETTERS:
            return record
        verdict, reason = judge(found, row.plain) if row.plain else (None, None)
        change = changes(found, row.plain.entropies) if row.plain else {}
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
