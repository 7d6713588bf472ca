"""The JSON for the page: errors, and words of the corpus in their sentences and in groups."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Ints

from ..corpus.example import typical, whereabouts
from ..workbench.changed_words import Changes
from ..workbench.editing.live_rules import Version
from ..workbench.error_causes import ErrorGroup

Json = dict[str, Any]
Group = ErrorGroup | Changes
# How much is sent at once: groups, a group's first sentences, further ones, and words each side.
GROUPS, FIRST_LINES, MORE_LINES, REACH = 40, 3, 25, 7


def described(error: ObviousError) -> Json:
    """A pattern that was typed in the page is quoted, and needs no place."""
    place = error.place
    if place and place.source:
        return {"cause": error.cause, "advice": error.advice, "excerpt": place.excerpt()}
    return {"cause": f"{place}: {error.cause}" if place else error.cause, "advice": error.advice}


def listed(version: Version, groups: Sequence[Group]) -> Json:
    """The largest groups, each with its first sentences."""
    shown = [
        {**_key(group), "key": _key(group), "words": group.words}
        | {"lines": lines(version, typical_first(version, group)[:FIRST_LINES])}
        for group in groups[:GROUPS]
    ]
    sizes = [group.words for group in groups]
    return {"groups": shown, "words": sum(sizes), "unlisted": sum(sizes[GROUPS:])}


def with_key(groups: Sequence[Group], key: Json) -> Group:
    for group in groups:
        if _key(group) == key:
            return group
    raise ObviousError("those words have changed", "Choose a group again.")


def _key(group: Group) -> Json:
    if isinstance(group, ErrorGroup):
        return {"rule": group.rule, "gold": group.gold, "given": group.given}
    return {"rule": group.rule, "gold": group.gold, "given": group.new, "old": group.old}


def typical_first(version: Version, group: Group) -> Ints:
    first = typical(version.run.corpus, group.positions)
    return np.concatenate([first, np.setdiff1d(group.positions, first, assume_unique=True)])


def lines(version: Version, positions: Ints) -> list[Json]:
    """Each word in its sentence. `cut` says on which sides the sentence goes on."""
    found, trial, run = [], version.trial, version.run
    for n in positions.tolist():
        (words, at), (more, later) = (run.tokens.around(n, reach) for reach in (REACH, REACH + 1))
        found.append({
            "words": words, "at": at, "first": n - at, "place": whereabouts(run.corpus, n)[2],
            "cut": [later > at, len(more) - later > len(words) - at],
            "given": version.tags.at(n), "gold": trial and trial.gold.tags.at(n),
            "wrong": bool(version.is_wrong[n]),
        })  # fmt: skip
    return found
