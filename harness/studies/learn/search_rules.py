"""Finds rules in context: grows one for the commonest kind of error, applies it, and repeats."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from math import hypot

import numpy as np

from obvious_tagger.tokens import Ints

from ... import progress
from .conditions import KNOWN, RARE, TARGET, WORD, Condition, Cue, Transformation, cues, settings
from .grow_rule import Costs, Grower
from .regression import Floats
from .roles import RoleChooser
from .spelling import USUALLY
from .teacher import GoldJudge
from .working_text import WorkingText
from .write_patterns import is_writable

CONTEXT = "context"
# The errors that are left get a second round, since their neighbours are now mostly right.
ROUNDS = 2
# A rule is taken if it is worth this share of what the next seed promises.
GOOD_ENOUGH = 0.5
# After a rule, its seed promises this share of that rule's worth.
DECAY = 0.7
# A seed is grown only if it could gain so many times the least worth of a rule.
PROMISING = 4
# The words on which a change is plainly wrong are many, so about this many are sampled.
PLAIN_LOSS, PLAIN_WORDS = -0.9, 1200
# This keeps a file within the language's limit on its size.
MOST_RULES = 2000
UNKNOWN = Condition(Cue(KNOWN), (0,))
# A caution multiplies the costs of a rule. The higher it is, the fewer rules are found.
CAUTIONS = (8, 4, 2, 1.4, 1)
# To choose one, each of so many runs of the text is held out in turn, up to so many words.
RUNS, ENOUGH_HELD_OUT = 4, 40_000
# A gain must be so many times its standard error. That is taken over stretches of the text, since
# one name in one document can bring many errors.
SURE, STRETCHES = 2, 16


def at_least(grade: int) -> Condition:
    """The word has at least this grade for the rule's target."""
    return Condition(Cue(TARGET), tuple(range(grade, USUALLY + 1)))


class RuleSearch:
    """Learns rules on a text, and applies them to it. The cells from `real` on are spliced.

    A seed is a change of one tag to another, on all words or on some. Rules are grown from it for
    as long as they are worth it.
    """

    def __init__(
        self, text: WorkingText, real: int, judge: GoldJudge, costs: Costs, roles: RoleChooser
    ) -> None:
        self.text, self.real, self.judge, self.roles = text, real, judge, roles
        self.grower, self.least = Grower(text, cues(settings()["rules"]), costs), costs.condition

    def rules(self, min_gain: int, most: int | None) -> list[Transformation]:
        most, rules = min(MOST_RULES, MOST_RULES if most is None else most), list[Transformation]()
        with progress.task("Learning rules", ROUNDS) as advance:
            for _ in range(ROUNDS):
                rules += islice(self._round(min_gain), most - len(rules))
                advance(1)
        return rules

    def _round(self, min_gain: int) -> Iterator[Transformation]:
        queue = sorted((-promise, seed) for promise, seed in self._seeds())
        while queue:
            _, seed = heapq.heappop(queue)
            worth, rule = self._grown(seed)
            if worth < self.least or not is_writable(rule, self.text):
                continue
            if not queue or worth >= -queue[0][0] * GOOD_ENOUGH:
                effect = self.text.effect(rule)
                fixed, broken = (self.text.labelled[c[c < self.real]].sum() for c in effect[1:])
                # Every rule fixes more real words than it breaks, so the round comes to an end.
                if fixed - broken < min_gain:
                    continue
                rule = self.roles.choose(rule, self.text.positions(effect.fixed))
                self.text.apply(rule, effect)
                yield rule
                worth *= DECAY
            heapq.heappush(queue, (-worth, seed))

    def _seeds(self) -> Iterator[tuple[float, Transformation]]:
        """Each seed that would fix enough errors, and a guess at its first rule's worth."""
        text, states = self.text, self.text.states
        wrong = np.flatnonzero(text.labelled & ~text.is_right())
        owners, targets = states.answers[text.gold[wrong]].nonzero()
        cells, grades = wrong[owners], np.zeros(len(owners), np.intp)
        for target in np.unique(targets).tolist():
            own = targets == target
            grades[own] = text.lexicon.grades[target][text.entries[cells[own]]]
        # A base may be wrong about a word in a way that the corpus shows only once.
        floor = () if states.base else (at_least(1),)
        possible, words = grades >= len(floor), text.columns[WORD][cells]
        errors = np.stack([text.tags[cells], targets, np.full_like(words, RARE)])
        # Each group has the share of its errors that a rule may fix, the errors, and conditions.
        groups = [
            (0.3, errors[:, possible], floor),
            (0.1, errors[:, grades >= USUALLY - 1], (at_least(USUALLY - 1),)),
            (0.15, errors[:, possible & (text.columns[KNOWN][cells] == 0)], (*floor, UNKNOWN)),
            (0.15, np.stack([*errors[:2], words])[:, words != RARE], ()),
        ]
        if states.base:  # the surest corrections come first, where the lexicon contradicts it
            groups.append((0.9, errors[:, grades >= USUALLY], (at_least(USUALLY),)))
        for share, chosen, conditions in groups:
            counts = Counter(zip(*chosen.tolist(), strict=True))
            for (source, target, word), count in counts.items():
                if count >= PROMISING * self.least:
                    named = (Condition(Cue(WORD), exceptions=(word,)),) if word != RARE else ()
                    yield share * count, Transformation(CONTEXT, source, target, conditions + named)

    def _grown(self, seed: Transformation) -> tuple[float, Transformation]:
        cells = self.text.matches(seed)
        gains = self.judge.gains(seed, cells)
        if gains.clip(0).sum() < PROMISING * self.least:
            return 0, seed
        plain = np.flatnonzero(gains < PLAIN_LOSS)
        step = 1 + len(plain) // PLAIN_WORDS
        weights = np.ones_like(gains)
        weights[plain] = 0
        weights[plain[::step]] = step
        kept = np.flatnonzero(gains * weights != 0)
        return self.grower.grow(seed, cells.take(kept), (gains * weights).take(kept))


class _Blind(GoldJudge):
    """Sees no gold tag where the text counts as unlabelled."""

    def merit(self, state: int, cells: Ints) -> Floats:
        merits: Floats = super().merit(state, cells) * self.text.labelled.take(cells)
        return merits


def best_caution(
    fresh: Callable[[], WorkingText], correct: Callable[[GoldJudge, float], list[Transformation]]
) -> float | None:
    """The caution that gains most on held-out runs, or None if none gains more than luck might.

    The errors of a good base are few and scattered, so most rules that fix some fit accidents.
    `fresh` makes the text anew. `correct` learns rules on its judge's text, and applies them.
    """
    gains: dict[float, int] = {}
    with progress.task("Trying corrections on held-out text", len(CAUTIONS)) as advance:
        for caution in CAUTIONS:
            changes: list[Ints] = []
            while len(changes) < RUNS and sum(map(len, changes)) < ENOUGH_HELD_OUT:
                text = fresh()
                cells = np.array_split(np.flatnonzero(text.labelled), RUNS)[len(changes)]
                text.labelled[cells], before = False, text.is_right(cells)
                correct(_Blind(text), caution)
                changes.append(text.is_right(cells).astype(np.intp) - before)
            each = [int(part.sum()) for part in np.array_split(np.concatenate(changes), STRETCHES)]
            if sum(each) > SURE * hypot(*each):
                gains[caution] = sum(each)
            advance(1)
    return max(gains, key=gains.__getitem__, default=None)
