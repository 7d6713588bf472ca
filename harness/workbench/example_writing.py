"""Finds examples for learned and derived rules: stretches of a corpus that pass `rules check`."""

from collections.abc import Iterator, Sequence

import numpy as np

from obvious_tagger.inspect.trace import trace
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Tokens

from ..formats.inline import NO_BREAK_SPACE
from .example_syntax import read_sentences

MOST_CANDIDATES = 20
REACH = 3


def example_line(tokens: Tokens, place: int, reach: int, item: str) -> str:
    """An example as a rule file writes it: a word's neighbours, with `item` in the word's place."""
    words, at = tokens.around(place, reach)
    items = [f"{word}/_" if "/" in word else word for word in words]
    items[at] = item
    return " ".join(each.replace(" ", NO_BREAK_SPACE) for each in items)


def holding(candidates: Sequence[tuple[str, str, str]], tagger: RuleTagger) -> Iterator[int]:
    """Which candidates `rules check` would pass, by number. Each is a rule's id, role and line."""
    if not candidates:
        return
    typed = read_sentences([line for *_, line in candidates], tagger.rules)
    tokens, labelled = typed.tokens, np.array([bool(label) for label in typed.labels], bool)
    run = trace(tagger, tokens)
    roles, changed = run.tagged.labels, {rule.id: words for rule, words in run.words().items()}
    places = np.flatnonzero(labelled)
    numbers = tokens.sentence_of(places)
    alone = np.bincount(numbers)[numbers] == 1
    for place, number in zip(places[alone].tolist(), numbers[alone].tolist(), strict=True):
        name, role, _ = candidates[number]
        is_right = roles.at(place) == typed.labels[place] == role
        if is_right and place in changed[name] and not typed.spans[number]:
            yield number


def examples_from(tokens: Tokens, tagger: RuleTagger) -> dict[str, str]:
    """For each rule that sets one role, by its id: a line in which it gives the gold tag."""
    candidates = []
    for rule, words in trace(tagger, Tokens(tokens.words, tokens.starts)).words().items():
        [role] = rule.targets
        right = words[tokens.labels.take(words).where(tagger.rules.roles[role].__eq__)]
        for place in right[:MOST_CANDIDATES].tolist():
            item = f"{tokens.words.at(place)}/{role}"
            candidates.append((rule.id, role, example_line(tokens, place, REACH, item)))
    return {candidates[n][0]: candidates[n][2] for n in reversed(list(holding(candidates, tagger)))}
