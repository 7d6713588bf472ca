"""The roles of a batch while rules change them: two tallies, and then a vector for each role.

The tallies spare most rules a look at every role. `untagged` reads one, and `keep` and `remove`
can only change words of the other.
"""

from collections.abc import Callable, Iterable, Sequence

from ..language.actions import ACTIONS, Roles

# The words that have any role, and those that have more than one.
TAGGED, SEVERAL = 0, 1
FIRST_ROLE = 2
Effect = Callable[[Roles, int], None]


def tally(roles: Roles) -> None:
    tagged = several = 0
    for words in filter(None, roles[FIRST_ROLE:]):
        several |= tagged & words
        tagged |= words
    roles[TAGGED], roles[SEVERAL] = tagged, several


def lacking(roles: Roles, words: int, unwanted: Iterable[int]) -> int:
    """Those of some words that have none of these roles, given that each has another one."""
    if doubtful := words & roles[SEVERAL]:
        found = 0
        for role in unwanted:
            if roles[role]:
                found |= roles[role]
        return words ^ (doubtful & found)
    return words


def effect(action: str, named: Sequence[int], others: Sequence[int]) -> Effect:
    """An action, made to work in place and to touch only the vectors that it can change.

    `others` are the other roles that a word may have by then, the likeliest first.
    """

    def clear(roles: Roles, marked: int, numbers: Sequence[int]) -> None:
        is_last = not marked & roles[SEVERAL]
        for role in numbers:
            if lost := roles[role] & marked:
                roles[role] ^= lost
                if is_last and lost == marked:
                    return

    def add(roles: Roles, marked: int) -> None:
        for role in named:
            if tagged := marked & roles[TAGGED]:
                roles[SEVERAL] |= tagged ^ (tagged & roles[role])
            roles[TAGGED] |= marked
            roles[role] |= marked

    def set_roles(roles: Roles, marked: int) -> None:
        if tagged := marked & roles[TAGGED]:
            clear(roles, tagged, others)
        if tagged != marked:
            roles[TAGGED] |= marked
        for role in named:
            roles[role] |= marked
        if len(named) > 1:
            roles[SEVERAL] |= marked
        elif roles[SEVERAL]:
            roles[SEVERAL] ^= roles[SEVERAL] & tagged

    def leave(roles: Roles, marked: int, kept: Sequence[int], lost: Sequence[int]) -> None:
        once = twice = 0
        for role in kept:
            if words := roles[role] & marked:
                twice |= once & words
                once |= words
        if once := once & roles[SEVERAL]:
            for role in lost:
                if words := roles[role] & once:
                    roles[role] ^= words
            roles[SEVERAL] ^= once ^ twice

    def any_other(roles: Roles, marked: int) -> None:
        numbers = frozenset(role - FIRST_ROLE for role in named)
        roles[FIRST_ROLE:] = ACTIONS[action](roles[FIRST_ROLE:], marked, numbers)
        tally(roles)

    effects: dict[str, Effect] = {
        "add": add,
        "set": set_roles,
        "keep": lambda roles, marked: leave(roles, marked, named, others),
        "remove": lambda roles, marked: leave(roles, marked, others, named),
    }
    return effects.get(action, any_other) if named else any_other


def differing(before: Roles, after: Roles) -> int:
    """The words whose roles are not the same."""
    words = 0
    for old, new in zip(before, after, strict=True):
        if old is not new:
            words |= old ^ new
    return words
