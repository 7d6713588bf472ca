"""The tagsets that `rules/tagsets.yaml` describes."""

from dataclasses import dataclass, field
from functools import cache, cached_property

import yaml

from .files import shipped
from .language.document import LOADER


@dataclass(frozen=True)
class Tagset:
    """A tagset's inventory. One that is not described has no `tags`, and admits any."""

    name: str
    about: str = ""
    tags: list[str] = field(default_factory=list)
    same: dict[str, str] = field(default_factory=dict)
    punctuation: list[str] = field(default_factory=list)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        spellings = {tag: tag for tag in self.tags} | self.same
        return {spelling.casefold(): tag for spelling, tag in spellings.items()}

    def spell(self, reading: str) -> str | None:
        """The standard spelling of a tag, or None if it is not of this tagset."""
        return self._spellings.get(reading.casefold()) if self.tags else reading


@cache
def tagsets() -> dict[str, Tagset]:
    described = yaml.load((shipped("rules") / "tagsets.yaml").read_bytes(), LOADER)
    return {name: Tagset(name, **fields) for name, fields in described.items()}


def tagset(name: str) -> Tagset:
    return tagsets().get(name) or Tagset(name)
