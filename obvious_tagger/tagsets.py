"""The tagsets that `rules/tagsets.yaml` describes, and how their tags may be written."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property

from .files import shipped_yaml
from .labels import compose, is_negated, label_of, readings


@dataclass(frozen=True, eq=False)
class Tagset:
    """A set of tags, as in `rules/tagsets.yaml`. One that is not described admits any tag."""

    name: str
    about: str = ""
    tags: list[str] = field(default_factory=list)
    same: dict[str, str] = field(default_factory=dict)
    punctuation: list[str] = field(default_factory=list)
    telling: list[str] = field(default_factory=list)
    traces: list[str] = field(default_factory=list)
    features: str = ""
    prefixes: list[str] = field(default_factory=list)
    suffixes: list[str] = field(default_factory=list)
    compound: str = ""
    either: str = ""
    quote: str = ""
    words: str = ""
    default: str = "upos"

    @cached_property
    def _spellings(self) -> dict[str, str]:
        spellings = {tag: tag for tag in self.tags} | self.same
        return {spelling.upper(): tag for spelling, tag in spellings.items()}

    def spell(self, tag: str) -> str | None:
        """The standard spelling of one tag, with any decorations, or None if it is not known."""
        if not self.tags:
            return tag
        if known := self._spellings.get(tag.upper()):
            return known
        return tag.upper() if self._parts(tag) else None

    def spell_label(self, label: str) -> str:
        """A label in standard spelling, or nothing if any of its readings is unknown."""
        label = compose(label)
        if is_negated(meant := self._spellings.get(label.upper(), "")):
            return meant
        spelt = [tag for reading in readings(label) for tag in self._spell_reading(reading.strip())]
        return label_of(spelt, is_negated(label)) if all(spelt) else ""

    def _spell_reading(self, reading: str) -> list[str]:
        if known := self.spell(reading):
            return ["" if is_negated(known) else known]
        if self.either and self.either in reading:
            return [self.spell(tag) or "" for tag in reading.split(self.either)]
        features = reading.split()
        if self.features and any(map(self.spell, features)):
            return [" ".join(self.spell(feature) or feature for feature in features)]
        return [""]

    def for_rules(self, label: str) -> str:
        """A label as `was` tests it: `PPSS+MD-HL` is the two readings `MD -HL|PPSS -HL`."""
        parts = [part for reading in readings(label) for part in self._parts(reading) or [reading]]
        return label_of(parts, is_negated(label))

    def _parts(self, tag: str) -> list[str]:
        """The tags of a compound, each with its decorations as features; none if one is unknown."""
        if not (self.prefixes or self.suffixes or self.compound) or tag.upper() in self._spellings:
            return []
        core, marks = self._undecorated(tag.upper())
        pieces = core.split(self.compound) if self.compound else [core]
        parts = []
        for bare, own in map(self._undecorated, pieces):
            if bare not in self._spellings:
                return []
            parts.append(" ".join([self._spellings[bare], *own, *marks]))
        return parts

    def _undecorated(self, tag: str) -> tuple[str, list[str]]:
        marks: list[str] = []
        # Each decoration is used at most once, which bounds the work on a very long "tag".
        while tag not in self._spellings and (found := self._decoration.search(tag)):
            if found[0] in marks:
                break
            marks.append(found[0])
            tag = tag[: found.start()] + tag[found.end() :]
        return tag, marks

    @cached_property
    def _decoration(self) -> re.Pattern[str]:
        starts = [f"^{re.escape(prefix.upper())}" for prefix in self.prefixes]
        ends = [f"{re.escape(suffix.upper())}$" for suffix in self.suffixes]
        return re.compile("|".join(starts + ends) or "(?!)")


@cache
def tagsets() -> dict[str, Tagset]:
    described = shipped_yaml("tagsets.yaml")
    return {name: Tagset(name, **fields) for name, fields in described.items()}


def tagset(name: str) -> Tagset:
    return tagsets().get(name) or Tagset(name)
