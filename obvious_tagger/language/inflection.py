"""`in(stems+endings)`: the words that one list makes from another."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

# Up to this many words for each of those in its lists, they are all listed, which is quickest.
MOST_GROWTH = 50


@dataclass(frozen=True)
class Inflected:
    """Stems with each set of `endings` in turn. A word can be tested without listing them all."""

    stems: frozenset[str]
    endings: tuple[frozenset[str], ...]

    @cached_property
    def _layers(self) -> list["_Endings"]:
        return list(map(_Endings, self.endings))

    @cached_property
    def longest(self) -> int:
        return sum(max(map(len, part), default=0) for part in (self.stems, *self.endings))

    # A file that extends one of ours is loaded again after every edit.
    @lru_cache(128)  # noqa: B019
    def listed(self) -> frozenset[str] | None:
        """Its words, unless there would be far more of them than were written."""
        words, most = self.stems, MOST_GROWTH * sum(map(len, (self.stems, *self.endings)))
        for layer in self._layers:
            fits = [(stem, layer.fitting(stem)) for stem in words]
            if sum(len(layer.new[old]) for _, old in fits if old is not None) > most:
                return None
            words = frozenset(
                stem.removesuffix(old) + new
                for stem, old in fits
                if old is not None
                for new in layer.new[old]
            ) - {""}
        return words

    def __contains__(self, word: str) -> bool:
        forms = {word} if len(word) <= self.longest else set()
        for layer in reversed(self._layers):
            forms = {stem for form in forms if form for stem in layer.stems_of(form)}
        return not self.stems.isdisjoint(forms)


class _Endings:
    """The ending `s` is added to a stem, and `y/ies` takes the place of a final y."""

    def __init__(self, endings: frozenset[str]) -> None:
        self.new: dict[str, list[str]] = {}
        self.old: dict[str, list[str]] = {}
        for ending in endings:
            old, _, new = ending.rpartition("/")
            self.new.setdefault(old, []).append(new)
            self.old.setdefault(new, []).append(old)
        self._old_sizes = sorted(set(map(len, self.new)), reverse=True)
        self._new_sizes = sorted(set(map(len, self.old)))

    def fitting(self, stem: str) -> str | None:
        """A stem takes the endings that fit most of its letters, so `ay/ays` overrules `y/ies`."""
        for size in self._old_sizes:
            if size <= len(stem) and (old := stem[len(stem) - size :]) in self.new:
                return old
        return None

    def stems_of(self, word: str) -> Iterator[str]:
        for cut in (len(word) - size for size in self._new_sizes if size <= len(word)):
            for old in self.old.get(word[cut:], ()):
                if self.fitting(stem := word[:cut] + old) == old:
                    yield stem
