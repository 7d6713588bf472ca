"""Writes the code that finds the words which a pattern marks.

A way to match is a list of conditions on the marked word. Each one narrows the candidates, and
the code gives up as soon as none is left, so the cheap and the rare go first. On one sentence most
rules end at their first line. `word(to) <noun and not capitalised>` comes out as:

    if f[7]:                                    is there a "to" at all?
        if v0 := (r[4] & (f[7] << 1)):          nouns that follow one
            if v1 := (v0 & (words ^ f[3])):     and have no capital
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import exp, log
from typing import NamedTuple

from ..folding import Folding
from ..language.model import Except, Node, alternatives
from .automaton import Automaton
from .code import Code, Namespace, joined, narrowed
from .facts import Facts
from .scanner import Scanner
from .terms import Term, Terms

# These keep the `if`s within the depth that Python allows.
MOST_PARTS = 8
MOST_NEIGHBOURS = 4
# For guessing what to test first: the words of a sentence, the share of them that is rare, and
# the operations that a state of an automaton takes beside its test.
SENTENCE, RARE, STATE_COST = 10, 0.06, 3


class Condition(NamedTuple):
    """What a marked word must be among. Those with the same `key` are the same.

    The key is the expression, unless there is a function to `write` it. A `guard` only has to hold
    some word, anywhere. Those with a low `price` are tested first.
    """

    key: object
    price: float
    write: Callable[[], str] | None = None
    guard: bool = False


Way = list[Condition]


def _price(cost: float, share: float) -> float:
    """What it costs to cut the candidates down by a certain factor."""
    return cost / -log(min(max(share, 1e-9), 0.99))


def condition(term: Term) -> Condition:
    return Condition(term.code, _price(term.cost + 1, term.share))


def _guard(term: Term) -> Condition:
    price = _price(term.cost + 0.7, 1 - exp(-SENTENCE * term.share))
    return Condition(("any", term.code), price, lambda: term.code, guard=True)


def _neighbour(scanner: Scanner, term: Term, distance: int) -> Condition:
    return Condition(scanner.moved(term.code, distance), _price(term.cost + 3, term.share))


class Compiler:
    """Writes the patterns of one rule set. `together` is as for `Terms`."""

    def __init__(self, roles: Iterable[str], together: Folding | None = None) -> None:
        self.namespace, self.facts = Namespace(), Facts()
        self.terms = Terms(roles, self.facts, self.namespace, together)

    def passes(self, automaton: Automaton) -> list[str]:
        """For each state, the words that pass its test."""
        marked, steps = set(automaton.marked), enumerate(automaton.steps)
        return [self.terms.of(step.test, n in marked).whole.code for n, step in steps]

    def scanner(
        self, code: Code, automaton: Automaton, passes: Sequence[str], forward: bool
    ) -> Scanner:
        return Scanner(code, self.namespace, automaton, passes, forward)

    def marks(
        self, code: Code, root: Node, among: str | None = None, also: Sequence[Condition] = ()
    ) -> str:
        """Write the code for the words that a pattern marks, and return their variable.

        They must be `among` some words, if those are given, and meet the conditions in `also`.
        Whatever is written next runs only if there are any such words.
        """
        ways, cases = list[Way](), list[Except]()
        for part in alternatives(root):
            if isinstance(part, Except):
                cases.append(part)
            else:
                found = [*also, *self._conditions(code, part)]
                # `<any>` asks nothing of candidates that are words already.
                found = [each for each in found if each.key != "words" or not (among or also)]
                ways.append([*{each.key: each for each in found}.values()])
        # A condition that several ways share is tested once for them all.
        uses = Counter(each.key for way in ways for each in way)
        for way in ways:
            way.sort(key=lambda each: each.price / uses[each.key])
        if not cases:
            return self._narrow(code, ways, among)
        branches = [partial(self._narrow, code, ways, among)] if ways else []
        branches += [partial(self.unspared, code, c.body, c.spared, among, also) for c in cases]
        return code.only_if_any(self.union(code, branches))

    def unspared(
        self,
        code: Code,
        root: Node,
        unless: Node | None,
        among: str | None = None,
        also: Sequence[Condition] = (),
    ) -> str:
        """`marks`, without the words that a second pattern marks."""
        marked = self.marks(code, root, among, also)
        if unless is None:
            return marked
        spared = self.union(code, [partial(self.marks, code, unless, marked)])
        return code.only_if_any(f"({marked} ^ {spared})")

    def union(self, code: Code, branches: Iterable[Callable[[], str]]) -> str:
        """Write each branch inside `if`s of its own, and return the variable of all their words."""
        total = code.new_name()
        code.write(f"{total} = 0")
        for number, branch in enumerate(branches):
            place = code.place()
            found = branch()
            code.write(f"{total} {'|=' if number else '='} {found}")
            code.leave(place)
        return total

    def _narrow(self, code: Code, ways: list[Way], among: str | None) -> str:
        """Write the conditions of some ways as a tree of `if`s, sharing the first ones."""
        if not all(ways):
            return among or "words"
        groups: dict[object, list[Way]] = {}
        for way in ways:
            groups.setdefault(way[0].key, []).append(way)
        if len(groups) > 1:
            branches = [partial(self._narrow, code, group, among) for group in groups.values()]
            return code.only_if_any(self.union(code, branches))
        first, rest = ways[0][0], [way[1:] for way in ways]
        words = first.write() if first.write else code.recall(str(first.key))
        if first.guard:
            code.only_if(words)
        elif among:
            among = code.only_if_any(narrowed(among, words))
        elif " " not in words and all(rest) and len(rest) == 1 and not rest[0][0].guard:
            among = words  # it is tested together with the next
        else:
            among = code.only_if_any(words)
        return self._narrow(code, rest, among)

    def _conditions(self, code: Code, root: Node) -> Iterator[Condition]:
        """The conditions of a pattern with one <...>."""
        automaton = Automaton(root)
        steps, marked = automaton.steps, automaton.marked
        made = [self.terms.of(step.test, n in marked) for n, step in enumerate(steps)]
        terms = [test.whole for test in made]
        passes = [term.code for term in terms]
        scanners = [self.scanner(code, automaton, passes, forward) for forward in (True, False)]
        musts = (part for n in automaton.required for part in made[n].parts)
        if rare := [term for term in musts if term.share + term.cost / 50 < RARE]:
            yield min(map(_guard, rare), key=lambda guard: guard.price)
        if len(marked) > 1:
            cost = sum(term.cost + STATE_COST for term in terms)
            yield Condition(object(), cost, partial(_marks_of_states, marked, *scanners))
            return
        parts, whole = made[marked[0]]
        yield from map(condition, parts if len(parts) <= MOST_PARTS else [whole])
        for scanner in scanners:
            yield from self._context(scanner, terms, marked[0])

    def _context(self, scanner: Scanner, terms: list[Term], state: int) -> Iterator[Condition]:
        """One side of a marked state: each neighbour at a fixed distance, and then the rest."""
        side = scanner.side
        for distance in range(MOST_NEIGHBOURS + 1):
            if state in side.anywhere:
                return
            sources, at_edge = side.sources[state], state in side.at_edge
            if len(sources) != 1 or at_edge or distance == MOST_NEIGHBOURS:
                break
            yield _neighbour(scanner, terms[state := sources[0]], distance + 1)
        needed, near = scanner.needed([state]), self.terms.any([terms[n] for n in sources])
        cost = sum(terms[n].cost + STATE_COST for n in needed) + 1
        share = (near.share + 0.05 * at_edge) * (0.6 if len(needed) > len(sources) else 1)
        yield Condition(object(), _price(cost, share), partial(_rest, scanner, state, distance))
        # Where the rest is long, a look at its nearest word often saves scanning it.
        if near.share < 0.5 and not at_edge and cost > 2 * near.cost + 10:
            yield _neighbour(scanner, near, distance + 1)


def _rest(scanner: Scanner, state: int, distance: int) -> str:
    """The words that have the rest of the pattern, beyond a state, at this distance."""
    scanner.scan([state])
    return scanner.reaching(state, distance) or "words"


def _marks_of_states(marked: list[int], left: Scanner, right: Scanner) -> str:
    """A word is marked if the pattern reaches it from both sides in the same state."""
    left.scan(marked)
    right.scan(marked)
    return joined("|", [left.entering(n, right.entering(n, left.passes[n])) for n in marked])
