"""What a rule can do to the roles of the words it marks.

An action gets a bit vector for each role (a word's bit is set if it has the role), the vector of
marked words, and the numbers of the roles that the rule names. It returns the new vectors.
The checker, the JSON Schema and the engine all take their actions from `ACTIONS`.
"""

from collections.abc import Callable

Roles = list[int]
Action = Callable[[Roles, int, frozenset[int]], Roles]


def set_roles(roles: Roles, marked: int, named: frozenset[int]) -> Roles:
    """Give the marked words these roles and no others."""
    return add(_clear(roles, marked, frozenset()), marked, named)


def add(roles: Roles, marked: int, named: frozenset[int]) -> Roles:
    """Give the marked words these roles, beside those they have."""
    roles = roles.copy()
    for role in named:
        roles[role] |= marked
    return roles


def keep(roles: Roles, marked: int, named: frozenset[int]) -> Roles:
    """Take away all roles but these, unless that would leave a word with none."""
    survivors = 0
    for role in named:
        survivors |= roles[role]
    return _clear(roles, marked & survivors, named)


def remove(roles: Roles, marked: int, named: frozenset[int]) -> Roles:
    """Take away these roles, unless that would leave a word with none."""
    survivors = 0
    for role, words in enumerate(roles):
        if words and role not in named:
            survivors |= words
    marked &= survivors
    roles = roles.copy()
    for role in named:
        roles[role] ^= roles[role] & marked
    return roles


def _clear(roles: Roles, marked: int, spared: frozenset[int]) -> Roles:
    if not marked:
        return roles
    # Python is much quicker with a mask that is not negative.
    unmarked = ((1 << max(map(int.bit_length, roles))) - 1) ^ marked
    return [words if role in spared else words & unmarked for role, words in enumerate(roles)]


ACTIONS: dict[str, Action] = {"set": set_roles, "add": add, "keep": keep, "remove": remove}
# A `repeat` may hold only these, so that it must come to an end.
SHRINKING = ("keep", "remove")
