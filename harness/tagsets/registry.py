"""The tagsets of a run: which layer of a corpus to score, and the bridges that it takes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, reduce
from os import fspath
from pathlib import Path
from weakref import WeakKeyDictionary

from obvious_tagger import load
from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.files import shipped
from obvious_tagger.labels import fold
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tagsets import Tagset, tagsets
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from ..corpus.respelling import ordinary
from ..options import FileName
from .crossing import check_complete, sided, standard, through
from .implied import input_tagset, output_tagset
from .recognition import commonest, is_spelt_as, known_share, likeliest, only_resembles, share_tags

# Scores a corpus's own tags as they are written, whatever they are.
NATIVE = "native"
# In fewer words than this, a tag may be missing by chance.
FEW_WORDS = 100
Link = tuple[str, str]
_built_in = cache(load)


class NoBridge(ObviousError):
    """The tags are good, but they cannot be expressed in the tagset being scored."""


@dataclass(frozen=True)
class Bridged:
    """Tags after bridging, the tagset they were in, and each bridge's name and hash."""

    tags: Column
    source: str
    bridges: tuple[str, ...] = ()


class Tagsets:
    """The tagsets of a run and the bridges between them. A user's `bridges` come before ours.

    A tagset that one of the `rule_sets` is scored as can be named, recognised and scored in.
    """

    def __init__(self, bridges: Iterable[FileName] = (), rule_sets: Iterable[RuleSet] = ()) -> None:
        self._own: dict[Link, RuleTagger] = {}
        self._recognised: WeakKeyDictionary[Column, str | None] = WeakKeyDictionary()
        self._described: dict[str, Tagset] = {}
        for path in bridges:
            rules = (bridge := load(path)).rules
            if rules.source is None:
                advice = "Add a line such as 'from: my-tags', and test tags with was(...)."
                raise ObviousError("a bridge must name its input", advice, Place(fspath(path)))
            self._own[rules.source, rules.tagset] = bridge
            if rules.source not in tagsets():
                self._described[rules.source] = input_tagset(rules)
        self._described |= tagsets()
        files = [*(bridge.rules for bridge in self._own.values()), *rule_sets]
        self.inputs = tuple(path for rules in files for path in rules.files)
        # Tagsets that only a rule file's `tagset:` names. Gold may hold more tags than they give.
        named = {rules.tagset for rules in files} - self._described.keys()
        self._open = {name: output_tagset(name, files) for name in sorted(named)}

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_recognised": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _recognised=WeakKeyDictionary())

    def tagset(self, name: str) -> Tagset:
        return self._described.get(name) or Tagset(name)

    def _inventory(self, name: str) -> Tagset:
        return self._open.get(name) or self.tagset(name)

    def check_name(self, name: str) -> str:
        known = {*self._described, *self._open, NATIVE}
        if name.lower() not in known:
            raise ObviousError(f"unknown tagset '{name}'", suggest(name, known, "tagsets"))
        return name.lower()

    def recognise(self, corpus: Corpus) -> dict[str, str]:
        """The tagset of each layer: the one stated, or else one that knows most of its tags."""
        found = {}
        for layer, tags in corpus.layers.items():
            if name := corpus.tagsets.get(layer):
                if layer == self._meant(corpus, name):
                    found[layer] = name
            elif name := self._likeliest(layer, tags):
                found[layer] = name
        return found

    def recognise_like(self, piece: Corpus, whole: Corpus) -> None:
        """Take a piece's tags to be in the tagsets that those of its corpus are in."""
        for layer, tags in piece.layers.items():
            self._recognised[tags] = self._likeliest(layer, whole.layers[layer])

    def pieces(self, corpus: Corpus) -> Iterator[tuple[slice, Corpus]]:
        """A corpus's pieces, each in the same tagsets."""
        for words, piece in corpus.pieces():
            self.recognise_like(piece, corpus)
            yield words, piece

    def _meant(self, corpus: Corpus, name: str) -> str:
        """The layer that a tagset is meant for, if it was named for a whole file: the best fit."""
        named = [layer for layer in corpus.layers if corpus.tagsets.get(layer) == name]
        if len(named) == 1:
            return named[0]
        tagset = self._inventory(name)
        return max(named, key=lambda layer: known_share(tagset, commonest(corpus.layers[layer])))

    def _likeliest(self, layer: str, tags: Column) -> str | None:
        if tags not in self._recognised:
            first = [self.tagset("upos")] if layer == "upos" else []
            candidates = [*first, *self._open.values(), *self._described.values()]
            best = likeliest(commonest(tags), candidates)
            self._recognised[tags] = best.name if best else None
        return self._recognised[tags]

    def route(self, source: str, target: str) -> list[Link] | None:
        """The shortest chain of bridges."""
        routes: dict[str, list[Link]] = {source: []}
        for start in (reached := [source]):
            for link in [*self._own, *_shipped()]:
                if link[0] == start and link[1] not in routes:
                    routes[link[1]] = [*routes[start], link]
                    reached.append(link[1])
        return routes.get(target)

    def default_tagset(self, gold: Corpus) -> str:
        """The tagset that gold is scored in, unless the user names one.

        That is UPOS wherever a bridge leads there. Coarser tags stay as they are, and so do those
        of a tagset that we do not know, which is `native`.
        """
        choices = []
        for name in self._known(gold).values():
            targets = self.tagset(name).default, "core", "universal", name
            choices.append(next(to for to in targets if self.route(name, to) is not None))
        if choices:
            return "upos" if "upos" in choices else choices[0]
        otherwise = NATIVE if gold.layers and not self._own else "upos"
        return next((name for name in self._open if self.route(name, "upos") is None), otherwise)

    def own_tagset(self, corpus: Corpus) -> str:
        """The tagset that a corpus is in, with no bridge. Of several, UPOS is preferred."""
        known = list(self._known(corpus).values())
        return "upos" if "upos" in known else next(iter(known), NATIVE)

    def _known(self, corpus: Corpus) -> dict[str, str]:
        """The tagset of each layer whose tags we know, but for any slips.

        Beside a user's bridge, or in a column that says it is UPOS, all unknown tags are slips.
        """
        known, upos = self.recognise(corpus), self.tagset("upos")
        for layer in [layer for layer in corpus.layers if layer not in corpus.tagsets]:
            counts, name = commonest(corpus.layers[layer]), known.get(layer)
            if name is None:
                # In a few words, one slip is enough to keep UPOS from being recognised.
                may_be = layer == "upos" or known_share(upos, counts) >= 0.5
                if may_be and not only_resembles(upos, counts):
                    known[layer] = "upos"
            elif name != layer and not self._own and only_resembles(self.tagset(name), counts):
                del known[layer]
        return known

    def unescaped(self, corpus: Corpus) -> Corpus:
        """The corpus with ordinary quotes and brackets, where it is spelled as Penn or Brown is."""
        found = list(self.recognise(corpus).values())
        tokens = corpus.tokens if "upos" in found else reduce(ordinary, found, corpus.tokens)
        return replace(corpus, tokens=tokens)

    def convert(
        self, corpus: Corpus, target: str, gold: Bridged | None = None, tolerated: float = 0
    ) -> Bridged:
        """The corpus's tags in a tagset, from the layer that is nearest to it.

        `gold` is what they will be scored against, which says what `native` stands for. Unknown
        tags are `tolerated` on that share of the words.
        """
        if not corpus.layers:
            return Bridged(Column.repeat("", len(corpus)), target)
        found = self.recognise(corpus)
        if target == NATIVE:
            return self._native(corpus, found, gold)
        routes = {layer: self.route(name, target) for layer, name in found.items()}
        usable = {layer: route for layer, route in routes.items() if route is not None}
        unsure = [layer for layer in corpus.layers if layer not in corpus.tagsets]
        # A column that says it is UPOS is trusted over any guess about its neighbours,
        # except in gold that has another tagset there, as CoNLL-X does.
        says_upos = "upos" in unsure and "upos" not in found
        is_trusted = says_upos and (gold or "upos" in self._known(corpus))
        if is_trusted and self.route("upos", target) is not None:
            return self.cross(corpus, "upos", "upos", target, tolerated)
        if usable:
            layer = min(usable, key=lambda at: (found[at] != target, at != "upos", len(usable[at])))
            return self.cross(corpus, layer, found[layer], target, tolerated)
        for layer in sorted(unsure, key=found.__contains__):
            if not found or self._may_be(corpus, layer, found.get(layer), target):
                return self.cross(corpus, layer, target, target, tolerated)
        source = next(iter(found.values()))
        advice = f"Use --tagset {source}, or give a rule file that leads there with --bridge."
        cause = f"no bridge leads from its {source} tags to {target}"
        raise NoBridge(cause, advice, Place(corpus.name))

    def _may_be(self, corpus: Corpus, layer: str, guess: str | None, target: str) -> bool:
        """Whether a layer could be in the target tagset, though it was not recognised so."""
        if guess is None:
            return target in self._open
        tagset, counts = self._inventory(target), commonest(corpus.layers[layer])
        if len(corpus) < FEW_WORDS:
            return known_share(tagset, counts) == 1
        return is_spelt_as(tagset, counts)

    def cross(
        self, corpus: Corpus, layer: str, source: str, target: str, tolerated: float = 0
    ) -> Bridged:
        """Take one layer from its tagset to another."""
        tags, bridges = self.spell(corpus, layer, source, tolerated), []
        for link in self.route(source, target) or []:
            bridge = self._own.get(link) or _built_in(_shipped()[link])
            if link in self._own:
                check_complete(bridge, corpus, tags, self.tagset(link[0]))
            tags = through(bridge, corpus.tokens, tags, self.tagset(link[0]))
            bridges.append(f"{bridge.rules.name}@{bridge.digest}")
        return Bridged(tags, source, tuple(bridges))

    def spell(self, corpus: Corpus, layer: str, name: str, tolerated: float = 0) -> Column:
        """A layer's labels in their tagset's standard spelling."""
        if name in self._open:
            known = self._open[name]
            return corpus.layers[layer].map(lambda label: known.spell_label(label) or label)
        return standard(corpus, layer, self.tagset(name), tolerated)

    def _native(self, corpus: Corpus, found: dict[str, str], gold: Bridged | None) -> Bridged:
        """A corpus's own tags, with no bridge. An output's come from the layer like the gold's."""
        wanted = gold.source if gold else None
        matching = [at for at in corpus.layers if found.get(at, NATIVE) == wanted]
        layer = min(matching or corpus.layers, key=lambda at: at != "xpos")
        name = found.get(layer, NATIVE)
        certain = name == "upos" or (layer in corpus.tagsets and name in tagsets())
        if gold and certain and name != wanted:
            examples = ", ".join(tag[:40] for tag in list(commonest(gold.tags))[:5])
            cause = f"its {name} tags are not the corpus's own, such as {examples}"
            raise NoBridge(cause, "Use another --tagset.", Place(corpus.name))
        tagset = self._inventory(wanted or name)
        gold_tags = set(gold.tags.values if gold else ())

        def as_written(tag: str) -> str:
            # Some treebanks write one tag as NN|UTR|SIN. It is a set only if gold has each part.
            whole = tag.replace("|", "¦")
            return tag if whole not in gold_tags and gold_tags >= {*tag.split("|")} else whole

        spell = tagset.spell_label if tagset.tags else lambda tag: ""
        tags = corpus.layers[layer].map(lambda tag: spell(tag) or as_written(tag))
        if gold and not share_tags(gold.tags, tags):  # they may be in another letter case
            by_fold = {fold(tag): tag for tag in gold.tags.values}
            tags = tags.map(lambda tag: by_fold.get(fold(tag), tag))
        return Bridged(sided(corpus.tokens, tags, tagset), name)


@cache
def _shipped() -> dict[Link, Path]:
    paths = {path.stem: path for path in (shipped("rules") / "bridges").glob("*.yaml")}
    links = [(source, target) for source in tagsets() for target in tagsets()]
    return {link: paths["-".join(link)] for link in links if "-".join(link) in paths}
