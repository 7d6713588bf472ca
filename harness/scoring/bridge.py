"""Recognises the tagset of a layer of tags, and carries it to the tagset being scored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike, fspath

import numpy as np

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import shipped
from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.language.model import Was
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tagsets import Tagset, tagsets
from obvious_tagger.tokens import Column, Tokens

from ..corpus import Corpus

# Scores a corpus's own tags as they are written, whatever they are.
NATIVE = "native"
_built_in = cache(load)


class NoBridge(ObviousError):
    """The tags are good, but they cannot be expressed in the tagset being scored."""


@dataclass(frozen=True)
class Bridged:
    """Tags in the tagset being scored, the tagset they were in, and the bridges that they took."""

    tags: Column
    source: str
    bridges: tuple[RuleTagger, ...] = ()


class Bridges:
    """The built-in bridges and a user's own, which come first."""

    def __init__(self, own: Iterable[str | PathLike[str]] = ()) -> None:
        self._own: dict[tuple[str, str], RuleTagger] = {}
        self.tagsets: dict[str, Tagset] = {}
        for path in own:
            rules = (bridge := load(path)).rules
            if rules.source is None:
                advice = "Add a line such as 'from: my-tags', and test tags with was(...)."
                raise ObviousError("a bridge must name its input", advice, Place(fspath(path)))
            self._own[rules.source, rules.tagset] = bridge
            if rules.source not in tagsets():
                tags = {f for test in rules.tests() if isinstance(test, Was) for f in test.features}
                self.tagsets[rules.source] = Tagset(rules.source, tags=sorted(tags))
        self.tagsets |= tagsets()
        self._shipped = {
            (source, target): path
            for source in self.tagsets
            for path in sorted((shipped("rules") / "bridges").glob(f"{source}-*.yaml"))
            if (target := path.stem.removeprefix(f"{source}-")) in self.tagsets
        }

    def tagset(self, name: str) -> Tagset:
        return self.tagsets.get(name) or Tagset(name)

    def check_name(self, name: str) -> str:
        known = {*self.tagsets, *(target for _, target in self._own), NATIVE}
        if name.lower() not in known:
            raise ObviousError(f"unknown tagset '{name}'", suggest(name, known, "tagsets"))
        return name.lower()

    def recognise(self, corpus: Corpus) -> dict[str, str]:
        """The tagset of each layer, where one accounts for at least half of its tags."""
        found = {}
        for layer, tags in corpus.layers.items():
            if name := corpus.tagsets.get(layer) or self._likeliest(tags):
                found[layer] = name
        return found

    def _likeliest(self, tags: Column) -> str | None:
        counts = {v: n for v, n in zip(tags.values, tags.counts().tolist(), strict=True) if v and n}
        best, most = None, sum(counts.values()) / 2 - 1
        for tagset in self.tagsets.values():
            known = sum(n for label, n in counts.items() if _spelt(tagset, label))
            # Between tagsets that know the same tags, prefer the one that spells them so.
            standard = all(
                _spelt(tagset, label).casefold()
                == label_of(readings(label), is_negated(label)).casefold()
                for label in counts
            )
            if known and known + standard / 2 > most:
                best, most = tagset.name, known + standard / 2
            if standard:
                break
        return best

    def route(self, source: str, target: str) -> list[tuple[str, str]] | None:
        """The shortest chain of bridges."""
        routes: dict[str, list[tuple[str, str]]] = {source: []}
        for _ in range(len(self.tagsets)):
            for start, route in list(routes.items()):
                for link in [*self._own, *self._shipped]:
                    if link[0] == start:
                        routes.setdefault(link[1], [*route, link])
        return routes.get(target)

    def default_tagset(self, gold: Corpus) -> str:
        """UPOS, unless the gold tags are too coarse for it."""
        found = list(self.recognise(gold).values())
        reaches = any(self.route(name, "upos") is not None for name in found)
        return "upos" if reaches or not found else found[0]

    def convert(self, corpus: Corpus, target: str) -> Bridged:
        """The corpus's tags in a tagset, from the layer that is nearest to it."""
        if not corpus.layers:
            return Bridged(Column.repeat("", len(corpus)), target)
        if target == NATIVE:
            return _native(corpus)
        found = self.recognise(corpus)
        if not found or ("upos" in corpus.layers and "upos" not in found):
            layer = "upos" if "upos" in corpus.layers else next(iter(corpus.layers))
            found[layer] = target
        routes = {layer: self.route(name, target) for layer, name in found.items()}
        usable = {layer: route for layer, route in routes.items() if route is not None}
        if not usable:
            source = next(iter(found.values()))
            advice = f"Use --tagset {source}, or give a rule file that leads there with --bridge."
            cause = f"no bridge leads from its {source} tags to {target}"
            raise NoBridge(cause, advice, Place(corpus.name))
        # A column that says it is UPOS is trusted over any guess about its neighbours.
        layer = min(
            usable, key=lambda name: (found[name] != target, name != "upos", len(usable[name]))
        )
        return self.cross(corpus, layer, found[layer], target)

    def cross(self, corpus: Corpus, layer: str, source: str, target: str) -> Bridged:
        """Take one layer from its tagset to another."""
        tags = self.spell(corpus, layer, source)
        links = self.route(source, target) or []
        bridges = tuple(self._own.get(link) or _built_in(self._shipped[link]) for link in links)
        for bridge in bridges:
            tags = _through(bridge, corpus.tokens, tags)
        return Bridged(tags, source, bridges)

    def spell(self, corpus: Corpus, layer: str, name: str) -> Column:
        """A layer's labels in their tagset's standard spelling. An unknown tag is an error."""
        tags, tagset = corpus.layers[layer], self.tagset(name)
        spelt = tags.map(lambda label: _spelt(tagset, label))
        unknown = np.flatnonzero(tags.where(bool) & ~spelt.where(bool))
        if not len(unknown):
            return spelt
        counts = tags.take(unknown).counts()
        ranked = [n for n in np.argsort(-counts, kind="stable") if counts[n]]
        listed = ", ".join(f"{tags.values[n][:40]} ({counts[n]:,})" for n in ranked[:20])
        more = f" and {len(ranked) - 20:,} more" if len(ranked) > 20 else ""
        raise ObviousError(
            f"unknown tags for {name}, with their counts: {listed}{more}",
            f"{suggest(tags.at(unknown[0]), tagset.tags, f'{name} tags')}\nFor another tagset, "
            f"give a rule file with --bridge, or score the tags as written with --tagset {NATIVE}.",
            corpus.place(unknown[0]),
        )


def _spelt(tagset: Tagset, label: str) -> str:
    """A label in standard spelling, or nothing if any of its readings is unknown."""
    spelt = [tagset.spell(reading.strip()) or "" for reading in readings(label)]
    return label_of(spelt, is_negated(label)) if all(spelt) else ""


def _through(bridge: RuleTagger, tokens: Tokens, tags: Column) -> Column:
    crossed = bridge.scored(bridge.tag_batch(replace(tokens, tags=tags)).labels)
    size = len(crossed.values)
    # A word with no tag gets none, and a negation is applied after the mapping.
    ids = crossed.ids + tags.where(is_negated) * np.int32(size)
    ids[~tags.where(bool)] = 2 * size
    negated = [label_of(readings(label), negated=True) for label in crossed.values]
    return Column(ids, [*crossed.values, *negated, ""]).map(str)


def _native(corpus: Corpus) -> Bridged:
    layer = "xpos" if "xpos" in corpus.layers else next(iter(corpus.layers))
    # Some treebanks write one tag as NN|UTR|SIN, which must not be taken for a set.
    return Bridged(corpus.layers[layer].map(lambda tag: tag.replace("|", "¦")), NATIVE)
