"""Writes the code that runs an automaton in one direction, for all words at once."""

from collections.abc import Iterable, Sequence

from .automaton import Automaton
from .code import Code, Namespace, joined, listed, narrowed
from .facts import FIRST, LAST

LONGEST_EXPRESSION = 200
# A call, or a test that is longer to write, is skipped where no word comes to it.
LONG_TEST = 25


class Scanner:
    """Writes an expression for the words that each state holds, going `forward` or backward.

    A state *holds* a word if the pattern up to that state can match with that word last. So it
    holds the words that pass its test and that come right after one held by a state leading to it.
    `passes` has an expression for the words that pass each state's test.
    """

    def __init__(
        self,
        code: Code,
        namespace: Namespace,
        automaton: Automaton,
        passes: Sequence[str],
        forward: bool,
    ) -> None:
        self.code, self.namespace, self.passes = code, namespace, passes
        self.forward, self.loops = forward, automaton.loops
        self.side = automaton.forward if forward else automaton.backward
        self.followers = (automaton.backward if forward else automaton.forward).sources
        self.edge = f"f[{FIRST if forward else LAST}]"
        self.held: dict[int, str] = {}
        self._marked = automaton.marked
        self._covers: dict[int, list[int]] = {}  # the states whose words a star holds too

    def needed(self, goals: Iterable[int]) -> list[int]:
        """The states on the way to the goals, in the order that they are scanned."""
        needed: set[int] = set()
        waiting = list(goals)
        while waiting:
            if (state := waiting.pop()) not in self.side.anywhere:
                waiting += set(self.side.sources[state]) - needed
                needed.update(self.side.sources[state])
        return sorted(needed, reverse=not self.forward)

    def scan(self, goals: Iterable[int], carried: dict[int, str] | None = None) -> None:
        """Fill in `held` for the states before the goals. `carried` adds words that they hold."""
        needed = self.needed(goals)
        loops = ([state for state in needed if state in loop] for loop in self.loops)
        # Each loop is closed once the last of its states has been entered from outside.
        loop_after = {
            states[-1]: states
            for states in loops
            if len(states) > 1 or (states and states[0] in self.side.sources[states[0]])
        }
        for state in needed:
            loop = loop_after.get(state)
            if loop == [state] and not carried and self._scan_star(state):
                continue
            held = self.entering(state, self.passes[state])
            if carried:
                held = f"({held} | {carried[state]})"
            is_shared = len(self.followers[state]) > 1 or len(held) > LONGEST_EXPRESSION
            self.held[state] = self.code.let(held) if is_shared or carried else held
            if loop:
                self._close(loop)

    def entering(self, state: int, words: str) -> str:
        """Those of some words at which the pattern, as scanned so far, comes to a state."""
        reaching, words = self.reaching(state), self.code.recall(words)
        if reaching is None:
            return words
        is_call = "(r" in words[1:]  # as in `test3(r, f)`
        if len(words) < LONG_TEST and not is_call:
            return narrowed(reaching, words)
        reaching = self.code.let(reaching)
        return f"({reaching} and {narrowed(reaching, words)})"

    def reaching(self, state: int, distance: int = 0) -> str | None:
        """The slots where the pattern comes to a state, moved `distance` on. None is everywhere."""
        if state in self.side.anywhere:
            return None
        sources = self._sources(state)
        before = joined("|", [self.held[source] for source in sources])
        if state not in self.side.at_edge:
            moved = self.moved(before, distance + 1)
            is_shared = any(
                len(self.followers[source]) > 1 + (source in self._covers) for source in sources
            )
            return self.code.let(moved) if is_shared else moved
        reached = f"({self.moved(before, 1)} | {self.edge})" if sources else self.edge
        return self.moved(reached, distance)

    def _sources(self, state: int) -> list[int]:
        sources = [source for source in self.side.sources[state] if source in self.held]
        included = {n for source in sources for n in self._covers.get(source, ())}
        return [source for source in sources if source not in included]

    def _scan_star(self, state: int) -> bool:
        """In `a b* c`, let `b` hold the words of `a` too, since both lead to the same states."""
        sources = [source for source in self.side.sources[state] if source != state]
        followers = set(self.followers[state]) - {state}
        is_optional = all(followers.issubset(self.followers[source]) for source in sources)
        is_marked = not {state, *sources}.isdisjoint(self._marked)
        if is_marked or not is_optional or state in self.side.anywhere:
            return False
        run, starts = self.passes[state], [self.held[source] for source in self._sources(state)]
        if state in self.side.at_edge:
            run = self.code.let(run)
            starts.append(f"({self.edge} & {run})")
        self.held[state] = self._run(joined("|", starts), run)
        self._covers[state] = sources
        return True

    def _run(self, words: str, run: str) -> str:
        words, helper = self.code.let(words), "run_on" if self.forward else "run_back"
        return self.code.let(f"({words} and {helper}({words}, {self.code.recall(run)}))")

    def moved(self, words: str, distance: int) -> str:
        return f"({words} {'<<' if self.forward else '>>'} {distance})" if distance else words

    def _close(self, loop: list[int]) -> None:
        """Add to the states of a loop the words that they hold by going round it."""
        code, held = self.code, self.held
        if len(loop) == 1:
            if loop[0] not in self.side.anywhere:
                held[loop[0]] = self._run(held[loop[0]], self.passes[loop[0]])
            return
        places = {state: place for place, state in enumerate(loop)}
        sources = [[places[s] for s in self.side.sources[to] if s in places] for to in loop]
        shift, table = "lshift" if self.forward else "rshift", self.namespace.name(sources, "loop")
        passes, entered = (listed([of[state] for state in loop]) for of in (self.passes, held))
        names = [code.new_name() for _ in loop]
        code.write(f"{', '.join(names)} = go_round({shift}, {table}, {passes}, {entered})")
        held.update(zip(loop, names, strict=True))
