"""The roles that a word can have during learning, and which of them a rule gives."""

from collections.abc import Collection

import numpy as np
from scipy.sparse import csr_array

from obvious_tagger.labels import is_negated, readings
from obvious_tagger.language.model import RuleSet
from obvious_tagger.memo import Lazy
from obvious_tagger.tokens import Column, Ints, pair_up

from ...rule_text import quoted, role_name
from ...scoring.outcomes import tag_sets
from .conditions import Transformation

# State 0 is for the cells beyond a sentence.
UNTAGGED = 1
# Words are compared by so many of their last letters. The longest shared ending decides.
ENDINGS = (100, 3, 2, 1)


class States:
    """Numbers the labels that a word can have while it is being tagged. Each number is a state.

    labels      each state's label: a role, several roles, or none
    targets     the states that a learned rule can give: one for each gold tag, commonest first
    target_of   for each state, the target with the same tag, or 0
    right       for each state and gold label, whether the state counts as right
    answers     for each gold label, the targets that are right
    named       for each gold label, one vote shared among the targets that it names
    """

    def __init__(
        self, gold: Column, inventory: Collection[str], base: RuleSet | None, started: Column
    ) -> None:
        self.base = base
        self.roles = dict(base.roles) if base else {}
        self._mixed = {r for roles in map(readings, started.values) if roles[1:] for r in roles}
        named = [[] if is_negated(label) else readings(label) for label in gold.values]
        counts: dict[str, int] = {}
        for tags, count in zip(named, gold.counts().tolist(), strict=True):
            for tag in tags:
                counts[tag] = counts.get(tag, 0) + count
        if base and (denied := gold.where(is_negated)).any():
            counts = self._alternatives(gold.take(denied), started.take(denied)) | counts
        roles = {tag: self._role(tag) for tag in sorted(counts, key=lambda t: (-counts[t], t))}
        labels = dict.fromkeys(["", *roles.values(), *sorted(started.values)])
        self.labels = ["", *labels]
        self._numbers = {label: number for number, label in enumerate(self.labels)}
        self.targets = [self._numbers[role] for role in roles.values()]
        pairs = [(n, self._numbers[roles[tag]]) for n, tags in enumerate(named) for tag in tags]
        rows, items = np.array(pairs, np.intp).reshape(-1, 2).T
        shares = (1 / np.bincount(rows)[rows]).astype(np.float32)
        self.named = csr_array((shares, (rows, items)), (len(named), max(self.targets) + 1))
        by_tag = {tag: self._numbers[role] for tag, role in roles.items()}
        self.target_of = [by_tag.get(self.roles.get(label, ""), 0) for label in self.labels]
        scored = [
            {tag for role in readings(label) for tag in readings(self.roles[role])}
            for label in self.labels
        ]
        golds = tag_sets(gold, {*inventory, *counts}.union(*scored))
        self.right = np.array([[bool(s) and s <= tags for tags in golds] for s in scored])
        self.answers = csr_array(self.right[: max(self.targets) + 1].T)

    def _alternatives(self, gold: Column, started: Column) -> dict[str, int]:
        """Where gold says only what a word is not, a rule may give the base's usual right guess."""
        numbers, labels, guesses = pair_up(gold, started)
        usual: dict[int, str] = {}
        ranked = sorted(
            (-count, self.roles.get(started.values[guess], ""), label)
            for count, label, guess in zip(np.bincount(numbers), labels, guesses, strict=True)
        )
        for _, tag, label in ranked:
            if readings(tag) == [tag] and tag not in readings(gold.values[label]):
                usual.setdefault(label, tag)
        return dict.fromkeys(usual.values(), 0)

    def _role(self, tag: str) -> str:
        """The base's first role for a tag, or else a role that is called after the tag."""
        if having := [role for role, scored in self.roles.items() if scored == tag]:
            return having[0]
        name = role_name(tag, {*self.roles, *(self.base.groups if self.base else ())})
        self.roles[name] = tag
        return name

    def of(self, roles: Column) -> Ints:
        """The state of each word, from its label."""
        states = np.array([self._numbers.get(label, 0) for label in roles.values], np.int32)
        return states[roles.ids]

    def alike(self, target: int) -> list[int]:
        """The states that are one role, with the same tag as this target."""
        return [state for state, own in enumerate(self.target_of) if own == target]

    def test(self, state: int) -> str:
        """The test that the words in this state pass, and no others."""
        roles = list(map(quoted, readings(self.labels[state])))
        if not roles:
            return "untagged"
        if self._mixed.isdisjoint(readings(self.labels[state])):
            return roles[0]
        return " and ".join([*(roles if roles[1:] else []), f"only({', '.join(roles)})"])


class RoleChooser:
    """Chooses a rule's role where the base has several for one tag, such as `noun` and `plural`.

    Gold tags cannot tell such roles apart, so it goes by what the base calls similar words.
    """

    def __init__(self, states: States, words: Column, started: Ints) -> None:
        self._states, self._words, self._started = states, words, started
        self._likeliest = Lazy[int, Ints](self._guess)

    def choose(self, rule: Transformation, fixed: Ints) -> Transformation:
        """The rule, with the role that suits most of the words at the positions `fixed`."""
        if len(self._states.alike(rule.target)) == 1:
            return rule
        votes = self._likeliest[rule.target][self._words.ids[fixed]]
        return rule._replace(role=int(np.bincount(votes).argmax())) if len(votes) else rule

    def _guess(self, target: int) -> Ints:
        """For each distinct word, its likeliest role among those with the target's tag."""
        roles = np.array(self._states.alike(target))
        given = np.isin(self._started, roles)
        words, numbers = self._words.ids[given], roles.searchsorted(self._started[given])
        likeliest = np.full(len(self._words.values), np.bincount(numbers, minlength=1).argmax())
        for size in reversed(ENDINGS):
            endings = Column.of(word[-size:].lower() for word in self._words.values).ids
            counts = np.zeros((endings.max() + 1, len(roles)), np.int32)
            np.add.at(counts, (endings[words], numbers), 1)
            seen = counts.sum(axis=1)[endings] > 0
            likeliest[seen] = counts.argmax(axis=1)[endings[seen]]
        return roles[likeliest]
