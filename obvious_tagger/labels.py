"""How a word's tags are written: `NOUN`, the set `NOUN|VERB`, or all tags but some, `!VERB|AUX`.

Each member of a set is a reading. A reading may have several features, between spaces:
`vblex pres|n sg`.
"""

import unicodedata
from collections.abc import Iterable


def is_negated(label: str) -> bool:
    # A lone "!" is a tag in some tagsets.
    return label.startswith("!") and label[1:2] not in ("", "|")


def readings(label: str) -> list[str]:
    """The members of a label, whether or not it is negated."""
    return [part for part in label[is_negated(label) :].split("|") if part]


def is_single(label: str) -> bool:
    return not is_negated(label) and readings(label) == [label]


def label_of(members: Iterable[str], negated: bool = False) -> str:
    """The one spelling of a set of readings."""
    label = "|".join(sorted(set(members) - {""}))
    return f"!{label}" if negated and label else label


def as_one_tag(text: str) -> str:
    """Text as a label that is neither a set nor a negation. Look-alikes stand for `|` and `!`."""
    text = text.replace("|", "¦")
    return f"¡{text[1:]}" if is_negated(text) else text


def compose(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    """Text as compared by tests that ignore letter case and the way accents are stored."""
    return compose(compose(text).casefold())
