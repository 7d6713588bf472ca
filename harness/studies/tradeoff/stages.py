"""The curve of a rule set: it offers fewer tags as each rule acts."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from obvious_tagger.inspect.trace import Trace, trace
from obvious_tagger.labels import readings
from obvious_tagger.tokens import Ints

from ...corpus import Corpus
from ...scoring.gold import Gold
from ...taggers.rules import Rules
from .curves import Point, point, scored_pieces
from .offers import holding, sources_of


def by_stage(gold: Gold, text: Corpus, rules: Rules) -> list[Point]:
    """A point after each rule that changes the figures, from where most tags are on offer."""
    changes: defaultdict[_Turn, Ints] = defaultdict(lambda: np.zeros(3, int))
    for _, own, piece in scored_pieces(gold, text):
        run = trace(rules.tagger, rules.tokens(piece))
        if any(act.reading for act in run.acts):
            return []  # each reading has stages of its own
        for turn, change in zip(_turns(run), _changes(own, run, rules), strict=True):
            changes[turn] += change
    size, totals = int(np.count_nonzero(gold.scored)), np.zeros(3, int)
    points, most_offers = list[Point](), 0
    for stage, turns in groupby(sorted(changes), lambda turn: turn.stage):
        totals += sum(changes[turn] for turn in turns)
        right_words, wrong_words, offers = totals.tolist()
        if offers > most_offers:
            points, most_offers = [], offers
        rates = (size - right_words) / size, wrong_words / size, offers / size
        if not points or points[-1] != point(points[-1]["at"], *rates):
            points.append(point(stage, *rates))
    return points


class _Turn(NamedTuple):
    """The moment at which a rule acts, by which the pieces of a long text are kept in step.

    The rules of a `repeat` share a `step`, and act once in each `round`.
    """

    step: int
    round: int
    rule: int
    stage: str


def _turns(run: Trace) -> Iterator[_Turn]:
    rules, sweeps = run.tagger.rules, run.tagger.rules.sweeps
    places = {
        rule: (number, n)
        for number, step in enumerate(rules.steps)
        for n, rule in enumerate(step.rules)
    }
    last = _Turn(-1, 0, 0, "")
    for act in run.acts:
        step, rule = places[act.rule]
        if act.rule in sweeps:  # its rules act at once
            last = _Turn(step, 0, 0, sweeps[act.rule])
        else:
            # A rule that does not come after the last one has begun a new round.
            rounds = last.round + (rule <= last.rule) if step == last.step else 0
            last = _Turn(step, rounds, rule, act.rule.id)
        yield last


def _changes(gold: Gold, run: Trace, rules: Rules) -> Iterator[Ints]:
    """How each act changes three counts: words with a right tag, words with a wrong one, tags."""
    scored_as = rules.rules.roles
    own = list(dict.fromkeys(scored_as.values()))
    output = rules.tagger.scored(run.tagged.labels)
    sources = {
        tag: [(own[n], gold.scored if words is None else words & gold.scored) for n, words in ways]
        for tag, ways in sources_of(gold, own, output, rules.rules.tagset).items()
    }
    wanted = {tag: holding(gold.tags, tag) for tag in sources}
    counts = np.zeros((3, len(gold.corpus)), np.int16)  # each word's part in the three
    for act, _, after in run.replay():
        given = [{scored_as[role] for role in readings(label)} for label in after.values]
        now = np.zeros((3, len(after)), np.int16)
        for tag, ways in sources.items():
            offered = np.zeros(len(after), bool)
            for label, where in ways:
                if any(has := [label in tags for tags in given]):
                    offered |= np.array(has)[after.ids] & where[act.changed]
            right = offered & wanted[tag][act.changed]
            now[:2] |= [right, offered & ~right]
            now[2] += offered
        yield (now - counts[:, act.changed]).sum(axis=1)
        counts[:, act.changed] = now
