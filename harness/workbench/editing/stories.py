"""One word in its sentence: what the rules did to it, and that sentence as a rule's example."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.inspect.trace import trace
from obvious_tagger.inspect.why_not import reasons_for
from obvious_tagger.labels import label_of, readings
from obvious_tagger.language.model import Rule
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Ints, Tokens

from ...formats.inline import NO_BREAK_SPACE
from ..example_syntax import read_sentences
from ..examples import examples_of
from ..explain import MAX_WORDS, Word, explained
from ..rule_runs import Trial
from .live_rules import Version


class Scene(NamedTuple):
    """The word `at` in a sentence that starts at the position `first`.

    `gold` has each word's gold tag, and `wrong` says whether the rules miss it.
    """

    tagger: RuleTagger
    sentence: Tokens
    first: int
    at: int
    gold: Sequence[str]
    wrong: Sequence[bool]

    @classmethod
    def among(cls, tagger: RuleTagger, tokens: Tokens, position: int) -> Self:
        if not 0 <= position < len(tokens):
            raise ObviousError("that word is no longer there", "Choose another.")
        number = int(tokens.sentence_of(np.array(position)))
        sentence, first = tokens.between(number, number + 1), int(tokens.starts[number])
        if (size := len(sentence)) > MAX_WORDS:
            cause = f"this sentence is over the limit of {MAX_WORDS:,} words"
            raise ObviousError(cause, "Check that the corpus marks where its sentences end.")
        return cls(tagger, sentence, first, position - first, [""] * size, [False] * size)

    @classmethod
    def in_corpus(cls, version: Version, position: int) -> Self:
        scene = cls.among(version.tagger, version.run.tokens, position)
        if not version.trial:
            return scene
        words = slice(scene.first, scene.first + len(scene.sentence))
        gold, wrong = version.trial.gold.tags.take(words), version.is_wrong[words]
        return scene._replace(gold=gold.to_list(), wrong=wrong.tolist())

    def words(self, why_not: str = "") -> list[Word]:
        """Each word with the rules that changed it. `why_not` is a rule to ask about."""
        words = explained(self.tagger, self.sentence)
        if why_not:
            words[self.at]["why_not"] = reasons_for(self.tagger, self.sentence, why_not)[self.at]
        return words

    def example(self, name: str, must_fire: bool = True) -> str:
        """The sentence as an example of a rule, with the label that the word should end with."""
        rules = {rule.id: rule for rule in self.tagger.rules.rules}
        if name not in rules:
            raise ObviousError(f"there is no rule '{name}'", suggest(name, rules, "rules"))
        rule, run = rules[name], trace(self.tagger, self.sentence)
        items, labels = self.sentence.words.to_list(), [""] * len(self.sentence)
        if rule.action != "bracket":
            fired = self.at in run.words()[rule]
            labels[self.at] = self._label(rule, run.tagged.labels.at(self.at), fired, must_fire)
        for n, (label, given) in enumerate(
            zip(labels, self.sentence.labels.to_list(), strict=True)
        ):
            parts = [items[n], *([given or "_"] if self.tagger.rules.source else []), label]
            # A slash of the word's own would be read as the start of a label.
            parts[-1] = label or ("_" if "/" in items[n] else "")
            items[n] = "/".join(filter(None, parts)).replace(" ", NO_BREAK_SPACE)
        if rule.action == "bracket":
            made = (span for act in run.acts if act.rule is rule for span in act.spans())
            start, end = next((s for s in made if s[0] <= self.at < s[1]), (self.at, self.at + 1))
            items[start:end] = [f"[{rule.targets[0]}", *items[start:end], "]"]
        return " ".join(items)

    def _label(self, rule: Rule, roles: str, fired: bool, must_fire: bool) -> str:
        """A not-example names what the rule would do. An example names what is right, if known."""
        intended = label_of(rule.targets, negated=rule.action == "remove")
        gold, tags = self.gold[self.at], self.tagger.rules.roles
        if not must_fire:
            return intended
        if not self.wrong[self.at]:
            return roles if roles and (fired or gold) else intended
        fitting = [role for role in rule.targets if tags[role] == gold and rule.action != "remove"]
        if fitting:
            return fitting[0]
        return gold if {*readings(gold)} <= {*tags.values()} else intended


def likeliest_role(trial: Trial, positions: Ints) -> str | None:
    """The role that would suit most of some words: the usual one for their commonest gold tag."""
    roles, used = trial.rules.rules.roles, Counter(trial.tagged.labels.to_list())
    here = Counter(trial.tagged.labels.take(positions).to_list())
    for tag, _ in Counter(trial.gold.tags.take(positions).to_list()).most_common():
        if fitting := [role for role in roles if roles[role] == tag]:
            return max(fitting, key=lambda role: (here[role], used[role]))
    return None


def example_at(tagger: RuleTagger, place: Place) -> tuple[str, int] | None:
    """The example that a problem points at, and the number of the word that it points at."""
    for example in examples_of(tagger):
        written = example.written
        start, end = written.node.start_mark, written.node.end_mark
        at = place.line - 1, place.column - 1
        is_within = (start.line, start.column) <= at < (end.line, end.column)
        if is_within and written.source.path == place.path:
            typed = read_sentences([text := written.text("an example")], tagger.rules)
            labelled = [n for n, label in enumerate(typed.labels) if label] or [0]
            rest, words = place.source[place.column - 1 :], typed.tokens.words.to_list()
            meant = (n for n in labelled if words and rest.startswith(f"{words[n]}/"))
            return text, next(meant, labelled[0])
    return None
