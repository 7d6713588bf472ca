"""The five steps that find the rules. Each sees only the words that the earlier steps leave."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from obvious_tagger.files import shipped_yaml
from obvious_tagger.folding import PLAIN, Folding
from obvious_tagger.labels import compose, is_single
from obvious_tagger.language.wordtests import CAPITAL
from obvious_tagger.regexes import matching
from obvious_tagger.tokens import Column, Flags, Ints, Tokens, pair_up

from ..rule_text import nameable
from ..scoring.figures import Array
from ..scoring.frequencies import Frequencies

NONE = -1


@cache
def form() -> Any:
    return shipped_yaml("data/derived.yaml")


class Found(NamedTuple):
    """A rule. Of the `seen` words that it reached, `right` have its tag.

    `kind` is a shape's name, `words`, `capitals`, `ends`, `starts` or `after`. `keys` are its
    words, its affix or the tag to its left.
    """

    kind: str
    keys: tuple[str, ...]
    tag: str
    right: int
    seen: int


class _Best(NamedTuple):
    """For each group of words: its commonest tag, that tag's count, and the count of all."""

    tags: Ints
    right: Ints
    seen: Ints


class Text:
    """Tagged words, counted by kind, with all that the steps test worked out once.

    Words of a kind have the same spelling and tag, are in the same part, and all start a sentence
    or all do not. Words, tags and affixes are numbered in code point order, which settles ties.
    """

    def __init__(
        self,
        pieces: Callable[[], Iterable[Tokens]],
        cuts: Sequence[int] = (),
        fold: Folding = PLAIN,
    ) -> None:
        """`pieces` gives the text each time that it is called. Its parts meet at the `cuts`."""
        self._pieces, self._cuts = pieces, cuts
        kinds = Frequencies.join(Frequencies.of(*keys) for keys in self._keys())
        parts, firsts, tags, self.spellings = kinds.keys
        self.weights, self.parts, self.is_first = kinds.counts, parts.ids, firsts.ids == 1
        self.tags, self.has_tag = _in_order(tags), tags.where(bool)
        self.words = _in_order(self.spellings.map(fold))
        self.listable = np.array(list(map(nameable, self.words.values)), bool)
        regexes = [CAPITAL, *(shape["regex"] for shape in form()["shapes"].values())]
        spellings = list(map(compose, self.spellings.values))
        capital, *shapes = (found[self.spellings.ids] for found in matching(regexes, spellings))
        self.capitals = capital & ~self.is_first
        self.shapes = dict(zip(form()["shapes"], shapes, strict=True))
        self.affixes = {kind: self._affixes(kind) for kind in ("ends", "starts")}

    def _keys(self) -> Iterator[tuple[Column, Column, Column, Column]]:
        """For each piece: its words' parts, whether they are first, their tags and spellings."""
        done, names = 0, list(map(str, range(len(self._cuts) + 1)))
        for tokens in self._pieces():
            bounds = np.clip([0, *self._cuts, done + len(tokens)], done, done + len(tokens))
            parts = np.arange(len(names), dtype=np.uint8).repeat(np.diff(bounds))
            first = np.zeros(len(tokens) + 1, np.uint8)
            first[tokens.starts] = 1
            single = tokens.labels.map(lambda label: label if is_single(label) else "")
            yield Column(parts, names), Column(first[:-1], ["no", "yes"]), single, tokens.words
            done += len(tokens)

    def _affixes(self, kind: str) -> Column:
        """Each distinct word's affix of the first length, then of the next. "" is none."""
        return _in_order(
            Column.of(
                (word[-size:] if kind == "ends" else word[:size]) if len(word) > size and ok else ""
                for size in map(int, form()["affix-lengths"])
                for word, ok in zip(self.words.values, self.listable.tolist(), strict=True)
            )
        )

    def rules(self) -> list[Found]:
        """The rules that come from the whole text."""
        return self.rules_without([NONE])[0]

    def rules_without(self, parts: Sequence[int]) -> list[list[Found]]:
        """For each of these parts, the rules that come from the rest of the text."""
        found, given = [], np.full((len(parts), len(self.spellings.values), 2), NONE, np.int32)
        for own, part in zip(given, parts, strict=True):
            steps = _Steps(self, self.parts != part)
            rules = [rule for name, words in self.shapes.items() for rule in steps.one(name, words)]
            rules += [*steps.words(), *steps.one("capitals", self.capitals), *steps.affixes()]
            found.append(rules)
            own[self.spellings.ids, self.is_first.view(np.uint8)] = steps.given
        each = zip(*self._neighbours(parts, given), strict=True)
        return [
            [*rules, *self._after(Frequencies.join(pairs))]
            for rules, pairs in zip(found, each, strict=True)
        ]

    def _neighbours(self, parts: Sequence[int], given: Ints) -> Iterator[list[Frequencies]]:
        """For each piece and left-out part: the words still left, by the tag before and their own.

        `given` has the tag so far of each spelling, within a sentence and at its start.
        """
        names = self.tags.values
        spellings, tags = (
            {v: n for n, v in enumerate(c.values)} for c in (self.spellings, self.tags)
        )
        for part_of, first, labels, words in self._keys():
            kinds, own = 2 * _numbered(words, spellings) + first.ids, _numbered(labels, tags)
            may_follow, found = labels.where(bool) & (first.ids == 0), []
            for part, table in zip(parts, given, strict=True):
                now = table.ravel()[kinds]
                at = np.flatnonzero(may_follow & (now == NONE) & (part_of.ids != part))
                at = at[now[at - 1] != NONE]
                found.append(Frequencies.of(Column(now[at - 1], names), Column(own[at], names)))
            yield found

    def _after(self, pairs: Frequencies) -> Iterator[Found]:
        best = _best(pairs.keys[0], pairs.keys[1], pairs.counts)
        for tag in _highest(best.right, int(form()["neighbours"])).tolist():
            yield self.found("after", (self.tags.values[tag],), best, tag)

    def found(self, kind: str, keys: tuple[str, ...], best: _Best, group: int) -> Found:
        tag = self.tags.values[best.tags[group]]
        return Found(kind, keys, tag, int(best.right[group]), int(best.seen[group]))


class _Steps:
    """The first four steps. `given` is the tag that the rules so far give each kind of word."""

    def __init__(self, text: Text, among: Flags) -> None:
        self.text, self.counted = text, among & text.has_tag
        self.given = np.full(len(among), NONE, np.int32)

    def _left(self) -> Flags:
        return self.counted & np.equal(self.given, NONE)

    def _give(self, words: Flags, tag: int) -> None:
        self.given[words & (self.given == NONE)] = tag

    def one(self, kind: str, words: Flags) -> Iterator[Found]:
        """One rule for all the words of a kind."""
        tags = self.text.tags.take(left := words & self._left())
        if len(tags):
            best = _best(Column.repeat("", len(tags)), tags, self.text.weights[left])
            self._give(words, best.tags[0])
            yield self.text.found(kind, (), best, 0)

    def words(self) -> Iterator[Found]:
        text, left = self.text, self._left()
        best = _best(text.words.take(left), text.tags.take(left), text.weights[left])
        chosen = _highest(best.right * text.listable, int(form()["words"]))
        for tag in dict.fromkeys(best.tags[chosen].tolist()):
            own = chosen[best.tags[chosen] == tag]
            keys = tuple(text.words.values[n] for n in own)
            right, seen = int(best.right[own].sum()), int(best.seen[own].sum())
            yield Found("words", keys, text.tags.values[tag], right, seen)
        usual = np.full(len(text.words.values), NONE)
        usual[chosen] = best.tags[chosen]
        self.given = np.where(self.given == NONE, usual[text.words.ids], self.given)

    def affixes(self) -> Iterator[Found]:
        text, size = self.text, len(self.text.words.values)
        for _ in range(int(form()["affixes"])):
            left, candidates = self._left(), []
            pairs, words, tags = pair_up(text.words.take(left), text.tags.take(left))
            for kind, affixes in text.affixes.items():
                ids = affixes.ids.reshape(-1, size)
                each = Column(np.tile(tags, len(ids)), text.tags.values)
                weights = np.tile(np.bincount(pairs, text.weights[left]), len(ids))
                best = _best(Column(ids[:, words].ravel(), affixes.values), each, weights)
                gains = 2 * best.right - best.seen
                gains[0] = 0  # the words that are too short have "" for an affix
                candidates.append((int(gains.max()), kind, int(gains.argmax()), best, ids))
            gain, kind, affix, best, ids = max(candidates, key=lambda candidate: candidate[0])
            if gain <= 0:
                return
            self._give((ids == affix).any(axis=0)[text.words.ids], best.tags[affix])
            yield text.found(kind, (text.affixes[kind].values[affix],), best, affix)


def _best(groups: Column, tags: Column, weights: Ints | Array) -> _Best:
    pairs, group_ids, tag_ids = pair_up(groups, tags)
    counts, size = np.bincount(pairs, weights).astype(int), len(groups.values)
    # As one number, the highest count comes out on top, and of equals the first tag.
    width, tops = len(tags.values), np.zeros(size, int)
    np.maximum.at(tops, group_ids, counts * width + (width - 1 - tag_ids))
    seen = np.bincount(group_ids, counts, size).astype(int)
    return _Best(width - 1 - tops % width, tops // width, seen)


def _highest(counts: Ints, most: int) -> Ints:
    ranked = np.argsort(-counts, kind="stable")[:most]
    return ranked[counts[ranked] > 0]


def _in_order(column: Column) -> Column:
    """The same strings, numbered in code point order. The first is always ""."""
    values = sorted({"", *column.values})
    return Column(_numbered(column, dict(zip(values, range(len(values)), strict=True))), values)


def _numbered(column: Column, numbers: dict[str, int]) -> Ints:
    return np.fromiter(map(numbers.__getitem__, column.values), np.int32)[column.ids]
