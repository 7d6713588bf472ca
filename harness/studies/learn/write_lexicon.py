"""Writes the lexicon and the guesses from spelling as word lists and named patterns."""

import re
from collections.abc import Callable, Container, Hashable
from functools import partial

from obvious_tagger.language.wordtests import RESERVED
from obvious_tagger.tokens import Flags

from .conditions import (
    CAPITALISED,
    KNOWN,
    LISTED,
    NEW,
    RECASED,
    SOURCE,
    TARGET,
    Condition,
    Cue,
    Transformation,
    settings,
)
from .spelling import GRADES, MOST_SHIFT, USUALLY
from .working_text import WorkingText
from .write_patterns import Patterns, both, called, either, negated, shape_test

# More affixes than this go in a list, so that the patterns stay short.
FEW_AFFIXES = 6


class LexiconPatterns(Patterns):
    """Writes rules that may ask about the lexicon, and collects the `patterns` and `lists` that
    they need. Each of those names starts with `prefix`."""

    def __init__(self, text: WorkingText, prefix: str) -> None:
        super().__init__(text)
        self.lexicon, self.prefix = text.lexicon, prefix
        self.patterns, self.lists = dict[str, str](), dict[str, list[str]]()
        self._tests, self._words = dict[Hashable, str](), dict[tuple[int, int], str]()
        base = self.states.base
        self._taken = {*RESERVED, *self.states.roles, *(base.groups if base else ())}

    def test(self, condition: Condition, rule: Transformation) -> str:
        feature, values = condition.cue.feature, condition.families
        if feature in (SOURCE, TARGET):
            tag = self.states.target_of[rule.source] if feature == SOURCE else rule.target
            lowest = self._graded(tag, values[0]) if values[0] else ""
            higher = self._graded(tag, values[-1] + 1) if values[-1] < USUALLY else ""
            return both(
                "not any" if values[0] and not lowest else lowest, higher and negated(higher)
            )
        if feature in (LISTED, RECASED):
            return called(
                "exactly-in" if feature == LISTED else "in", self._listed(rule.target, USUALLY)
            )
        if feature == KNOWN:
            if values == (0,) and Condition(Cue(NEW), (1,)) in rule.conditions:
                return ""
            return self._unknown() if values == (0,) else negated(self._unknown())
        if feature == NEW:
            new = self._absent("new-in-any-case", "in")
            return new if values == (1,) else negated(new)
        return super().test(condition, rule)

    def shape(self, name: str) -> str:
        return (
            name if name == CAPITALISED else self._named(f"has-{name}", partial(shape_test, name))
        )

    def _named(self, name: str, written: Callable[[], str], tag: int = 0) -> str:
        """The name of a pattern, which is written on first use. It is "" if no word could pass."""
        if (name, tag) not in self._tests:
            if test := written():
                self.patterns[free := self._free(name, tag, self.patterns)] = test
            self._tests[name, tag] = test and free
        return self._tests[name, tag]

    def _free(self, name: str, tag: int, used: Container[str]) -> str:
        name = self.prefix + name.format(re.sub(r"^-|[^\w-]", "_", self.states.labels[tag]))
        while name in used or name in self._taken:
            name += "_"
        return name

    def _list(self, name: str, tag: int, words: list[str]) -> str:
        self.lists[free := self._free(name, tag, self.lists)] = words
        return free

    def _listed(self, tag: int, least: int) -> list[str]:
        """The lists of the known words that have at least this grade for a tag."""
        for grade in range(least, USUALLY + 1):
            if (tag, grade) not in self._words:
                words = self.lexicon.words(tag, grade)
                self._words[tag, grade] = (
                    self._list(GRADES[grade] + "-{}", tag, words) if words else ""
                )
        return [name for grade in range(least, USUALLY + 1) if (name := self._words[tag, grade])]

    def _unknown(self) -> str:
        return self._absent("unknown", "exactly-in")

    def _absent(self, name: str, call: str) -> str:
        def written() -> str:
            lists = [name for tag in self.states.targets for name in self._listed(tag, USUALLY)]
            return negated(called(call, lists)) if lists else "any"

        return self._named(name, written)

    def _graded(self, tag: int, grade: int) -> str:
        """The words that have at least this grade: by the lexicon, or else by their spelling."""

        def written() -> str:
            lists, guesses = self._listed(tag, grade), self._guesses(tag, grade)
            known = [called("exactly-in", lists)] if lists else []
            new = either([called("in", lists), *guesses] if lists else guesses)
            return either([*known, both(self._unknown(), new)]) if new else ""

        return self._named(GRADES[grade] + "-{}", written, tag)

    def _guesses(self, tag: int, grade: int) -> list[str]:
        """The ways for a word's ending and beginning to add up to a grade."""
        if tag not in (tags := self.lexicon.open.tolist()):
            return []
        guess = self.lexicon.guess
        levels, shifts = guess.levels[:, tags.index(tag)], guess.shifts[:, tags.index(tag)]

        def ending(level: int) -> str:
            name = f"{{}}-ending-{level}"
            return self._named(name, partial(self._endings, levels >= level, name, tag), tag)

        def beginning(shift: int) -> str:
            """Those that move the level at least so far, up or down."""
            name = f"{{}}-beginning-{'plus' if shift > 0 else 'minus'}-{abs(shift)}"
            chosen = shifts >= shift if shift > 0 else shifts <= shift
            return self._named(name, partial(self._beginnings, chosen, name, tag), tag)

        ways = []
        for level in range(max(grade - MOST_SHIFT, 1), grade + MOST_SHIFT + 1):
            if not (levels >= level).any() or not (shifts >= grade - level).any():
                continue
            if level < grade:
                ways.append(both(ending(level), beginning(grade - level)))
            elif (shifts < grade - level).any():
                ways.append(both(ending(level), negated(beginning(grade - level - 1))))
            else:
                return [ending(level), *reversed(ways)]
        return ways[::-1]

    def _beginnings(self, chosen: Flags, name: str, tag: int) -> str:
        layers = self.lexicon.speller.beginnings.layers(chosen)[0]
        return self._layered("starts", layers, name, tag) or "any"

    def _endings(self, chosen: Flags, name: str, tag: int) -> str:
        tests = []
        for number, layers in sorted(self.lexicon.speller.endings.layers(chosen).items()):
            kind, test = self._kind(number)
            tests.append(both(test, self._layered("ends", layers, f"{name}-{kind}", tag)))
        return either(tests)

    def _kind(self, number: int) -> tuple[str, str]:
        """The name of a kind of word, and its test."""
        kinds = settings()["kinds"]
        kind = [*kinds, "other"][number]

        def written() -> str:
            earlier = either(map(self.shape, kinds[:number]))
            return both(*map(self.shape, kinds[number : number + 1]), earlier and negated(earlier))

        return kind, self._named(f"{kind}-word", written)

    def _layered(self, call: str, layers: list[list[str]], name: str, tag: int) -> str:
        """A test for the first layer of affixes, less the second, less the third, and so on."""
        test = ""
        for depth, affixes in reversed(list(enumerate(layers))):
            if len(affixes) > FEW_AFFIXES:
                suffix = f"-but-{depth}" if depth else ""
                own = called(f"{call}-in", [self._list(name + suffix, tag, sorted(affixes))])
            else:
                own = "" if affixes == [""] else called(call, affixes)
            test = both(own, test and negated(test))
        return test
