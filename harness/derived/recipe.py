"""The five steps that find the rules. Each sees only the words that the earlier steps leave."""

from collections.abc import Iterator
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
    """Tagged words, with all that the steps test worked out once.

    Words, tags and affixes are numbered in code point order, which settles every tie.
    """

    def __init__(self, tokens: Tokens, fold: Folding = PLAIN) -> None:
        single = tokens.labels.map(lambda label: label if is_single(label) else "")
        self.tags = _in_order(single)
        self.has_tag = single.where(bool)
        self.words = _in_order(tokens.words.map(fold))
        self.listable = np.array(list(map(nameable, self.words.values)), bool)
        self.is_first = np.zeros(len(tokens) + 1, bool)
        self.is_first[tokens.starts] = True
        self.is_first = self.is_first[:-1]
        regexes = [CAPITAL, *(shape["regex"] for shape in form()["shapes"].values())]
        spellings = list(map(compose, tokens.words.values))
        capital, *shapes = (found[tokens.words.ids] for found in matching(regexes, spellings))
        self.capitals = capital & ~self.is_first
        self.shapes = dict(zip(form()["shapes"], shapes, strict=True))
        self.affixes = {kind: self._affixes(kind) for kind in ("ends", "starts")}

    def _affixes(self, kind: str) -> Column:
        """Each distinct word's affix of the first length, then of the next. "" is none."""
        return _in_order(
            Column.of(
                (word[-size:] if kind == "ends" else word[:size]) if len(word) > size and ok else ""
                for size in map(int, form()["affix-lengths"])
                for word, ok in zip(self.words.values, self.listable.tolist(), strict=True)
            )
        )

    def rules(self, among: Flags) -> list[Found]:
        """The rules that come from some whole sentences of the text."""
        steps = _Steps(self, among)
        found = [rule for name, words in self.shapes.items() for rule in steps.one(name, words)]
        found += [*steps.words(), *steps.one("capitals", self.capitals), *steps.affixes()]
        return [*found, *steps.neighbours()]


class _Steps:
    """`given` is the tag that the rules so far give each word."""

    def __init__(self, text: Text, among: Flags) -> None:
        self.text, self.counted = text, among & text.has_tag
        self.given = np.full(len(among), NONE, np.int32)

    def _left(self) -> Flags:
        return self.counted & np.equal(self.given, NONE)

    def _give(self, words: Flags, tag: int) -> None:
        self.given[words & (self.given == NONE)] = tag

    def _found(self, kind: str, keys: tuple[str, ...], best: _Best, group: int) -> Found:
        tag = self.text.tags.values[best.tags[group]]
        return Found(kind, keys, tag, int(best.right[group]), int(best.seen[group]))

    def one(self, kind: str, words: Flags) -> Iterator[Found]:
        """One rule for all the words of a kind."""
        tags = self.text.tags.take(words & self._left())
        if len(tags):
            best = _best(Column.repeat("", len(tags)), tags)
            self._give(words, best.tags[0])
            yield self._found(kind, (), best, 0)

    def words(self) -> Iterator[Found]:
        text, left = self.text, self._left()
        best = _best(text.words.take(left), text.tags.take(left))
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
                weights = np.tile(np.bincount(pairs), len(ids))
                best = _best(Column(ids[:, words].ravel(), affixes.values), each, weights)
                gains = 2 * best.right - best.seen
                gains[0] = 0  # the words that are too short have "" for an affix
                candidates.append((int(gains.max()), kind, int(gains.argmax()), best, ids))
            gain, kind, affix, best, ids = max(candidates, key=lambda candidate: candidate[0])
            if gain <= 0:
                return
            self._give((ids == affix).any(axis=0)[text.words.ids], best.tags[affix])
            yield self._found(kind, (text.affixes[kind].values[affix],), best, affix)

    def neighbours(self) -> Iterator[Found]:
        text, before = self.text, np.roll(self.given, 1)
        follows = self._left() & ~text.is_first & (before != NONE)
        best = _best(Column(before[follows], text.tags.values), text.tags.take(follows))
        for tag in _highest(best.right, int(form()["neighbours"])).tolist():
            yield self._found("after", (text.tags.values[tag],), best, tag)


def _best(groups: Column, tags: Column, weights: Ints | None = None) -> _Best:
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
    numbers = dict(zip(values, range(len(values)), strict=True))
    return Column(np.fromiter(map(numbers.get, column.values), np.int32)[column.ids], values)
