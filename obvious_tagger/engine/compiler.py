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
from typing import NamedTuple

from ..language.model import Except, Node
from .automaton import Automaton, alternatives
from .code import Code, Namespace, joined
from .facts import Facts
from .reader import Reader
from .terms import WORDS, Term, Terms

# These keep the `if`s within the depth that Python allows.
MOST_PARTS = 8
MOST_NEIGHBOURS = 4
RARE = 0.06


class Condition(NamedTuple):
    """What a marked word must be among. Those with the same `key` are the same.

    The key is the expression, unless there is a function to `write` it. A `guard` only has to hold
    some word, anywhere. `price` is what it costs for each time that it ends the search.
    """

    key: object
    price: float
    write: Callable[[], str] | None = None
    guard: bool = False


Way = list[Condition]


def _price(cost: float, share: float, tries: int = 4) -> float:
    return cost / (1.05 - min(1, share * tries))


def condition(term: Term) -> Condition:
    return Condition(term.code, _price(term.cost + 1, term.share))


class Compiler:
    def __init__(self, roles: Iterable[str]) -> None:
        self.namespace, self.facts = Namespace(), Facts()
        self.terms = Terms(roles, self.facts, self.namespace)

    def passes(self, automaton: Automaton) -> list[str]:
        """For each state, the words that pass its test."""
        marked, whole = set(automaton.marked), self.terms.whole
        return [whole(step.test, n in marked).code for n, step in enumerate(automaton.steps)]

    def reader(
        self, code: Code, automaton: Automaton, passes: Sequence[str], forward: bool
    ) -> Reader:
        return Reader(code, self.namespace, automaton, passes, forward)

    def marks(
        self, code: Code, root: Node, among: str | None = None, also: Sequence[Condition] = ()
    ) -> str:
        """The name of the words that a pattern marks `among` some, and that `also` meet these.

        The code is left inside the `if`s that hold where there are any.
        """
        ways, cases = list[Way](), list[Except]()
        for part in alternatives(root):
            if isinstance(part, Except):
                cases.append(part)
            else:
                ways.append([*dict.fromkeys([*also, *self._conditions(code, part)])])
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
        """The name of all the words that some branches find, each inside `if`s of its own."""
        total = code.new_name()
        code.write(f"{total} = 0")
        for number, branch in enumerate(branches):
            place = code.place()
            found = branch()
            code.write(f"{total} {'|=' if number else '='} {found}")
            code.leave(place)
        return total

    def _narrow(self, code: Code, ways: list[Way], among: str | None) -> str:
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
            among = code.only_if_any(f"({among} & {words})")
        elif " " not in words and all(rest) and len(rest) == 1 and not rest[0][0].guard:
            among = words  # it is tested together with the next
        else:
            among = code.only_if_any(words)
        return self._narrow(code, rest, among)

    def _conditions(self, code: Code, root: Node) -> Iterator[Condition]:
        """Those of a pattern with one <...>."""
        automaton = Automaton(root)
        steps, marked = automaton.steps, automaton.marked
        passes = self.passes(automaton)
        readers = [self.reader(code, automaton, passes, forward) for forward in (True, False)]
        musts = [
            p for n in automaton.required for p in self.terms.parts(steps[n].test, n in marked)
        ]
        if len(marked) > 1:
            yield Condition(object(), 10 * len(steps), partial(_marks_of_states, marked, *readers))
        else:
            test = steps[marked[0]].test
            parts = self.terms.parts(test, True)
            if len(parts) > MOST_PARTS:
                parts = [self.terms.whole(test, True)]
            yield from map(condition, parts)
            for reader in readers:
                yield from self._context(reader, automaton)
        rarest = min(musts, key=lambda term: term.share + term.cost / 50, default=WORDS)
        if rarest.share + rarest.cost / 50 < RARE:
            price = _price(rarest.cost + 0.3, rarest.share, tries=12)
            yield Condition(("any", rarest.code), price, lambda: rarest.code, guard=True)

    def _context(self, reader: Reader, automaton: Automaton) -> Iterator[Condition]:
        """One side of a marked word: each neighbour at a fixed distance, and then the rest."""
        side, state, distance = reader.side, automaton.marked[0], 0
        while state not in side.anywhere:
            sources = side.sources[state]
            is_fixed = len(sources) == 1 and state not in side.at_edge
            if not is_fixed or distance == MOST_NEIGHBOURS:
                size = 1 + 4 * len(reader.needed([state]))
                write = partial(_rest, reader, state, distance)
                yield Condition(object(), _price(size, 0.08), write)
                return
            state, distance = sources[0], distance + 1
            term = self.terms.whole(automaton.steps[state].test, False)
            price = _price(term.cost + 2, term.share)
            yield Condition(reader.moved(term.code, distance), price)


def _rest(reader: Reader, state: int, distance: int) -> str:
    reader.read([state])
    return reader.reaching(state, distance) or "words"


def _marks_of_states(marked: list[int], left: Reader, right: Reader) -> str:
    """A word is marked if the pattern reaches it from both sides in the same state."""
    left.read(marked)
    right.read(marked)
    return joined("|", [left.entering(n, right.entering(n, left.passes[n])) for n in marked])
