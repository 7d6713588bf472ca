"""The roles of a batch while rules change them: two tallies, and then a vector for each role.

The actions here do what those of `language/actions.py` do, but in place and more quickly.
The tallies spare most rules a look at every role. `untagged` reads one, and `keep` and `remove`
can only change words of the other.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import itemgetter, or_

from ..language.actions import ACTIONS, Roles

# The words that have any role, and those that have more than one.
TAGGED, SEVERAL = 0, 1
FIRST_ROLE = 2
# To test a short vector is quicker than to change it. For a long one it is the other way round.
LONG = 1 << 2000
Effect = Callable[[Roles, int], None]
Picker = Callable[[Roles], Sequence[int]]


def picker(numbers: Sequence[int]) -> Picker:
    """The function that gets these roles' vectors."""
    if len(numbers) > 1:
        return itemgetter(*numbers)
    return itemgetter(slice(numbers[0], numbers[0] + 1) if numbers else slice(0))


def _counted(vectors: Iterable[int], among: int) -> tuple[int, int]:
    """Those of some words that are in one of the vectors, and those that are in several."""
    once = twice = 0
    is_long = among > LONG
    for words in vectors:
        if words and (is_long or words & among):
            twice |= once & words
            once |= words
    return once & among, twice & among


def tally(roles: Roles, end: int) -> None:
    """Count again, from the roles that stand before `end`."""
    vectors = roles[FIRST_ROLE:end]
    roles[TAGGED], roles[SEVERAL] = _counted(vectors, reduce(or_, vectors, 0))


def only(named: Sequence[int], others: Sequence[int]) -> Callable[[Roles, int], int]:
    """The function that finds, among some words, those with these roles and no others."""
    pick_others = picker(others)

    def find(roles: Roles, among: int) -> int:
        once = twice = 0
        for role in named:
            if words := roles[role] & among:
                twice |= once & words
                once |= words
        # A word with several roles, and just one of these, must have another.
        found = once ^ (once & roles[SEVERAL])
        if twice:
            found |= twice ^ (twice & reduce(or_, filter(None, pick_others(roles)), 0))
        return found

    return find


def effect(action: str, named: Sequence[int], others: Sequence[int], end: int) -> Effect:
    """An action, made to work in place and to touch only the vectors that it can change.

    `others` are the other roles that a word may have by then, the likeliest first. All the
    roles stand before `end`.
    """

    pick_named, pick_others = picker(named), picker(others)

    def clear_others(roles: Roles, marked: int) -> None:
        if marked > LONG:
            unmarked = roles[TAGGED] ^ marked
            for role in others:
                roles[role] &= unmarked
            return
        for role in others:
            if roles[role] & marked:
                roles[role] ^= roles[role] & marked

    def add(roles: Roles, marked: int) -> None:
        for role in named:
            if tagged := marked & roles[TAGGED]:
                roles[SEVERAL] |= tagged ^ (tagged & roles[role])
            roles[TAGGED] |= marked
            roles[role] |= marked

    def set_roles(roles: Roles, marked: int) -> None:
        if tagged := marked & roles[TAGGED]:
            if others and not roles[SEVERAL] and tagged & roles[others[0]] == tagged:
                roles[others[0]] ^= tagged
            else:
                clear_others(roles, tagged)
                roles[SEVERAL] ^= roles[SEVERAL] & tagged
        if tagged != marked:
            roles[TAGGED] |= marked
        for role in named:
            roles[role] |= marked
        if len(named) > 1:
            roles[SEVERAL] |= marked

    def keep(roles: Roles, marked: int) -> None:
        left, several = _counted(pick_named(roles), marked & roles[SEVERAL])
        clear_others(roles, left)
        roles[SEVERAL] ^= left ^ several

    def remove(roles: Roles, marked: int) -> None:
        left, several = _counted(pick_others(roles), marked & roles[SEVERAL])
        for role in named:
            roles[role] ^= roles[role] & left
        roles[SEVERAL] ^= left ^ several

    def any_other(roles: Roles, marked: int) -> None:
        numbers = frozenset(role - FIRST_ROLE for role in named)
        roles[FIRST_ROLE:end] = ACTIONS[action](roles[FIRST_ROLE:end], marked, numbers)
        tally(roles, end)

    effects = {"add": add, "set": set_roles, "keep": keep, "remove": remove}
    return effects.get(action, any_other) if named else any_other


def differing(before: Roles, after: Roles) -> int:
    """The words whose roles are not the same."""
    words = 0
    for old, new in zip(before, after, strict=True):
        if old is not new:
            words |= old ^ new
    return words
